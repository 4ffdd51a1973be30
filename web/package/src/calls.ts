/** Calls that take several steps. What they make lasts until the end of the scope. */
import type { Pointer } from "./api.js";
import type { Library } from "./library.js";

/** As the command names and writes them. */
export type ReaderOptions = readonly (readonly [name: string, value: string])[];

export function newReader(library: Library, options: ReaderOptions): Pointer {
  const { c, error } = library;
  const reader = library.own(c.lightsout_reader_new(), c.lightsout_reader_free);
  if (library.decoder) c.lightsout_reader_set_decoder(reader, c.decode_callback(), 0);
  for (const [name, value] of options) {
    library.check(
      c.lightsout_reader_set(reader, library.putText(name), library.putText(value), error),
    );
  }
  return reader;
}

export function openReader(library: Library, options: ReaderOptions, data?: Uint8Array): Pointer {
  const bytes = data ? library.put(data) : 0;
  const reader = newReader(library, options);
  library.check(library.c.lightsout_reader_open(reader, bytes, data?.length ?? 0, library.error));
  return reader;
}

/** 0 at the end. */
export function nextHandle(library: Library, reader: Pointer): Pointer {
  const { c, error } = library;
  const handle = library.output((out) => c.lightsout_reader_next(reader, out, error));
  return handle && library.own(handle, c.lightsout_puzzle_free);
}

export function newSolver(library: Library, timeLimit: number): Pointer {
  const { c } = library;
  const solver = library.own(c.lightsout_solver_new(), c.lightsout_solver_free);
  c.lightsout_solver_set_time_limit(solver, timeLimit);
  return solver;
}

/** `json` is the result as the command writes it. */
export function solveHandle(library: Library, solver: Pointer, puzzle: Pointer, goal: number) {
  const { c, error } = library;
  c.lightsout_solver_set_goal(solver, goal);
  const result = library.output((out) => c.lightsout_solve(solver, puzzle, out, error));
  library.own(result, c.lightsout_result_free);
  const json = library.written((write) =>
    c.lightsout_result_write_json(result, puzzle, goal, 1, 0, write, 0, error),
  );
  return { result, json };
}

export function handleJson(library: Library, puzzle: Pointer): string {
  return library.written((write) =>
    library.c.lightsout_puzzle_write(puzzle, library.putText("json"), write, 0, library.error),
  );
}

export interface LevelOrder {
  /** null lets the library pick. */
  readonly par: number | null;
  readonly seed: number | bigint;
  readonly symmetry?: string;
  readonly timeLimit: number;
}

/** Gives a function that makes the next level, or 0 where there is no other. */
export function levelMaker(library: Library, rules: Pointer, order: LevelOrder): () => Pointer {
  const { c, error } = library;
  const [par, seed] = [BigInt(order.par ?? -1), BigInt(order.seed)];
  const symmetry = order.symmetry === undefined ? 0 : library.putText(order.symmetry);
  const generator = library.output((out) =>
    c.lightsout_generator_new(rules, par, seed, symmetry, out, error),
  );
  library.own(generator, c.lightsout_generator_free);
  const solver = newSolver(library, order.timeLimit);
  return () => {
    const level = library.output((out) =>
      c.lightsout_generator_next(generator, solver, out, error),
    );
    return level && library.own(level, c.lightsout_puzzle_free);
  };
}
