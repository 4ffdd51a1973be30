/** The page has no command line, so nothing that it can say may speak of one. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Library } from "lightsout/engine";
import { withTitles, wording } from "../src/engine/wording";
import { neededKorean } from "../tools/catalogue";
import { ROOT } from "../tools/files";
import { declared, pageTest } from "./harness";

const COMMAND_LINE = /`|--[a-z%]|\bcommand\b|lightsout (?:명령|[a-z]+ [-A-Z])/;

declared.push(
  test("wording: no message of the page or the library names a flag or a command", async () => {
    const wasm = readFileSync(join(ROOT, "build/wasm/scalar.wasm"));
    const options = (await Library.load(new Uint8Array(wasm), wording)).table("options");
    const messages = Object.entries(neededKorean(wasm)).flat();
    assert.ok(messages.length > 1000 && messages.some((text) => text.includes("`size`")));
    const shown = messages
      .flatMap((text) => options.map(({ name }) => text.replace(/`%(\d\$)?s`/g, `\`${name}\``)))
      .map((text) => withTitles(text, options));
    assert.deepEqual([...new Set(shown.filter((text) => COMMAND_LINE.test(text)))], []);
  }),
);

pageTest("wording: refusals and notes call options by their titles", async (user) => {
  await user.open("board=10/01");
  for (const [link, saying] of [
    ["size=2&max-presses=x", /^“Most presses” takes/],
    ["board=10/01&size=3", /but “Size” says/],
    ["board=10/01&presses=1&wrap=1", /^“Wrap” does not apply to lamps/],
  ] as const) {
    await user.visit(link);
    assert.match(await user.page.locator(".refusal .problem").innerText(), saying);
  }
  const greys = Buffer.from(Array.from({ length: 70 * 70 }, (_unset, at) => (at % 7) * 40));
  await user.offer(Buffer.concat([Buffer.from("P5 70 70 255\n"), greys]));
  const dialog = user.page.getByRole("dialog");
  assert.match(await dialog.innerText(), /with “Size” or “Crop”/);
  await dialog.getByLabel("Crop").waitFor();
});
