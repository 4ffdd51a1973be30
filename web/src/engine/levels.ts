import { levelMaker, Refusal, type Library } from "lightsout/engine";
import { _ } from "../i18n";
import type { Puzzle } from "../puzzle/puzzle";
import { fromHandle, toHandle } from "./puzzles";

export interface Order {
  readonly rules: Puzzle;
  /** null lets the library pick. */
  readonly par: number | null;
  readonly seed: number;
}

const TIME_LIMIT = 5;

export function makeLevel(library: Library, { rules, par, seed }: Order): Puzzle {
  const level = levelMaker(library, toHandle(library, rules), {
    par,
    seed,
    timeLimit: TIME_LIMIT,
  })();
  if (level === 0) throw new Refusal(_("no level has this par; choose a lower one"));
  return fromHandle(library, level);
}
