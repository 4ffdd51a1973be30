/** Pictures of games: the grid over them, putting it right, and the presses on them. */
import assert from "node:assert/strict";
import axe from "axe-core";
import { PHONE } from "./browser";
import type { Driver } from "./driver";
import { pageTest, solved } from "./harness";
import { transfer } from "./transfer";

const START = "board=10/01";
const READ = "What was read";
const PRESSES = "Presses on your picture";
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const [WIDTH, HEIGHT, PITCH] = [500, 600, 70];
const BOARD = "0110/1001/0110/0011/1000";
const CORNERS = ["Top left", "Top right", "Bottom right", "Bottom left"];

type Point = [x: number, y: number];

const cellsOf = (board: string) => board.replaceAll("/", "");

/** A game in the middle of the picture, turned clockwise by `turn` radians. */
async function game(user: Driver, board: string, { type = "image/png", turn = 0 } = {}) {
  const rows = board.split("/");
  const [left, top] = [(-PITCH * (rows[0]?.length ?? 0)) / 2, (-PITCH * rows.length) / 2];
  const base64 = await user.page.evaluate(
    ({ rows, type, turn, left, top, width, height, pitch }) => {
      const colours: Record<string, string> = { 0: "#556", 1: "#fd4", b: "#25d", _: "#223" };
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      if (!context) throw new Error("no canvas");
      context.fillStyle = "#223";
      context.fillRect(0, 0, width, height);
      context.translate(width / 2, height / 2);
      context.rotate(turn);
      rows.forEach((cells, row) => {
        Array.from(cells).forEach((cell, col) => {
          context.fillStyle = colours[cell] ?? "";
          context.fillRect(left + col * pitch + 5, top + row * pitch + 5, pitch - 10, pitch - 10);
        });
      });
      return canvas.toDataURL(type).replace(/.*,/, "");
    },
    { rows, type, turn, left, top, width: WIDTH, height: HEIGHT, pitch: PITCH },
  );
  const turned = (x: number, y: number): Point => [
    WIDTH / 2 + x * Math.cos(turn) - y * Math.sin(turn),
    HEIGHT / 2 + x * Math.sin(turn) + y * Math.cos(turn),
  ];
  const corners = [turned(left, top), turned(-left, top), turned(-left, -top), turned(left, -top)];
  return { file: Buffer.from(base64, "base64"), corners };
}

const handle = (user: Driver, corner: number) => user.button(`${CORNERS[corner] ?? ""} corner`);
const advice = (user: Driver) => user.page.locator(".advice").innerText();

async function shown(user: Driver): Promise<string> {
  await user.afterReading();
  return (await user.drawn("state", READ)).join("");
}

/** Where a handle can be held, and where that must go for its corner to be at `to`. */
async function wayTo(user: Driver, corner: number, to: Point): Promise<[Point, Point]> {
  return handle(user, corner).evaluate(
    (element: HTMLElement, { to, width }): [Point, Point] => {
      const { x, y, width: side } = element.getBoundingClientRect();
      const scale = (element.parentElement?.clientWidth ?? 0) / width;
      const [gripX, gripY] = [x + side / 2, y + side / 2];
      return [
        [gripX, gripY],
        [gripX + to[0] * scale - element.offsetLeft, gripY + to[1] * scale - element.offsetTop],
      ];
    },
    { to, width: WIDTH },
  );
}

async function dragByMouse(user: Driver, [from, to]: [Point, Point]): Promise<void> {
  const { mouse } = user.page;
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

async function dragByFinger(user: Driver, [from, to]: [Point, Point]): Promise<void> {
  const screen = await user.page.context().newCDPSession(user.page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y]) => ({ x, y })),
    });
  await touch("touchStart", from);
  // Chromium passes on no move until the finger has gone some way.
  await touch("touchMove", [from[0], from[1] + 30]);
  await touch("touchMove", to);
  await touch("touchEnd");
}

async function setSize(user: Driver, label: string, size: number): Promise<void> {
  const field = user.page.getByRole("dialog").getByLabel(label, { exact: true });
  await field.fill(String(size));
  await field.press("Enter");
}

