/** The build of the library that this browser can run. */
import { decompress } from "fzstd";
import { builds, simdSize } from "virtual:embedded";

function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  return decompress(packed);
}

let chosen: Uint8Array<ArrayBuffer> | undefined;

export function wasm(): Uint8Array<ArrayBuffer> {
  if (!chosen) {
    const both = unpack(builds);
    const fast = both.slice(0, simdSize);
    chosen = WebAssembly.validate(fast) ? fast : both.slice(simdSize);
  }
  return chosen;
}
