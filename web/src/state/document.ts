/** The puzzle in the editor, and its history. */
import { batch, computed, signal } from "@preact/signals";
import { SAMPLES } from "../puzzle/edits";
import { kindOf, type Kind, type Puzzle } from "../puzzle/puzzle";

export const PAGES = ["solve", "learn", "play"] as const;
export type Page = (typeof PAGES)[number];

const UNDO_DEPTH = 100;

export const page = signal<Page>("solve");
export const puzzle = signal<Puzzle>(SAMPLES.grid);
export const kind = computed(() => kindOf(puzzle.value));
/** Whether an impossible puzzle shows its nearest board instead of its witness. */
export const nearest = signal(false);
export const past = signal<readonly Puzzle[]>([]);
export const future = signal<readonly Puzzle[]>([]);

/** The last puzzle of each kind, so that a look at another kind loses nothing. */
const drafts: Record<Kind, Puzzle> = { ...SAMPLES };

export function replace(next: Puzzle): void {
  drafts[kind.value] = puzzle.value;
  batch(() => {
    past.value = [...past.value.slice(1 - UNDO_DEPTH), puzzle.value];
    future.value = [];
    puzzle.value = next;
  });
}

/** A changed puzzle no longer has its par. */
export const edit = (next: Puzzle) => replace({ ...next, par: null });

/** Goes on with the last edit: one undo takes back a whole drag. */
export function amend(next: Puzzle): void {
  puzzle.value = { ...next, par: null };
}

export const switchKind = (next: Kind) => replace(drafts[next]);

function travel(from: typeof past, to: typeof past): void {
  const next = from.value[from.value.length - 1];
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, puzzle.value];
    puzzle.value = next;
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
