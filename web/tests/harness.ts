/** Declares tests, and runs the command that the page is compared with. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { ROOT } from "../tools/files";
import { PHONE, withPage } from "./browser";
import { Driver } from "./driver";

export const declared: Promise<void>[] = [];

export function pageTest(
  name: string,
  body: (user: Driver) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  declared.push(test(name, () => withPage(options, (page) => body(new Driver(page)))));
}

export const phoneTest = (name: string, body: (user: Driver) => Promise<void>) =>
  pageTest(name, body, PHONE);

export function command(words: string[], input: string | Buffer = "") {
  const path = process.env.LIGHTSOUT ?? join(ROOT, "build/lightsout");
  const env = { ...process.env, LC_ALL: "C", LANGUAGE: "" };
  const done = spawnSync(path, words, { input, env, encoding: "utf8" });
  if (done.status === null) throw done.error ?? new Error(`${path} died of ${String(done.signal)}`);
  return { code: done.status, out: done.stdout, err: done.stderr };
}

export interface Solved {
  status: string;
  cost?: number;
  solution?: number[];
  wrong?: number;
  order?: number[];
}

export function solved(words: string[], input: string | Buffer = ""): Solved {
  const { code, out, err } = command(["solve", "--json", ...words], input);
  if (code > 1) throw new Error(`solve ${words.join(" ")}: ${err}`);
  return JSON.parse(out) as Solved;
}

/** Whether `lightsout verify` accepts this answer to this puzzle. */
export function verified(puzzle: string, answer: string): boolean {
  const folder = mkdtempSync(join(tmpdir(), "lightsout-"));
  try {
    writeFileSync(join(folder, "answer.json"), answer);
    return command(["verify", "-", join(folder, "answer.json")], puzzle).code === 0;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A link's names are the command's options, but for the view. */
export const wordsOf = (fragment: string) =>
  fragment
    .split("&")
    .filter((pair) => !pair.startsWith("view="))
    .map((pair) => `--${pair.replace(/^(wrap|nearest|cylinder|both-ways)=1$/, "$1")}`);
