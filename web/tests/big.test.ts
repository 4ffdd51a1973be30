/** Big boards and long searches. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { scrambled } from "./boards";
import { PAGE_FILE } from "./browser";
import { declared, pageTest, solved, verified, type Solved } from "./harness";

/** Its nullity is 80, far past what any search finishes. */
const ENDLESS = `board=${scrambled(123, 1)}`;

pageTest("a big board is proven, and edited through its close-up", async (user) => {
  const board = scrambled(47, 3);
  await user.open(`board=${board}`);
  assert.equal(await user.status(), "optimal");
  const saved = JSON.parse(await user.saved("Answer (JSON)")) as Solved;
  assert.deepEqual(saved.solution, solved(["--board", board]).solution);
  await user.page.locator(".overview").click();
  await user.tap([23 * 47 + 23]);
  await user.page.keyboard.press("Control+End");
  await user.page.keyboard.press("Enter");
  const cells = board.replaceAll("/", "");
  const edited = (await user.link()).replace(/\D/g, "");
  const changed = Array.from(cells).flatMap((cell, at) => (cell === edited[at] ? [] : [at]));
  assert.deepEqual(changed, [23 * 47 + 23, 47 * 47 - 1]);
});

pageTest("a quick search is drawn once, with its answer", async (user) => {
  await user.page.clock.install();
  await user.open(`board=${scrambled(19, 19)}`);
  await user.choose("Try");
  // While time stands still, every search is quick.
  await user.page.clock.pauseAt(Date.now() + 3_600_000);
  const statuses = await user.page.locator(".verdict").evaluate(
    (verdict) =>
      new Promise((resolve) => {
        const seen = new Set<string | undefined>();
        new MutationObserver(() => {
          seen.add(verdict.dataset.status);
          if (verdict.matches("[aria-busy=false][data-status=optimal]")) resolve([...seen]);
        }).observe(verdict, { attributes: true });
        document.querySelector<HTMLElement>(".stage .cell")?.click();
      }),
  );
  assert.deepEqual(statuses, ["optimal"]);
});

pageTest("stop ends the worker, keeps the best solution and can go on", async (user) => {
  await user.visit(ENDLESS);
  await user.page.locator("[data-status=searching] #fewest:not(:empty)").waitFor();
  await user.page.getByRole("progressbar").waitFor();
  const first = Number(await user.page.locator("#fewest").textContent());
  const closed = Promise.any(
    user.page.workers().map((worker) => new Promise((done) => worker.once("close", done))),
  );
  await user.doubleTap("Stop");
  await closed;
  assert.equal(await user.status(), "feasible");
  assert.match(await user.page.locator(".seal").innerText(), /Not proven/);
  assert.ok(Number(await user.fewest()) <= first);
  assert.ok(verified(await user.saved("Puzzle (JSON)"), await user.saved("Answer (JSON)")));
  await user.click("Go on");
  await user.page.locator("progress:indeterminate").waitFor();
  await user.open("board=010/110/011");
  assert.equal(await user.fewest(), "4");
});

pageTest("the progress bar fills once, as the time runs out", async (user) => {
  await user.visit(ENDLESS);
  const shares = [0];
  while (shares.length < 16) {
    const changed = await user.page.waitForFunction((last) => {
      const share = document.querySelector("progress")?.value ?? 0;
      return share !== last && [share];
    }, shares.at(-1));
    shares.push(...((await changed.jsonValue()) || []));
  }
  assert.deepEqual(
    shares,
    [...shares].sort((one, other) => one - other),
  );
});

pageTest("a million lights keep the page small, and more are refused", async (user) => {
  await user.open("size=1000");
  assert.equal(await user.status(), "optimal");
  assert.ok((await user.page.getByRole("gridcell").count()) < 500);
  await user.click("Share or save");
  await user.page.getByText("too big for a link").waitFor();
  await user.click("Close");
  await user.visit("size=1001");
  assert.match(await user.page.getByRole("alert").innerText(), /holds up to 1000000 lights/);
});

declared.push(
  test("the page is under 500 KB when gzipped", () => {
    const size = gzipSync(readFileSync(PAGE_FILE)).length;
    assert.ok(size < 500_000, `${size} bytes`);
  }),
);
