/** Most answers come within a millisecond or two. Drawing waits that long for one, so that an edit
 * and its answer cost one frame and not two. */
import { options } from "preact";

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

export function drawEditsWithAnswers(): void {
  options.debounceRendering = (draw) =>
    queueMicrotask(() => (timer === undefined ? draw() : (held = draw)));
  // Handlers read what was last drawn, so the next input must find it up to date.
  for (const type of ["keydown", "pointerdown", "pointermove", "click"]) {
    addEventListener(type, releaseDrawing, { capture: true });
  }
}
