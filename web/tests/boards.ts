/** Seeded boards. */

/** Numbers below a bound, the same for a seed everywhere (Lehmer's generator). */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % bound;
  };
}

export const repeat = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_unset, index) => make(index));

export const boardOf = (
  rows: number,
  cols: number,
  cell: (at: number) => string | number,
  gap = "",
) =>
  repeat(rows, (row) => repeat(cols, (col) => cell(row * cols + col)).join(gap)).join("/") +
  (rows === 1 ? "/" : "");

/** A two-state plus board made by random presses: solvable, and far from solved. */
export function scrambled(side: number, seed: number): string {
  const random = seeded(seed);
  const presses = repeat(side * side, () => random(2));
  return boardOf(side, side, (at) => {
    const beside = [at - 1, at + 1].filter((to) => Math.floor(to / side) === Math.floor(at / side));
    return [at, at - side, at + side, ...beside].reduce((sum, to) => sum ^ (presses[to] ?? 0), 0);
  });
}