pageTest("a picture that is dropped, pasted or opened is read, in any format", async (user) => {
  const ways = {
    "image/png": (file: Buffer) => transfer(user, "paste", file),
    "image/jpeg": (file: Buffer) => transfer(user, "drop", file),
    "image/webp": (buffer: Buffer) =>
      user.field("Picture").setInputFiles({ name: "game", mimeType: "image/webp", buffer }),
  };
  for (const [type, bring] of Object.entries(ways)) {
    await user.open(START);
    await bring((await game(user, BOARD, { type })).file);
    assert.equal(await shown(user), cellsOf(BOARD), type);
    assert.equal(await user.lights(), "1001");
    assert.equal(await user.accept(), null);
    assert.equal(await user.link(), `board=${BOARD}`);
  }
});

pageTest("a picture numbers its presses under a rule of order", async (user) => {
  await user.open(START);
  assert.equal(await user.paste((await game(user, BOARD)).file), null);
  await user.page.getByText("More rules").click();
  await user.select("Order of presses", "1");
  await user.status();
  const { order = [] } = solved([`--board=${BOARD}`, "--rule=lit-only"]);
  assert.match((await user.cell(order[0] ?? -1, PRESSES).textContent()) ?? "", /^1(,|$)/);
});

pageTest("a picture from a camera held sideways is read and shown upright", async (user) => {
  // An EXIF segment whose one entry says: turn a quarter clockwise.
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const turned = cellsOf("10010/00101/01101/01010");
  await user.open(START);
  const { file } = await game(user, BOARD, { type: "image/jpeg" });
  await user.offer(
    Buffer.concat([file.subarray(0, 2), Buffer.from(exif, "hex"), file.subarray(2)]),
  );
  assert.equal(await shown(user), turned);
  await handle(user, 0).press("ArrowLeft");
  assert.equal(await shown(user), turned);
  await user.click("Whole picture");
  const box = await user.page.locator(".photo").boundingBox();
  assert.ok(box && box.width > box.height);
});

pageTest("a picture shows the presses on its cells, until the board is another", async (user) => {
  await user.open(START);
  assert.equal(await user.paste((await game(user, BOARD)).file), null);
  await user.status();
  const { solution } = solved([`--board=${BOARD}`]);
  assert.deepEqual(await user.drawn("presses", PRESSES), solution);
  const underRings = await user.page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>(".photo canvas");
    const box = canvas?.getBoundingClientRect();
    return Array.from(document.querySelectorAll(".ring"), (ring) => {
      const { x, y, width, height } = ring.getBoundingClientRect();
      if (!canvas || !box) return -1;
      const scale = canvas.width / box.width;
      const [across, down] = [(x + width / 2 - box.x) * scale, (y + height / 2 - box.y) * scale];
      return canvas.getContext("2d")?.getImageData(across, down, 1, 1).data[0];
    });
  });
  const reds = Array.from(cellsOf(BOARD), (cell) => (cell === "1" ? 0xff : 0x55));
  assert.deepEqual(
    underRings,
    reds.filter((_red, at) => solution?.[at]),
  );
  await user.tap([0]);
  assert.equal(await user.grid(PRESSES).count(), 0);
  await user.click("Undo");
  await user.grid(PRESSES).waitFor();
  await user.click("Mend the reading");
  await user.tap([1], READ);
  assert.equal(await user.accept(), null);
  assert.equal(await user.lights(), `00${cellsOf(BOARD).slice(2)}`);
  await user.open(START);
  assert.equal(await user.page.locator(".photo").count(), 0);
});

