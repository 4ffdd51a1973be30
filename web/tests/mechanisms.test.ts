/** Dials, limits, rules of order, other shapes and names, against the command. */
import assert from "node:assert/strict";
import { command, pageTest, solved } from "./harness";

const PUZZLES = [
  { start: [0, 1, 1, 0, 1, 1], rows: 2, cols: 3, pattern: "hex" },
  { start: [1, 1, 0, 1, 0, 0], rows: 2, cols: 3, pattern: "triangle", rule: "lit-only" },
  { start: [0, 1, 0, 1, 0, 0, 1, 1], rows: 2, cols: 4, cylinder: true },
  { start: [1, 0, 0, 1, 1, 0, 1, 1], layers: 2, rows: 2, cols: 2 },
  { start: [0, 1, 2, 0], rows: 2, cols: 2, states: 4, both_ways: [true, false, true, true] },
  { start: [0, 1, 1, 0], rows: 2, cols: 2, max_presses: [null, 0, 1, null] },
  { start: [1, 0, 1, 1], rows: 2, cols: 2, rule: "alternating", names: ["a", "b", "c", "d"] },
  { start: [1, 2, 3], states: [251, 255, 256], buttons: [[0, 1, 2]] },
  { start: [1, 0], states: [4, 6], buttons: [[0, 1]] },
  {
    labels: ["N", "E", "S", "W"],
    names: ["<b>Sun</b>", "달"],
    start: [1, 3],
    buttons: [
      { name: "Red & co", steps: [1, -1], both_ways: true, cost: 3 },
      { name: "Blue", lights: [1], max_presses: 2 },
    ],
  },
];

pageTest("mechanisms are held whole, and get the command's answers", async (user) => {
  await user.open();
  for (const text of PUZZLES.map((puzzle) => JSON.stringify(puzzle))) {
    const expected = solved([], text);
    assert.equal(await user.paste(text), null, text);
    assert.equal(await user.status(), expected.status, text);
    assert.equal(await user.fewest(), String(expected.cost ?? ""), text);
    assert.equal(await user.saved("Puzzle (JSON)"), command(["convert"], text).out, text);
    assert.deepEqual(JSON.parse(await user.saved("Answer (JSON)")), expected, text);
  }
});
