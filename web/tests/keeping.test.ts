/** Reloads, Back and Forward lose nothing, on a phone. */
import assert from "node:assert/strict";
import { PAGE_URL, PHONE } from "./browser";
import type { Driver } from "./driver";
import { pageTest } from "./harness";

const phoneTest = (name: string, body: (user: Driver) => Promise<void>) =>
  pageTest(`keeping: ${name}`, body, PHONE);

const gameOf = async (user: Driver) => [
  await user.score("par"),
  await user.score("moves"),
  await user.lights(),
];

phoneTest("a level and its moves outlast a reload, Back and Forward", async (user) => {
  await user.open("board=010/110/011");
  await user.click("Play");
  const start = await gameOf(user);
  await user.tap([0, 4]);
  const played = await gameOf(user);
  await user.reload();
  assert.deepEqual(await gameOf(user), played);
  await user.page.goBack();
  assert.equal(await user.fewest(), "4");
  await user.click("Rows: one more");
  await user.page.goForward();
  assert.deepEqual(await gameOf(user), played);
  await user.click("Undo");
  await user.click("Undo");
  assert.deepEqual(await gameOf(user), start);
});

phoneTest("Learn's step outlasts a reload and Back, and is in the link", async (user) => {
  const atThird = () => user.page.locator(".pager", { hasText: "3 of" }).waitFor();
  await user.visit("board=010/110/011&view=learn");
  await user.click("Next");
  await user.click("Next");
  await user.reload();
  await atThird();
  await user.click("Solve");
  await user.page.goBack();
  await atThird();
  const link = await user.link();
  assert.equal(link, "board=010/110/011&view=learn&step=3");
  await user.open("board=11/11&view=solve");
  await user.visit(link);
  await atThird();
});

phoneTest("Back from a link finds what was there, and Forward the link's edits", async (user) => {
  await user.page.goto(PAGE_URL);
  await user.status();
  const sample = await user.lights();
  await user.page.goto(`${PAGE_URL}#board=10/01`);
  await user.page.locator("[aria-colcount='2']").waitFor();
  await user.tap([1]);
  await user.page.goBack();
  await user.page.locator("[aria-colcount='5']").waitFor();
  assert.equal(await user.lights(), sample);
  await user.page.goForward();
  await user.page.waitForURL(/#board=11\/01$/);
  assert.equal(await user.lights(), "1101");
});

phoneTest("a wiring outlasts a look at Grid, a reload and a new tab", async (user) => {
  const wiring = "board=101/&buttons=0,1/1,2/2/";
  await user.open(wiring);
  await user.choose("Grid");
  await user.reload();
  // The address follows a moment after each change, so the old one must go first.
  await user.page.waitForURL((url) => !url.hash.includes("buttons"));
  await user.choose("Wiring");
  assert.equal(await user.link(), wiring);
  await user.page.waitForURL(/buttons/);
  const other = await user.inNewTab();
  await other.open();
  assert.equal(await other.link(), wiring);
});

phoneTest("a board too big for a link outlasts a reload", async (user) => {
  await user.open("size=300");
  await user.tap([1, 302]);
  const [corner, fewest] = [await user.lights(), await user.fewest()];
  await user.reload();
  assert.equal(await user.fewest(), fewest);
  assert.equal(await user.lights(), corner);
  assert.equal(await user.field("Rows").inputValue(), "300");
});

phoneTest("with no storage the address serves, and a bigger board gets a warning", async (user) => {
  await user.page.addInitScript("Storage.prototype.setItem = () => { throw new Error('full'); }");
  await user.open("board=10/01");
  await user.tap([1]);
  await user.page.waitForURL(/#board=11\/01$/);
  await user.reload();
  assert.equal(await user.lights(), "1101");
  await user.open("size=300");
  await user.page.getByText("Save it as a file before you leave").waitFor();
});

phoneTest("damaged storage is passed over", async (user) => {
  await user.page.addInitScript("Storage.prototype.getItem = () => '{\"form\":'");
  await user.open("board=10/01");
  await user.reload();
  assert.equal(await user.lights(), "1001");
});

phoneTest("a refused “Play my board” leaves the game", async (user) => {
  await user.open("board=10000/00000/00000/00000/00000");
  await user.click("Play");
  await user.tap([7]);
  const played = await gameOf(user);
  await user.click("Play my board");
  assert.equal(await user.page.getByRole("alert").innerText(), "This board cannot be solved.");
  assert.deepEqual(await gameOf(user), played);
});

phoneTest("a link may name only a language or a view", async (user) => {
  await user.visit("view=play");
  assert.equal(await user.score("par"), "3");
  await user.visit("lang=ko");
  await user.reload();
  await user.page.locator("html[lang=ko] #fewest").waitFor();
  assert.equal(await user.page.getByRole("alert").count(), 0);
});
