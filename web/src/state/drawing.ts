/** Most answers come within a millisecond or two. Drawing waits that long for one, so that an edit
 * and its answer cost one frame and not two. */
const HOLD_MS = 6;

let timer: number | undefined;
let held: (() => void) | undefined;

export function releaseDrawing(): void {
  clearTimeout(timer);
  const draw = held;
  timer = held = undefined;
  draw?.();
}

export function holdDrawing(): void {
  timer ??= window.setTimeout(releaseDrawing, HOLD_MS);
}

/** For Preact's `debounceRendering`. */
export function scheduleDrawing(draw: () => void): void {
  queueMicrotask(() => (timer === undefined ? draw() : (held = draw)));
}
