/** Plain data as text, whatever its fields: JSON that also holds typed arrays and big integers. */
import { deflateSync, inflateSync } from "fflate";

const ARRAYS = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array };
/** Within every browser's limit on the arguments of a call. */
const CHUNK = 8192;

/** Deflated, in the base64 alphabet that suits an address. */
export function squeeze(bytes: Uint8Array): string {
  const small = deflateSync(bytes, { level: 1 });
  let text = "";
  for (let from = 0; from < small.length; from += CHUNK) {
    text += String.fromCharCode(...small.subarray(from, from + CHUNK));
  }
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unsqueeze(text: string): Uint8Array<ArrayBuffer> {
  const small = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Uint8Array(inflateSync(Uint8Array.from(small, (byte) => byte.charCodeAt(0))));
}

/** An edit leaves most layers as they were, and none is ever changed in place. */
const squeezed = new WeakMap<ArrayBufferView, string>();

export function pack(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) => {
    if (typeof value === "bigint") return { packed: "BigInt", text: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const { buffer, byteOffset, byteLength } = value;
    const text = squeezed.get(value) ?? squeeze(new Uint8Array(buffer, byteOffset, byteLength));
    squeezed.set(value, text);
    return { packed: value.constructor.name, text };
  });
}

type Packed = { packed?: keyof typeof ARRAYS | "BigInt"; text: string } | null;

export function unpack(text: string): unknown {
  return JSON.parse(text, (_key, value: Packed) => {
    if (!value?.packed) return value;
    if (value.packed === "BigInt") return BigInt(value.text);
    return new ARRAYS[value.packed](unsqueeze(value.text).buffer);
  });
}
