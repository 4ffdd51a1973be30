import { newSolver, takeSteps, type Library, type Step } from "lightsout/engine";
import type { Puzzle } from "../puzzle/puzzle";
import { toLamps } from "./lamps";
import { toHandle } from "./puzzles";

const TIME_LIMIT = 10;

export function explain(library: Library, puzzle: Puzzle): Step[] {
  const { c, error } = library;
  const translate = c.translate_callback();
  const explanation = library.output((out) => {
    if (puzzle.flips !== null) {
      const lamps = toLamps(library, puzzle);
      return c.lightsout_explain_lamps(lamps, puzzle.flips, translate, 0, out, error);
    }
    const solver = newSolver(library, TIME_LIMIT);
    return c.lightsout_explain(solver, toHandle(library, puzzle), translate, 0, out, error);
  });
  return takeSteps(library, explanation);
}
