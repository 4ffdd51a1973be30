/** The words for patterns, presets and places. */
import { _ } from "../i18n";
import type { Puzzle } from "./puzzle";

export const patternNames = (): Record<string, string> => ({
  plus: _("Plus"),
  x: _("X"),
  king: _("Block"),
  ring: _("Ring"),
  knight: _("Knight"),
  rowcol: _("Lines"),
});

export const presetNames = (): Record<string, string> => ({
  classic: _("Lights Out (5×5)"),
  mini: _("Mini Lights Out (4×4, wraps)"),
  "2000": _("Lights Out 2000 (3 states)"),
  deluxe: _("Lights Out Deluxe (6×6)"),
  "deluxe-x": _("Lights Out Deluxe (6×6, X)"),
  cube: _("Lights Out Cube"),
  merlin: _("Merlin's Magic Square"),
  "xl25-knight": _("XL-25 (knight's moves)"),
  orbix: _("Orbix (12 lights)"),
  "alien-tiles": _("Alien Tiles (7×7, 4 states)"),
  "gale-berlekamp": _("Gale-Berlekamp switches"),
});

export function cellName(cols: number, at: number): string {
  return _("Row %s, column %s", Math.floor(at / cols) + 1, (at % cols) + 1);
}

export function buttonName(puzzle: Puzzle, button: number): string {
  return puzzle.buttons ? _("Button %s", button + 1) : cellName(puzzle.cols, button);
}
