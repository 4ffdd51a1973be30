/** The library's reader. Call these inside a scope. */
import { nextHandle, openReader, Refusal, type Library, type Pointer } from "lightsout/engine";
import { _ } from "../i18n";
import type { Options } from "../puzzle/link";
import type { Puzzle } from "../puzzle/puzzle";
import { fromHandle } from "./puzzles";
import { withTitles } from "./wording";

export function textOf(library: Library, reader: Pointer): string {
  const size = library.put(new Uint32Array(1));
  const text = library.c.lightsout_reader_text(reader, size);
  return new TextDecoder().decode(library.bytes(text, library.words(size, 1)[0] ?? 0));
}

export const PICTURE_FORMATS = new Set(["png", "screenshot"]);

/** With no decoder, so that a picture's claimed size is checked before the browser sees it. */
export function formatOf(library: Library, options: Options, data: Uint8Array): string {
  library.decoder = null;
  return library.scope(() =>
    library.text(library.c.lightsout_reader_format(openReader(library, options, data))),
  );
}

/** Where the board is in a picture, and what the library doubts. */
export interface Sighting {
  /** x and y for each corner, clockwise from the top left. */
  readonly corners: readonly number[];
  readonly unsureGrid: boolean;
  readonly unsureCells: readonly boolean[];
}

export interface Reading {
  readonly puzzle: Puzzle;
  /** What was passed over or guessed, a line each. */
  readonly notes: readonly string[];
  /** The input had no rules of its own. */
  readonly bare?: boolean;
  readonly sighting?: Sighting;
}

const CORNER_NUMBERS = 8;
const SURE = 50;

function sightingOf(library: Library, reader: Pointer, cells: number): Sighting | undefined {
  const { c } = library;
  const corners = library.allocate(CORNER_NUMBERS * Float64Array.BYTES_PER_ELEMENT);
  const sureness = library.allocate(cells);
  const grid = c.lightsout_reader_screenshot(reader, corners, CORNER_NUMBERS, sureness, cells);
  if (grid < 0) return undefined;
  return {
    corners: Array.from(new Float64Array(c.memory.buffer, corners, CORNER_NUMBERS)),
    unsureGrid: grid < SURE,
    unsureCells: Array.from(library.bytes(sureness, cells), (each) => each < SURE),
  };
}

/** Passes over a level and gives its name, or null at the end. A bad level counts, with no name. */
function nextName(library: Library, reader: Pointer): string | null {
  const { c } = library;
  return library.scope(() => {
    const out = library.put(new Uint32Array(1));
    if (c.lightsout_reader_next(reader, out, 0) !== 0) return "";
    const [handle] = library.words(out, 1);
    if (!handle) return null;
    return library.text(c.lightsout_puzzle_name(library.own(handle, c.lightsout_puzzle_free)));
  });
}

export function levelNames(library: Library, reader: Pointer): string[] {
  const names = [];
  for (let name; (name = nextName(library, reader)) !== null;) names.push(name);
  return names;
}

/** With no `level`, there must be just one. */
export function readPuzzle(library: Library, reader: Pointer, level?: number): Reading {
  for (let passed = 0; passed < (level ?? 0); passed++) nextName(library, reader);
  const handle = nextHandle(library, reader);
  const note = library.text(library.c.lightsout_reader_note(reader));
  if (!handle || (level === undefined && nextHandle(library, reader))) {
    throw new Refusal(_("the page takes exactly one puzzle at a time"));
  }
  const puzzle = fromHandle(library, handle);
  const sighting = sightingOf(library, reader, puzzle.start.length);
  return { puzzle, notes: note ? [withTitles(note, library.table("options"))] : [], sighting };
}
