/** Reads links, text and files with the library's reader, so the rules and messages are the
 * command's. */
import type { Options } from "../puzzle/link";
import { jsonDecoder, pictureDecoder } from "./decode";
import type { Library } from "./library";
import { readLamps } from "./read-lamps";
import { LINK_ONLY, withLinkOnly } from "./read-link";
import { onlyPuzzle, openReader, type Reading } from "./reader";

export interface Source {
  readonly options: Options;
  readonly data?: Uint8Array<ArrayBuffer>;
  /** Options for data that holds a bare board, and so has no rules of its own. */
  readonly rules?: Options;
  /** Asks for lamps, with this many flips unless the source says otherwise. */
  readonly flips?: bigint | null;
}

const PICTURE_FORMATS = new Set(["png", "screenshot"]);
const BARE_FORMATS = new Set(["text", "pbm", ...PICTURE_FORMATS]);

function formatOf(library: Library, options: Options, data?: Uint8Array): string {
  library.decoder = null;
  return library.scope(() =>
    library.text(library.c.lightsout_reader_format(openReader(library, options, data))),
  );
}

const without = (options: Options, ...names: string[]) =>
  options.filter(([name]) => !names.includes(name));

export async function read(library: Library, source: Source): Promise<Reading> {
  const given = new Map(source.options);
  const own = without(source.options, ...LINK_ONLY);
  const format = source.data ? formatOf(library, own, source.data) : "text";
  const { data, options } = source;
  library.decoder =
    data && PICTURE_FORMATS.has(format)
      ? await pictureDecoder(library, data)
      : jsonDecoder(library);
  const bare = BARE_FORMATS.has(format);
  const lamps = bare && (given.has("presses") || typeof source.flips === "bigint");
  const rules = bare && !given.has("preset") ? (source.rules ?? []) : [];
  return library.scope(() => {
    if (lamps) {
      const flips = given.get("presses");
      const rest = without(options, "presses");
      return { puzzle: readLamps(library, rest, data, flips, source.flips ?? 0n), notes: [] };
    }
    const reader = openReader(library, [...rules, ...without(options, ...LINK_ONLY)], data);
    const { puzzle, notes } = onlyPuzzle(library, reader);
    return { puzzle: withLinkOnly(library, puzzle, given), notes };
  });
}
