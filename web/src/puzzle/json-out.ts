/** Puzzles and answers in the JSON that the command reads and writes. Undefined keys are left out. */
import type { LampsResult } from "../engine/lamps";
import type { Result } from "../engine/solve";
import { hasCosts, used, type Puzzle } from "./puzzle";

export const FORMAT = 1;

const shape = ({ buttons, rows, cols }: Puzzle) => (buttons ? {} : { rows, cols });

export function puzzleJson(puzzle: Puzzle): string {
  const { buttons, holes, ignored, locked } = puzzle;
  const target = Array.from(puzzle.target, (state, at) => (ignored[at] ? null : state));
  return JSON.stringify({
    format: FORMAT,
    name: puzzle.name || undefined,
    ...shape(puzzle),
    states: puzzle.states,
    pattern: buttons ? undefined : puzzle.pattern,
    wrap: puzzle.wrap || undefined,
    start: Array.from(puzzle.start, (state, at) => (holes[at] ? null : state)),
    target: puzzle.same ? "same" : target,
    locked: used(locked) ? Array.from(locked) : undefined,
    buttons: buttons ?? undefined,
    layout: buttons && puzzle.rows > 1 ? [puzzle.rows, puzzle.cols] : undefined,
    costs: hasCosts(puzzle) ? puzzle.costs : undefined,
    par: puzzle.par ?? undefined,
  });
}

export function resultJson(puzzle: Puzzle, result: Result): string {
  const { status, presses, cost, lowerBound, solution, witness, wrong } = result;
  return JSON.stringify({
    format: FORMAT,
    status,
    ...shape(puzzle),
    ...(solution && { presses, cost, lower_bound: lowerBound, solution: Array.from(solution) }),
    wrong: wrong?.count,
    witness: witness ? Array.from(witness) : undefined,
  });
}

/** Written out, because JSON.stringify refuses numbers past 2^53. */
export function lampsJson({ litRows, flips }: LampsResult): string {
  return `{"format":${FORMAT},"lit_rows":${litRows},"flips":[${flips.join(",")}]}`;
}
