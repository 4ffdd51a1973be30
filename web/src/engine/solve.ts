import {
  GOALS,
  LISTS,
  newSolver,
  OUTCOMES,
  solveHandle,
  type Library,
  type Pointer,
} from "lightsout/engine";
import { buttonCount, lightCount, wrongLights, type Puzzle } from "../puzzle/puzzle";
import { pressed, toHandle } from "./puzzles";

export interface Result {
  readonly status: (typeof OUTCOMES)[number];
  readonly presses: number;
  readonly cost: number;
  readonly lowerBound: number;
  /** A count for each button, which is negative for presses backwards. */
  readonly solution: Float64Array | null;
  /** Only under a rule: the buttons as they must be pressed. */
  readonly order: readonly number[] | null;
  /** An impossible puzzle has none where only a limit or a rule is in the way. */
  readonly witness: Float64Array | null;
  /** What the witness's sums are taken modulo. */
  readonly modulus: number;
  /** Only for the nearest board: how many lights stay wrong, and which. */
  readonly wrong: { readonly count: number; readonly lights: Uint8Array } | null;
  readonly seconds: number;
  /** As the command writes it. */
  readonly json: string;
}

/** What a search has to show so far. A stopped worker is gone, so all of it is posted early. */
export interface Report {
  readonly progress?: { cost: number | null; lowerBound: number };
  readonly best?: Result;
  readonly checkpoint?: Uint8Array;
}

export interface Request {
  readonly puzzle: Puzzle;
  readonly nearest: boolean;
  /** Seconds; 0 is no limit. */
  readonly timeLimit: number;
  readonly checkpoint?: Uint8Array;
}

/** Long enough to find a first solution, and short enough to feel like no wait. */
export const GLANCE = 0.05;
const CHECKPOINT_SECONDS = 0.5;

function readResult(
  library: Library,
  result: Pointer,
  request: Request,
  began: number,
): Omit<Result, "json"> {
  const { c } = library;
  const { puzzle, nearest } = request;
  const list = (name: (typeof LISTS)[number], count: number) =>
    library.wideList(count, (to) =>
      c.lightsout_result_list(result, LISTS.indexOf(name), 0, count, to),
    );
  const presses = Number(c.lightsout_result_presses(result));
  const modulus = Number(c.lightsout_result_modulus(result));
  const status = OUTCOMES[c.lightsout_result_outcome(result)];
  const solved = status === "optimal" || status === "feasible";
  const solution = solved ? list("counts", buttonCount(puzzle)) : null;
  const wrong = nearest && solution && wrongLights(pressed(library, puzzle, solution));
  return {
    status,
    presses,
    cost: Number(c.lightsout_result_cost(result)),
    lowerBound: Number(c.lightsout_result_lower_bound(result)),
    solution,
    order: solved && puzzle.rule ? Array.from(list("order", presses)) : null,
    witness: modulus ? list("weights", lightCount(puzzle)) : null,
    modulus,
    wrong: wrong ? { count: c.lightsout_result_wrong(result), lights: wrong } : null,
    seconds: (performance.now() - began) / 1000,
  };
}

/** A glance first, so that a long search has a solution on the board while it runs. */
export function solve(library: Library, request: Request, report: (news: Report) => void): Result {
  const { c, error } = library;
  const began = performance.now();
  const handle = toHandle(library, request.puzzle);
  const solver = newSolver(library, GLANCE);
  const goal = GOALS.indexOf(request.nearest ? "nearest" : "cheapest");
  c.lightsout_solver_set_progress(solver, c.progress_callback(), 0);
  if (!request.nearest) {
    c.lightsout_solver_set_checkpoint(solver, CHECKPOINT_SECONDS, c.checkpoint_callback(), 0);
  }
  let saved = request.checkpoint;
  library.listener = {
    progress: (_fraction, cost, lowerBound) => report({ progress: { cost, lowerBound } }),
    checkpoint: (data) => report({ checkpoint: (saved = data) }),
  };
  const run = () => {
    if (saved) {
      const data = library.put(saved);
      library.check(c.lightsout_solver_resume(solver, handle, data, saved.length, 0, error));
    }
    const { result, json } = solveHandle(library, solver, handle, goal);
    return { ...readResult(library, result, request, began), json };
  };
  const first = run();
  const settled = first.status === "optimal" || first.status === "impossible";
  if (settled || request.timeLimit === GLANCE) return first;
  report({ best: first });
  c.lightsout_solver_set_time_limit(solver, request.timeLimit);
  return run();
}
