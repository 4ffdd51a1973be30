/** The library's reader. Call these inside a scope. */
import { _ } from "../i18n";
import type { Options } from "../puzzle/link";
import type { Puzzle } from "../puzzle/puzzle";
import type { Pointer } from "./api";
import { Refusal, type Library } from "./library";
import { fromHandle } from "./puzzles";

export function newReader(library: Library, options: Options): Pointer {
  const { c, error } = library;
  const reader = library.own(c.lightsout_reader_new(), c.lightsout_reader_free);
  if (library.decoder) c.lightsout_reader_set_decoder(reader, c.decode_callback(), 0);
  for (const [name, value] of options) {
    library.check(
      c.lightsout_reader_set(reader, library.putText(name), library.putText(value), error),
    );
  }
  return reader;
}

export function openReader(library: Library, options: Options, data?: Uint8Array): Pointer {
  const bytes = data ? library.put(data) : 0;
  const reader = newReader(library, options);
  library.check(library.c.lightsout_reader_open(reader, bytes, data?.length ?? 0, library.error));
  return reader;
}

export function textOf(library: Library, reader: Pointer): string {
  const size = library.put(new Uint32Array(1));
  const text = library.c.lightsout_reader_text(reader, size);
  return new TextDecoder().decode(library.bytes(text, library.words(size, 1)[0] ?? 0));
}

export interface Reading {
  readonly puzzle: Puzzle;
  /** What was passed over or guessed, a line each. */
  readonly notes: readonly string[];
}

export function onlyPuzzle(library: Library, reader: Pointer): Reading {
  const { c, error } = library;
  const next = () => {
    const handle = library.output((out) => c.lightsout_reader_next(reader, out, error));
    return handle && library.own(handle, c.lightsout_puzzle_free);
  };
  const handle = next();
  const note = library.text(c.lightsout_reader_note(reader));
  if (!handle || next()) throw new Refusal(_("the page takes exactly one puzzle at a time"));
  return { puzzle: fromHandle(library, handle), notes: note ? [note] : [] };
}
