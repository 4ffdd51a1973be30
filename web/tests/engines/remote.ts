/** A browser that takes WebDriver's commands, and the process behind it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE_MS } from "../browser";

const POLL_MS = 50;

export interface Remote {
  navigate(url: string): Promise<unknown>;
  /** An element in the result comes as a reference to it. */
  execute(script: string, args: unknown[]): Promise<unknown>;
  click(element: string): Promise<unknown>;
  sendKeys(element: string, text: string): Promise<unknown>;
}

/** Tries until it succeeds, so that a slow machine only makes a test slow. */
export async function eventually<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(POLL_MS);
    }
  }
}

/** A home folder, and the programs that run in it. `close` leaves nothing of either. */
export class Sandbox {
  readonly home = mkdtempSync(join(tmpdir(), "lightsout-"));
  private readonly endings: (() => Promise<unknown>)[] = [];

  /** In a process group of its own, so that its children end with it. */
  start(program: string, words: string[], variables: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, HOME: this.home, LANG: "C.UTF-8", ...variables };
    const child = spawn(program, words, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const exited = once(child, "exit");
    const end = () => {
      try {
        if (child.pid) process.kill(-child.pid, "SIGTERM");
      } catch {
        // It has ended already.
      }
    };
    process.once("exit", end);
    this.endings.unshift(() => (end(), exited));
    return child.stdout.resume();
  }

  async close(): Promise<void> {
    for (const end of this.endings) await end();
    await eventually(() => rmSync(this.home, { recursive: true, force: true }));
  }
}

// An interrupted run must go through "exit" too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
