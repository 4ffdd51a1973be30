/** Reads links, text and files with the library's reader, so the rules and messages are the
 * command's. */
import { jsonDecoder, openReader, type Library } from "lightsout/engine";
import type { Options } from "../puzzle/link";
import { pictureDecoder } from "./decode";
import { holdsFlips, readLamps } from "./read-lamps";
import { LINK_ONLY, withLinkOnly } from "./read-link";
import { formatOf, levelNames, PICTURE_FORMATS, readPuzzle } from "./reader";
import type { Reading } from "./reader";

export interface Source {
  readonly options: Options;
  readonly data?: Uint8Array<ArrayBuffer>;
  /** Options for data that holds a bare board, and so has no rules of its own. */
  readonly rules?: Options;
  /** Takes a bare board as lamps, with this many flips. */
  readonly flips?: bigint | null;
  /** Which puzzle of a pack, from 0. */
  readonly level?: number;
}

const BARE_FORMATS = new Set(["text", "pbm", ...PICTURE_FORMATS]);

const without = (options: Options, ...names: string[]) =>
  options.filter(([name]) => !names.includes(name));

/** Sets the decoder, and gives the reader's options with the page's rules where those apply. */
async function prepare(library: Library, { data, options, rules = [] }: Source) {
  const own = without(options, ...LINK_ONLY);
  const format = data ? formatOf(library, own, data) : "text";
  library.decoder =
    data && PICTURE_FORMATS.has(format)
      ? await pictureDecoder(library, data)
      : jsonDecoder(library);
  const bare = BARE_FORMATS.has(format);
  const ruled = bare && !new Map(own).has("preset") ? [...rules, ...own] : own;
  return { format, bare, ruled };
}

export async function read(library: Library, source: Source): Promise<Reading> {
  const { data, options, flips = null, level } = source;
  const { format, bare, ruled } = await prepare(library, source);
  const given = new Map(options);
  return library.scope(() => {
    const rest = without(options, "presses");
    const saysLamps =
      given.has("presses") || (format === "text" && data && holdsFlips(library, rest, data));
    if (bare && (saysLamps || flips !== null)) {
      const puzzle = readLamps(library, rest, data, given.get("presses"), flips ?? 0n);
      return { puzzle, notes: [], bare: !saysLamps };
    }
    const reading = readPuzzle(library, openReader(library, ruled, data), level);
    return { ...reading, puzzle: withLinkOnly(library, reading.puzzle, given), bare };
  });
}

export async function listLevels(library: Library, source: Source): Promise<string[]> {
  const { ruled } = await prepare(library, source);
  return library.scope(() => levelNames(library, openReader(library, ruled, source.data)));
}
