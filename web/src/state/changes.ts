/** Changes of the rules. The library judges each, so the editor never holds a mix that it cannot. */
import { batch, computed, signal } from "@preact/signals";
import { playedForNearest, readOptions, whyNoPuzzle } from "../engine/moves";
import { messageOf } from "../engine/pool";
import { rulesOf } from "../puzzle/link";
import { fitted, type Puzzle } from "../puzzle/puzzle";
import { resized, type Size } from "../puzzle/sizes";
import { edit, nearest, nearestRules, puzzle } from "./document";

const refused = signal<{ reason: string; on: Puzzle } | null>(null);

/** Why the last change was not made. It stays until the puzzle does change. */
export const objection = computed(() =>
  refused.value?.on === puzzle.value ? refused.value.reason : null,
);
export const dismissObjection = () => (refused.value = null);

/** Says whether the change was made. */
export function change(how: (board: Puzzle) => Puzzle): boolean {
  let reason;
  try {
    const next = how(puzzle.value);
    reason = whyNoPuzzle(next);
    if (reason === null) edit(next);
  } catch (error) {
    reason = messageOf(error);
  }
  refused.value = reason === null ? null : { reason, on: puzzle.value };
  return reason === null;
}

let run: { first: Puzzle; changes: Partial<Size>; last: Puzzle } | undefined;

/** Each change in a run of them starts from the puzzle before the first, so that what one cuts off
 * the next can bring back. */
export function resize(part: keyof Size, value: number): void {
  const before = run?.last === puzzle.value ? run : { first: puzzle.value, changes: {} };
  const changes = { ...before.changes, [part]: value };
  if (change(() => resized(before.first, changes))) {
    run = { first: before.first, changes, last: puzzle.value };
  }
}

const lastPreset = signal<{ name: string; rules: string; start: Uint8Array } | null>(null);

/** The preset that was chosen, for as long as its rules hold. */
export const preset = computed(() => {
  const last = lastPreset.value;
  return last && last.rules === rulesOf(puzzle.value) ? last.name : "";
});

/** A board of the toy's size stays, unless it is only what the last preset came with. */
export function choosePreset(name: string): void {
  if (!name) return void (lastPreset.value = null);
  const toy = readOptions([["preset", name]]);
  const { rows, cols, start } = puzzle.value;
  const kept = rows === toy.rows && cols === toy.cols && start !== lastPreset.value?.start;
  batch(() => {
    edit(kept ? { ...toy, start: fitted(toy, start) } : toy);
    nearest.value = playedForNearest(name);
    nearestRules.value = nearest.value ? rulesOf(toy) : null;
    lastPreset.value = { name, rules: rulesOf(toy), start: toy.start };
  });
}
