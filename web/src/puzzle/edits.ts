/** The editor's changes. Each gives a new puzzle. */
import {
  blank,
  lightCount,
  uniformTarget,
  buttonCount,
  costOf,
  type Layer,
  type Puzzle,
} from "./puzzle";

/** In a target: any state will do. */
export const ANY = -1;

export function withCell(puzzle: Puzzle, layer: Layer, at: number, value: number): Puzzle {
  const values = puzzle[layer].slice();
  values[at] = value;
  return { ...puzzle, [layer]: values };
}

export function withTargetCell(puzzle: Puzzle, at: number, state: number): Puzzle {
  const marked = withCell({ ...puzzle, same: false }, "ignored", at, Number(state === ANY));
  return withCell(marked, "target", at, Math.max(state, 0));
}

export function withHole(puzzle: Puzzle, at: number, hole: number): Puzzle {
  if (hole === puzzle.holes[at]) return puzzle;
  const emptied = (["start", "target", "ignored", "locked"] as const).reduce(
    (edited, layer) => withCell(edited, layer, at, 0),
    withCell(puzzle, "holes", at, hole),
  );
  return hole ? emptied : withCell(emptied, "target", at, uniformTarget(puzzle) ?? 0);
}

const everywhere = (puzzle: Puzzle, state: number) =>
  puzzle.holes.map((hole) => (hole ? 0 : state));

export function filled(puzzle: Puzzle, state: number): Puzzle {
  return { ...puzzle, start: everywhere(puzzle, state) };
}

export function withGoal(puzzle: Puzzle, goal: number | "same"): Puzzle {
  const same = goal === "same";
  const target = everywhere(puzzle, same ? 0 : goal);
  return { ...puzzle, same, target, ignored: everywhere(puzzle, 0) };
}

export function withStates(puzzle: Puzzle, states: number): Puzzle {
  const clamp = (layer: Uint8Array) => layer.map((state) => Math.min(state, states - 1));
  return { ...puzzle, states, start: clamp(puzzle.start), target: clamp(puzzle.target) };
}

/** Keeps the top left corner. New cells are off, and share a uniform target. */
export function resized(puzzle: Puzzle, rows: number, cols: number): Puzzle {
  const copy = <Values extends Uint8Array | Uint32Array>(old: Values, values: Values) => {
    for (let row = 0; row < Math.min(rows, puzzle.rows); row++) {
      const from = row * puzzle.cols;
      values.set(old.subarray(from, from + Math.min(cols, puzzle.cols)), row * cols);
    }
    return values;
  };
  const layer = (name: Layer, fill = 0) =>
    copy(puzzle[name], new Uint8Array(rows * cols).fill(fill));
  const costs = (old: readonly number[]) =>
    Array.from(copy(Uint32Array.from(old), new Uint32Array(rows * cols).fill(1)));
  return {
    ...puzzle,
    rows,
    cols,
    start: layer("start"),
    target: layer("target", uniformTarget(puzzle) ?? 0),
    ignored: layer("ignored"),
    holes: layer("holes"),
    locked: layer("locked"),
    costs: puzzle.costs && !puzzle.buttons ? costs(puzzle.costs) : puzzle.costs,
  };
}

/** Free wiring: lights come and go at the end, with their wires. */
export function withLights(puzzle: Puzzle, count: number): Puzzle {
  const flat = resized({ ...puzzle, rows: 1, cols: lightCount(puzzle) }, 1, count);
  const cut = (lights: readonly number[]) => lights.filter((at) => at < count);
  return { ...flat, buttons: puzzle.buttons?.map(cut) ?? null };
}

export function withButtons(puzzle: Puzzle, count: number): Puzzle {
  const buttons = Array.from({ length: count }, (_unset, at) => puzzle.buttons?.[at] ?? []);
  return { ...puzzle, buttons, costs: buttons.map((_lights, at) => costOf(puzzle, at)) };
}

export function withCost(puzzle: Puzzle, button: number, cost: number): Puzzle {
  const price = (_unset: unknown, at: number) => (at === button ? cost : costOf(puzzle, at));
  return { ...puzzle, costs: Array.from({ length: buttonCount(puzzle) }, price) };
}

export function withWire(puzzle: Puzzle, button: number, light: number, steps: number): Puzzle {
  const rewire = (lights: readonly number[]) =>
    [...lights.filter((at) => at !== light), ...new Array<number>(steps).fill(light)].sort(
      (a, b) => a - b,
    );
  const buttons = puzzle.buttons?.map((lights, at) => (at === button ? rewire(lights) : lights));
  return { ...puzzle, buttons: buttons ?? null };
}

/** How many steps one press moves each light. */
export function stepsOf(puzzle: Puzzle, lights: readonly number[]): Uint8Array {
  const steps = new Uint8Array(lightCount(puzzle));
  for (const at of lights) steps[at] = ((steps[at] ?? 0) + 1) % puzzle.states;
  return steps;
}

/** What each kind of puzzle shows before its first edit. */
export const SAMPLES = {
  grid: {
    ...blank(5, 5),
    start: Uint8Array.from("1101110101001001101100100", Number),
  },
  wiring: {
    ...blank(1, 4),
    states: 4,
    same: true,
    start: Uint8Array.of(1, 0, 3, 2),
    buttons: [
      [0, 1],
      [0, 1, 2],
      [1, 2, 3],
      [2, 3],
    ],
  },
  lamps: {
    ...blank(5, 4),
    flips: 2n,
    start: Uint8Array.from("01101011011011000110", Number),
  },
} satisfies Record<string, Puzzle>;
