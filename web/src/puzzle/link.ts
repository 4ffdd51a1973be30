/** Links, which must keep working in later releases. Their names are the command's options, and
 * for free wiring, which has no options, the keys of its JSON. */
import { withGoal } from "./edits";
import { pack } from "./packing";
import { blank, hasCosts, uniformTarget, used, type Puzzle } from "./puzzle";

export type Options = readonly (readonly [name: string, value: string])[];

/** Past this, browsers and messengers cut addresses short. */
export const MAX_LINK_LENGTH = 64_000;
const DIGITS = 10;

function boardText(puzzle: Puzzle, cell: (at: number) => number | string | undefined): string {
  const { rows, cols } = puzzle;
  const separator = puzzle.states > DIGITS ? "," : "";
  const row = (_unset: unknown, index: number) =>
    Array.from({ length: cols }, (_cell, col) => cell(index * cols + col)).join(separator);
  return Array.from({ length: rows }, row).join("/") + (rows === 1 ? "/" : "");
}

function targetText(puzzle: Puzzle): string {
  if (puzzle.same) return "same";
  const state = uniformTarget(puzzle);
  if (state !== null) return ["", "on"][state] ?? String(state);
  return boardText(puzzle, (at) => {
    if (puzzle.holes[at]) return "_";
    return puzzle.ignored[at] ? "?" : puzzle.target[at];
  });
}

export function optionsOf(puzzle: Puzzle): Options {
  const { buttons, holes, start, locked } = puzzle;
  const options = {
    board: boardText(puzzle, (at) => (holes[at] ? "_" : start[at])),
    states: puzzle.states === 2 ? "" : String(puzzle.states),
    pattern: puzzle.pattern === "plus" ? "" : puzzle.pattern,
    wrap: puzzle.wrap ? "1" : "",
    target: targetText(puzzle),
    locked: used(locked) ? boardText({ ...puzzle, states: 2 }, (at) => locked[at]) : "",
    buttons: buttons?.map((lights) => `${lights.join(",")}/`).join("") ?? "",
    costs: hasCosts(puzzle) ? (puzzle.costs?.join(",") ?? "") : "",
    presses: puzzle.flips?.toString() ?? "",
  };
  return Object.entries(options).filter(
    ([name, value]) => value || (name === "buttons" && buttons),
  );
}

/** Equal for puzzles that differ only in which lights are on. */
export function rulesOf(puzzle: Puzzle): string {
  const costs = hasCosts(puzzle) ? puzzle.costs : null;
  return pack({ ...puzzle, costs, start: null, name: "", par: null });
}

const SWITCHES = new Set(["wrap", "nearest", "cylinder", "both-ways"]);

const option = (name: string, value: string) =>
  [name, SWITCHES.has(name) && value === "" ? "1" : value] as const;

export function parseFragment(fragment: string): Options {
  return Array.from(new URLSearchParams(fragment), ([name, value]) => option(name, value));
}

/** The rules that suit a board of any size. */
export function plainRules(puzzle: Puzzle): Options {
  const { states, pattern, wrap } = puzzle;
  const goal = puzzle.same ? "same" : (uniformTarget(puzzle) ?? 0);
  const tiny = withGoal({ ...blank(1, 1), states, pattern, wrap }, goal);
  return optionsOf(tiny).filter(([name]) => name !== "board");
}
