/** An answer is followed step by step, and a wiring is recorded from a game. */
import assert from "node:assert/strict";
import { repeat, seeded } from "./boards";
import type { Driver } from "./driver";
import { command, phoneTest, solved } from "./harness";

const lead = (user: Driver) => user.page.locator(".lead").innerText();
const ticked = (user: Driver) => user.page.locator(".checklist :checked").count();

phoneTest("steps: under each rule, every step is allowed and they end solved", async (user) => {
  for (const [row, rule, wanted] of [
    ["1", "lit-only", () => "1"],
    ["2", "unlit-only", () => "0"],
    ["3", "alternating", (step: number) => (step % 2 ? "0" : "1")],
  ] as const) {
    const goal = rule === "unlit-only" ? "on" : "off";
    const board = rule === "alternating" ? "111/111/111" : "010/110/011";
    const words = [`--board=${board}`, `--target=${goal}`, `--rule=${rule}`];
    const { order = [] } = solved(words);
    assert.ok(order.length > 2, rule);
    await user.open(`board=${board}&target=${goal}`);
    if (row === "1") await user.page.getByText("More rules").click();
    await user.select("Order of presses", row);
    assert.equal(await user.fewest(), String(order.length));
    assert.match((await user.cell(order[0] ?? 0).getAttribute("aria-label")) ?? "", /at step 1/);
    await user.choose("Follow");
    for (const [step, button] of order.entries()) {
      const place = `Row ${Math.floor(button / 3) + 1}, column ${(button % 3) + 1}`;
      assert.equal(await lead(user), `Step ${step + 1} of ${order.length}. ${place}`);
      assert.equal((await user.lights())[button], wanted(step));
      assert.equal((await user.drawn("presses")).indexOf(1), button);
      await (step % 2 ? user.tap([button]) : user.click("Pressed"));
    }
    assert.equal(await user.lights(), (goal === "on" ? "1" : "0").repeat(9));
    assert.equal(await lead(user), "All the steps are done.");
    assert.equal(await ticked(user), order.length);
  }
});

phoneTest("steps: ticks outlast a reload, leave the board alone and end with it", async (user) => {
  await user.open("board=010/110/011");
  await user.choose("Follow");
  await user.page.getByRole("checkbox", { name: "3. Row 1, column 3" }).check();
  await user.tap([4]);
  await user.click("Back");
  await user.reload();
  await user.status();
  assert.equal(await lead(user), "Step 3 of 4. Row 1, column 3");
  assert.equal(await user.lights(), "011000011");
  await user.choose("Lights");
  assert.equal(await user.lights(), "010110011");
  await user.tap([8]);
  await user.status();
  await user.choose("Follow");
  assert.equal(await ticked(user), 0);
  await user.open("board=10/&buttons=0,1/");
  await user.choose("Follow");
  assert.equal(await lead(user), "There is no answer to follow.");
});

async function copy(user: Driver, seen: number[], states: number[]): Promise<void> {
  const shown = await user.drawn("state");
  const taps = (at: number, size: number) => ((seen[at] ?? 0) - (shown[at] ?? 0) + size) % size;
  await user.tap(states.flatMap((size, at) => repeat(taps(at, size), () => at)));
}

phoneTest("recording: what is seen after each press gives the game's wiring", async (user) => {
  const random = seeded(16);
  for (const states of [[2, 2, 2, 2], [4, 4, 4], [3, 5, 2], [2, 12], [3]]) {
    const wiring = repeat(3, () => states.map((size, at) => (at ? random(size) : 1)));
    let seen = states.map(random);
    const old = { states, start: seen, buttons: [{ name: "Old", lights: [0], cost: 5 }] };
    await user.open();
    assert.equal(await user.paste(JSON.stringify(old)), null);
    await user.choose("Record");
    await user.click("Start recording");
    for (const [button, steps] of wiring.entries()) {
      assert.match(await lead(user), new RegExp(`^Button ${button + 1}: press it once`));
      seen = states.map((size, at) => ((seen[at] ?? 0) + (steps[at] ?? 0)) % size);
      await copy(user, seen, states);
      await user.click("Next button");
    }
    await user.click("Finish");
    const game = JSON.stringify({
      states,
      start: seen,
      buttons: wiring.map((steps) => ({ steps })),
    });
    assert.equal(await user.saved("Puzzle (JSON)"), command(["convert"], game).out);
    assert.equal(await user.fewest(), String(solved([], game).cost ?? ""));
  }
});

phoneTest("recording: it outlasts a reload, and undo goes back out of it", async (user) => {
  const old = "board=100/&buttons=2/1/0/";
  await user.open(old);
  await user.choose("Record");
  await user.click("Start recording");
  await user.tap([1]);
  await user.click("Undo");
  await user.click("Undo");
  await user.tap([2, 2]);
  assert.equal(await user.link(), old);
  await user.click("Start recording");
  await user.tap([0, 1]);
  await user.click("Next button");
  await user.reload();
  await user.tap([1, 2]);
  assert.equal(await user.page.locator("#fewest, .presses").count(), 0);
  await user.click("Finish");
  assert.equal(await user.link(), "board=001/&buttons=0,1/1,2/");
});
