/** A puzzle as plain data, which is never changed in place and can be posted to a worker. */

export type Layer = "start" | "target" | "ignored" | "holes" | "locked";
export type Kind = "grid" | "wiring" | "lamps";

/** One value for all, or one for each light or button. */
export type Each = number | readonly number[];

/** The library's traits in its order, each with the value of a plain puzzle. */
export const PLAIN_TRAITS = {
  /** The states of each light, where they differ. The puzzle's `states` is then the largest. */
  dials: 0,
  bothWays: 0,
  maxPresses: -1,
  /** A row of the library's table of rules, from 1. */
  rule: 0,
  cylinder: 0,
  layers: 1,
};
export type Trait = keyof typeof PLAIN_TRAITS;
export const TRAITS = Object.keys(PLAIN_TRAITS) as Trait[];

/** The user's own words, in the library's order. An empty or missing one is none. */
export const LABELLED = ["stateLabels", "lightNames", "buttonNames"] as const;
export type Labelled = (typeof LABELLED)[number];

type Parts = Record<Layer, Uint8Array> & Record<Trait, Each> & Record<Labelled, readonly string[]>;

export interface Puzzle extends Readonly<Parts> {
  /** Those of all layers. Free wiring with no layout has one row. */
  readonly rows: number;
  readonly cols: number;
  readonly states: number;
  readonly same: boolean;
  readonly pattern: string;
  readonly wrap: boolean;
  /** Free wiring only: the lights that each button turns, once for each step forwards. */
  readonly buttons: readonly (readonly number[])[] | null;
  /** One for each button, or null where all are 1. */
  readonly costs: readonly number[] | null;
  /** Lamps only: how many column flips must be made. */
  readonly flips: bigint | null;
  readonly name: string;
  readonly par: number | null;
  /** Its last button is being recorded. It is held here so that undo and storage follow it. */
  readonly recording?: boolean;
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
    ...PLAIN_TRAITS,
    stateLabels: [],
    lightNames: [],
    buttonNames: [],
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

export function traitOf(puzzle: Puzzle, trait: Trait, at = 0): number {
  const each = puzzle[trait];
  return typeof each === "number" ? each : (each[at] ?? PLAIN_TRAITS[trait]);
}

export const statesOf = (puzzle: Puzzle, light: number) =>
  traitOf(puzzle, "dials", light) || puzzle.states;

/** The one value, where a list has no other. */
export const common = (list: readonly number[]): Each =>
  list.every((value) => value === list[0]) ? (list[0] ?? list) : list;

/** Each state, or the last one of a light that has too few. */
export const fitted = (puzzle: Puzzle, states: Uint8Array) =>
  states.map((state, at) => Math.min(state, statesOf(puzzle, at) - 1));

export const hasWires = (puzzle: Puzzle) => puzzle.buttons?.some(({ length }) => length) ?? false;

/** False where the puzzle has no trait and no word of the user's. */
export const hasMechanism = (puzzle: Puzzle) =>
  TRAITS.some((trait) => puzzle[trait] !== PLAIN_TRAITS[trait]) ||
  LABELLED.some((kind) => puzzle[kind].some(Boolean));

/** Whether each button can be drawn on the light with its number. */
export function buttonsOnLights(puzzle: Puzzle): boolean {
  const { buttons, rows, rule } = puzzle;
  if (!buttons) return true;
  const laidOut = rows > 1 && !puzzle.buttonNames.some(Boolean);
  return (laidOut || rule !== 0) && buttons.length === lightCount(puzzle);
}

/** The one state that every light must reach, or null where the target is anything else. */
export function uniformTarget({ same, target, ignored, holes }: Puzzle): number | null {
  const state = target[holes.indexOf(0)] ?? 0;
  const uniform = target.every((value, at) => holes[at] || (value === state && !ignored[at]));
  return uniform && !same ? state : null;
}

/** The finished board that is closest to this one. */
export function finished(puzzle: Puzzle): Uint8Array {
  const { start, target, ignored, holes, same, states } = puzzle;
  const free = (at: number) => Boolean(ignored[at] || holes[at]);
  const tally = new Array<number>(states).fill(0);
  let shared = states;
  start.forEach((state, at) => {
    if (free(at)) return;
    tally[state] = (tally[state] ?? 0) + 1;
    shared = Math.min(shared, statesOf(puzzle, at));
  });
  const commonest = tally.indexOf(Math.max(...tally.slice(0, shared)));
  return start.map((state, at) => {
    if (free(at)) return state;
    return same ? commonest : (target[at] ?? 0);
  });
}

/** 1 for each light that is not yet as the target wants it. */
export function wrongLights(puzzle: Puzzle): Uint8Array {
  return finished(puzzle).map((state, at) => Number(state !== puzzle.start[at]));
}
