/** The words for places and states: the user's own, where there are any. */
import { _, P_ } from "../i18n";
import { traitOf, type Puzzle } from "./puzzle";

/** `layerRows` is how many rows one layer has, on a board with layers. */
export function cellName(cols: number, at: number, layerRows?: number): string {
  const [row, col] = [Math.floor(at / cols), (at % cols) + 1];
  if (!layerRows) return _("Row %s, column %s", row + 1, col);
  const layer = Math.floor(row / layerRows);
  return _("Layer %s, row %s, column %s", layer + 1, (row % layerRows) + 1, col);
}

export const layerRowsOf = (puzzle: Puzzle) =>
  puzzle.layers === 1 ? undefined : puzzle.rows / traitOf(puzzle, "layers");

export function lightName(puzzle: Puzzle, light: number): string {
  return (
    puzzle.lightNames[light] ||
    (puzzle.buttons ? _("Light %s", light + 1) : cellName(puzzle.cols, light, layerRowsOf(puzzle)))
  );
}

export function buttonName(puzzle: Puzzle, button: number): string {
  if (!puzzle.buttons) return lightName(puzzle, button);
  const ownLight = puzzle.rule ? puzzle.lightNames[button] : "";
  return puzzle.buttonNames[button] || ownLight || _("Button %s", button + 1);
}

export const stateName = (labels: readonly string[] | undefined, state: number) =>
  labels?.[state] || String(state);

export const timesText = (times: number) =>
  times < 0
    ? P_("press %s time backwards", "press %s times backwards", -times)
    : P_("press %s time", "press %s times", times);

/** The same as a sign. */
export const timesSign = (times: number | bigint) => (times < 0 ? `↺${-times}` : `×${times}`);

export const stepSign = (step: number) => (step < 0 ? `−${-step}` : `+${step}`);
