import { newReader, openReader, Refusal, type Library } from "lightsout/engine";
import type { Options } from "../puzzle/link";
import { blank, MAX_FLIPS, type Puzzle } from "../puzzle/puzzle";
import { _ } from "../i18n";
import { checkFitsPage } from "./puzzles";
import { wholeNumber } from "./read-link";
import { readPuzzle, textOf } from "./reader";
import { withTitles } from "./wording";

const LAMPS_OPTIONS = new Set(["board", "size", "on", "format"]);
const NOT_GIVEN = 2n ** 64n - 1n;

const withoutLastLine = (text: string) =>
  new TextEncoder().encode(text.slice(0, text.trimEnd().lastIndexOf("\n") + 1));

function measure(library: Library, options: Options, data: Uint8Array | undefined) {
  const { c, error } = library;
  const bytes = data ? library.put(data) : 0;
  const reader = newReader(library, options);
  const presses = library.allocate(BigUint64Array.BYTES_PER_ELEMENT);
  const lamps = library.output((out) =>
    c.lightsout_reader_lamps(reader, bytes, data?.length ?? 0, out, presses, error),
  );
  library.own(lamps, c.lightsout_lamps_free);
  const [held = NOT_GIVEN] = new BigUint64Array(c.memory.buffer, presses, 1);
  return { rows: c.lightsout_lamps_rows(lamps), cols: c.lightsout_lamps_cols(lamps), held };
}

/** Whether the text is the input of BOJ 1034: a size, the rows, and the number of flips. */
export function holdsFlips(library: Library, options: Options, data: Uint8Array): boolean {
  try {
    return library.scope(() => measure(library, options, data).held !== NOT_GIVEN);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** The lamps reader judges the input, but keeps only groups of equal rows. The rows in their order
 * come from reading it again as a board. */
export function readLamps(
  library: Library,
  options: Options,
  data: Uint8Array | undefined,
  asked: string | undefined,
  otherwise: bigint,
): Puzzle {
  const foreign = options.find(([name]) => !LAMPS_OPTIONS.has(name));
  if (foreign) {
    const cause = _("`%s` does not apply to lamps", foreign[0]);
    const options = [...library.table("options"), { name: foreign[0], title: foreign[0] }];
    throw new Refusal(withTitles(cause, options));
  }
  const { rows, cols, held } = measure(library, options, data);
  checkFitsPage(rows * cols);
  const board =
    held === NOT_GIVEN
      ? data
      : withoutLastLine(textOf(library, openReader(library, options, data)));
  const { start } = readPuzzle(
    library,
    openReader(library, [...options, ["size", `${rows}x${cols}`]], board),
  ).puzzle;
  const flips = asked ?? String(held === NOT_GIVEN ? otherwise : held);
  return { ...blank(rows, cols), start, flips: wholeNumber("presses", flips, 0, MAX_FLIPS) };
}
