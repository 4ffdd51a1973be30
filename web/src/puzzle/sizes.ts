/** Changes to how many lights, buttons and states a puzzle has. */
import { signedSteps, wired } from "./edits";
import * as model from "./puzzle";
import type { Each, Layer, Puzzle, Trait } from "./puzzle";

/** `rows` are those of one layer. */
export type Size = Record<"layers" | "rows" | "cols" | "buttons" | "states", number>;

export function sizeOf(puzzle: Puzzle): Size {
  const { cols, states } = puzzle;
  const layers = model.traitOf(puzzle, "layers");
  return { layers, rows: puzzle.rows / layers, cols, buttons: model.buttonCount(puzzle), states };
}

const NEW = -1;

/** For each light of the new size, the old one at its place. */
function origins(old: Size, { layers, rows, cols }: Size): Int32Array {
  const from = new Int32Array(layers * rows * cols).fill(NEW);
  for (let layer = 0; layer < Math.min(layers, old.layers); layer++) {
    for (let row = 0; row < Math.min(rows, old.rows); row++) {
      for (let col = 0; col < Math.min(cols, old.cols); col++) {
        from[(layer * rows + row) * cols + col] = (layer * old.rows + row) * old.cols + col;
      }
    }
  }
  return from;
}

const carried = <T>(old: readonly T[], from: Int32Array, fill: T) =>
  Array.from(from, (at) => old[at] ?? fill);

function moved(puzzle: Puzzle, lights: Int32Array, buttons: Int32Array): Partial<Puzzle> {
  const layer = (name: Layer, fill = 0) =>
    new Uint8Array(lights.length).map((_zero, at) => puzzle[name][lights[at] ?? NEW] ?? fill);
  const trait = (name: Trait, from: Int32Array, fill = model.PLAIN_TRAITS[name]): Each => {
    const each = puzzle[name];
    return typeof each === "number" ? each : model.common(carried(each, from, fill));
  };
  const names = (old: readonly string[], from: Int32Array) =>
    old.length > 0 ? carried(old, from, "") : old;
  const rewired = (wires: NonNullable<Puzzle["buttons"]>) => {
    const to = new Map(Array.from(lights, (old, at) => [old, at]));
    return carried(wires, buttons, []).map((each) => each.flatMap((old) => to.get(old) ?? []));
  };
  return {
    start: layer("start"),
    target: layer("target", model.uniformTarget(puzzle) ?? 0),
    ignored: layer("ignored"),
    holes: layer("holes"),
    locked: layer("locked"),
    dials: trait("dials", lights, puzzle.states),
    lightNames: names(puzzle.lightNames, lights),
    buttons: puzzle.buttons && rewired(puzzle.buttons),
    costs: puzzle.costs && carried(puzzle.costs, buttons, 1),
    bothWays: trait("bothWays", buttons),
    maxPresses: trait("maxPresses", buttons),
    buttonNames: names(puzzle.buttonNames, buttons),
  };
}

/** Gives each light its number of states. A step backwards stays one. */
export function withDials(puzzle: Puzzle, statesAt: (light: number) => number): Puzzle {
  const list = Array.from(puzzle.start, (_state, at) => statesAt(at));
  const states = list.reduce((most, each) => Math.max(most, each));
  const dials = typeof model.common(list) === "number" ? model.PLAIN_TRAITS.dials : list;
  const stateLabels = states > puzzle.states ? [] : puzzle.stateLabels.slice(0, states);
  const next = { ...puzzle, states, dials, stateLabels };
  return {
    ...next,
    start: model.fitted(next, puzzle.start),
    target: model.fitted(next, puzzle.target),
    buttons: puzzle.buttons?.map((lights) => wired(next, signedSteps(puzzle, lights))) ?? null,
  };
}

/** Keeps the top left corner. New lights are off, and share a uniform target. Buttons that lie on
 * lights come and go with them. Of dials that differ, the largest take the new `states`. */
export function resized(puzzle: Puzzle, changes: Partial<Size>): Puzzle {
  const old = sizeOf(puzzle);
  const size = { ...old, ...changes };
  const lights = origins(old, size);
  const buttons =
    model.buttonsOnLights(puzzle) && changes.buttons === undefined
      ? lights
      : new Int32Array(size.buttons).map((_zero, at) => at);
  const { layers, rows, cols, states } = size;
  const next = { ...puzzle, ...moved(puzzle, lights, buttons), layers, rows: layers * rows, cols };
  if (states === old.states && !puzzle.dials) return next;
  return withDials(next, (at) => {
    const own = model.statesOf(next, at);
    return own === old.states ? states : Math.min(own, states);
  });
}
