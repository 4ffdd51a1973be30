import type { Options } from "../puzzle/link";
import { blank, MAX_FLIPS, type Puzzle } from "../puzzle/puzzle";
import { _ } from "../i18n";
import { Refusal, type Library } from "./library";
import { checkFitsPage } from "./puzzles";
import { wholeNumber } from "./read-link";
import { newReader, onlyPuzzle, openReader, textOf } from "./reader";

const LAMPS_OPTIONS = new Set(["board", "size", "on", "format"]);
const NOT_GIVEN = 2n ** 64n - 1n;

const withoutLastLine = (text: string) =>
  new TextEncoder().encode(text.slice(0, text.trimEnd().lastIndexOf("\n") + 1));

/** The lamps reader judges the input, but keeps only groups of equal rows. The rows in their order
 * come from reading it again as a board. */
export function readLamps(
  library: Library,
  options: Options,
  data: Uint8Array | undefined,
  asked: string | undefined,
  otherwise: bigint,
): Puzzle {
  const { c, error } = library;
  const foreign = options.find(([name]) => !LAMPS_OPTIONS.has(name));
  if (foreign) throw new Refusal(_("lamps have no option %s", foreign[0]));
  const bytes = data ? library.put(data) : 0;
  const reader = newReader(library, options);
  const presses = library.allocate(BigUint64Array.BYTES_PER_ELEMENT);
  const lamps = library.output((out) =>
    c.lightsout_reader_lamps(reader, bytes, data?.length ?? 0, out, presses, error),
  );
  library.own(lamps, c.lightsout_lamps_free);
  const [rows, cols] = [c.lightsout_lamps_rows(lamps), c.lightsout_lamps_cols(lamps)];
  checkFitsPage(rows * cols);
  const [held = NOT_GIVEN] = new BigUint64Array(c.memory.buffer, presses, 1);
  const board =
    held === NOT_GIVEN
      ? data
      : withoutLastLine(textOf(library, openReader(library, options, data)));
  const { start } = onlyPuzzle(
    library,
    openReader(library, [...options, ["size", `${rows}x${cols}`]], board),
  ).puzzle;
  const flips = asked ?? String(held === NOT_GIVEN ? otherwise : held);
  return { ...blank(rows, cols), start, flips: wholeNumber("presses", flips, 0, MAX_FLIPS) };
}
