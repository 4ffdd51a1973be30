/** What a board shows, whether on screen, in an overview or in a saved picture. */
import { _ } from "../i18n";
import { layerRowsOf } from "../puzzle/names";
import { buttonCount, buttonsOnLights, lightCount, type Puzzle } from "../puzzle/puzzle";
import { CUBE_NET, isCube } from "./cube";
import { tilingOf, type Tiling } from "./tiling";

export type Mark = "witness" | "wrong" | "wire" | "noted" | "chosen" | "flip";

export interface Scene {
  readonly title: string;
  readonly cols: number;
  /** The last row may be short. */
  readonly count: number;
  /** Where cells do not simply fill the rows: the cell at each spot, or -1 for a gap. */
  readonly spots?: readonly number[];
  readonly tiling?: Tiling;
  /** How many rows make a layer, where there is more than one. */
  readonly layerRows?: number;
  /** Where the rows are drawn out of order: which of the board's each one is. */
  readonly trueRows?: readonly number[];
  readonly states: number;
  readonly stateLabels?: readonly string[];
  /** The states of each light, where they differ. */
  readonly dials?: readonly number[];
  readonly names?: readonly string[];
  /** Buttons that are wide enough to carry their names. */
  readonly wide?: boolean;
  /** Cells go by row and column unless they are numbered lights or buttons. */
  readonly numbered?: "lights" | "buttons";
  readonly lights?: Uint8Array | null;
  readonly holes?: Uint8Array | null;
  readonly locked?: Uint8Array;
  readonly ignored?: Uint8Array;
  readonly presses?: ArrayLike<number> | null;
  /** Under a rule of order: the steps at which each button is pressed. */
  readonly turns?: readonly (string | undefined)[];
  readonly marks?: ArrayLike<number> | null;
  readonly mark?: Mark;
}

export type Place = readonly [row: number, col: number];

export const rowsOf = (scene: Scene) =>
  Math.ceil((scene.spots?.length ?? scene.count) / scene.cols);

export function placeOf(scene: Scene, at: number): Place {
  const spot = scene.spots?.indexOf(at) ?? at;
  return [Math.floor(spot / scene.cols), spot % scene.cols];
}

export function cellAt(scene: Scene, [row, col]: Place): number | null {
  const spot = row * scene.cols + col;
  const at = scene.spots?.[spot] ?? spot;
  return at >= 0 && at < scene.count ? at : null;
}

const MAX_WIDE_BUTTONS = 18;

/** Folds a plain list into even rows. Words need larger cells. */
function foldedCols(count: number, worded = false): number {
  const widest = Math.max(worded ? 4 : 6, Math.ceil(Math.sqrt(count)));
  return Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / widest))));
}

export function lightsScene(puzzle: Puzzle, presses?: ArrayLike<number> | null): Scene {
  const count = lightCount(puzzle);
  const { stateLabels, lightNames: names, dials } = puzzle;
  const worded = [...stateLabels, ...names].some(({ length }) => length > 2);
  return {
    title: _("Board"),
    cols: puzzle.buttons && puzzle.rows === 1 ? foldedCols(count, worded) : puzzle.cols,
    ...(isCube(puzzle) && CUBE_NET),
    count,
    tiling: tilingOf(puzzle.pattern),
    layerRows: layerRowsOf(puzzle),
    states: puzzle.states,
    stateLabels,
    dials: typeof dials === "number" ? undefined : dials,
    names,
    numbered: puzzle.buttons ? "lights" : undefined,
    lights: puzzle.start,
    holes: puzzle.holes,
    locked: puzzle.locked,
    presses: buttonsOnLights(puzzle) ? presses : null,
  };
}

export function buttonsScene(puzzle: Puzzle, presses?: ArrayLike<number> | null): Scene {
  const count = buttonCount(puzzle);
  const { states, buttonNames: names } = puzzle;
  const wide = count <= MAX_WIDE_BUTTONS && names.some(({ length }) => length > 0);
  const laidOut = buttonsOnLights(puzzle) && puzzle.rows > 1;
  const cols = wide ? Math.min(count, 2) : laidOut ? puzzle.cols : foldedCols(count);
  return { title: _("Buttons"), cols, count, states, numbered: "buttons", names, wide, presses };
}

export function targetScene(puzzle: Puzzle): Scene {
  const { target, ignored } = puzzle;
  return { ...lightsScene(puzzle), title: _("Target"), lights: target, ignored };
}

export function oneOf(count: number, at: number, value = 1): Float64Array {
  const values = new Float64Array(count);
  values[at] = value;
  return values;
}
