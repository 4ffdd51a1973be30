/** What a tap or a drag on the editor's board does. */
import { computed, signal } from "@preact/signals";
import { press, pressable } from "../engine/moves";
import { ANY, stepsOf, withCell, withHole, withTargetCell, withWire } from "../puzzle/edits";
import { buttonCount, buttonsOnLights, type Kind, type Puzzle } from "../puzzle/puzzle";
import { amend, edit, kind, puzzle } from "./document";

export type Tool = "lights" | "press" | "target" | "holes" | "locks" | "wires";

export const TOOLS: Record<Kind, readonly Tool[]> = {
  grid: ["lights", "press", "target", "holes", "locks"],
  wiring: ["lights", "wires", "press", "target"],
  lamps: ["lights"],
};

export const wantedTool = signal<Tool>("lights");
export const tool = computed(() =>
  TOOLS[kind.value].includes(wantedTool.value) ? wantedTool.value : "lights",
);

/** The value that a tap sets. With null, a tap goes on to the next one. */
export const wantedBrush = signal<number | null>(null);
export const brush = computed(() => {
  const [value, { states }] = [wantedBrush.value, puzzle.value];
  if (value === ANY) return tool.value === "target" ? ANY : null;
  return value !== null && states > 2 && value < states ? value : null;
});

/** The button whose wires are being edited. */
export const wantedButton = signal(0);
export const chosenButton = computed(() =>
  Math.min(wantedButton.value, buttonCount(puzzle.value) - 1),
);
export const wires = computed(() =>
  stepsOf(puzzle.value, puzzle.value.buttons?.[chosenButton.value] ?? []),
);

interface Pen {
  /** The value that a tap on this cell gives it. */
  next(board: Puzzle, at: number): number;
  set(board: Puzzle, at: number, value: number): Puzzle;
}

function nextTarget({ ignored, target, states }: Puzzle, at: number): number {
  const next = ignored[at] ? 0 : (target[at] ?? 0) + 1;
  return brush.value ?? (next === states ? ANY : next);
}

const PENS: Record<Exclude<Tool, "press">, Pen> = {
  lights: {
    next: (board, at) => brush.value ?? ((board.start[at] ?? 0) + 1) % board.states,
    set: (board, at, state) => withCell(board, "start", at, state),
  },
  target: { next: nextTarget, set: withTargetCell },
  holes: { next: (board, at) => Number(!board.holes[at]), set: withHole },
  locks: {
    next: (board, at) => Number(!board.locked[at]),
    set: (board, at, locked) => withCell(board, "locked", at, locked),
  },
  wires: {
    next: (_board, at) => brush.value ?? Number(!wires.value[at]),
    set: (board, at, steps) => withWire(board, chosenButton.value, at, steps),
  },
};

/** A drag carries the value that its first cell got. */
let ink = 0;

function draw(at: number): Puzzle {
  const board = puzzle.value;
  if (tool.value === "press" || (board.holes[at] && tool.value !== "holes")) return board;
  return PENS[tool.value].set(board, at, ink);
}

export function pressButton(button: number): void {
  if (pressable(puzzle.value, button)) edit(press(puzzle.value, button));
}

export function tap(at: number): void {
  if (tool.value !== "press") {
    ink = PENS[tool.value].next(puzzle.value, at);
    edit(draw(at));
  } else if (buttonsOnLights(puzzle.value)) {
    pressButton(at);
  }
}

export const drag = (at: number) => amend(draw(at));

export function typeDigit(at: number, digit: number): void {
  const binary = tool.value === "holes" || tool.value === "locks";
  if (digit >= (binary ? 2 : puzzle.value.states)) return;
  ink = digit;
  edit(draw(at));
}
