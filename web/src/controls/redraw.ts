import { useState } from "preact/hooks";

/** Draws a control again after each change, so that it springs back from one that was not made. */
export function useRedrawing<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useState({});
  return (value) => {
    onChange(value);
    redraw({});
  };
}
