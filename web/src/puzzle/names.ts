/** The words for places. */
import { _ } from "../i18n";
import type { Puzzle } from "./puzzle";

export function cellName(cols: number, at: number): string {
  return _("Row %s, column %s", Math.floor(at / cols) + 1, (at % cols) + 1);
}

export function buttonName(puzzle: Puzzle, button: number): string {
  return puzzle.buttons ? _("Button %s", button + 1) : cellName(puzzle.cols, button);
}
