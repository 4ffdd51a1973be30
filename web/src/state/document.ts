/** The puzzle in the editor, and its history. */
import { batch, computed, signal } from "@preact/signals";
import { SAMPLES } from "../puzzle/edits";
import { rulesOf } from "../puzzle/link";
import { kindOf, type Kind, type Puzzle } from "../puzzle/puzzle";

export const PAGES = ["solve", "learn", "play"] as const;
export type Page = (typeof PAGES)[number];

const UNDO_DEPTH = 100;

export const page = signal<Page>("solve");
export const puzzle = signal<Puzzle>(SAMPLES.grid);
export const kind = computed(() => kindOf(puzzle.value));
/** Whether an impossible puzzle shows its nearest board instead of its witness. */
export const nearest = signal(false);
/** The rules of a game that is played for the nearest board. Under others, an edit ends `nearest`. */
export const nearestRules = signal<string | null>(null);
/** The step of the puzzle's explanation, from 0. */
export const step = signal(0);
export const past = signal<readonly Puzzle[]>([]);
export const future = signal<readonly Puzzle[]>([]);

/** The last puzzle of each kind, so that a look at another kind loses nothing. */
let drafts: Record<Kind, Puzzle> = SAMPLES;

function show(next: Puzzle): void {
  drafts = { ...drafts, [kind.value]: puzzle.value };
  batch(() => {
    puzzle.value = next;
    nearest.value &&= nearestRules.value !== null && nearestRules.value === rulesOf(next);
    step.value = 0;
  });
}

export function replace(next: Puzzle): void {
  batch(() => {
    past.value = [...past.value.slice(1 - UNDO_DEPTH), puzzle.value];
    future.value = [];
    show(next);
  });
}

/** A changed puzzle no longer has its par. */
export const edit = (next: Puzzle) => replace({ ...next, par: null });

/** Goes on with the last edit: one undo takes back a whole drag. */
export const amend = (next: Puzzle) => show({ ...next, par: null });

export const switchKind = (next: Kind) => replace(drafts[next]);

function travel(from: typeof past, to: typeof past): void {
  const next = from.value[from.value.length - 1];
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, puzzle.value];
    show(next);
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export const keptDocument = () => ({
  drafts: { ...drafts, [kind.value]: puzzle.value },
  kind: kind.value,
  nearest: nearest.value,
  nearestRules: nearestRules.value,
  step: step.value,
});

/** The edits that could be undone were those of other work. */
export function restoreDocument(kept: ReturnType<typeof keptDocument>): void {
  drafts = kept.drafts;
  puzzle.value = drafts[kept.kind];
  nearest.value = kept.nearest;
  nearestRules.value = kept.nearestRules;
  step.value = kept.step;
  past.value = future.value = [];
}
