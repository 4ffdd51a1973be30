/** The build of the library that this browser can run. */
import { gunzipSync } from "fflate";
import { scalar, simd } from "virtual:embedded";

function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Uint8Array(gunzipSync(packed));
}

let chosen: Uint8Array<ArrayBuffer> | undefined;

export function wasm(): Uint8Array<ArrayBuffer> {
  if (!chosen) {
    const fast = unpack(simd);
    chosen = WebAssembly.validate(fast) ? fast : unpack(scalar);
  }
  return chosen;
}
