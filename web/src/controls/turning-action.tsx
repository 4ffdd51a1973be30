import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action } from "./action";

const DOUBLE_TAP_MS = 500;

/** A button that turns into another, as its icon tells. It then rests for a moment, so that the
 * second tap of a double tap does not reach what it has become. */
export function TurningAction(props: ComponentProps<typeof Action>) {
  const [settled, setSettled] = useState(props.icon);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(props.icon), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [props.icon]);
  return <Action {...props} disabled={props.disabled || settled !== props.icon} />;
}
