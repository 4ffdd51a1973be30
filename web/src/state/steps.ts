/** The answer as steps to follow, and how many of them are ticked off. */
import { computed, signal } from "@preact/signals";
import { pressAll } from "../engine/moves";
import { buttonCount } from "../puzzle/puzzle";
import { answer } from "./answer";

/** `times` is negative for presses backwards. */
export interface Step {
  readonly button: number;
  readonly times: number;
}

const best = computed(() => answer.value.best);
const answered = computed(() => answer.value.puzzle);

export const steps = computed((): Step[] => {
  const { order, solution } = best.value ?? {};
  if (order) return order.map((button) => ({ button, times: 1 }));
  return Array.from(solution ?? [], (times, button) => ({ button, times })).filter(
    ({ times }) => times,
  );
});

/** Ticks belong to one list of steps from one board, which a hash stands for in storage. */
export const ticks = signal({ of: 0, count: 0 });
const subject = computed(() => {
  const mix = (hash: number, value: number) => Math.imul(hash ^ value, 16777619);
  const board = answered.value.start.reduce(mix, 1);
  return steps.value.reduce((hash, { button, times }) => mix(mix(hash, button), times), board);
});

export const done = computed(() =>
  ticks.value.count > 0 && ticks.value.of === subject.value ? ticks.value.count : 0,
);
export const nextStep = computed(() => steps.value[done.value]);

export const tickUpTo = (count: number) => (ticks.value = { of: subject.value, count });

/** The puzzle as the ticked steps leave it. */
export const followed = computed(() => {
  const counts = new Float64Array(buttonCount(answered.value));
  for (const { button, times } of steps.value.slice(0, done.value)) {
    counts[button] = (counts[button] ?? 0) + times;
  }
  return pressAll(answered.value, (button) => counts[button] ?? 0);
});
