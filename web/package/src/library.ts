/** One instance of the WebAssembly library: its memory, its errors and its callbacks. */
import { ERROR_INPUT, type Api, type Pointer, type Status } from "./api.js";
import { Refusal, type Remedy } from "./refusal.js";

/** `cause` has options' names in backquotes. `line` and `column` count from 1, or are 0. */
export interface Failure {
  readonly cause: string;
  readonly line: number;
  readonly column: number;
  readonly remedies: readonly Remedy[];
}

/** How the library's messages reach the user. */
export interface Wording {
  translate(english: string): string;
  refusal(failure: Failure, library: Library): Refusal;
}

/** A row of one of the library's tables. A field that it lacks is empty. */
export type Row = Record<"name" | "title" | "summary" | "value", string>;

export interface Listener {
  progress(fraction: number, cost: number | null, lowerBound: number): void;
  checkpoint(data: Uint8Array): void;
}

/** Puts what it finds into the sink, or throws the cause. */
export type Decoder = (data: Uint8Array, sink: Pointer) => void;

const NO_COST = -1n; // UINT64_MAX, as WebAssembly hands it over
const WASI_NOT_SUPPORTED = 52;

export function untilNull(item: (index: number) => Pointer): Pointer[] {
  const items = [];
  for (let next = item(0); next !== 0; next = item(items.length)) items.push(next);
  return items;
}

export class Library {
  listener: Listener | null = null;
  decoder: Decoder | null = null;
  readonly error: Pointer;
  private pieces: Uint8Array[] = [];
  private cleanups: (() => void)[] = [];
  private readonly translations = new Map<string, Pointer>();

  private constructor(
    readonly c: Api,
    private readonly wording: Wording,
  ) {
    c._initialize();
    this.error = c.lightsout_error_new();
    c.lightsout_error_set_translator(this.error, c.translate_callback(), 0);
  }

  static async load(wasm: BufferSource, wording: Wording): Promise<Library> {
    const page = {
      translate: (_user: Pointer, english: Pointer) => library.translate(english),
      progress: (_user: Pointer, fraction: number, cost: bigint, bound: bigint) => {
        library.listener?.progress(fraction, cost === NO_COST ? null : Number(cost), Number(bound));
        return 1;
      },
      checkpoint: (_user: Pointer, data: Pointer, size: number) => {
        library.listener?.checkpoint(library.bytes(data, size));
        return 1;
      },
      decode: (_user: Pointer, _format: Pointer, data: Pointer, size: number, sink: Pointer) =>
        library.decode(library.bytes(data, size), sink),
      write: (_user: Pointer, text: Pointer, size: number) => {
        library.pieces.push(library.bytes(text, size));
        return 1;
      },
    };
    const clock = (_id: number, _precision: bigint, out: Pointer) => {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new BigUint64Array(library.c.memory.buffer, out, 1)[0] = nanoseconds;
      return 0;
    };
    // libc links the file calls in along with snprintf; the library uses only the clock.
    const wasi = new Proxy(
      {},
      { get: (_target, name) => (name === "clock_time_get" ? clock : () => WASI_NOT_SUPPORTED) },
    );
    const { instance } = await WebAssembly.instantiate(wasm, {
      page,
      wasi_snapshot_preview1: wasi,
    });
    const library: Library = new Library(instance.exports as unknown as Api, wording);
    return library;
  }

  /** Runs `work`, then frees all that it allocated or took ownership of. */
  scope<T>(work: () => T): T {
    const outer = this.cleanups;
    this.cleanups = [];
    try {
      return work();
    } finally {
      for (const cleanup of this.cleanups.reverse()) cleanup();
      this.cleanups = outer;
    }
  }

  own(handle: Pointer, free: (handle: Pointer) => void): Pointer {
    if (handle === 0) throw new Refusal(this.wording.translate("out of memory"));
    this.cleanups.push(() => free(handle));
    return handle;
  }

  allocate(size: number): Pointer {
    return this.own(this.c.malloc(Math.max(size, 1)), this.c.free);
  }

