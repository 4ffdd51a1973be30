/** A level in play. */
import { batch, computed, signal } from "@preact/signals";
import { pressable } from "../engine/moves";
import { Latest, messageOf, run } from "../engine/pool";
import { _ } from "../i18n";
import { SAMPLES } from "../puzzle/edits";
import { rulesOf } from "../puzzle/link";
import { costOf, used, wrongLights, type Puzzle } from "../puzzle/puzzle";
import { kind, puzzle } from "./document";
import { after, movesOf, obstacleTo, remainder, unplayed } from "./moves";
import type { Game, Move, Obstacle } from "./moves";

/** A button to press so many times, and what the whole way from here takes. */
interface Hint {
  readonly button: number;
  /** Negative for presses backwards. */
  readonly times: number;
  readonly presses: number;
  readonly cost: number;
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
export const hint = signal<Hint | null>(null);
/** Why the last tap was no move, or the last hint none. */
export const obstacle = signal<Obstacle | "dead end" | null>(null);
/** Whether a tap presses backwards. */
export const backwards = signal(false);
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
    hint.value = obstacle.value = null;
    working.value = false;
    problem.value = "";
  });
}

export function begin(level: Puzzle): void {
  batch(() => {
    show(unplayed(level));
    hintsTaken.value = 0;
    backwards.value = false;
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

/** A hint of several presses stays until they are all made. */
function hintAfter([button, times]: Move, board: Puzzle): Hint | null {
  const old = hint.value;
  if (old?.button !== button || old.times * times <= 1) return null;
  const cost = old.cost - costOf(board, button);
  return { button, times: old.times - times, presses: old.presses - 1, cost };
}

export function move(button: number): void {
  const before = game.value;
  if (!before || won.value || !pressable(before.board, button)) return;
  const made: Move = [button, backwards.value ? -1 : 1];
  obstacle.value = obstacleTo(before, made);
  if (obstacle.value) return;
  const rest = hintAfter(made, before.board);
  batch(() => {
    show(after(before, made));
    hint.value = rest;
  });
}

export function takeBack(): void {
  if (game.value?.last) show(game.value.last.before);
}

/** Solves the board as it stands, so a hint is right after any wrong press too. */
export function askHint(): void {
  const now = game.value;
  obstacle.value = null;
  if (!now || hint.value || working.value) return;
  attempt(async (signal) => {
    const { status, solution, order, presses, cost } = await solve(remainder(now), signal);
    if (status === "impossible") return void (obstacle.value = "dead end");
    const button = order?.[0] ?? solution?.findIndex(Boolean) ?? -1;
    const times = order ? 1 : solution?.[button];
    if (!times) throw new Error(_("No hint was found in time."));
    batch(() => {
      hint.value = { button, times, presses, cost };
      backwards.value = times < 0;
      hintsTaken.value++;
    });
  });
}

export function keptGame() {
  return {
    level: game.value?.level ?? null,
    played: game.value ? movesOf(game.value) : [],
    hintsTaken: hintsTaken.value,
    toy: toy.value,
    par: par.value,
    parIsChosen: parIsChosen.value,
    madeFor: madeFor.value,
  };
}

export function restoreGame(kept: ReturnType<typeof keptGame>): void {
  show(kept.level && kept.played.reduce(after, unplayed(kept.level)));
  hintsTaken.value = kept.hintsTaken;
  toy.value = kept.toy;
  par.value = kept.par;
  parIsChosen.value = kept.parIsChosen;
  madeFor.value = kept.madeFor;
}
