/** One Chromium for a whole run, and the built page in it, opened from disk with no network. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { ROOT } from "../tools/files";

export const PAGE_FILE = join(ROOT, "build/web/index.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const CHROMIUM = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Only a test that is already failing waits this long. */
export const PATIENCE_MS = 120_000;

let browser: Promise<Browser> | undefined;

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
}

/** Fails if the page asks for anything but itself, throws, or logs an error. */
export async function withPage(
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  browser ??= chromium.launch(CHROMIUM);
  const usual = { ...DESKTOP, locale: "en-US", offline: true, reducedMotion: "reduce" } as const;
  const context = await (await browser).newContext({ ...usual, ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(PAGE_URL) && !url.startsWith("blob:")) faults.push(`request for ${url}`);
  });
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  try {
    await use(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
