/** Single presses and look-ups are too quick to be worth a worker, so the page has a library of its own. */
import { buttonCount, type Puzzle } from "../puzzle/puzzle";
import { GOALS } from "./api";
import { Library } from "./library";
import { pressed, reachOf, toHandle } from "./puzzles";
import { wasm } from "./wasm";

let library: Library;

export async function loadMoves(): Promise<void> {
  library = await Library.load(wasm());
}

export function reach(puzzle: Puzzle, button: number): readonly number[] {
  const wired = puzzle.buttons?.[button];
  return wired ?? library.scope(() => reachOf(library, toHandle(library, puzzle), button));
}

export const pressable = (puzzle: Puzzle, button: number) =>
  puzzle.buttons !== null || !(puzzle.holes[button] || puzzle.locked[button]);

/** Presses each button as often as `times` says, passing over holes and locked cells. */
export function pressAll(puzzle: Puzzle, times: (button: number) => number): Puzzle {
  const counts = new Uint8Array(buttonCount(puzzle)).map((_zero, button) =>
    pressable(puzzle, button) ? times(button) : 0,
  );
  return library.scope(() => pressed(library, puzzle, counts));
}

export const press = (puzzle: Puzzle, button: number) =>
  pressAll(puzzle, (each) => Number(each === button));

export const table: Library["table"] = (name) => library.table(name);

export const limit: Library["limit"] = (name) => library.limit(name);

export const playedForNearest = (preset: string) =>
  library.scope(
    () => GOALS[library.c.lightsout_preset_goal(library.putText(preset))] === "nearest",
  );
