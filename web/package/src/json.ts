/** JavaScript's JSON parser, feeding the library, which knows what the values mean. */
import { TOKENS, type Pointer } from "./api.js";
import type { Decoder, Library } from "./library.js";

const HALF_A_SURROGATE_PAIR = /\p{Surrogate}/u;

/** The sink keeps the first failure. */
function putValue(library: Library, sink: Pointer, value: unknown): void {
  const put = (token: (typeof TOKENS)[number], number = 0, text = 0, size = 0) =>
    library.c.lightsout_put_value(sink, TOKENS.indexOf(token), text, size, number, 0);
  const putText = (token: "key" | "string", text: string) => {
    if (HALF_A_SURROGATE_PAIR.test(text)) throw new Error("invalid Unicode");
    const bytes = new TextEncoder().encode(text);
    put(token, 0, library.put(bytes), bytes.length);
  };
  const walk = (item: unknown): void => {
    if (typeof item === "number") put("number", item);
    else if (typeof item === "string") putText("string", item);
    else if (typeof item === "boolean") put(item ? "true" : "false");
    else if (typeof item !== "object" || item === null) put("null");
    else if (Array.isArray(item)) {
      put("list");
      for (const child of item) walk(child);
      put("end");
    } else {
      put("object");
      for (const [key, child] of Object.entries(item)) {
        putText("key", key);
        walk(child);
      }
      put("end");
    }
  };
  walk(value);
}

export function jsonDecoder(library: Library): Decoder {
  return (data, sink) => putValue(library, sink, JSON.parse(new TextDecoder().decode(data)));
}
