/** The browser's half of bench/web/web_bench.py. Prints one JSON object. */
import { scrambled, seeded } from "../tests/boards";
import { closeBrowser, withPage } from "../tests/browser";
import { Driver } from "../tests/driver";

/** Up to 19, the sizes with the most solutions to search, and the toy's. */
const EDITED_SIDES = [5, 9, 16, 19];
const EDITS = 20;
const TRIES = 3;

/** Runs in the page: milliseconds from a click or a link until its answer is laid out. */
function timeAnswer(cause: number | string): Promise<number> {
  const settled = "main[aria-busy=false] .verdict[aria-busy=false]:not([data-status=searching])";
  return new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(settled)) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - began);
    }).observe(document.body, { subtree: true, attributeFilter: ["aria-busy", "data-status"] });
    if (typeof cause === "string") location.hash = cause;
    else document.querySelector<HTMLElement>(`.stage [data-at="${cause}"]`)?.click();
  });
}

async function timeEdits(user: Driver, side: number): Promise<number[]> {
  const random = seeded(side);
  const times = [];
  await user.open(`board=${scrambled(side, side)}`);
  for (const tool of ["Try", "Lights"]) {
    await user.choose(tool);
    for (let edit = 0; edit < EDITS; edit++) {
      await user.page.waitForTimeout(100);
      times.push(await user.page.evaluate(timeAnswer, random(side * side)));
    }
  }
  return times;
}

async function timeProof(side: number) {
  const board = scrambled(side, side);
  const best = { board, seconds: Infinity, status: "", fewest: "" };
  for (let attempt = 0; attempt < TRIES; attempt++) {
    await withPage({}, async (page) => {
      const user = new Driver(page);
      await user.open();
      const seconds = (await page.evaluate(timeAnswer, `board=${board}`)) / 1000;
      best.seconds = Math.min(best.seconds, seconds);
      best.status = (await user.status()) ?? "";
      best.fewest = (await user.fewest()) ?? "";
    });
  }
  return best;
}

const edits: Record<number, number[]> = {};
try {
  await withPage({}, async (page) => {
    for (const side of EDITED_SIDES) edits[side] = await timeEdits(new Driver(page), side);
  });
  console.log(JSON.stringify({ edits, 61: await timeProof(61), 64: await timeProof(64) }));
} finally {
  await closeBrowser();
}
