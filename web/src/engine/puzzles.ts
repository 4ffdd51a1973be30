/** Carries puzzles into and out of the library. Call these inside a scope. */
import { handleJson, LAYERS, Refusal, type Library, type Pointer } from "lightsout/engine";
import { _ } from "../i18n";
import { blank, lightCount, MAX_LIGHTS, used, type Puzzle } from "../puzzle/puzzle";
import { readMechanism, writeLabels, writeTraits } from "./mechanism";

function newGrid(library: Library, puzzle: Puzzle): Pointer {
  const { c, error } = library;
  const handle = library.output((out) =>
    c.lightsout_puzzle_new_grid(puzzle.rows, puzzle.cols, puzzle.states, out, error),
  );
  library.own(handle, c.lightsout_puzzle_free);
  library.check(c.lightsout_puzzle_set_pattern(handle, library.putText(puzzle.pattern), error));
  library.check(c.lightsout_puzzle_set_wrap(handle, Number(puzzle.wrap), error));
  return handle;
}

function newWired(library: Library, puzzle: Puzzle): Pointer {
  const { c, error } = library;
  const handle = library.output((out) =>
    c.lightsout_puzzle_new_wired(lightCount(puzzle), puzzle.states, out, error),
  );
  library.own(handle, c.lightsout_puzzle_free);
  if (puzzle.rows > 1) {
    library.check(c.lightsout_puzzle_set_layout(handle, puzzle.rows, puzzle.cols, error));
  }
  for (const lights of puzzle.buttons ?? []) {
    library.scope(() => {
      const list = library.put(Uint32Array.from(lights));
      library.check(c.lightsout_puzzle_add_button(handle, list, lights.length, error));
    });
  }
  return handle;
}

export function toHandle(library: Library, puzzle: Puzzle): Pointer {
  const { c, error } = library;
  const handle = puzzle.buttons ? newWired(library, puzzle) : newGrid(library, puzzle);
  LAYERS.forEach((name, layer) => {
    const values = puzzle[name];
    if (!used(values)) return;
    const from = library.put(values);
    library.check(c.lightsout_puzzle_set(handle, layer, 0, values.length, from, error));
  });
  writeTraits(library, handle, puzzle);
  writeLabels(library, handle, puzzle);
  puzzle.costs?.forEach((cost, button) => {
    if (cost !== 1) library.check(c.lightsout_puzzle_set_cost(handle, button, cost, error));
  });
  c.lightsout_puzzle_set_same(handle, Number(puzzle.same));
  c.lightsout_puzzle_set_par(handle, BigInt(puzzle.par ?? -1));
  if (puzzle.name)
    library.check(c.lightsout_puzzle_set_name(handle, library.putText(puzzle.name), error));
  return handle;
}

export const puzzleJson = (library: Library, puzzle: Puzzle) =>
  handleJson(library, toHandle(library, puzzle));

export function reachOf(library: Library, handle: Pointer, button: number): number[] {
  return library.scope(() => {
    const count = library.c.lightsout_puzzle_reach(handle, button, 0, 0);
    const lights = library.allocate(count * Uint32Array.BYTES_PER_ELEMENT);
    library.c.lightsout_puzzle_reach(handle, button, lights, count);
    return library.words(lights, count);
  });
}

export function layerOf(library: Library, handle: Pointer, layer: number): Uint8Array {
  const lights = library.c.lightsout_puzzle_lights(handle);
  return library.list(lights, (to) => library.c.lightsout_puzzle_get(handle, layer, 0, lights, to));
}

export function checkFitsPage(count: number): void {
  if (count <= MAX_LIGHTS) return;
  throw new Refusal(_("the page holds up to %s lights or buttons", MAX_LIGHTS));
}

export function fromHandle(library: Library, handle: Pointer): Puzzle {
  const { c } = library;
  const lights = c.lightsout_puzzle_lights(handle) >>> 0;
  const buttons = c.lightsout_puzzle_buttons(handle) >>> 0;
  checkFitsPage(Math.max(lights, buttons));
  const rows = c.lightsout_puzzle_rows(handle) || 1;
  const par = Number(c.lightsout_puzzle_par(handle));
  const each = <T>(of: (button: number) => T) =>
    Array.from({ length: buttons }, (_unset, at) => of(at));
  const costs = each((button) => c.lightsout_puzzle_cost(handle, button));
  return {
    ...blank(rows, lights / rows),
    ...Object.fromEntries(LAYERS.map((name, layer) => [name, layerOf(library, handle, layer)])),
    ...readMechanism(library, handle),
    states: c.lightsout_puzzle_states(handle),
    same: c.lightsout_puzzle_same(handle) !== 0,
    pattern: library.text(c.lightsout_puzzle_pattern(handle)) || "plus",
    wrap: c.lightsout_puzzle_wrap(handle) !== 0,
    buttons: c.lightsout_puzzle_is_grid(handle)
      ? null
      : each((button) => reachOf(library, handle, button)),
    costs: costs.some((cost) => cost !== 1) ? costs : null,
    name: library.text(c.lightsout_puzzle_name(handle)),
    par: par < 0 ? null : par,
  };
}

/** The puzzle after each button is pressed as often as `counts` says, whatever its limits. */
export function pressed(library: Library, puzzle: Puzzle, counts: Float64Array): Puzzle {
  const { c, error } = library;
  const handle = toHandle(library, puzzle);
  counts.forEach((times, button) => {
    if (times) library.check(c.lightsout_puzzle_turn(handle, button, BigInt(times), error));
  });
  return { ...puzzle, start: layerOf(library, handle, LAYERS.indexOf("start")) };
}
