/** Single presses and look-ups are too quick to be worth a worker, so the page has a library of its own. */
import { GOALS, Library, LISTS, openReader, Refusal } from "lightsout/engine";
import type { Options } from "../puzzle/link";
import { buttonCount, type Puzzle } from "../puzzle/puzzle";
import { pressed, puzzleJson, reachOf, toHandle } from "./puzzles";
import { readPuzzle } from "./reader";
import { wasm } from "./wasm";
import { wording } from "./wording";

let library: Library;

export async function loadMoves(): Promise<void> {
  library = await Library.load(wasm(), wording);
}

export function reach(puzzle: Puzzle, button: number): readonly number[] {
  const wired = puzzle.buttons?.[button];
  return wired ?? library.scope(() => reachOf(library, toHandle(library, puzzle), button));
}

export const pressable = (puzzle: Puzzle, button: number) =>
  puzzle.buttons !== null || !(puzzle.holes[button] || puzzle.locked[button]);

/** Presses each button as often as `times` says, passing over holes and locked cells. */
export function pressAll(puzzle: Puzzle, times: (button: number) => number): Puzzle {
  const counts = new Float64Array(buttonCount(puzzle)).map((_zero, button) =>
    pressable(puzzle, button) ? times(button) : 0,
  );
  return library.scope(() => pressed(library, puzzle, counts));
}

/** `times` is negative for presses backwards. */
export const press = (puzzle: Puzzle, button: number, times = 1) =>
  pressAll(puzzle, (each) => (each === button ? times : 0));

function objection(attempt: () => unknown): string | null {
  try {
    library.scope(attempt);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Why the library cannot hold this mix of rules, or null where it can. */
export const whyNoPuzzle = (puzzle: Puzzle) => objection(() => toHandle(library, puzzle));

/** Why these presses from the start break a limit or the rule, or null where they do not. */
export function whyForbidden(
  puzzle: Puzzle,
  list: "counts" | "order",
  presses: ArrayLike<number>,
): string | null {
  return objection(() => {
    const { c, error } = library;
    const handle = toHandle(library, puzzle);
    const from = library.put(BigInt64Array.from(presses, BigInt));
    library.output((wrong) =>
      c.lightsout_check_presses(handle, LISTS.indexOf(list), from, presses.length, wrong, error),
    );
  });
}

/** One line that holds the whole puzzle, and that the reader takes back. */
export const jsonOf = (puzzle: Puzzle) => library.scope(() => puzzleJson(library, puzzle));

/** For the editor's own options and small texts. Throws the library's refusal. */
export function readOptions(options: Options, text?: string): Puzzle {
  const data = text === undefined ? undefined : new TextEncoder().encode(text);
  return library.scope(() => readPuzzle(library, openReader(library, options, data)).puzzle);
}

export const table: Library["table"] = (name) => library.table(name);

export const limit: Library["limit"] = (name) => library.limit(name);

export const playedForNearest = (preset: string) =>
  library.scope(
    () => GOALS[library.c.lightsout_preset_goal(library.putText(preset))] === "nearest",
  );