pageTest("a picture's unsure cell is marked, and taps and keys mend cells", async (user) => {
  await user.open(START);
  await user.offer((await game(user, "0110/10b1/0011/1000")).file);
  const unsure = user.page.locator("[data-unsure]");
  assert.equal(await unsure.getAttribute("aria-label"), "Row 2, column 3: dark, unsure");
  assert.match(await advice(user), /^1 cell is unsure/);
  await user.tap([6], READ);
  assert.equal(await unsure.count(), 0);
  await user.page.keyboard.press("ArrowDown");
  await user.page.keyboard.press("Space");
  assert.equal(await shown(user), cellsOf("0110/1011/0001/1000"));
  await user.page.getByLabel("A tap makes a hole").check();
  await user.tap([0], READ);
  await user.click("Swap lit and unlit");
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=_001/0100/1110/0111");
});

pageTest("a picture's colours can be put in the game's order", async (user) => {
  await user.open(START);
  await user.offer((await game(user, "01b0/b100/0b11")).file);
  assert.equal(await shown(user), cellsOf("0210/1200/0122"));
  await user.click("Reverse");
  assert.equal(await shown(user), cellsOf("0120/2100/0211"));
  await user.click("Shift");
  await handle(user, 0).press("ArrowLeft");
  assert.equal(await user.accept(), null);
  assert.equal(await user.link(), "board=1201/0211/1022&states=3");
});

pageTest("a picture's grid is resized by its fields and the arrow keys", async (user) => {
  await user.open(START);
  await user.offer((await game(user, BOARD)).file);
  await user.click("Whole picture");
  // Each is a twentieth of the picture's height, so two take off most of a row.
  for (const corner of [2, 2, 3, 3]) await handle(user, corner).press("Shift+ArrowUp");
  await setSize(user, "Rows", 4);
  assert.equal(await shown(user), cellsOf(BOARD).slice(0, 16));
});

for (const [by, drag, device] of [
  ["mouse", dragByMouse, {}],
  ["finger", dragByFinger, SMALL_PHONE],
] as const) {
  pageTest(
    `a picture in which nothing is found has its corners placed by ${by}`,
    async (user) => {
      await user.open(START);
      const { file, corners } = await game(user, BOARD, { turn: 0.5 });
      await user.offer(file);
      assert.match(await advice(user), /^No board was found/);
      assert.equal(await user.button("Use this board").getAttribute("aria-disabled"), "true");
      await setSize(user, "Columns", 4);
      for (const [corner, to] of corners.entries()) await drag(user, await wayTo(user, corner, to));
      assert.equal(await shown(user), cellsOf(BOARD));
      assert.equal(await user.accept(), null);
      assert.equal(await user.link(), `board=${BOARD}`);
    },
    device,
  );
}

pageTest("a picture that is a large PNG can still be one pixel a light", async (user) => {
  await user.open(START);
  await user.offer((await game(user, BOARD)).file);
  await user.click("Read each pixel as a light");
  await user.afterReading();
  assert.equal(await user.page.locator(".read figcaption").innerText(), `${HEIGHT}×${WIDTH}`);
});

pageTest(
  "a picture fits a small phone in Korean, and axe finds nothing",
  async (user) => {
    const assertFits = async (...selectors: string[]) => {
      const { violations } = await user.page.evaluate<axe.AxeResults>("axe.run()");
      assert.deepEqual(
        violations.map(({ id }) => id),
        [],
      );
      for (const selector of selectors) {
        const box = await user.page.locator(selector).boundingBox();
        assert.ok(box && box.x >= 0 && box.x + box.width <= 360, selector);
        assert.ok(box.y >= 0 && box.y + box.height <= 640, selector);
      }
    };
    await user.open(START);
    await user.page.evaluate(axe.source);
    await user.offer((await game(user, BOARD)).file);
    assert.match(await advice(user), /[가-힣]/);
    await assertFits(".photo", "dialog .trio", "dialog .primary");
    assert.equal(await user.accept(), null);
    await user.status();
    await assertFits(".verdict", ".photo");
  },
  { ...SMALL_PHONE, locale: "ko-KR" },
);

pageTest("a picture shows the dashed lights of an impossible board", async (user) => {
  await user.open(START);
  await user.paste((await game(user, "01000/00100/11000/00100/01110")).file);
  assert.equal(await user.status(), "impossible");
  assert.equal(await user.grid(PRESSES).locator(".doubt").count(), 12);
});
