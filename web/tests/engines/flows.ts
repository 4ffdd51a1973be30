/** The main flows in Firefox and WebKit. scripts/test-browsers runs this. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scrambled } from "../boards";
import { solved } from "../harness";
import { firefox } from "./firefox";
import { Sandbox } from "./remote";
import { Visitor } from "./visitor";
import { webkit } from "./webkit";

const FLOWS: Record<string, (user: Visitor, folder: string) => Promise<void>> = {
  async "taps enter a board, and the answer and the address follow"(user) {
    await user.open("board=000/000/000");
    await user.tap([1, 3, 4, 7, 8]);
    await user.seesAnswer(4);
    await user.seesCells("presses", "111000001");
    await user.seesAddress("board=010/110/011");
    await user.click("Undo");
    await user.seesCells("state", "010110010");
    await user.reload();
    await user.seesCells("state", "010110010");
  },

  async "an impossible board has its reason and its nearest board"(user) {
    const board = "01000/00100/11000/00100/01110";
    await user.open(`board=${board}`);
    await user.sees(".verdict", /No solution.*Dashed lights/);
    await user.click("Nearest board");
    await user.seesAnswer(solved(["--board", board, "--nearest"]).cost ?? -1);
  },

  async "a big board gets the command's answer, and a long search stops"(user) {
    const board = scrambled(39, 1);
    await user.open(`board=${board}`);
    await user.seesStatus("optimal");
    await user.seesAnswer(solved(["--board", board]).cost ?? -1);
    await user.open(`board=${scrambled(123, 1)}`);
    await user.sees("[data-status=searching] output", /\d/);
    await user.click("Stop");
    await user.seesStatus("feasible");
  },

  async "pasted JSON is solved, and outlasts a reload"(user) {
    const text = '{"start":[1,3],"labels":["N","E","S","W"],"buttons":[[0],[1]]}';
    await user.open("board=0/");
    await user.click("Paste");
    await user.type("dialog textarea", text);
    await user.clickOn("dialog .primary");
    await user.seesAnswer(solved([], text).cost ?? -1);
    await user.sees("html", /^#puzzle=/, "location.hash");
    await user.reload();
    await user.seesCells("state", "13");
  },

  async "a screenshot gives its board"(user, folder) {
    const [board, path] = ["0110/1001/0110/0011/1000", join(folder, "game.jpg")];
    await user.open("board=0/");
    writeFileSync(path, await user.pictureOf(board), "base64");
    await user.click("Paste");
    await user.type("dialog [type=file]:not([capture])", path);
    await user.clickOn("dialog .primary");
    await user.seesCells("state", board.replaceAll("/", ""));
  },

  async "Learn keeps its step, and speaks Korean"(user) {
    await user.open("board=010/110/011&view=learn");
    await user.click("Next");
    await user.sees(".pager", /2 of/);
    await user.reload();
    await user.sees(".pager", /2 of/);
    await user.click("한국어");
    await user.sees(".lesson h2", /[가-힣]/);
    await user.click("English");
  },

  async "a game outlasts a reload, Back and Forward, and hints win it"(user) {
    await user.open("board=010/110/011");
    await user.click("Play");
    await user.sees(".score[aria-busy=false] #par", /\d/);
    await user.click("Play my board");
    await user.seesCells("state", "010110011");
    await user.tap([0]);
    await user.sees("#moves", "1");
    await user.reload();
    await user.travel(-1);
    await user.seesAnswer(4);
    await user.travel(1);
    for (const moves of ["1", "2", "3"]) {
      await user.sees("#moves", moves);
      await user.click("Hint");
      await user.clickOn("[data-presses]");
    }
    await user.sees(".score", /Solved in par/);
  },
};

for (const [engine, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  void test(engine, async (suite) => {
    const sandbox = new Sandbox();
    try {
      const user = new Visitor(await launch(sandbox));
      for (const [name, flow] of Object.entries(FLOWS)) {
        await suite.test(`${engine}: ${name}`, async () => {
          await flow(user, sandbox.home);
          await user.assertNoErrors();
        });
      }
    } finally {
      await sandbox.close();
    }
  });
}
