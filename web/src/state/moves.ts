/** A game as a value: a level, and the moves that its limits and its rule have allowed. */
import { press, table, whyForbidden } from "../engine/moves";
import { buttonCount, costOf, traitOf, type Puzzle } from "../puzzle/puzzle";

/** `times` is 1, or -1 for a press backwards. */
export type Move = readonly [button: number, times: number];

export interface Game {
  readonly level: Puzzle;
  readonly board: Puzzle;
  readonly cost: number;
  /** The last move, and the game before it. */
  readonly last: { readonly move: Move; readonly before: Game } | null;
}

export const unplayed = (level: Puzzle): Game => ({ level, board: level, cost: 0, last: null });

export function after(before: Game, move: Move): Game {
  const { level, board, cost } = before;
  const last = { move, before };
  return { level, board: press(board, ...move), cost: cost + costOf(board, move[0]), last };
}

export function movesOf(game: Game): Move[] {
  const moves = [];
  for (let last = game.last; last; last = last.before.last) moves.push(last.move);
  return moves.reverse();
}

/** How often each button has been pressed, in either direction. */
function tally(game: Game): number[] {
  const counts = new Array<number>(buttonCount(game.level)).fill(0);
  for (const [button] of movesOf(game)) counts[button] = (counts[button] ?? 0) + 1;
  return counts;
}

/** What is left to solve, as a puzzle of its own. */
export function remainder(game: Game): Puzzle {
  let rest = game.board;
  if (rest.maxPresses !== -1) {
    const left = (made: number, button: number) =>
      Math.max(-1, traitOf(game.level, "maxPresses", button) - made);
    rest = { ...rest, maxPresses: tally(game).map(left) };
  }
  const rule = table("rules")[traitOf(rest, "rule") - 1]?.name;
  if (rule !== "alternating" || movesOf(game).length % 2 === 0) return rest;
  // The turn is a dark light's, and the rule always starts with a lit one: swap the two.
  const { holes, ignored, same } = rest;
  return {
    ...rest,
    start: rest.start.map((state, at) => (holes[at] ? 0 : 1 - state)),
    target: rest.target.map((state, at) => (holes[at] || ignored[at] || same ? 0 : 1 - state)),
  };
}

export type Obstacle = "limit" | "one way" | "not lit" | "not dark";

export function obstacleTo(game: Game, [button, times]: Move): Obstacle | null {
  const { level } = game;
  if (times < 0 && !traitOf(level, "bothWays", button)) return "one way";
  if (level.maxPresses === -1 && !level.rule) return null;
  const rest = remainder(game);
  if (traitOf(rest, "maxPresses", button) === 0) return "limit";
  if (!level.rule || !whyForbidden(rest, "order", [button])) return null;
  return game.board.start[button] ? "not dark" : "not lit";
}
