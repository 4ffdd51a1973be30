import { _ } from "../i18n";
import type { Puzzle } from "../puzzle/puzzle";
import { Refusal, type Library } from "./library";
import { fromHandle, toHandle } from "./puzzles";
import { newSolver } from "./solve";

export interface Order {
  readonly rules: Puzzle;
  /** null lets the library pick. */
  readonly par: number | null;
  readonly seed: number;
}

const TIME_LIMIT = 5;

export function makeLevel(library: Library, { rules, par, seed }: Order): Puzzle {
  const { c, error } = library;
  const puzzle = toHandle(library, rules);
  const generator = library.output((out) =>
    c.lightsout_generator_new(puzzle, BigInt(par ?? -1), BigInt(seed), 0, out, error),
  );
  library.own(generator, c.lightsout_generator_free);
  const solver = newSolver(library, TIME_LIMIT);
  const level = library.output((out) => c.lightsout_generator_next(generator, solver, out, error));
  if (level === 0) throw new Refusal(_("no level has this par; choose a lower one"));
  return fromHandle(library, library.own(level, c.lightsout_puzzle_free));
}
