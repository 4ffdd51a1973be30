/** Keyboard, screen reader, languages, themes and small screens. */
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { allKorean, pageMessages } from "../tools/catalogue";
import { PHONE } from "./browser";
import type { Driver } from "./driver";
import { command, pageTest } from "./harness";

async function assertAccessible(user: Driver, about: string): Promise<void> {
  const { violations } = await user.page.evaluate<axe.AxeResults>(
    "axe.run({resultTypes: ['violations']})",
  );
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ""}`);
  assert.deepEqual(found, [], about);
  const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, user.page.viewportSize()?.width, `${about} scrolls sideways`);
}

async function tour(user: Driver): Promise<void> {
  await user.open();
  await user.page.evaluate(axe.source);
  for (const [link, ready] of [
    [
      "board=21_/012&states=3&locked=100/000&pattern=010/110/000",
      "[data-status=impossible], [data-status=optimal]",
    ],
    ["board=10/&buttons=0,1/", "[data-status=impossible]"],
    ["board=01/10&presses=1", "#lit-rows:not(:empty)"],
    ["board=1/11", ".refusal"],
    ["size=40", ".overview"],
    ["board=010/110/011&view=learn", ".lesson h2"],
    ["board=010/110/011&view=learn&step=999", ".program"],
    ["board=010/110/011&view=play", ".score[aria-busy=false]"],
  ] as const) {
    await user.visit(link);
    await user.page.locator(ready).waitFor();
    await assertAccessible(user, link);
  }
  await user.open("board=11/11&pattern=hex&rule=lit-only&max-presses=2");
  await assertAccessible(user, "steps");
  await user.open("board=10/&states=3&buttons=0,1/1/");
  for (const tool of await user.page.locator(".tools input").all()) {
    await tool.check();
    await assertAccessible(user, await tool.locator("..").innerText());
  }
  await user.open("board=11/11");
  assert.ok(await user.paste("11\n1\n11"));
  await assertAccessible(user, "pasting");
  await user.page.keyboard.press("Escape");
  await user.page.locator("header .icon-share").click();
  await assertAccessible(user, "sharing");
}

pageTest("axe finds nothing on a light phone in English", tour, PHONE);
pageTest("axe finds nothing on a dark desktop in Korean", tour, {
  colorScheme: "dark",
  locale: "ko-KR",
});

pageTest("the keyboard alone enters a board, and each cell says what it shows", async (user) => {
  await user.open("board=000/000/000");
  const { keyboard } = user.page;
  const focused = () => user.page.locator(":focus").getAttribute("aria-label");
  await user.button("Share or save").focus();
  await keyboard.press("Tab");
  assert.equal(await focused(), "Row 1, column 1: dark");
  await keyboard.type("010110");
  for (const key of ["ArrowRight", "Space", "End", "ArrowRight", "Enter"])
    await keyboard.press(key);
  assert.equal(await user.fewest(), "4");
  assert.equal(await focused(), "Row 3, column 3: lit, press 1 time");
  await keyboard.press("Tab");
  await keyboard.press("ArrowRight");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Enter");
  assert.equal(await user.fewest(), "3");
  await user.open("board=012/&states=3");
  const digits = await user.page
    .locator(".face")
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face, "::before").content));
  assert.deepEqual(digits, ['"0"', '"1"', '"2"']);
});

test("every message of the page has Korean with the same values", () => {
  const korean = allKorean();
  const values = (text = "") => text.match(/%(\d+\$)?(\.\d+)?(ll|z)?[sdu]/g)?.length ?? 0;
  const messages = [...pageMessages()];
  assert.ok(messages.length > 100);
  const bad = (english: string) =>
    !korean.has(english) || values(korean.get(english)) !== values(english);
  assert.deepEqual(messages.filter(bad), []);
});

pageTest(
  "Korean covers the library's words too, and choices are remembered",
  async (user) => {
    await user.open("board=010/110/011");
    const ragged = "010\n11\n011\n";
    const message = (await user.paste(ragged))?.replace(/^[^:]*: /, "") ?? "";
    assert.match(message, /[가-힣]/);
    assert.ok(command(["solve", "--lang", "ko"], ragged).err.includes(message), message);
    await user.page.keyboard.press("Escape");
    await user.click("배우기");
    await user.page.locator(".lesson h2", { hasText: /[가-힣]/ }).waitFor();
    await user.click("English");
    await user.page.locator(".lesson h2", { hasText: /^[^가-힣]+$/ }).waitFor();
    await user.click("Dark theme");
    await user.page.reload();
    await user.page.locator("html[lang=en][data-theme=dark] .lesson h2").waitFor();
  },
  { locale: "ko-KR" },
);
