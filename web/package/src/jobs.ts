/** What the package's functions do. Each reads one puzzle, and then uses it. */
import { ERROR_ARGUMENT, EVERY, GOALS, LISTS, RULE_TRAIT, type Pointer } from "./api.js";
import { handleJson, levelMaker, newSolver, nextHandle, openReader, solveHandle } from "./calls.js";
import type { LevelOrder, ReaderOptions } from "./calls.js";
import { jsonDecoder } from "./json.js";
import { Library } from "./library.js";
import { Refusal } from "./refusal.js";
import { camelCase, LEFT_OUT, respelled, wording } from "./spelling.js";
import { takeSteps } from "./steps.js";
import type { Puzzle, Result, Step, Verdict } from "./types.js";
import { refuse } from "./values.js";

export interface Job {
  readonly name: keyof Jobs;
  readonly text: string | null;
  /** Named in camel case. */
  readonly options: ReaderOptions;
  readonly settings: unknown;
}

interface Search {
  /** null: as the preset is played, or else the cheapest. */
  readonly goal: (typeof GOALS)[number] | null;
  readonly preset: string;
  readonly anyFewest: boolean;
  readonly timeLimit: number;
}

function solve(library: Library, puzzle: Pointer, search: Search): Result {
  const { c } = library;
  const solver = newSolver(library, search.timeLimit);
  c.lightsout_solver_set_any_fewest(solver, Number(search.anyFewest));
  const goal = search.goal
    ? GOALS.indexOf(search.goal)
    : c.lightsout_preset_goal(library.putText(search.preset));
  return JSON.parse(solveHandle(library, solver, puzzle, goal).json) as Result;
}

const convert = (library: Library, puzzle: Pointer) =>
  JSON.parse(handleJson(library, puzzle)) as Puzzle;

function generate(library: Library, rules: Pointer, order: LevelOrder & { levels: number }) {
  const next = levelMaker(library, rules, order);
  const levels: Puzzle[] = [];
  for (let level; levels.length < order.levels && (level = next());) {
    levels.push(convert(library, level));
  }
  if (levels.length === 0) throw new Refusal("no level has this par; choose a lower one");
  return levels;
}

function verify(library: Library, puzzle: Pointer, presses: readonly number[]): Verdict {
  const { c, error } = library;
  const ordered = c.lightsout_puzzle_trait(puzzle, RULE_TRAIT, EVERY) !== 0n;
  const list = LISTS.indexOf(ordered ? "order" : "counts");
  const from = library.put(BigInt64Array.from(presses, BigInt));
  const out = library.allocate(Uint32Array.BYTES_PER_ELEMENT);
  const status = c.lightsout_check_presses(puzzle, list, from, presses.length, out, error);
  if (status === ERROR_ARGUMENT) {
    return { valid: false, reason: respelled(library.text(c.lightsout_error_message(error))) };
  }
  library.check(status);
  const [wrong = 0] = library.words(out, 1);
  if (wrong === 0) return { valid: true };
  return { valid: false, reason: `${wrong} ${wrong === 1 ? "light ends" : "lights end"} wrong` };
}

function explain(library: Library, puzzle: Pointer, timeLimit: number): Step[] {
  const { c, error } = library;
  const solver = newSolver(library, timeLimit);
  const explanation = library.output((out) =>
    c.lightsout_explain(solver, puzzle, 0, 0, out, error),
  );
  return takeSteps(library, explanation);
}

const jobs = { solve, convert, generate, verify, explain };
export type Jobs = typeof jobs;

function readerOptions(library: Library, options: ReaderOptions): ReaderOptions {
  const known = options.length > 0 ? library.table("options") : [];
  return options.map(([given, value]) => {
    const row = known.find(({ name }) => camelCase(name) === given && !LEFT_OUT.includes(name));
    if (!row) throw new Refusal(`there is no option \`${given}\``);
    if (!row.value && value !== "0" && value !== "1") refuse(given, "true or false", value);
    return [row.name, value];
  });
}

export async function loadLibrary(wasm: BufferSource): Promise<Library> {
  const library = await Library.load(wasm, wording);
  library.decoder = jsonDecoder(library);
  return library;
}

function read(library: Library, job: Job, note: (text: string) => void): Pointer {
  const data = job.text === null ? undefined : new TextEncoder().encode(job.text);
  const reader = openReader(library, readerOptions(library, job.options), data);
  const puzzle = nextHandle(library, reader);
  const remark = library.text(library.c.lightsout_reader_note(reader));
  if (!puzzle || nextHandle(library, reader)) throw new Refusal("give exactly one puzzle a call");
  if (remark) note(respelled(remark));
  return puzzle;
}

export const perform = (library: Library, job: Job, note: (text: string) => void): unknown =>
  library.scope(() => jobs[job.name](library, read(library, job, note), job.settings as never));
