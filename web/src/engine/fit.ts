/** What the page can hold of a puzzle from the library. Call these inside a scope. */
import { _ } from "../i18n";
import type { Puzzle } from "../puzzle/puzzle";
import type { Pointer } from "./api";
import { Refusal, type Library } from "./library";
import { toHandle } from "./puzzles";

/** More than the library has, so that a new trait is noticed too. One that it lacks reads as 0. */
const TRAITS = 32;
const EVERY = -1;

/** The page draws squares. Other patterns that no one stencil describes have cells of other shapes. */
export const squarePatterns = (table: Library["table"]) =>
  table("patterns").filter(({ name, value }) => value || name === "rowcol");

function hasSquares(library: Library, { pattern }: Puzzle): boolean {
  const isIt = ({ name }: { name: string }) => name === pattern;
  const table: Library["table"] = (name) => library.table(name);
  return !table("patterns").some(isIt) || squarePatterns(table).some(isIt);
}

/** Refuses where the page's `copy` of `handle` would be another puzzle, or be drawn as one. */
export function checkNothingLost(library: Library, handle: Pointer, copy: Puzzle): void {
  const traits = (of: Pointer) =>
    Array.from({ length: TRAITS }, (_unset, trait) =>
      library.c.lightsout_puzzle_trait(of, trait, EVERY),
    ).join();
  if (hasSquares(library, copy) && traits(handle) === traits(toHandle(library, copy))) return;
  throw new Refusal(
    _(
      "the page cannot hold mixed states, backward presses, limits, rules of order, or boards that are not flat squares; use the lightsout command",
    ),
  );
}

/** Labels change no answer, and the page numbers everything instead. */
export function hasLabels(library: Library, handle: Pointer): boolean {
  const { c } = library;
  const counts = [c.lightsout_puzzle_states, c.lightsout_puzzle_lights, c.lightsout_puzzle_buttons];
  return counts.some((countOf, kind) => {
    for (let at = countOf(handle); at-- > 0;) {
      if (c.lightsout_puzzle_label(handle, kind, at)) return true;
    }
    return false;
  });
}
