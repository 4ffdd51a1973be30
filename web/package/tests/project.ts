/** A user's project, outside the checkout, with the tarball installed in it. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PATIENCE_MS } from "../../tests/browser";
import { ROOT } from "../../tools/files";

export type Package = typeof import("lightsout");

/** No search of this board ends within a test. */
export const ENDLESS = { size: 159, timeLimit: 0 };

export const PROJECT = mkdtempSync(join(tmpdir(), "lightsout-npm-"));
process.on("exit", () => rmSync(PROJECT, { recursive: true }));

export function save(name: string, text: string): string {
  writeFileSync(join(PROJECT, name), text);
  return join(PROJECT, name);
}

/** The program must succeed, and end by itself. */
export function run(program: string, ...words: string[]) {
  const done = spawnSync(program, words, { cwd: PROJECT, encoding: "utf8", timeout: PATIENCE_MS });
  assert.equal(done.status, 0, `${program} ${words.join(" ")}\n${done.stdout}${done.stderr}`);
  return done;
}

export const tool = (name: string) => join(ROOT, "web/node_modules/.bin", name);

assert.ok(process.env.TARBALL, "run these through scripts/test-npm");
save("package.json", '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", process.env.TARBALL);

const entry = pathToFileURL(save("entry.js", 'export * from "lightsout";'));
export const lightsout = (await import(entry.href)) as Package;
