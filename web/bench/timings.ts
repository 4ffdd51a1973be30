/** The browser's half of bench/web/web_bench.py. Prints one JSON object. */
import { scrambled, seeded } from "../tests/boards";
import { closeBrowser, withPage } from "../tests/browser";
import { Driver } from "../tests/driver";

/** Up to 19, the sizes with the most solutions to search, and the toy's. */
const EDITED_SIDES = [5, 9, 16, 19];
const EDITS = 20;
const TRIES = 8;
/** Between the edits of a quick user. */
const PAUSE_MS = 100;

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
      await user.page.waitForTimeout(PAUSE_MS);
      times.push(await user.page.evaluate(timeAnswer, random(side * side)));
    }
  }
  return times;
}

/** The same board again and again on one page, as happens while it is edited. */
async function timeProof(side: number) {
  const board = scrambled(side, side);
  const proof = { board, shown: 0, solving: [] as number[], status: "", fewest: "" };
  await withPage({}, async (page) => {
    const user = new Driver(page);
    await user.open();
    proof.shown = (await page.evaluate(timeAnswer, `board=${board}`)) / 1000;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      proof.status = (await user.status()) ?? "";
      proof.fewest = (await user.fewest()) ?? "";
      proof.solving.push(Number(await page.locator(".verdict").getAttribute("data-seconds")));
      await page.waitForTimeout(PAUSE_MS);
      await user.visit(`board=${board}`);
    }
  });
  return proof;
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
