/** What a finger does, and what can be seen and read, at 360x640. */
import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { boardOf } from "./boards";
import { PHONE } from "./browser";
import type { Driver } from "./driver";
import { pageTest } from "./harness";

const IMPOSSIBLE = "board=01000/00100/11000/00100/01110";

const phoneTest = (name: string, body: (user: Driver) => Promise<void>, locale = "en-US") =>
  pageTest(`phone: ${name}`, body, { ...PHONE, locale });

async function boxOf(part: Locator) {
  const box = await part.boundingBox();
  assert.ok(box);
  return box;
}

phoneTest("a swipe up from a board scrolls the page, and changes no light", async (user) => {
  for (const [side, part, across] of [
    [5, "[data-at='17']", 0],
    [5, "[data-at='17']", 90],
    [19, "[data-at='275']", 30],
    [40, ".overview", 0],
  ] as const) {
    const link = `board=${boardOf(side, side, () => 0)}`;
    await user.open(link);
    await user.page.evaluate("scrollTo(0, 0)");
    await user.swipe(user.page.locator(part), [[across, -150]]);
    await user.page.waitForFunction("scrollY > 50");
    assert.equal(await user.link(), link);
    await user.page.goto("about:blank");
  }
});

phoneTest("a finger taps, and draws once it has set off sideways", async (user) => {
  await user.open("board=000/000/000");
  await user.cell(6).tap();
  const { width } = await boxOf(user.cell(0));
  await user.swipe(user.cell(0), [
    [2 * width, 0],
    [0, 2 * width],
  ]);
  await user.cell(8).and(user.page.locator(".lit")).waitFor();
  assert.equal(await user.lights(), "111001101");
  assert.equal(await user.page.evaluate("scrollY"), 0);
});

for (const locale of ["en-US", "ko-KR"]) {
  phoneTest(
    `the reason for no solution is on screen, and does not move the board (${locale})`,
    async (user) => {
      await user.open("board=010/110/011");
      const usual = await boxOf(user.page.locator(".verdict"));
      const reasons = new Set<string>();
      for (const link of [
        IMPOSSIBLE,
        "board=10/&buttons=1/",
        "board=10/&states=3&buttons=0,1/",
        "board=10/&states=3&pattern=1&max-presses=1",
        "board=10/&pattern=1&rule=unlit-only",
      ]) {
        await user.open(link);
        assert.equal(await user.status(), "impossible", link);
        assert.deepEqual(await boxOf(user.page.locator(".verdict")), usual, link);
        reasons.add(await user.page.locator(".verdict .seal").innerText());
        assert.doesNotMatch(await user.page.locator("main").ariaSnapshot(), /witness|modulo/);
      }
      assert.equal(reasons.size, 5);
    },
    locale,
  );
}

phoneTest("the nearest board lasts only until the next edit", async (user) => {
  await user.open(IMPOSSIBLE);
  await user.click("Nearest board");
  assert.equal(await user.status(), "optimal");
  assert.match(await user.page.locator(".verdict").innerText(), /1 light stays wrong/);
  await user.tap([12]);
  assert.equal(await user.status(), "impossible");
  await user.click("Nearest board");
  await user.open("board=10/&buttons=0,1/");
  assert.equal(await user.status(), "impossible");
});

/** Gives what `look` finds at each step of the explanation. */
async function atEachStep<T>(user: Driver, link: string, look: () => Promise<T>): Promise<T[]> {
  const found = [];
  await user.open("view=solve");
  await user.visit(`${link}&view=learn`);
  await user.page.locator(".lesson h2").waitFor();
  for (;;) {
    found.push(await look());
    if (await user.button("Next").isDisabled()) return found;
    await user.click("Next");
  }
}

phoneTest("Learn's digits can be read", async (user) => {
  const sizes = () =>
    user.page
      .locator(".drawings :is(.face, .badge)")
      .evaluateAll((all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize)));
  for (const link of ["preset=2000", "size=3&states=4", "size=9&states=3", "size=12&states=5"]) {
    const found = (await atEachStep(user, link, sizes)).flat();
    assert.ok(found.length > 0 && Math.min(...found) >= 10, `${link}: ${Math.min(...found)} px`);
  }
});

phoneTest("Learn unfolds the cube", async (user) => {
  const nets = await atEachStep(user, "preset=cube", () =>
    user.page
      .locator(".drawings [role=grid]:has([data-at='53'])")
      .evaluateAll((all) => all.map((each) => each.hasAttribute("data-net"))),
  );
  assert.deepEqual(new Set(nets.flat()), new Set([true]));
});

phoneTest("Learn gives sorted rows of lamps their own numbers", async (user) => {
  const steps = await atEachStep(user, "board=01/10/00/10&presses=1", () =>
    user.page
      .locator(".drawings .row-number")
      .evaluateAll((all) => all.map((each) => each.getAttribute("data-text")).join("")),
  );
  assert.deepEqual(steps, ["1234", "1243", "1234", "12431243", ""]);
  await user.click("Back");
  const lit = await user
    .grid("After")
    .locator("[data-mark][aria-colindex='1']")
    .evaluateAll((all) => all.map((each) => each.getAttribute("aria-label")?.split(",")[0]));
  assert.deepEqual(lit, ["Row 2", "Row 4"]);
});
