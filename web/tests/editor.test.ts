import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { pageTest, solved, wordsOf } from "./harness";

async function centre(user: Driver, at: number) {
  const box = await user.cell(at).boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

pageTest("taps enter a board, and the presses follow each edit", async (user) => {
  await user.open();
  assert.equal(await user.status(), "optimal");
  await user.type("Rows", 3);
  await user.type("Columns", 3);
  await user.click("All off");
  assert.equal(await user.fewest(), "0");
  await user.tap([1, 3, 4, 7, 8]);
  assert.equal(await user.fewest(), "4");
  assert.deepEqual(await user.drawn("presses"), [1, 1, 1, 0, 0, 0, 0, 0, 1]);
  assert.equal(await user.page.locator(".presses dl").textContent(), "Row 11 2 3 Row 33 ");
  await user.page.waitForURL(/#board=010\/110\/011$/);
  await user.choose("Try");
  await user.tap([0, 1, 2, 8]);
  assert.equal(await user.lights(), "000000000");
});

pageTest("a mouse drag paints every cell on its way, and one undo takes it back", async (user) => {
  await user.open("board=00100/00000");
  const [from, to] = [await centre(user, 0), await centre(user, 4)];
  await user.page.mouse.move(from.x, from.y);
  await user.page.mouse.down();
  await user.page.mouse.move(to.x, to.y);
  await user.page.mouse.move(from.x, from.y);
  await user.page.mouse.up();
  assert.equal(await user.lights(), "1111100000");
  await user.page.keyboard.press("Control+z");
  assert.equal(await user.lights(), "0010000000");
  await user.click("Redo");
  assert.equal(await user.lights(), "1111100000");
});

pageTest("states, pattern, wrap, holes, locks and target all reach the solver", async (user) => {
  await user.open("board=000/000/000");
  await user.click("States: one more");
  await user.choose("X");
  await user.page.getByRole("switch", { name: "Wrap around the edges" }).check();
  await user.tap([0, 0, 1]);
  await user.choose("2");
  await user.tap([3]);
  await user.choose("Holes");
  await user.tap([4]);
  await user.choose("Locks");
  await user.tap([8, 4]);
  await user.field("Goal").selectOption("All in state 1");
  await user.choose("Target");
  await user.choose("?");
  await user.tap([2, 5, 6], "Target");
  await user.choose("Lights");
  const link = "board=210/2_0/000&states=3&pattern=x&wrap=1&target=11?/1_?/?11&locked=000/000/001";
  assert.equal(await user.link(), link);
  assert.equal(await user.status(), "optimal");
  assert.deepEqual(await user.drawn("presses"), solved(wordsOf(link)).solution);
});

pageTest("a stencil is drawn by hand", async (user) => {
  await user.open("board=100/000/000");
  await user.choose("Own");
  await user.click("Reach: one less");
  await user.tap([0, 1], "What a press in the middle reaches");
  assert.equal(await user.link(), "board=100/000/000&pattern=100/111/010");
});

pageTest("a size out of range is refused and changes nothing", async (user) => {
  await user.open("board=10/01");
  for (const size of ["0", "2.5", "1e1", "", "999999999"]) {
    await user.type("Rows", size);
    assert.match(await user.page.getByRole("alert").innerText(), /from 1 to 500000/);
    assert.equal(await user.lights(), "1001");
  }
});

pageTest("every preset gives the command's answer", async (user) => {
  await user.open("board=10/01");
  const names = await user
    .field("Preset")
    .locator("option")
    .evaluateAll((all) => all.map((each) => each.getAttribute("value") ?? ""));
  assert.ok(names.includes("cube") && names.includes("gale-berlekamp"));
  for (const name of names.filter(Boolean)) {
    await user.field("Preset").selectOption(name);
    assert.equal(await user.fewest(), String(solved(["--preset", name]).cost ?? ""), name);
    assert.equal(await user.field("Preset").inputValue(), name);
  }
});

pageTest("the wiring editor builds a one-way puzzle", async (user) => {
  await user.open();
  await user.choose("Wiring");
  await user.type("Buttons", 1);
  await user.click("Buttons: one more");
  await user.type("Lights", 3);
  await user.type("States", 4);
  await user.tap([1], "Buttons");
  await user.tap([1, 2]);
  await user.tap([0], "Buttons");
  await user.tap([0]);
  await user.choose("Details");
  await user.tap([1], "Buttons");
  await user.type("Cost of a press", 5);
  await user.choose("Lights");
  await user.tap([0]);
  await user.choose("3");
  await user.tap([1, 2]);
  assert.equal(await user.link(), "board=133/&states=4&buttons=0/1,2/&costs=1,5");
  assert.equal(await user.fewest(), "8");
  assert.deepEqual(await user.drawn("presses", "Buttons"), [3, 1]);
  await user.choose("Grid");
  await user.choose("Wiring");
  assert.equal(await user.lights(), "133");
});

pageTest("lamps have a mode of their own", async (user) => {
  await user.open();
  await user.choose("Lamps");
  assert.equal(await user.paste("3 2\n10\n01\n10\n1\n"), null);
  assert.equal(await user.link(), "board=10/01/10&presses=1");
  await user.status();
  assert.equal(await user.page.locator("#lit-rows").textContent(), "2");
  assert.deepEqual(await user.drawn("state", "After the flips"), [1, 1, 0, 0, 1, 1]);
  await user.click("Flips: one more");
  await user.status();
  assert.equal(await user.page.locator("#lit-rows").textContent(), "0");
});
