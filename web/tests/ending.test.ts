/** Learn's last step, against the command's lesson and programs. */
import assert from "node:assert/strict";
import type { Driver } from "./driver";
import { command, pageTest } from "./harness";

const squeezed = (text: string) => text.replace(/^\s*- /gm, "").replace(/\s/g, "");

async function lastStep(user: Driver, link: string): Promise<void> {
  await user.open("view=solve");
  await user.visit(`${link}&view=learn&step=999`);
  await user.page.locator(".lesson[aria-busy=false] h2").waitFor();
}

const FAMILIES = [
  ["board=010/110/011", "boj-14939", "##########\n".repeat(10)],
  ["board=00000/&target=11000/", "boj-2138", "5\n00000\n11000\n"],
  ["board=01/10/10&presses=1", "boj-1034", "3 2\n01\n10\n10\n1\n"],
] as const;
const LANGUAGES = [
  ["C++", "c++"],
  ["Java", "java"],
  ["Python", "python"],
] as const;

pageTest("ending: the words and programs are the command's, in both languages", async (user) => {
  for (const lang of ["en", "ko"]) {
    for (const [link, problem, input] of FAMILIES) {
      await lastStep(user, `${link}&lang=${lang}`);
      const words = ["explain", "--problem", problem, "--lang", lang];
      const told = command(words, input).out.split("\n\n").slice(-6, -1).join("\n");
      const shown = await user.page.locator(".lesson > :nth-child(n + 3)").allInnerTexts();
      assert.equal(squeezed(shown.join("\n")), squeezed(told));
      for (const [label, code] of LANGUAGES) {
        await user.choose(label);
        const source = await user.page.locator(".program pre").textContent();
        assert.equal(source, command([...words, "--code", code]).out);
      }
    }
  }
});

pageTest(
  "ending: Copy copies the program, or selects it where that is forbidden",
  async (user) => {
    const source = command(["explain", "--problem", "boj-14939", "--code", "java"]).out;
    await lastStep(user, "size=3");
    await user.choose("Java");
    await user.click("Copy");
    await user.page.getByText("Copied.").waitFor();
    assert.equal(await user.page.evaluate("navigator.clipboard.readText()"), source);
    await user.page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())");
    await user.click("Copy");
    await user.page.getByText("The program is selected.").waitFor();
    const selected = await user.page.evaluate<string>("getSelection().toString()");
    assert.equal(selected.trimEnd(), source.trimEnd());
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("ending: a puzzle that the idea does not solve has none", async (user) => {
  for (const rules of [
    "states=3",
    "wrap=1",
    "cylinder=1",
    "pattern=king",
    "target=same",
    "locked=100/000/000",
    "rule=lit-only",
  ]) {
    await lastStep(user, `board=010/110/011&${rules}`);
    assert.equal(await user.page.locator(".program, .lesson h3").count(), 0, rules);
  }
});
