/** A puzzle as plain data, which is never changed in place and can be posted to a worker. */

export type Layer = "start" | "target" | "ignored" | "holes" | "locked";
export type Kind = "grid" | "wiring" | "lamps";

export interface Puzzle extends Readonly<Record<Layer, Uint8Array>> {
  /** Free wiring with no layout has one row. */
  readonly rows: number;
  readonly cols: number;
  readonly states: number;
  readonly same: boolean;
  readonly pattern: string;
  readonly wrap: boolean;
  /** Free wiring only: the lights that each button turns. */
  readonly buttons: readonly (readonly number[])[] | null;
  /** One for each button, or null where all are 1. */
  readonly costs: readonly number[] | null;
  /** Lamps only: how many column flips must be made. */
  readonly flips: bigint | null;
  readonly name: string;
  readonly par: number | null;
}

export const MAX_LIGHTS = 1_000_000;
export const MAX_FLIPS = 2n ** 63n - 1n;

export function blank(rows: number, cols: number): Puzzle {
  const zeros = new Uint8Array(rows * cols);
  return {
    rows,
    cols,
    states: 2,
    start: zeros,
    target: zeros,
    ignored: zeros,
    holes: zeros,
    locked: zeros,
    same: false,
    pattern: "plus",
    wrap: false,
    buttons: null,
    costs: null,
    flips: null,
    name: "",
    par: null,
  };
}

export function kindOf(puzzle: Puzzle): Kind {
  if (puzzle.buttons) return "wiring";
  return puzzle.flips === null ? "grid" : "lamps";
}

export const lightCount = (puzzle: Puzzle) => puzzle.rows * puzzle.cols;
export const buttonCount = (puzzle: Puzzle) => puzzle.buttons?.length ?? lightCount(puzzle);
export const hasCosts = (puzzle: Puzzle) => puzzle.costs?.some((cost) => cost !== 1) ?? false;
export const costOf = (puzzle: Puzzle, button: number) => puzzle.costs?.[button] ?? 1;
export const used = (layer: Uint8Array) => layer.some((value) => value !== 0);

/** Whether each button can be drawn on the light with its number. */
export function buttonsOnLights(puzzle: Puzzle): boolean {
  return !puzzle.buttons || (puzzle.rows > 1 && puzzle.buttons.length === lightCount(puzzle));
}

/** The one state that every light must reach, or null where the target is anything else. */
export function uniformTarget({ same, target, ignored, holes }: Puzzle): number | null {
  const state = target[holes.indexOf(0)] ?? 0;
  const uniform = target.every((value, at) => holes[at] || (value === state && !ignored[at]));
  return uniform && !same ? state : null;
}

/** The finished board that is closest to this one. */
export function finished({ start, target, ignored, holes, same, states }: Puzzle): Uint8Array {
  const free = (at: number) => Boolean(ignored[at] || holes[at]);
  const tally = new Array<number>(states).fill(0);
  start.forEach((state, at) => (tally[state] = (tally[state] ?? 0) + Number(!free(at))));
  const commonest = tally.indexOf(Math.max(...tally));
  return start.map((state, at) => {
    if (free(at)) return state;
    return same ? commonest : (target[at] ?? 0);
  });
}

/** 1 for each light that is not yet as the target wants it. */
export function wrongLights(puzzle: Puzzle): Uint8Array {
  return finished(puzzle).map((state, at) => Number(state !== puzzle.start[at]));
}
