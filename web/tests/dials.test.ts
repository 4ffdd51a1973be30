/** Dials, limits, names and other shapes are entered by hand, and drawn as what they are. */
import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { command, phoneTest, solved } from "./harness";

async function assertHolds(user: Driver, puzzle: object): Promise<void> {
  const text = JSON.stringify(puzzle);
  assert.equal(await user.saved("Puzzle (JSON)"), command(["convert"], text).out);
  assert.equal(await user.fewest(), String(solved([], text).cost ?? ""));
}

const moreRules = (user: Driver) => user.page.getByText("More rules").click();
const spoken = (user: Driver, at: number, grid?: string) =>
  user.cell(at, grid).getAttribute("aria-label");

phoneTest("dials: sizes, names, ways and limits are set one by one", async (user) => {
  await user.open("board=00/&buttons=//");
  await user.choose("Details");
  await user.type("Its states", 5);
  await user.type("Name of the light", "Sun");
  await user.type("Name of the button", "Red");
  await user.toggle("It goes backwards too");
  await user.tap([1]);
  await user.tap([1], "Buttons");
  await user.type("Its states", 7);
  await user.type("Name of the light", "달");
  await user.type("Name of the button", "<b>Blue</b>");
  await user.toggle("Limit its presses");
  await user.type("Most presses", 2);
  await user.choose("Wires");
  await user.choose("−1");
  await user.tap([1]);
  await user.tap([0], "Buttons");
  await user.choose("+1");
  await user.tap([0, 1]);
  await user.choose("Lights");
  await user.tap([0, 0, 0, 0, 0, 0, 1, 1, 1]);
  await assertHolds(user, {
    states: [5, 7],
    names: ["Sun", "달"],
    start: [1, 3],
    buttons: [
      { name: "Red", steps: [1, 1], both_ways: true },
      { name: "<b>Blue</b>", steps: [0, -1], max_presses: 2 },
    ],
  });
  assert.deepEqual(await user.drawn("presses", "Buttons"), [-1, 2]);
  assert.equal(await spoken(user, 0), "Sun: state 1, has 5 states");
  assert.equal(await spoken(user, 0, "Buttons"), "Red: press 1 time backwards");
  assert.equal(await user.page.locator(".presses dd").textContent(), "Red ↺1 <b>Blue</b> ×2 ");
  assert.doesNotMatch(await user.saved("Picture (SVG)"), /<b>/);
});

phoneTest("dials: labels, ways and limits are set for the whole puzzle", async (user) => {
  await user.open("board=10/00");
  await moreRules(user);
  await user.type("Labels of the states", "N, E, S, W");
  await user.choose("W");
  await user.tap([1]);
  await user.toggle("All buttons go backwards too");
  const puzzle = { rows: 2, cols: 2, start: [1, 3, 0, 0], labels: ["N", "E", "S", "W"] };
  await assertHolds(user, { ...puzzle, both_ways: true });
  assert.match((await spoken(user, 1)) ?? "", /^Row 1, column 2: state W/);
  await user.toggle("Limit the presses of each button");
  await user.type("Most presses of each", 0);
  assert.equal(await user.status(), "impossible");
  await user.choose("Try");
  await user.choose("Backwards");
  await user.tap([0]);
  assert.equal(await user.lights(), "0230");
});

phoneTest("dials: a mix that cannot be is refused with the reason", async (user) => {
  await user.open("board=012/210&states=3");
  const before = await user.saved("Puzzle (JSON)");
  await moreRules(user);
  await user.select("Order of presses", "1");
  assert.match(await user.page.getByRole("alert").innerText(), /^Not changed: .*(two|2) states/);
  assert.equal(await user.field("Order of presses").inputValue(), "0");
  await user.type("Labels of the states", "N, N, S");
  assert.match(await user.page.getByRole("alert").innerText(), /^Not changed: .*N/);
  await user.click("Close");
  assert.equal(await user.saved("Puzzle (JSON)"), before);
});

phoneTest("dials: layers, a cylinder and a stencil of steps are entered", async (user) => {
  await user.open("board=100/001");
  await moreRules(user);
  await user.click("Layers: one more");
  await user.tap([7]);
  await assertHolds(user, {
    layers: 2,
    rows: 2,
    cols: 3,
    start: [1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0],
  });
  assert.match((await spoken(user, 7)) ?? "", /^Layer 2, row 1, column 2: lit/);
  await user.open("board=120/001&states=3");
  await user.toggle("Join the left and right edges");
  await user.choose("Own");
  const pattern = "0,-1,0/1,1,1/0,-1,0";
  await user.type("Steps, row by row", pattern);
  const start = [1, 2, 0, 0, 0, 1];
  await assertHolds(user, { rows: 2, cols: 3, start, states: 3, cylinder: true, pattern });
});

/** The cells that a finger finds on a small circle around a point are the ones that meet there. */
function touching(user: Driver, at: number): Promise<number[]> {
  return user.cell(at).evaluate((cell) => {
    cell.scrollIntoView({ block: "center" });
    const { x, y, width, height } = cell.getBoundingClientRect();
    const found = new Set<number>();
    for (let degrees = 0; degrees < 360; degrees += 3) {
      const [angle, radius] = [(degrees * Math.PI) / 180, 0.7 * width];
      const under = document.elementFromPoint(
        x + width / 2 + radius * Math.cos(angle),
        y + height / 2 + radius * Math.sin(angle),
      );
      const other = under?.closest<HTMLElement>(".cell");
      if (other) found.add(Number(other.dataset.at));
    }
    return [...found.add(Number(cell.dataset.at))].sort((a, b) => a - b);
  });
}

phoneTest("dials: a hexagon or triangle touches just the cells that it turns", async (user) => {
  for (const [pattern, corners] of [
    ["hex", 6],
    ["triangle", 3],
  ] as const) {
    await user.open(`board=0000/0000/0000&pattern=${pattern}`);
    await user.choose("Try");
    for (let at = 0; at < 12; at++) {
      await user.tap([at]);
      const turned = (await user.drawn("state")).flatMap((lit, light) => (lit ? [light] : []));
      assert.deepEqual(await touching(user, at), turned, `${pattern} ${at}`);
      await user.tap([at]);
    }
    const outlines = (await user.saved("Picture (SVG)")).match(/points="[^"]*"/g) ?? [];
    const sides = outlines.map((points) => points.split(" ").length);
    assert.deepEqual(sides, new Array<number>(12).fill(corners));
  }
});
