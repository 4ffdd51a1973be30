/** A level in play. */
import { batch, computed, signal } from "@preact/signals";
import { press, pressable } from "../engine/moves";
import { Latest, messageOf, run } from "../engine/pool";
import type { Result } from "../engine/solve";
import { _ } from "../i18n";
import { SAMPLES } from "../puzzle/edits";
import { rulesOf } from "../puzzle/link";
import { costOf, used, wrongLights, type Puzzle } from "../puzzle/puzzle";
import { kind, puzzle } from "./document";

export interface Game {
  readonly level: Puzzle;
  readonly board: Puzzle;
  readonly cost: number;
  /** The game before the last move. */
  readonly before: Game | null;
}

const FIRST_PAR = 3;
const TIME_LIMIT = 5;

export const game = signal<Game | null>(null);
export const won = computed(() => game.value !== null && !used(wrongLights(game.value.board)));
/** A preset's name, or "" for the rules of the editor's puzzle. */
export const toy = signal("");
export const par = signal(FIRST_PAR);
export const hint = signal<{ button: number; result: Result } | null>(null);
export const hintsTaken = signal(0);
export const working = signal(false);
export const problem = signal("");

const latest = new Latest();
/** The editor's rules when the level was made. */
let madeFor: string | null | undefined;

function attempt(work: (signal: AbortSignal) => Promise<void>): void {
  const signal = latest.renew();
  problem.value = "";
  working.value = true;
  void work(signal)
    .catch((error: unknown) => (problem.value = messageOf(error)))
    .then(() => (working.value = false));
}

function show(next: Game): void {
  latest.renew();
  batch(() => {
    game.value = next;
    hint.value = null;
    working.value = false;
    problem.value = "";
  });
}

export function begin(level: Puzzle): void {
  batch(() => {
    show({ level, board: level, cost: 0, before: null });
    hintsTaken.value = 0;
    if (level.par) par.value = level.par;
  });
}

async function rules(signal: AbortSignal): Promise<Puzzle> {
  if (toy.value) return (await run("read", { options: [["preset", toy.value]] }, signal)).puzzle;
  return kind.value === "lamps" ? SAMPLES.grid : puzzle.value;
}

/** Where the par is only a suggestion, rules that have no such level get a par of their own. */
export function newLevel(wanted: number, suggested = false): void {
  madeFor = rulesOf(puzzle.value);
  par.value = wanted;
  attempt(async (signal) => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const order = { rules: await rules(signal), par: wanted, seed };
    const level = await run("makeLevel", order, signal).catch((error: unknown) => {
      if (!suggested) throw error;
      return run("makeLevel", { ...order, par: null }, signal);
    });
    begin(level);
  });
}

export function chooseToy(name: string): void {
  toy.value = name;
  newLevel(FIRST_PAR, true);
}

/** On entering the page: keeps the game in hand, unless the rules that it follows have changed. */
export function ensureLevel(): void {
  const outdated = !toy.value && madeFor !== rulesOf(puzzle.value);
  if (outdated || (!game.value && !working.value)) newLevel(FIRST_PAR, true);
}

const solve = (board: Puzzle, signal: AbortSignal) =>
  run("solve", { puzzle: board, nearest: false, timeLimit: TIME_LIMIT }, signal);

/** Plays the editor's own board. Its par is proven here, never taken on trust. */
export function playOwnBoard(): void {
  const level = puzzle.value;
  madeFor = rulesOf(level);
  toy.value = "";
  game.value = null;
  attempt(async (signal) => {
    const { status, cost } = await solve(level, signal);
    if (status === "impossible") throw new Error(_("This board cannot be solved."));
    begin({ ...level, par: status === "optimal" ? cost : null });
  });
}

export function move(button: number): void {
  const before = game.value;
  if (!before || won.value || !pressable(before.board, button)) return;
  show({
    level: before.level,
    board: press(before.board, button),
    cost: before.cost + costOf(before.board, button),
    before,
  });
}

export function takeBack(): void {
  if (game.value?.before) show(game.value.before);
}

/** Solves the board as it stands, so a hint is right after any wrong press too. */
export function askHint(): void {
  const board = game.value?.board;
  if (!board || hint.value) return;
  attempt(async (signal) => {
    const result = await solve(board, signal);
    const button = result.solution?.findIndex(Boolean) ?? -1;
    if (button < 0) throw new Error(_("No hint was found in time."));
    hint.value = { button, result };
    hintsTaken.value++;
  });
}
