/** Play: hints, pars, double taps, and levels with mechanisms. */
import assert from "node:assert/strict";
import { PHONE } from "./browser";
import type { Driver } from "./driver";
import { pageTest, solved, wordsOf } from "./harness";

const said = (user: Driver) => user.page.locator(".score [role=status]").innerText();

async function playBoard(user: Driver, link: string): Promise<string> {
  await user.visit(`${link}&view=play`);
  return user.score("par");
}

pageTest("play: a hint tells how many presses a button needs, and counts down", async (user) => {
  await playBoard(user, "board=10/00&states=3&pattern=1");
  await user.click("Hint");
  await user.page.locator("[data-presses]").waitFor();
  assert.deepEqual(await user.drawn("presses"), [2, 0, 0, 0]);
  assert.equal(await user.page.locator(".badge").getAttribute("data-text"), "×2");
  await user.tap([0]);
  assert.deepEqual(await user.drawn("presses"), [1, 0, 0, 0]);
  assert.equal(await said(user), "Row 1, column 1. 1 to go.");
});

pageTest(
  "play: Next level keeps a typed par, and a double tap on it takes no hint",
  async (user) => {
    await user.open();
    await user.click("Play");
    await user.score("par");
    await user.type("Par", 2);
    assert.equal(await user.score("par"), "2");
    await user.followHints();
    await user.doubleTap("Next level");
    assert.equal(await user.score("par"), "2");
    assert.equal(await user.field("Par").inputValue(), "2");
    assert.equal(await said(user), "Turn all the lights off.");
  },
  PHONE,
);

pageTest("play: a slow level shows that it is being made", async (user) => {
  await playBoard(user, "board=010/110/011");
  await user.page.evaluate("Worker.prototype.postMessage = () => {}");
  await user.click("New level");
  await user.page.locator(".score progress:indeterminate").waitFor();
});

pageTest("play: hints win in par under every mechanism", async (user) => {
  for (const link of [
    "board=010/110/011&rule=lit-only",
    "board=010/110/011&rule=unlit-only&target=on",
    "board=00_/100/111&rule=alternating&target=10_/0?1/000",
    "board=13/02&states=4&pattern=1&both-ways=1",
    "board=23/02&states=4&pattern=1&max-presses=2",
  ]) {
    const { cost } = solved(wordsOf(link));
    assert.equal(await playBoard(user, link), String(cost), link);
    assert.equal(await user.followHints(), cost, link);
    assert.match(await said(user), /^Solved in par/, link);
  }
});

pageTest("play: a press that the rules forbid is refused, with the reason", async (user) => {
  await playBoard(user, "board=110/&pattern=1&rule=alternating&target=001/");
  assert.equal(await said(user), "Match the target. Rule: Alternating.");
  await user.tap([2]);
  assert.equal(await said(user), "The rule wants a lit button now.");
  await user.tap([1]);
  await user.reload();
  await user.tap([0]);
  assert.equal(await said(user), "The rule wants a dark button now.");
  assert.equal(await user.score("moves"), "1");

  await playBoard(user, "board=20/00&states=3&pattern=1&max-presses=1");
  await user.tap([1, 1]);
  assert.equal(await said(user), "That button has no presses left.");
  assert.equal(await user.lights(), "2100");
  await user.click("Hint");
  await user.page.getByText("There is no way on from here").waitFor();
});
