/** What a board shows, whether on screen, in an overview or in a saved picture. */
import { _, P_ } from "../i18n";
import { cellName } from "../puzzle/names";
import { buttonCount, buttonsOnLights, lightCount, type Puzzle } from "../puzzle/puzzle";

import { CUBE_NET, isCube } from "./cube";

export type Mark = "witness" | "wrong" | "wire" | "noted" | "chosen" | "flip";

export interface Scene {
  readonly title: string;
  readonly cols: number;
  /** The last row may be short. */
  readonly count: number;
  /** Where cells do not simply fill the rows: the cell at each spot, or -1 for a gap. */
  readonly spots?: readonly number[];
  readonly states: number;
  /** Cells go by row and column unless they are numbered lights or buttons. */
  readonly numbered?: "lights" | "buttons";
  readonly lights?: Uint8Array | null;
  readonly holes?: Uint8Array | null;
  readonly locked?: Uint8Array;
  readonly ignored?: Uint8Array;
  readonly presses?: ArrayLike<number> | null;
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

/** Folds a plain list into even rows. */
function foldedCols(count: number): number {
  const widest = Math.max(6, Math.ceil(Math.sqrt(count)));
  return Math.max(1, Math.ceil(count / Math.max(1, Math.ceil(count / widest))));
}

export function lightsScene(puzzle: Puzzle, presses?: ArrayLike<number> | null): Scene {
  const count = lightCount(puzzle);
  return {
    title: _("Board"),
    cols: puzzle.buttons && puzzle.rows === 1 ? foldedCols(count) : puzzle.cols,
    ...(isCube(puzzle) && CUBE_NET),
    count,
    states: puzzle.states,
    numbered: puzzle.buttons ? "lights" : undefined,
    lights: puzzle.start,
    holes: puzzle.holes,
    locked: puzzle.locked,
    presses: buttonsOnLights(puzzle) ? presses : null,
  };
}

export function buttonsScene(puzzle: Puzzle, presses?: ArrayLike<number> | null): Scene {
  const count = buttonCount(puzzle);
  const cols = buttonsOnLights(puzzle) ? puzzle.cols : foldedCols(count);
  return { title: _("Buttons"), cols, count, states: puzzle.states, numbered: "buttons", presses };
}

export function oneOf(count: number, at: number, value = 1): Uint8Array {
  const values = new Uint8Array(count);
  values[at] = value;
  return values;
}

function describeMark(mark: Mark | undefined, value: number): string {
  if (mark === "witness") return _("in the witness, with weight %s", value);
  if (mark === "wrong") return _("stays wrong");
  if (mark === "wire") return P_("turns %s step", "turns %s steps", value);
  if (mark === "flip") return _("its column is flipped");
  return mark === "chosen" ? _("chosen") : _("marked");
}

function describeState(scene: Scene, at: number, state: number): string {
  if (scene.ignored?.[at]) return _("any state");
  if (scene.states > 2) return _("state %s", state);
  return state ? _("lit") : _("dark");
}

/** All that the cell shows, for a screen reader. */
export function describeCell(scene: Scene, at: number): string {
  const [state, presses, marked] = [scene.lights?.[at], scene.presses?.[at], scene.marks?.[at]];
  const facts = [];
  if (scene.holes?.[at]) facts.push(_("hole"));
  else if (state !== undefined) facts.push(describeState(scene, at, state));
  if (scene.locked?.[at]) facts.push(_("locked"));
  if (presses) facts.push(P_("press %s time", "press %s times", presses));
  if (marked) facts.push(describeMark(scene.mark, marked));
  let name = cellName(scene.cols, at);
  if (scene.numbered === "lights") name = _("Light %s", at + 1);
  if (scene.numbered === "buttons") name = _("Button %s", at + 1);
  return facts.length > 0 ? `${name}: ${facts.join(", ")}` : name;
}
