/** A picture of a game, the grid on it, and the board that the library reads there. */
import { signal } from "@preact/signals";
import { Refusal } from "lightsout/engine";
import { Latest, messageOf, run } from "../engine/pool";
import type { Photo } from "../engine/read-photo";
import type { Reading } from "../engine/reader";
import type { Options } from "../puzzle/link";
import type { Puzzle } from "../puzzle/puzzle";
import { open } from "../state/opening";
import { cornersFrom, inside, isConvex, middleSquare, whole, type Corners } from "./geometry";
import type { Point } from "./geometry";

export const MOST_SIDE = 32;
export const MOST_COLOURS = 8;
const USUAL_SIDE = 5;
/** A held arrow key or a run of taps on a stepper makes one reading. */
const PAUSE_MS = 150;

export interface Placement {
  readonly photo: Photo;
  readonly rules: Options;
  readonly corners: Corners;
  readonly rows: number;
  readonly cols: number;
  /** Null leaves it to the rules, or else to the colours. */
  readonly states: number | null;
  /** False until the library or the user has put the corners on a board. */
  readonly located: boolean;
  /** The state that the user gives to each of the library's. */
  readonly order: readonly number[];
  /** What was read at these corners, with the user's mends. */
  readonly board?: Puzzle;
  readonly unsureCells?: readonly boolean[];
  readonly unsureGrid?: boolean;
  readonly problem?: string;
  readonly busy?: boolean;
}

/** The one that is being checked. */
export const placement = signal<Placement | null>(null);
/** The one that the editor's puzzle came from, for as long as that is the last reading. */
export const accepted = signal<{ placed: Placement; reading: Reading } | null>(null);

const latest = new Latest();

function readAt({ photo, rules }: Placement, options: Options, signal: AbortSignal) {
  const source = {
    data: photo.data,
    rules,
    options: [["format", "screenshot"], ...options],
  } as const;
  return run("read", source, signal);
}

const renumbered = (board: Puzzle, order: readonly number[]): Puzzle => ({
  ...board,
  start: board.start.map((state, at) => (board.holes[at] ? 0 : (order[state] ?? state))),
});

function withReading(placed: Placement, { puzzle, sighting }: Reading): Placement {
  const order =
    placed.order.length === puzzle.states
      ? placed.order
      : Array.from({ length: puzzle.states }, (_unset, state) => state);
  const { unsureCells, unsureGrid } = sighting ?? {};
  return { ...placed, order, board: renumbered(puzzle, order), unsureCells, unsureGrid };
}

/** Starts on a picture. Rejects where placing the corners would be no help. */
export async function findBoard(photo: Photo, rules: Options, signal: AbortSignal): Promise<void> {
  const lost: Placement = {
    photo,
    rules,
    corners: middleSquare(photo),
    rows: USUAL_SIDE,
    cols: USUAL_SIDE,
    states: null,
    located: false,
    order: [],
  };
  try {
    const reading = await readAt(lost, [], signal);
    const { rows, cols } = reading.puzzle;
    const numbers = reading.sighting?.corners ?? [];
    const corners = cornersFrom((at) =>
      inside([numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0], whole(photo)),
    );
    placement.value = withReading({ ...lost, corners, rows, cols, located: true }, reading);
  } catch (error) {
    if (!(error instanceof Refusal && error.remedies.some(([name]) => name === "crop")))
      throw error;
    placement.value = lost;
  }
}

export function dropPhoto(): void {
  latest.renew();
  placement.value = null;
}

/** Changes the grid, which makes the board that was read on it, and its mends, void. */
export function regrid(change: Partial<Placement>): void {
  latest.renew();
  if (!placement.value) return;
  const stale = { board: undefined, unsureCells: undefined, unsureGrid: false, problem: undefined };
  const next = { ...placement.value, ...stale, ...change };
  placement.value = { ...next, busy: next.located };
}

export function readGrid(): void {
  const signal = latest.renew();
  const placed = placement.value;
  if (!placed?.busy) return;
  const { rows, cols, corners, states } = placed;
  const options: Options = [
    ["size", `${rows}x${cols}`],
    ["corners", corners.flat().join()],
    ...(states ? [["states", String(states)] as const] : []),
  ];
  const done = { ...placed, busy: false };
  const ask = () =>
    void readAt(placed, options, signal).then(
      (reading) => (placement.value = withReading(done, reading)),
      (error: unknown) => (placement.value = { ...done, problem: messageOf(error) }),
    );
  const timer = setTimeout(ask, PAUSE_MS);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** A corner stops where it would fold the grid. */
export function moveCorner(index: number, to: Point): void {
  const old = placement.value?.corners;
  if (!old || old[index]?.join() === to.join()) return;
  const corners = cornersFrom((at) => (at === index ? to : (old[at] ?? to)));
  if (isConvex(corners)) regrid({ corners, located: true });
}

function amend(change: (board: Puzzle, placed: Placement) => Partial<Placement>): void {
  const placed = placement.value;
  if (placed?.board) placement.value = { ...placed, ...change(placed.board, placed) };
}

/** Steps a cell to its next state, or makes or fills a hole. The user is then sure of it. */
export function mend(cell: number, asHole: boolean): void {
  amend((board, { unsureCells }) => {
    const [start, holes] = [board.start.slice(), board.holes.slice()];
    start[cell] = asHole || holes[cell] ? 0 : ((start[cell] ?? 0) + 1) % board.states;
    holes[cell] = Number(asHole && !holes[cell]);
    return {
      board: { ...board, start, holes },
      unsureCells: unsureCells?.map((unsure, at) => unsure && at !== cell),
    };
  });
}

/** Gives every cell another state. A picture does not show which colour is off, or comes next. */
export function recolour(next: (state: number, states: number) => number): void {
  amend((board, { order }) => {
    const to = (state: number) => next(state, board.states) % board.states;
    const change = order.map((_given, state) => to(state));
    return { board: renumbered(board, change), order: order.map(to) };
  });
}

export async function acceptPhoto(): Promise<void> {
  const placed = placement.value;
  if (!placed?.board) return;
  const reading = { puzzle: placed.board, notes: [] };
  await open({ options: [["view", "solve"]] }, reading);
  accepted.value = { placed, reading };
}
