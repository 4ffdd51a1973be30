/** Values row by row: flat, in rows, or in layers of rows. */
export type Cells<Value> = ArrayLike<Value | Cells<Value>>;

/** A state's number or label. null is a hole in a start, and any state in a target. */
export type State = number | boolean | string | null;

export type Rule = "lit-only" | "unlit-only" | "alternating";

export interface Button {
  name?: string;
  lights?: readonly number[];
  steps?: readonly number[];
  cost?: number;
  both_ways?: boolean;
  max_presses?: number;
}

/** A JSON puzzle: a grid or, with `buttons`, free wiring. The package gives its lists flat. */
export interface Puzzle<Lights = (number | null)[]> {
  format?: 1;
  name?: string;
  par?: number;
  states?: number | readonly number[];
  labels?: readonly string[];
  names?: readonly string[];
  start: Lights;
  target?: Lights | "same";
  costs?: Cells<number>;
  both_ways?: boolean | readonly boolean[];
  max_presses?: number | readonly (number | null)[];
  rule?: Rule;
  buttons?: readonly (readonly number[] | Button)[];
  layout?: readonly number[];
  layers?: number;
  rows?: number;
  cols?: number;
  pattern?: string;
  wrap?: boolean;
  cylinder?: boolean;
  locked?: Cells<number | boolean>;
}

/** Any text that the command reads, a JSON puzzle, or rows. With null, the options give it all. */
export type Source = string | Puzzle<Cells<State>> | readonly Cells<State>[] | null;

/** The command's puzzle options. They override what the puzzle says. */
export interface Options {
  board?: string;
  /** A side, or `[rows, cols]`, or `[layers, rows, cols]`, or text such as "4x6". */
  size?: number | string | readonly number[];
  states?: number | string | readonly number[];
  labels?: string | readonly string[];
  /** A name such as "king", or a stencil of steps. */
  pattern?: string | readonly (readonly number[])[];
  wrap?: boolean;
  cylinder?: boolean;
  bothWays?: boolean;
  maxPresses?: number;
  rule?: Rule;
  start?: "on" | "off";
  /** "off", "on", "same", a state or a board. */
  target?: string | number | Cells<State>;
  locked?: string | Cells<number | boolean>;
  preset?: string;
  on?: string;
  invert?: boolean;
  format?: string;
  key?: string;
  parKey?: string;
  /** Leaves out the warning that tells what was passed over or guessed in reading. */
  quiet?: boolean;
  /** Ends the work, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions extends Options {
  /** Seconds for each search: 60 by default, and 0 for no limit. */
  timeLimit?: number;
}

export interface SolveOptions extends SearchOptions {
  /** One solution, without the search for the fewest. */
  any?: boolean;
  /** Stops once the cost is proven, with any solution of that cost. */
  anyFewest?: boolean;
  /** The fewest lights left wrong, and the cheapest presses for that. */
  nearest?: boolean;
}

export interface GenerateOptions extends SearchOptions {
  /** A puzzle whose rules the levels follow. Its own lights are not used. */
  rules?: Source;
  par?: number;
  levels?: number;
  /** Gives the same levels as the command's. The default is random. */
  seed?: number;
  symmetry?:
    | "none"
    | "left-right"
    | "top-bottom"
    | "both"
    | "diagonal"
    | "half-turn"
    | "quarter-turn"
    | "full";
}

/** The command's JSON result. */
export type Result = Solved | Impossible | Stopped;

interface AnyResult {
  format: 1;
  method?: string[];
  name?: string;
  rows?: number;
  cols?: number;
}

export interface Solved extends AnyResult {
  /** "feasible" is not proven to be the cheapest. */
  status: "optimal" | "feasible";
  presses: number;
  cost: number;
  lower_bound: number;
  /** A count for each button, which is negative for presses backwards. */
  solution: number[];
  /** Under a rule: the buttons as they are pressed. */
  order?: number[];
  /** Under `nearest`: how many lights stay wrong. */
  wrong?: number;
  ties_settled?: false;
}

/** What the other results lack, so that `result.presses` needs no check of the status first. */
type Unsolved = AnyResult & Partial<Record<"presses" | "cost" | "solution" | "order", undefined>>;

export interface Impossible extends Unsolved {
  status: "impossible";
  /** A weight for each light. There is none where only a limit or a rule is in the way. */
  witness?: number[];
  modulus?: number;
  proof?: "search";
}

/** The time ran out before any solution was found. */
export interface Stopped extends Unsolved {
  status: "unknown";
  lower_bound?: number;
}

export interface Verdict {
  valid: boolean;
  reason?: string;
}

/** Each layer has a value for each cell, row by row. */
export interface Drawing {
  readonly role: string;
  readonly caption: string;
  readonly rows: number;
  readonly cols: number;
  readonly lights: Uint8Array | null;
  readonly presses: Uint8Array | null;
  readonly marks: Uint8Array | null;
  readonly holes: Uint8Array | null;
}

export interface Step {
  readonly kind: string;
  readonly title: string;
  readonly text: string;
  readonly drawings: readonly Drawing[];
}
