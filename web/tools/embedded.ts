/** The module "virtual:embedded": both builds of the library, and the Korean. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { neededKorean } from "./catalogue";
import { ROOT } from "./files";

const NAME = "virtual:embedded";

const wasm = (variant: string) => readFileSync(join(ROOT, "build/wasm", `${variant}.wasm`));

// Base64 hides repeats from a server's gzip, so the packing comes first.
const packed = (variant: string) => gzipSync(wasm(variant), { level: 9 }).toString("base64");

export function embedded(): Plugin {
  return {
    name: "embedded",
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    load: (id) =>
      id === `\0${NAME}`
        ? `export const simd = "${packed("simd")}";
           export const scalar = "${packed("scalar")}";
           export const korean = ${JSON.stringify(neededKorean(wasm("scalar")))};`
        : null,
  };
}
