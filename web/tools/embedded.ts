/** The module "virtual:embedded": both builds of the library, the Korean, and the lessons' endings. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { neededKorean } from "./catalogue";
import { ROOT } from "./files";
import { lessons } from "./lessons";

const NAME = "virtual:embedded";

const wasm = (variant: string) => readFileSync(join(ROOT, "build/wasm", `${variant}.wasm`));

/** Base64 hides repeats from a server's gzip, so the packing comes first. Zstandard looks far enough
 * back to see that the second build is mostly the first. */
function packed(...parts: Buffer[]): string {
  const input = Buffer.concat(parts);
  const flags = ["-19", "--no-check", `--stream-size=${input.length}`];
  return execFileSync("zstd", flags, { input, maxBuffer: input.length }).toString("base64");
}

export function embedded(): Plugin {
  return {
    name: "embedded",
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    load: (id) =>
      id === `\0${NAME}`
        ? `export const builds = "${packed(wasm("simd"), wasm("scalar"))}";
           export const simdSize = ${wasm("simd").length};
           export const korean = ${JSON.stringify(neededKorean(wasm("scalar")))};
           export const lessons = ${JSON.stringify(lessons())};`
        : null,
  };
}
