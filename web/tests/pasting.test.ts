/** The paste dialog: its preview, its questions, and what an input takes from the page. */
import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { pageTest } from "./harness";
import { transfer } from "./transfer";

const START = "board=10/01";
const BOJ_14939 = `#O########
OOO#######
#O########
####OO####
###O##O###
####OO####
##########
########O#
#######OOO
########O#
`;

const shown = async (user: Driver) => {
  await user.afterReading();
  return (await user.drawn("state", "What was read")).join("");
};
const inDialog = (user: Driver, label: string) =>
  user.page.getByRole("dialog").getByLabel(label, { exact: true });

pageTest("pasting shows what was read, and replaces nothing until it is taken", async (user) => {
  await user.open(START);
  await transfer(user, "paste", ",A,B,C\n1,0,1,1\n2,1,1,0");
  assert.equal(await shown(user), "011110");
  assert.match(await user.page.getByRole("dialog").innerText(), /2×3[^]*passed over/);
  assert.equal(await user.lights(), "1001");
  await user.click("Close");
  assert.equal(await user.link(), START);
  await user.click("Paste");
  assert.equal(await shown(user), "011110");
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=011/110");
});

pageTest("pasting keeps the rules unless told not to, and takes a link whole", async (user) => {
  await user.open("board=00/00&states=3&wrap=1");
  assert.equal(await user.paste("012\n210"), null);
  assert.equal(await user.link(), "board=012/210&states=3&wrap=1");
  await user.offer("01\n11");
  await inDialog(user, "Keep the rules on screen").uncheck();
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=01/11");
  assert.equal(await user.paste("file:///index.html#board=101/010&view=learn"), null);
  await user.page.locator(".lesson h2").waitFor();
  assert.match(await user.link(), /^board=101\/010/);
});

pageTest("pasting asks which is lit with buttons, and names no flag", async (user) => {
  await user.open(START);
  for (const [one, other] of ["XO", "HT", "⬛⬜"].map((pair) => Array.from(pair))) {
    assert.ok(one && other);
    assert.ok(await user.paste(`${one}${other}\n${other}${other}`));
    assert.doesNotMatch(await user.page.getByRole("dialog").innerText(), /--|`/);
    const question = user.page.getByRole("radiogroup", { name: "Which is lit?" });
    await question.getByLabel(one).check();
    assert.equal(await shown(user), "1000");
    await question.getByLabel(other).check();
    assert.equal(await user.accept(), null);
    assert.equal(await user.link(), "board=01/11");
  }
});

pageTest("pasting asks for a value in a field, which holds for that input alone", async (user) => {
  await user.open(START);
  assert.match((await user.paste("013\n210\n000")) ?? "", /^[^-]*not a state[^-]*$/);
  await inDialog(user, "States").fill("1");
  assert.match((await user.accept()) ?? "", /^“States” takes a number/);
  await inDialog(user, "States").fill("4");
  assert.equal(await shown(user), "013210000");
  await user.click("Close");
  await transfer(user, "drop", Buffer.from("011\n110"));
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=011/110");
});

pageTest("pasting can ask for a format that is never detected", async (user) => {
  await user.open(START);
  assert.ok(await user.paste("11\n01\n\n10\n00\n\n01\n01"));
  await user.click("Read it another way");
  await inDialog(user, "Read it as").selectOption("A start, then what each button changes");
  assert.equal(await user.accept(), null);
  assert.equal(await user.fewest(), "2");
});

pageTest("pasting a pack offers its levels, as text and past a bad one", async (user) => {
  const level = (title: string, grid: string[]) => ({ title, grid });
  const levels = [
    level("<b>Dawn</b>", ["010", "111", "010"]),
    level("Noon", ["110", "130", "000"]),
    level("Dusk", ["000", "001", "011"]),
  ];
  await user.open(START);
  await user.offer(Buffer.from(JSON.stringify({ levels })));
  const picker = inDialog(user, "Level, of 3");
  assert.equal(await picker.locator("option").first().textContent(), "1. <b>Dawn</b>");
  assert.equal(await shown(user), "010111010");
  await picker.selectOption({ index: 1 });
  assert.match((await user.accept()) ?? "", /holds 3/);
  await picker.selectOption("3. Dusk");
  assert.equal(await user.accept(), null);
  assert.equal(await user.lights(), "000001011");
  await user.click("Paste");
  await picker.selectOption({ index: 0 });
  assert.equal(await shown(user), "010111010");
});

pageTest("pasting blocks of rows asks whether they are levels", async (user) => {
  await user.open(START);
  assert.ok(await user.paste("10\n01\n\n11\n00"));
  await inDialog(user, "These are several levels").check();
  await user.click("Level, of 2: one more");
  assert.equal(await shown(user), "1100");
  await inDialog(user, "These are several levels").uncheck();
  await inDialog(user, "Size").fill("4x2");
  assert.equal(await shown(user), "10011100");
});

pageTest("pasting takes BOJ 14939 and BOJ 1034 for what they are", async (user) => {
  await user.open("board=01/10&presses=1");
  assert.equal(await user.paste(BOJ_14939), null);
  assert.equal(await user.fewest(), "4");
  assert.equal(await user.paste("3 2\n01\n10\n10\n1\n"), null);
  assert.equal(await user.link(), "board=01/10/10&presses=1");
  assert.equal(await user.paste("011\n110"), null);
  assert.equal(await user.link(), "board=011/110&presses=1");
  await user.offer("#O\nOO");
  await inDialog(user, "Lamps").check();
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=01/11&presses=1");
});

pageTest("pasting lets a reading that raised no question be changed", async (user) => {
  await user.open(START);
  await user.offer("0 1 0 1 1 0");
  await user.click("Read it another way");
  await inDialog(user, "Size").fill("2x3");
  await inDialog(user, "States").fill("3");
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=010/110&states=3");
  await user.open(START);
  await user.offer("Start\n11\n01\n\nRed\n10\n00\n\nBlue\n01\n01");
  await inDialog(user, "Level, of 3").waitFor();
  await user.click("Read it another way");
  await inDialog(user, "Read it as").selectOption("masks");
  assert.equal(await user.accept(), null);
  assert.equal(await user.fewest(), "2");
});
