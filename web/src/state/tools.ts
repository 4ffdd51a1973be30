/** What a tap or a drag on the editor's board does. */
import { computed, signal } from "@preact/signals";
import { press, pressable } from "../engine/moves";
import { ANY, signedSteps, withCell, withHole, withTargetCell, withWire } from "../puzzle/edits";
import { buttonCount, buttonsOnLights, lightCount, statesOf, traitOf } from "../puzzle/puzzle";
import type { Kind, Puzzle } from "../puzzle/puzzle";
import { amend, edit, kind, puzzle } from "./document";
import { withSeen } from "./recording";
import { done, nextStep, ticks, tickUpTo } from "./steps";

type Drawing = "lights" | "target" | "holes" | "locks" | "wires" | "record";
export type Tool = Drawing | "press" | "details" | "follow";

export const TOOLS: Record<Kind, readonly Tool[]> = {
  grid: ["lights", "press", "target", "holes", "locks", "details", "follow"],
  wiring: ["lights", "wires", "record", "press", "target", "details", "follow"],
  lamps: ["lights"],
};

const wantedTool = signal<Tool>("lights");
export const tool = computed(() =>
  TOOLS[kind.value].includes(wantedTool.value) ? wantedTool.value : "lights",
);

export const chooseTool = (next: Tool) => void (wantedTool.value = next);

/** A phone may reload the page while the user is in the game that they record or solve. */
export const keptTools = () => ({ tool: wantedTool.value, ticks: ticks.value });

export function restoreTools(kept: ReturnType<typeof keptTools>): void {
  wantedTool.value = kept.tool;
  ticks.value = kept.ticks;
}

export const recording = computed(() => tool.value === "record" && puzzle.value.recording === true);

/** Each tool has its own: a state, a signed step, or the way to press. */
const brushes = signal<Partial<Record<Tool, number | null>>>({});

export const chooseBrush = (value: number | null) =>
  (brushes.value = { ...brushes.value, [tool.value]: value });

/** The value that a tap sets. With null, a tap goes on to the next one. */
export const brush = computed(() => {
  const [value, { states }] = [brushes.value[tool.value] ?? null, puzzle.value];
  return value !== null && states > 2 && Math.abs(value) < states ? value : null;
});

/** The light and the button whose details or wires are being edited. */
const wantedLight = signal(0);
const wantedButton = signal(0);
export const chosenLight = computed(() =>
  Math.min(wantedLight.value, lightCount(puzzle.value) - 1),
);
export const chosenButton = computed(() => {
  if (kind.value === "grid") return chosenLight.value;
  return Math.min(recording.value ? Infinity : wantedButton.value, buttonCount(puzzle.value) - 1);
});
export const wires = computed(() => {
  const steps = new Int16Array(lightCount(puzzle.value));
  const lights = puzzle.value.buttons?.[chosenButton.value] ?? [];
  for (const [at, step] of signedSteps(puzzle.value, lights)) steps[at] = step;
  return steps;
});

interface Pen {
  /** The value that a tap on this cell gives it. */
  next(board: Puzzle, at: number): number;
  set(board: Puzzle, at: number, value: number): Puzzle;
}

const nextState = (board: Puzzle, at: number) =>
  brush.value ?? ((board.start[at] ?? 0) + 1) % statesOf(board, at);

function nextTarget(board: Puzzle, at: number): number {
  const next = board.ignored[at] ? 0 : (board.target[at] ?? 0) + 1;
  return brush.value ?? (next === statesOf(board, at) ? ANY : next);
}

function setState(board: Puzzle, at: number, state: number): Puzzle {
  const seen = withCell(board, "start", at, state);
  return recording.value ? withSeen(board, seen.start) : seen;
}

/** A small dial is left alone by a state that it lacks. */
function ifOnDial(set: Pen["set"]): Pen["set"] {
  return (board, at, state) => (state < statesOf(board, at) ? set(board, at, state) : board);
}

const PENS: Partial<Record<Tool, Pen>> = {
  lights: { next: nextState, set: ifOnDial(setState) },
  record: { next: nextState, set: ifOnDial(setState) },
  target: { next: nextTarget, set: ifOnDial(withTargetCell) },
  holes: { next: (board, at) => Number(!board.holes[at]), set: withHole },
  locks: {
    next: (board, at) => Number(!board.locked[at]),
    set: (board, at, locked) => withCell(board, "locked", at, locked),
  },
  wires: {
    next: (_board, at) => brush.value ?? Number(!wires.value[at]),
    set: (board, at, steps) => withWire(board, chosenButton.value, at, steps),
  },
} satisfies Record<Drawing, Pen>;

export const pen = computed(() => PENS[tool.value]);

/** A drag carries the value that its first cell got. */
let ink = 0;

function draw(at: number): Puzzle {
  const board = puzzle.value;
  if (board.holes[at] && tool.value !== "holes") return board;
  return pen.value?.set(board, at, ink) ?? board;
}

export function tapButton(button: number): void {
  const board = puzzle.value;
  if (tool.value === "press") {
    const times = traitOf(board, "bothWays", button) ? (brush.value ?? 1) : 1;
    if (pressable(board, button)) edit(press(board, button, times));
  } else if (tool.value === "follow") {
    if (button === nextStep.value?.button) tickUpTo(done.value + 1);
  } else if (!recording.value) {
    wantedButton.value = button;
    if (tool.value !== "details") chooseTool("wires");
  }
}

export function tap(at: number): void {
  if (pen.value) {
    ink = pen.value.next(puzzle.value, at);
    edit(draw(at));
    return;
  }
  wantedLight.value = at;
  if (buttonsOnLights(puzzle.value)) tapButton(at);
}

export const drag = (at: number) => amend(draw(at));

export function typeDigit(at: number, digit: number): void {
  const binary = tool.value === "holes" || tool.value === "locks";
  if (digit >= (binary ? 2 : puzzle.value.states)) return;
  ink = digit;
  edit(draw(at));
}
