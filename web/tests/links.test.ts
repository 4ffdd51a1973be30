import assert from "node:assert/strict";
import { PAGE_URL } from "./browser";
import { command, pageTest, wordsOf } from "./harness";

/** Links that people hold, with their answers. Add to this list; never change or remove a line. */
const STORED: [link: string, answer: string][] = [
  ["board=010/110/011", "4"],
  ["board=010%2F110%2F011", "4"],
  ["board=231/233/222&states=4&pattern=rowcol", "8"],
  ["size=2x3&states=4&target=112/001", "6"],
  ["board=0101/1001/1101/1101&target=on", "5"],
  ["board=O%23/%23%23", "3"],
  ["size=4&wrap", "16"],
  ["size=4&wrap=1&target=off", "16"],
  ["preset=classic", "15"],
  ["preset=cube", "14"],
  ["preset=alien-tiles&target=2", "14"],
  ["board=1_1/&locked=001/&target=0_?/", "1"],
  ["board=110/&pattern=1&target=same&costs=1,1,5", "2"],
  ["board=11,0/&states=12&pattern=1", "1"],
  ["board=30212/&states=4&buttons=0,2/0,1,2/0,2,4/2,3,4/2,4/", "6"],
  ["board=11/&buttons=0/1/0,1&costs=1,2,4", "3"],
  ["board=111/&buttons=0,1/&nearest=1", "1"],
  ["board=01/10/10&presses=1", "2"],
  ["board=13/02&states=4&pattern=1&both-ways", "4"],
  ["board=23/02&states=4&pattern=1&max-presses=2", "5"],
  ["board=010/110/011&rule=lit-only", "4"],
  ["board=111/&cylinder=1", "1"],
  ["puzzle=q1bKSUxKzSlWsopW8lPSUXIF4mAgDleK1VEqLkksKgHKGOoYA3lJpSUl-XkgldEGsTrRhrGxtQA", "4"],
];

pageTest("stored links keep their answers, and so do the links made from them", async (user) => {
  for (const [link, answer] of STORED) {
    await user.open(link);
    assert.equal(await user.page.getByRole("alert").count(), 0, link);
    assert.equal(await user.page.locator("output").textContent(), answer, link);
    const made = await user.link();
    await user.open(made);
    assert.equal(await user.page.locator("output").textContent(), answer, made);
  }
});

pageTest("a link picks the language and the view, and the back button works", async (user) => {
  await user.visit("board=010/110/011&view=play&lang=ko");
  await user.page.locator("html[lang=ko] #par", { hasText: "4" }).waitFor();
  await user.page.goto(`${PAGE_URL}#board=11/11&lang=en`);
  await user.page.locator("#fewest", { hasText: "4" }).waitFor();
  await user.page.goBack();
  await user.page.locator("[aria-colcount='3']").waitFor();
});

pageTest("a bad link gets the command's message as text, and the board stays", async (user) => {
  await user.open("board=10/01");
  const markup = "<img src=x onerror=alert(1)>";
  for (const link of [
    "board=010/11/011",
    "board=012/000",
    "size=3&states=1",
    `size=3&pattern=${markup}`,
    "preset=none",
  ]) {
    await user.visit(link);
    const message = await user.page.locator(".refusal .problem").innerText();
    const { code, err } = command(["solve", ...wordsOf(link)]);
    assert.equal(code, 2, link);
    const cause = message.replace(/^line [^:]*: |“.*?”/g, "");
    assert.ok(err.includes(cause), `${err} lacks ${message}`);
    assert.equal(decodeURI(await user.page.locator(".refusal code").innerText()), `#${link}`);
    assert.equal(await user.lights(), "1001");
    await user.click("Close");
  }
  for (const link of [
    "board=11/&colour=red",
    "board=11%00/00",
    "board=11/&buttons=2",
    "board=11/&buttons=0,,1",
    "board=11/&buttons=0/1&costs=1",
    "board=11/&buttons=0&wrap=1",
    "board=11/&buttons=0&cylinder=1",
    "board=11/&buttons=0&rule=lit-only",
    "board=11/&presses=-1",
    "board=11/&presses=1&buttons=0",
    "board=11/&nearest=maybe",
  ]) {
    await user.visit(link);
    assert.equal(await user.page.getByRole("alert").count(), 1, link);
    assert.equal(await user.lights(), "1001", link);
    await user.click("Close");
  }
});

pageTest("the picture is an SVG with every light and press", async (user) => {
  await user.open("board=010/110/011");
  const svg = await user.saved("Picture (SVG)");
  const viewer = await user.page.context().newPage();
  const counts = await viewer.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    return ["parsererror", "rect[fill='#ffc53d']", "circle.press"].map(
      (what) => picture.querySelectorAll(what).length,
    );
  }, svg);
  assert.deepEqual(counts, [0, 5, 4]);
});

pageTest("a bare board keeps a mechanism's rules, and its link has them", async (user) => {
  for (const rules of ["cylinder=1&rule=lit-only", "states=3&both-ways=1&max-presses=2"]) {
    await user.open(`board=111/111&${rules}`);
    assert.equal(await user.paste("010\n110\n011"), null);
    assert.equal(await user.link(), `board=010/110/011&${rules}`);
  }
});
