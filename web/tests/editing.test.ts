/** The editor makes the change that was meant and no other, on a phone. */
import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { pageTest, phoneTest, solved, wordsOf } from "./harness";

phoneTest("editing: each tool has its own brush", async (user) => {
  await user.open("board=000/&states=3&buttons=//");
  await user.choose("2");
  await user.tap([0]);
  await user.choose("Wires");
  await user.tap([0, 1, 2, 2]);
  await user.choose("Target");
  await user.tap([1], "Target");
  await user.choose("Lights");
  await user.tap([2]);
  assert.equal(await user.link(), "board=202/&states=3&target=010/&buttons=0,1//");
});

/** Taps one spot of the screen again and again, as a finger does that does not look. */
async function tapBlindly(user: Driver, name: string, times: number): Promise<void> {
  const button = user.button(name);
  await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await button.boundingBox();
  assert.ok(box);
  // The next tap can come at any moment, so it is also looked at after each change to the page.
  const seen = await button.evaluateHandle((element) => {
    const tops: number[] = [];
    const changes = new MutationObserver(() =>
      queueMicrotask(() => tops.push(element.getBoundingClientRect().top)),
    );
    changes.observe(document.body, { subtree: true, childList: true });
    return tops;
  });
  for (let tap = 0; tap < times; tap++) {
    await user.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await user.status();
    await user.page.evaluate(() => new Promise(requestAnimationFrame));
    const drift = ((await button.boundingBox())?.y ?? Infinity) - box.y;
    assert.ok(Math.abs(drift) < 3, `${name} moved ${drift} px at tap ${tap + 1}`);
  }
  const astray = (await seen.jsonValue()).filter((top) => Math.abs(top - box.y) >= 3);
  assert.deepEqual(astray, [], `${name} left ${box.y} between frames`);
}

phoneTest("editing: a size button stays under the finger", async (user) => {
  for (const [link, field, way, expected] of [
    ["board=10000/00000/00000/00000/00000", "Columns", "more", "11"],
    ["size=8", "Rows", "less", "2"],
    ["size=1x3", "Rows", "more", "7"],
    ["size=18", "Columns", "more", "24"],
    ["size=4", "States", "more", "8"],
    ["board=1010/&buttons=0/1/", "Lights", "more", "10"],
  ] as const) {
    await user.open(link);
    await tapBlindly(user, `${field}: one ${way}`, 6);
    assert.equal(await user.field(field).inputValue(), expected, link);
  }
});

pageTest("editing: Ctrl+Z in a size field brings back the board with the number", async (user) => {
  await user.open("board=101/010/111");
  await user.field("Rows").click();
  await user.page.keyboard.type("2\n");
  assert.equal(await user.lights(), "101010");
  await user.page.keyboard.press("Control+z");
  assert.equal(await user.lights(), "101010111");
  assert.equal(await user.field("Rows").inputValue(), "3");
  await user.page.keyboard.press("Control+Shift+z");
  assert.equal(await user.lights(), "101010");
  assert.equal(await user.field("Rows").inputValue(), "2");
});

phoneTest("editing: what one size change cuts off, the next brings back", async (user) => {
  for (const [link, fields] of [
    ["board=102/010/121&states=3&locked=000/000/011", ["Rows", "Columns", "States"]],
    ["board=101/&buttons=0,2/1/1,2/&costs=1,2,3", ["Lights", "Buttons"]],
  ] as const) {
    await user.open(link);
    const before = await user.saved("Puzzle (JSON)");
    for (const field of fields) await user.click(`${field}: one less`);
    assert.notEqual(await user.saved("Puzzle (JSON)"), before);
    for (const field of fields) await user.click(`${field}: one more`);
    assert.equal(await user.saved("Puzzle (JSON)"), before);
  }
});

phoneTest("editing: a preset keeps a board of its own size", async (user) => {
  for (const [board, preset] of [
    ["board=1100/0100/0010/0000", "mini"],
    ["board=10000/01000/00100/00010/00001", "2000"],
    ["board=110/001/000", "merlin"],
    ["board=000/000/000", "merlin"],
  ] as const) {
    await user.open(board);
    const lights = await user.lights();
    await user.select("Preset", preset);
    assert.equal(await user.lights(), lights);
    const { cost } = solved(wordsOf(`${board}&preset=${preset}`));
    assert.equal(await user.fewest(), String(cost ?? ""));
  }
});

phoneTest("editing: a game for the nearest board stays one through edits", async (user) => {
  await user.open();
  await user.select("Preset", "gale-berlekamp");
  await user.tap([0]);
  assert.equal(await user.status(), "optimal");
  assert.equal(await user.page.locator("[data-mark=wrong]").count(), 1);
});

phoneTest("editing: a new wiring has no wires, and any wiring can be cleared", async (user) => {
  await user.open();
  await user.choose("Wiring");
  assert.equal(await user.link(), "board=0000/&buttons=////");
  await user.open("board=10/&buttons=0,1/1/");
  await user.choose("Wires");
  await user.click("Clear all wires");
  assert.equal(await user.link(), "board=10/&buttons=//");
  await user.click("Undo");
  assert.equal(await user.fewest(), "2");
});

phoneTest("editing: an opened puzzle shows its answer, whatever tool was in hand", async (user) => {
  await user.open("board=10/&buttons=0,1/1/");
  await user.choose("Target");
  await user.open("board=010/110/011");
  assert.deepEqual(await user.drawn("presses"), [1, 1, 1, 0, 0, 0, 0, 0, 1]);
});

phoneTest("editing: a drawn target is shown beside the board, and in the SVG", async (user) => {
  await user.open("board=000/000&target=110/001");
  assert.deepEqual(await user.drawn("state", "Target"), [1, 1, 0, 0, 0, 1]);
  const svg = await user.saved("Picture (SVG)");
  assert.match(svg, />Target</);
  assert.equal(svg.match(/rx="7" fill="#/g)?.length, 12);
});

phoneTest("editing: every tool's label fits its button, in both languages", async (user) => {
  for (const lang of ["en", "ko"]) {
    for (const puzzle of ["size=3", "board=10/&buttons=0/"]) {
      await user.open(`${puzzle}&lang=${lang}`);
      const spilling = await user.page
        .locator(".choice, .action.tile")
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        );
      assert.deepEqual(spilling, [], `${lang} ${puzzle}`);
    }
  }
});
