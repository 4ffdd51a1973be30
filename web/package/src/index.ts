/** The proven fewest presses for switch puzzles, and levels for games. */
import { startThread } from "#thread";
import type { Jobs } from "./jobs.js";
import { Pool } from "./pool.js";
import { Refusal } from "./refusal.js";
import type { GenerateOptions, Options, SearchOptions, SolveOptions } from "./types.js";
import type { Puzzle, Result, Source, Step, Verdict } from "./types.js";
import { asList, flag, optionTexts, puzzleText, refuse, seconds, whole } from "./values.js";

export { Refusal, type Remedy } from "./refusal.js";
export type * from "./types.js";

const MOST_BUSY = 4;
const DEFAULT_SIZE = 5;

const pool = new Pool(startThread, MOST_BUSY);

function run<Name extends keyof Jobs>(
  name: Name,
  source: Source,
  { signal, quiet, ...options }: Options,
  settings?: Parameters<Jobs[Name]>[2],
): Promise<ReturnType<Jobs[Name]>> {
  if (signal && typeof signal.aborted !== "boolean") refuse("signal", "an AbortSignal", signal);
  const warn = (note: unknown) => console.warn(`lightsout: ${String(note)}`);
  const job = { name, text: puzzleText(source), options: optionTexts(options), settings };
  const output = pool.run(job, signal, flag("quiet", quiet) ? undefined : warn);
  return output as Promise<ReturnType<Jobs[Name]>>;
}

/** The fewest presses, or why there are none. An impossible puzzle is a result, and no error. */
export async function solve(puzzle: Source, options: SolveOptions = {}): Promise<Result> {
  const { any, nearest, anyFewest, timeLimit, ...rest } = options;
  const [isAny, isNearest] = [flag("any", any), flag("nearest", nearest)];
  if (isAny && isNearest) throw new Refusal("`any` and `nearest` cannot be used together");
  return run("solve", puzzle, rest, {
    goal: isAny ? "any" : isNearest ? "nearest" : null,
    preset: typeof rest.preset === "string" ? rest.preset : "",
    anyFewest: flag("anyFewest", anyFewest),
    timeLimit: seconds(timeLimit),
  });
}

/** Different levels whose proven fewest presses are `par`; fewer only if there are no more. */
export async function generate(options: GenerateOptions = {}): Promise<Puzzle[]> {
  const { rules = null, par, levels = 1, seed, symmetry, timeLimit, ...rest } = options;
  if (rules === null && !rest.board && !rest.preset) rest.size ??= DEFAULT_SIZE;
  if (symmetry !== undefined && typeof symmetry !== "string")
    refuse("symmetry", "a name", symmetry);
  return run("generate", rules, rest, {
    par: par === undefined ? null : whole("par", par, 0),
    levels: whole("levels", levels, 1),
    seed: whole("seed", seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER), 0),
    symmetry,
    timeLimit: seconds(timeLimit),
  });
}

/** The puzzle that was read, with its options applied, as a JSON puzzle. */
export async function convert(puzzle: Source, options: Options = {}): Promise<Puzzle> {
  return run("convert", puzzle, options);
}

/** Replays a count for each button or, under a rule of order, the buttons as they are pressed. */
export async function verify(
  puzzle: Source,
  presses: ArrayLike<number>,
  options: Options = {},
): Promise<Verdict> {
  const list = asList(presses) ?? refuse("presses", "a list", presses);
  const checked = list.map((value) => whole("presses", value, -Infinity));
  return run("verify", puzzle, options, checked);
}

/** The reasoning that leads to the answer, in English. */
export async function explain(puzzle: Source, options: SearchOptions = {}): Promise<Step[]> {
  const { timeLimit, ...rest } = options;
  return run("explain", puzzle, rest, seconds(timeLimit));
}
