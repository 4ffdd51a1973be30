/** Reads links, text and files with the library's reader, so the rules and messages are the
 * command's. */
import type { Options } from "../puzzle/link";
import type { Puzzle } from "../puzzle/puzzle";
import type { Pointer } from "./api";
import type { Library } from "./library";
import { fromHandle, toHandle } from "./puzzles";
import { pictureAsPbm } from "./read-picture";
import { parsePuzzle } from "./read-json";
import { readLamps } from "./read-lamps";
import { LINK_ONLY, withLinkOnly } from "./read-link";
import { onlyPuzzle, openReader, textOf } from "./reader";

export interface Source {
  readonly options: Options;
  readonly data?: Uint8Array<ArrayBuffer>;
  /** Options for data that holds a bare board, and so has no rules of its own. */
  readonly rules?: Options;
  /** Asks for lamps, with this many flips unless the source says otherwise. */
  readonly flips?: bigint | null;
}

const BARE_FORMATS = new Set(["text", "pbm", "png"]);

function fromJson(library: Library, reader: Pointer): Puzzle {
  const parsed = parsePuzzle(textOf(library, reader), library.c.lightsout_reader_states(reader));
  const handle = toHandle(library, parsed);
  library.check(library.c.lightsout_reader_apply(reader, handle, library.error));
  return { ...fromHandle(library, handle), name: parsed.name, par: parsed.par };
}

function formatOf(library: Library, options: Options, data?: Uint8Array): string {
  return library.scope(() =>
    library.text(library.c.lightsout_reader_format(openReader(library, options, data))),
  );
}

export async function read(library: Library, source: Source): Promise<Puzzle> {
  const given = new Map(source.options);
  let options = source.options.filter(([name]) => !LINK_ONLY.has(name));
  let data = source.data;
  const lamps = given.has("presses") || typeof source.flips === "bigint";
  const format = data ? formatOf(library, options, data) : "";
  if (data && format === "png") {
    data = await pictureAsPbm(data);
    options = options.filter(([name]) => name !== "format");
  }
  if (BARE_FORMATS.has(format) && !given.has("preset"))
    options = [...(source.rules ?? []), ...options];
  return library.scope(() => {
    if (lamps && (!data || BARE_FORMATS.has(format))) {
      return readLamps(
        library,
        source.options.filter(([name]) => name !== "presses"),
        data,
        given.get("presses"),
        source.flips ?? 0n,
      );
    }
    const reader = openReader(library, options, data);
    const json = library.text(library.c.lightsout_reader_format(reader)) === "json";
    return withLinkOnly(json ? fromJson(library, reader) : onlyPuzzle(library, reader), given);
  });
}
