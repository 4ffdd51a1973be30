/** The page accepts and refuses what the command does, and reads it the same way. */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Driver } from "./driver";
import { command, pageTest, type Solved } from "./harness";

const START = "board=10/01";
const WIRED = '"start":[1,0],"buttons":[[0],[0,1]]';
const GRID = '"rows":1,"cols":2,"start":[1,0]';

const GOOD = [
  "010\n110\n011",
  "\uFEFFMy level\r\n3 3\r\n  0 1 0\r\n  1 1 0\r\n  0 1 1\r\n\r\n",
  "[[0,1],[1,0]]",
  "#O#\nOO#\n#O_",
  "０１０\n１１０\n０１１",
  "P1\n2 2\n1 0\n0 0\n",
  "2x2:edb7,8",
  "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}",
  "p edge 3 2\ne 1 2\ne 2 3\n",
  `{${WIRED},"states":3.0,"target":[null,2],"costs":[2,1e1],"name":"a\\":","par":0}`,
  `{${WIRED},"layout":[2,1],"target":"same"}`,
  '{"rows":2,"cols":2,"start":[1,null,0,1],"locked":[false,0,true,0],"wrap":true,"pattern":"x"}',
  '{"rows":1,"cols":2,"start":[1,1],"costs":[3,5]}',
  '{"start":[1],"buttons":[]}',
];

const BAD = [
  "010\n11\n011",
  "012\n000\n000",
  "##\n##",
  "10\n01\n\n11\n00",
  "<b>10</b>\n<script>alert(1)</script>",
  "5x5r#123",
  `{${WIRED},\n"colour":1}`,
  `{${WIRED},"format":2}`,
  `{${WIRED},"states":2.5}`,
  `{${WIRED},"states":null}`,
  `{${WIRED},"rows":1}`,
  `{${WIRED},"target":"on"}`,
  `{${WIRED},"target":[0]}`,
  `{${WIRED},"costs":[1,0]}`,
  `{${WIRED},"layout":[2,2]}`,
  `{${WIRED},"name":7}`,
  `{${WIRED},"par":-1}`,
  `{${GRID},"layout":[1,2]}`,
  `{${GRID},"wrap":1}`,
  `{${GRID},"locked":[null,0]}`,
  `{${GRID},"pattern":"11"}`,
  '{"rows":2,"start":[1,0]}',
  '{"rows":2,"cols":2,"start":[1,0]}',
  '{"start":[null],"buttons":[[0]]}',
  '{"start":[2],"buttons":[[0]]}',
  '{"start":[1],"buttons":[[1]]}',
  '{"start":[1],"buttons":{}}',
  '{"buttons":[]}',
];

/** Here the cause comes in the words of each JSON parser. */
const BAD_SYNTAX = [
  `{${WIRED},}`,
  `{${WIRED},"start":[0,0]}`,
  `{${WIRED},"name":"\\u0000"}`,
  `{${WIRED},"name":"\\ud800"}`,
];

async function assertReads(user: Driver, input: string | Buffer): Promise<void> {
  const { code, out, err } = command(["solve", "--json"], input);
  assert.ok(code < 2, err);
  const expected = JSON.parse(out) as Solved;
  await user.open(START);
  assert.equal(await user.paste(input), null, String(input));
  assert.equal(await user.fewest(), String(expected.cost ?? ""), String(input));
  assert.equal(command(["solve", "--json"], await user.saved("Puzzle (JSON)")).out, out);
}

/** Gives what the page says, and what the command does. */
async function refusals(user: Driver, input: string | Buffer): Promise<[string, string]> {
  const { code, err } = command(["solve"], input);
  assert.equal(code, 2, String(input));
  const message = await user.paste(input);
  assert.ok(message, String(input));
  return [message, err];
}

pageTest("good text in every format reads as it does for the command", async (user) => {
  for (const text of GOOD) await assertReads(user, text);
  await assertReads(user, Buffer.from(`\uFEFF{${WIRED}}`, "utf16le"));
});

pageTest("bad text gets the command's message, and the text and the board stay", async (user) => {
  await user.open(START);
  for (const text of [...BAD, ...BAD_SYNTAX]) {
    const [message, expected] = await refusals(user, text);
    const cause = message.replace(/^line [^:]*: /, "");
    if (BAD.includes(text)) assert.ok(expected.includes(cause), `${expected} lacks ${cause}`);
    assert.equal(await user.page.locator("textarea").inputValue(), text);
  }
  await user.click("Close");
  assert.equal(await user.link(), START);
});

pageTest("a PNG reads as it does for the command, unless it is cut short", async (user) => {
  await user.open(START);
  const base64 = await user.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3, height: 3 });
    const context = canvas.getContext("2d");
    const colours = [
      "#000",
      "#fff",
      "#7f7f7f",
      "#808080",
      "#f00",
      "#0f0",
      "#0003",
      "#000c",
      "#00f",
    ];
    colours.forEach((colour, at) => {
      if (context) context.fillStyle = colour;
      context?.fillRect(at % 3, Math.floor(at / 3), 1, 1);
    });
    return canvas.toDataURL().replace(/.*,/, "");
  });
  const png = Buffer.from(base64, "base64");
  await assertReads(user, png);
  assert.equal(await user.lights(), "101010011");
  await refusals(user, png.subarray(0, -16));
});

pageTest("a PNG that the command drew is refused, as it is by the command", async (user) => {
  const folder = mkdtempSync(join(tmpdir(), "lightsout-"));
  command(["solve", "--size=2", "-o", join(folder, "drawn.png")]);
  const png = readFileSync(join(folder, "drawn.png"));
  rmSync(folder, { recursive: true });
  await user.open(START);
  for (const message of await refusals(user, png)) assert.match(message, /drawing of a result/);
});
