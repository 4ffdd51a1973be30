import assert from "node:assert/strict";
import { command, pageTest, solved, wordsOf } from "./harness";

const squeezed = (text: string) => text.replace(/\s/g, "");

pageTest("the explanation is the command's, and steps both ways with its boards", async (user) => {
  for (const link of ["board=010/110/011", "board=01000/00100/11000/00100/01110"]) {
    await user.visit(`${link}&view=learn`);
    const told = squeezed(command(["explain", ...wordsOf(link)]).out);
    const lesson = user.page.locator(".lesson[aria-busy=false]");
    const boards = () => user.page.locator(".drawings").ariaSnapshot();
    const shown = [];
    while (await user.page.locator(".program").isHidden()) {
      const paragraph = await lesson.locator("p").first().innerText();
      assert.ok(told.includes(squeezed(paragraph)), paragraph);
      shown.push(await boards());
      await user.click("Next");
    }
    assert.ok(await user.button("Next").isDisabled());
    assert.ok(new Set(shown).size > 2);
    for (const earlier of shown.reverse()) {
      await user.click("Back");
      assert.equal(await boards(), earlier);
    }
    assert.ok(await user.button("Back").isDisabled());
    await user.click("Solve");
  }
});

pageTest("lamps and wirings are explained too", async (user) => {
  for (const link of ["board=01/10/10&presses=1", "board=10/&buttons=0,1/1/"]) {
    await user.visit(`${link}&view=learn`);
    await user.page.locator(".lesson h2").waitFor();
    assert.ok(await user.button("Next").isEnabled());
    await user.click("Solve");
  }
});

pageTest("a level has a proven par, undo, and hints that recover", async (user) => {
  await user.open();
  await user.click("Play");
  assert.equal(await user.score("par"), "3");
  const start = await user.lights();
  const { cost, solution = [] } = solved(wordsOf(await user.link()));
  assert.equal(cost, 3);
  const wrong = solution.indexOf(0);
  await user.tap([wrong]);
  assert.equal(await user.score("moves"), "1");
  await user.click("Undo");
  assert.equal(await user.lights(), start);
  await user.tap([wrong]);
  assert.equal(await user.followHints(), 4);
  assert.equal(await user.lights(), "0".repeat(25));
  assert.equal(await user.page.getByRole("status").innerText(), "Solved, 2 over par.");
  await user.click("Restart");
  await user.tap(solution.flatMap((times, at) => (times ? [at] : [])));
  await user.page.getByRole("img", { name: "3 of 3 stars" }).waitFor();
  await user.click("Next level");
  assert.equal(await user.score("par"), "4");
});

pageTest("levels follow other rules, and an impossible par is explained", async (user) => {
  await user.open("board=000/&states=3&buttons=0,1/1,2/2/");
  await user.click("Play");
  assert.equal(await user.score("par"), "3");
  assert.equal(await user.followHints(), 3);
  await user.field("Rules").selectOption("merlin");
  assert.equal(await user.score("par"), "3");
  await user.grid("Target").waitFor();
  const level = await user.lights();
  await user.type("Par", 10);
  await user.page.getByRole("alert").waitFor();
  assert.equal(await user.lights(), level);
});
