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
  /** The last move, and the game before it. */
  readonly last: { readonly button: number; readonly before: Game } | null;
}

const FIRST_PAR = 3;
const TIME_LIMIT = 5;

export const game = signal<Game | null>(null);
export const won = computed(() => game.value !== null && !used(wrongLights(game.value.board)));
/** A preset's name, or "" for the rules of the editor's puzzle. */
export const toy = signal("");
export const par = signal(FIRST_PAR);
/** Levels get harder one by one, until the user asks for a par. */
const parIsChosen = signal(false);
export const hint = signal<{ button: number; result: Result } | null>(null);
export const hintsTaken = signal(0);
export const working = signal(false);
export const problem = signal("");

const latest = new Latest();
/** The editor's rules when the level was made. */
const madeFor = signal<string | null>(null);

function attempt(work: (signal: AbortSignal) => Promise<void>): void {
  const signal = latest.renew();
  problem.value = "";
  working.value = true;
  void work(signal)
    .catch((error: unknown) => (problem.value = messageOf(error)))
    .then(() => (working.value = false));
}

function show(next: Game | null): void {
  latest.renew();
  batch(() => {
    game.value = next;
    hint.value = null;
    working.value = false;
    problem.value = "";
  });
}

const unplayed = (level: Puzzle): Game => ({ level, board: level, cost: 0, last: null });

function after(before: Game, button: number): Game {
  const { level, board, cost } = before;
  const last = { button, before };
  return { level, board: press(board, button), cost: cost + costOf(board, button), last };
}

export function begin(level: Puzzle): void {
  batch(() => {
    show(unplayed(level));
    hintsTaken.value = 0;
  });
}

async function rulesFor(preset: string, signal: AbortSignal): Promise<Puzzle> {
  if (preset) return (await run("read", { options: [["preset", preset]] }, signal)).puzzle;
  return kind.value === "lamps" ? SAMPLES.grid : puzzle.value;
}

/** Where the par is only a suggestion, rules that have no such level get a par of their own. */
function makeLevel(wanted: number, suggested: boolean): void {
  const editors = rulesOf(puzzle.value);
  attempt(async (signal) => {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const order = { rules: await rulesFor(toy.value, signal), par: wanted, seed };
    const level = await run("makeLevel", order, signal).catch((error: unknown) => {
      if (!suggested) throw error;
      return run("makeLevel", { ...order, par: null }, signal);
    });
    begin(level);
    madeFor.value = editors;
    par.value = level.par ?? wanted;
  });
}

export const newLevel = () => makeLevel(par.value, !parIsChosen.value);

export const nextLevel = () =>
  parIsChosen.value ? newLevel() : makeLevel((game.value?.level.par ?? par.value) + 1, true);

export function choosePar(wanted: number): void {
  par.value = wanted;
  parIsChosen.value = true;
  newLevel();
}

function startOver(): void {
  par.value = FIRST_PAR;
  parIsChosen.value = false;
  newLevel();
}

export function chooseToy(name: string): void {
  toy.value = name;
  startOver();
}

/** On entering the page. A level that is under way is kept, even if the editor's rules changed. */
export function ensureLevel(): void {
  if (working.value || (game.value?.last && !won.value)) return;
  if (!game.value || (!toy.value && madeFor.value !== rulesOf(puzzle.value))) startOver();
}

const solve = (board: Puzzle, signal: AbortSignal) =>
  run("solve", { puzzle: board, nearest: false, timeLimit: TIME_LIMIT }, signal);

/** Plays the editor's own board. Its par is proven here, never taken on trust. */
export function playOwnBoard(): void {
  const level = puzzle.value;
  attempt(async (signal) => {
    const { status, cost } = await solve(level, signal);
    if (status === "impossible") throw new Error(_("This board cannot be solved."));
    if (!used(wrongLights(level))) throw new Error(_("This board is solved already."));
    begin({ ...level, par: status === "optimal" ? cost : null });
    madeFor.value = rulesOf(level);
    toy.value = "";
    if (status === "optimal" && !parIsChosen.value) par.value = cost;
  });
}

/** The last game must not pass for the link's, should that be refused. */
export function playLinkedBoard(): void {
  game.value = null;
  playOwnBoard();
}

export function move(button: number): void {
  const before = game.value;
  if (before && !won.value && pressable(before.board, button)) show(after(before, button));
}

export function takeBack(): void {
  if (game.value?.last) show(game.value.last.before);
}

/** Solves the board as it stands, so a hint is right after any wrong press too. */
export function askHint(): void {
  const board = game.value?.board;
  if (!board || hint.value || working.value) return;
  attempt(async (signal) => {
    const result = await solve(board, signal);
    const button = result.solution?.findIndex(Boolean) ?? -1;
    if (button < 0) throw new Error(_("No hint was found in time."));
    hint.value = { button, result };
    hintsTaken.value++;
  });
}

export function keptGame() {
  const moves = [];
  for (let last = game.value?.last; last; last = last.before.last) moves.push(last.button);
  return {
    level: game.value?.level ?? null,
    moves: moves.reverse(),
    hintsTaken: hintsTaken.value,
    toy: toy.value,
    par: par.value,
    parIsChosen: parIsChosen.value,
    madeFor: madeFor.value,
  };
}

export function restoreGame(kept: ReturnType<typeof keptGame>): void {
  show(kept.level && kept.moves.reduce(after, unplayed(kept.level)));
  hintsTaken.value = kept.hintsTaken;
  toy.value = kept.toy;
  par.value = kept.par;
  parIsChosen.value = kept.parIsChosen;
  madeFor.value = kept.madeFor;
}
