/** A game's bundle, made with no configuration, in Chromium. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM, PATIENCE_MS } from "../../tests/browser";
import { ENDLESS, run, save, tool, type Package } from "./project";

declare const game: Package;

const POLICY = "default-src 'none'; script-src file: 'wasm-unsafe-eval'";

test("browser: a bundle solves, generates and aborts", { timeout: PATIENCE_MS }, async (t) => {
  save("game.js", 'import * as lightsout from "lightsout"; window.game = lightsout;');
  run(tool("esbuild"), "game.js", "--bundle", "--minify", "--outfile=bundle.js");
  const browser = await chromium.launch(CHROMIUM);
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  const open = (policy: string) => {
    const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
    const path = save("game.html", `${head}<script src="bundle.js"></script>`);
    return page.goto(pathToFileURL(path).href);
  };

  await open(`${POLICY}; worker-src blob:`);
  const started = page.waitForEvent("worker");
  const par = await page.evaluate(async () => {
    const [level = null] = await game.generate({ par: 9, states: 3 });
    return (await game.solve(level)).presses;
  });
  assert.equal(par, 9);

  const worker = await started;
  const ended = new Promise((resolve) => worker.once("close", resolve));
  const reason = await page.evaluate(
    (endless) => game.solve(null, { ...endless, signal: AbortSignal.timeout(200) }).catch(String),
    ENDLESS,
  );
  assert.match(reason as string, /^TimeoutError/);
  await ended;
  assert.equal(await page.evaluate(async () => (await game.solve("010/110/011")).presses), 4);
  await assert.rejects(
    page.evaluate(() => game.solve("01/1")),
    /line 1/,
  );

  await open(POLICY);
  await assert.rejects(
    page.evaluate(() => game.solve("1/")),
    /worker-src|Content Security Policy/,
  );
});
