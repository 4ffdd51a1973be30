/** The page against the command, on seeded puzzles. */
import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { boardOf, repeat, scrambled, seeded } from "./boards";
import { command, pageTest, solved, verified, wordsOf, type Solved } from "./harness";

const PATTERNS = ["plus", "x", "king", "ring", "knight", "rowcol", "110/011/000"];
const STATES = [2, 2, 2, 3, 4, 6, 12];

function randomGrid(random: (bound: number) => number): string {
  const states = STATES[random(STATES.length)] ?? 2;
  const [rows, cols] = repeat(2, () => 1 + random(states === 2 ? 7 : 3)) as [number, number];
  const holes = repeat(rows * cols, (at) => at > 0 && random(12) === 0);
  const board = (cell: () => string | number) =>
    boardOf(rows, cols, (at) => (holes[at] ? "_" : cell()), states > 10 ? "," : "");
  const targets = ["off", "on", "same", board(() => (random(3) ? random(states) : "?"))];
  return [
    `board=${board(() => random(states))}`,
    `states=${states}`,
    `pattern=${PATTERNS[random(PATTERNS.length)] ?? ""}`,
    `target=${targets[random(targets.length)] ?? ""}`,
    ...(random(3) ? [] : ["wrap=1"]),
    ...(random(4) ? [] : [`locked=${boardOf(rows, cols, () => Number(random(8) === 0))}`]),
  ].join("&");
}

async function assertShows(user: Driver, expected: Solved, grid: string, about: string) {
  assert.equal(await user.status(), expected.status, about);
  assert.equal(await user.fewest(), String(expected.cost ?? ""), about);
  if (expected.solution)
    assert.deepEqual(await user.drawn("presses", grid), expected.solution, about);
}

pageTest("seeded grids get the command's answers, and their links read back", async (user) => {
  const random = seeded(7);
  const seen = new Set<string>();
  for (const link of repeat(40, () => randomGrid(random))) {
    const expected = solved(wordsOf(link));
    await user.open(link);
    await assertShows(user, expected, "Board", link);
    if (!seen.has(expected.status) || random(4) === 0) {
      assert.deepEqual(solved(wordsOf(await user.link())), expected, link);
      assert.ok(
        verified(await user.saved("Puzzle (JSON)"), await user.saved("Answer (JSON)")),
        link,
      );
    }
    seen.add(expected.status);
  }
  assert.deepEqual([...seen].sort(), ["impossible", "optimal"]);
});

pageTest("seeded wirings with costs get the command's answers", async (user) => {
  const random = seeded(11);
  for (let round = 0; round < 15; round++) {
    const [states, lights] = [2 + random(5), 1 + random(5)];
    const start = repeat(lights, () => random(states));
    const buttons = repeat(lights + random(3), () => repeat(random(5), () => random(lights)));
    const costs = buttons.map(() => 1 + random(9));
    const wires = buttons.map((each) => `${each.join(",")}/`).join("");
    const link = `board=${start.join("")}/&states=${states}&buttons=${wires}&costs=${costs.join(",")}`;
    await user.open(link);
    await assertShows(
      user,
      solved([], JSON.stringify({ states, start, buttons, costs })),
      "Buttons",
      link,
    );
  }
});

pageTest("seeded lamps get the command's answers", async (user) => {
  const random = seeded(13);
  for (const presses of ["0", "1", "2", "3", "4", "9007199254740993"]) {
    const link = `board=${boardOf(8, 3, () => random(2))}&presses=${presses}`;
    await user.open(link);
    const expected = command(["lamps", "--json", ...wordsOf(link)]).out.replace(/\s/g, "");
    const saved = await user.saved("Answer (JSON)");
    for (const field of [/"lit_rows":\d+/, /"flips":\[.*?\]/]) {
      assert.equal(field.exec(saved)?.[0], field.exec(expected)?.[0] ?? "missing", link);
    }
  }
});

pageTest("an impossible board shows its witness and offers the nearest board", async (user) => {
  const link = "board=01000/00100/11000/00100/01110";
  await user.open(link);
  assert.equal(await user.status(), "impossible");
  const witness = await user
    .grid()
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.mark === "witness")));
  assert.ok(
    verified(await user.saved("Puzzle (JSON)"), JSON.stringify({ status: "impossible", witness })),
  );
  await user.click("Nearest board");
  const expected = solved([...wordsOf(link), "--nearest"]);
  await assertShows(user, expected, "Board", link);
  assert.equal(await user.page.locator("[data-mark=wrong]").count(), expected.wrong);
  assert.equal(await user.link(), `${link}&nearest=1`);
  const before = await user.drawn("state");
  await user.click("Make it solvable");
  await assertShows(user, expected, "Board", link);
  const changed = (await user.drawn("state")).filter((state, at) => state !== before[at]);
  assert.equal(changed.length, expected.wrong);
});

pageTest("a browser without WebAssembly SIMD gets the same answers", async (user) => {
  await user.page.addInitScript("WebAssembly.validate = () => false");
  for (const side of [5, 19, 30]) {
    const link = `board=${scrambled(side, side)}`;
    await user.open(link);
    await assertShows(user, solved(wordsOf(link)), "Board", link);
  }
});
