/** The editor's changes. Each gives a new puzzle. */
import { blank, buttonCount, common, costOf, statesOf, traitOf, uniformTarget } from "./puzzle";
import type { Labelled, Layer, Puzzle, Trait } from "./puzzle";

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

export function withCost(puzzle: Puzzle, button: number, cost: number): Puzzle {
  const price = (_unset: unknown, at: number) => (at === button ? cost : costOf(puzzle, at));
  return { ...puzzle, costs: Array.from({ length: buttonCount(puzzle) }, price) };
}

/** Of one button, or with none, of the whole puzzle. */
export function withTrait(puzzle: Puzzle, trait: Trait, value: number, button?: number): Puzzle {
  if (button === undefined) return { ...puzzle, [trait]: value };
  const own = (_unset: unknown, at: number) => (at === button ? value : traitOf(puzzle, trait, at));
  return { ...puzzle, [trait]: common(Array.from({ length: buttonCount(puzzle) }, own)) };
}

export function withName(puzzle: Puzzle, kind: Labelled, at: number, name: string): Puzzle {
  const names = Array.from({ length: Math.max(puzzle[kind].length, at + 1) }, (_unset, each) =>
    each === at ? name : (puzzle[kind][each] ?? ""),
  );
  return { ...puzzle, [kind]: names.some(Boolean) ? names : [] };
}

/** How far a button's wires move each of their lights, the shorter way round. */
export function signedSteps(puzzle: Puzzle, lights: readonly number[]): Map<number, number> {
  const steps = new Map<number, number>();
  for (const at of lights) {
    const [next, states] = [(steps.get(at) ?? 0) + 1, statesOf(puzzle, at)];
    steps.set(at, next > states / 2 ? next - states : next);
  }
  return steps;
}

/** The wires that move lights by these steps. */
export function wired(puzzle: Puzzle, steps: ReadonlyMap<number, number>): number[] {
  const repeated = ([at, step]: [number, number]) => {
    const states = statesOf(puzzle, at);
    return new Array<number>(((step % states) + states) % states).fill(at);
  };
  return [...steps].flatMap(repeated).sort((a, b) => a - b);
}

export function withWires(puzzle: Puzzle, button: number, lights: readonly number[]): Puzzle {
  const buttons = puzzle.buttons?.map((old, at) => (at === button ? lights : old));
  return { ...puzzle, buttons: buttons ?? null };
}

export function withWire(puzzle: Puzzle, button: number, light: number, step: number): Puzzle {
  const steps = signedSteps(puzzle, puzzle.buttons?.[button] ?? []).set(light, step);
  return withWires(puzzle, button, wired(puzzle, steps));
}

/** What each kind of puzzle shows before its first edit. */
export const SAMPLES = {
  grid: {
    ...blank(5, 5),
    start: Uint8Array.from("1101110101001001101100100", Number),
  },
  wiring: { ...blank(1, 4), buttons: [[], [], [], []] },
  lamps: {
    ...blank(5, 4),
    flips: 2n,
    start: Uint8Array.from("01101011011011000110", Number),
  },
} satisfies Record<string, Puzzle>;