  put(values: ArrayBufferView): Pointer {
    const pointer = this.allocate(values.byteLength);
    this.heap().set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), pointer);
    return pointer;
  }

  putText(text: string): Pointer {
    // C would stop at the NUL, and so read something other than what was given.
    if (text.includes("\0")) {
      throw new Refusal(this.wording.translate("the text holds a NUL character; remove it"));
    }
    return this.put(new TextEncoder().encode(`${text}\0`));
  }

  bytes(pointer: Pointer, size: number): Uint8Array<ArrayBuffer> {
    return this.heap().slice(pointer, pointer + size);
  }

  words(pointer: Pointer, count: number): number[] {
    return Array.from(new Uint32Array(this.c.memory.buffer, pointer, count));
  }

  text(pointer: Pointer): string {
    if (pointer === 0) return "";
    const heap = this.heap();
    return new TextDecoder().decode(heap.subarray(pointer, heap.indexOf(0, pointer)));
  }

  check(status: Status): void {
    if (status === 0) return;
    const { c, error } = this;
    const out = this.allocate(4);
    const remedies = untilNull((index) => c.lightsout_error_remedy(error, index, 0)).map(
      (option, index): Remedy => {
        c.lightsout_error_remedy(error, index, out);
        return [this.text(option), this.text(this.words(out, 1)[0] ?? 0)];
      },
    );
    const cause = this.text(c.lightsout_error_message(error));
    const [line, column] = [c.lightsout_error_line(error), c.lightsout_error_column(error)];
    throw this.wording.refusal({ cause, line, column, remedies }, this);
  }

  limit(name: "states" | "cost"): number {
    return Number(this.table("limits").find((row) => row.name === name)?.value);
  }

  /** Titles and summaries are translated. */
  table(table: "options" | "patterns" | "presets" | "rules" | "limits"): Row[] {
    return this.scope(() => {
      const field = (row: number, name: string) =>
        this.c.lightsout_table(this.putText(table), row, this.putText(name));
      return untilNull((row) => field(row, "name")).map((name, row) => {
        const words = (which: string) => this.wording.translate(this.text(field(row, which)));
        return {
          name: this.text(name),
          title: words("title"),
          summary: words("summary"),
          value: this.text(field(row, "value")),
        };
      });
    });
  }

  /** Makes a fallible call that has one output: a handle or a size. */
  output(call: (out: Pointer) => Status): number {
    const out = this.put(new Uint32Array(1));
    this.check(call(out));
    return this.words(out, 1)[0] ?? 0;
  }

  /** Makes a call that copies up to `count` values out and says how many there were. */
  list(count: number, call: (to: Pointer) => number): Uint8Array {
    const to = this.allocate(count);
    return this.bytes(to, call(to));
  }

  /** The same for 64-bit values, which the library keeps below 2^53. */
  wideList(count: number, call: (to: Pointer) => number): Float64Array {
    const to = this.allocate(count * BigInt64Array.BYTES_PER_ELEMENT);
    const values = new Float64Array(call(to));
    // Reading the halves is many times quicker than making a BigInt of each.
    const halves = new Int32Array(this.c.memory.buffer, to, 2 * values.length);
    for (let at = 0; at < values.length; at++) {
      values[at] = ((halves[2 * at] ?? 0) >>> 0) + (halves[2 * at + 1] ?? 0) * 2 ** 32;
    }
    return values;
  }

  /** Makes a call that writes text through a callback. */
  written(call: (write: Pointer) => Status): string {
    this.pieces = [];
    this.check(call(this.c.write_callback()));
    const decoder = new TextDecoder();
    return this.pieces
      .splice(0)
      .map((piece) => decoder.decode(piece, { stream: true }))
      .join("");
  }

  /** An exception must not pass through the library, which would lose memory. */
  private decode(data: Uint8Array, sink: Pointer): Status {
    try {
      this.decoder?.(data, sink);
      return 0;
    } catch (error) {
      const cause = error instanceof Error ? error.message.replace(/\0/g, "") : "";
      this.c.lightsout_error_set(this.error, 0, 0, this.putText(cause));
      return ERROR_INPUT;
    }
  }

  private heap(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.c.memory.buffer);
  }

  /** As with gettext, a translation lives for good. */
  private translate(english: Pointer): Pointer {
    const original = this.text(english);
    const text = this.wording.translate(original);
    if (text === original) return english;
    const known = this.translations.get(text);
    if (known) return known;
    const bytes = new TextEncoder().encode(`${text}\0`);
    const pointer = this.c.malloc(bytes.length);
    if (pointer === 0) return english;
    this.heap().set(bytes, pointer);
    this.translations.set(text, pointer);
    return pointer;
  }
}
