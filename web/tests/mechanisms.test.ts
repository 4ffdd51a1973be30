/** The page never answers for a puzzle that it cannot hold. */
import assert from "node:assert/strict";
import { pageTest, solved, wordsOf } from "./harness";

const START = "board=10/01";
const CANNOT_HOLD = /the page cannot hold .* use the lightsout command/;

const LINKS = [
  "board=01/10&pattern=hex",
  "board=01/10&pattern=triangle",
  "board=010/100&cylinder=1",
  "board=01/20&states=4&both-ways=1",
  "board=01/10&max-presses=0",
  "board=01/10&rule=lit-only",
  "board=01/10&rule=lit-only&buttons=0/1/2/3/",
  "size=2x2x2",
];

const TEXTS = [
  '{"states":[3,5],"start":[1,4],"buttons":[[0],[1]]}',
  '{"states":4,"start":[1,0],"buttons":[[1],{"lights":[0],"both_ways":true}]}',
  '{"start":[1,0],"buttons":[[1],{"lights":[0],"max_presses":0}]}',
  '{"rows":1,"cols":2,"start":[1,0],"rule":"alternating"}',
];

pageTest("mechanisms are refused from a link, a paste and a file", async (user) => {
  await user.open(START);
  for (const link of LINKS) {
    await user.visit(link);
    const refusal = user.page.locator(".refusal", { hasText: link });
    assert.match((await refusal.textContent()) ?? "", CANNOT_HOLD, link);
  }
  await user.click("Close");
  for (const text of TEXTS) {
    assert.match((await user.paste(text)) ?? "", CANNOT_HOLD, text);
    assert.match((await user.paste(Buffer.from(text))) ?? "", CANNOT_HOLD, text);
  }
  await user.click("Close");
  assert.equal(await user.link(), START);
});

pageTest("mechanisms: the patterns that are offered or read are squares", async (user) => {
  for (const pattern of ["neighbours", "010/121/010", "0,-1,0/1,1,1/0,-1,0"]) {
    const link = `board=0120/1002/2210/0101&states=3&pattern=${pattern}`;
    await user.open(link);
    assert.equal(await user.fewest(), String(solved(wordsOf(link)).cost ?? ""), link);
    assert.equal(await user.link(), link);
  }
  const offered = (name: string) => user.page.getByRole("radio", { name, exact: true }).count();
  assert.deepEqual(
    [await offered("Neighbours"), await offered("Hexagons"), await offered("Triangles")],
    [1, 0, 0],
  );
});

pageTest("mechanisms: names are passed over with a note, until an edit", async (user) => {
  await user.open(START);
  const text = '{"states":4,"start":[1],"buttons":[{"name":"Red","steps":[-1]}]}';
  assert.equal(await user.paste(text), null);
  assert.equal(await user.fewest(), "1");
  assert.match((await user.page.getByRole("note").textContent()) ?? "", /numbers in place of/);
  await user.page.keyboard.press("Control+z");
  await user.page.getByRole("note").waitFor({ state: "detached" });
});
