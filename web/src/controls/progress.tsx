import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

interface Props {
  label: string;
  /** How long the work may take. With none, the bar only shows that it goes on. */
  seconds?: number;
}

/** The time that has gone since it was mounted. Work that is over within a tick shows none. */
export function Progress({ label, seconds }: Props) {
  const [gone, setGone] = useState(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => setGone((performance.now() - began) / 1000), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (gone === 0) return null;
  return seconds ? (
    <progress aria-label={label} value={Math.min(gone / seconds, 1)} />
  ) : (
    <progress aria-label={label} key="endless" />
  );
}
