import type { Library, Pointer } from "lightsout/engine";
import type { Puzzle } from "../puzzle/puzzle";

export interface LampsResult {
  readonly litRows: number;
  /** One count a column. */
  readonly flips: readonly bigint[];
}

export function toLamps(library: Library, { rows, cols, start }: Puzzle): Pointer {
  const { c, error } = library;
  const lamps = library.output((out) => c.lightsout_lamps_new(cols, out, error));
  library.own(lamps, c.lightsout_lamps_free);
  const board = library.put(start);
  for (let row = 0; row < rows; row++) {
    library.check(c.lightsout_lamps_add_row(lamps, board + row * cols, error));
  }
  return lamps;
}

export function solveLamps(library: Library, puzzle: Puzzle): LampsResult {
  const { c, error } = library;
  const lamps = toLamps(library, puzzle);
  const size = puzzle.cols * BigUint64Array.BYTES_PER_ELEMENT;
  const flips = library.allocate(size);
  const litRows = library.output((out) =>
    c.lightsout_lamps_solve(lamps, puzzle.flips ?? 0n, out, flips, error),
  );
  return { litRows, flips: Array.from(new BigUint64Array(library.bytes(flips, size).buffer)) };
}

/** Written out, because JSON.stringify refuses numbers past 2^53. */
export function lampsJson({ litRows, flips }: LampsResult): string {
  return `{"format":1,"lit_rows":${litRows},"flips":[${flips.join(",")}]}\n`;
}
