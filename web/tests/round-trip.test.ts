/** Seeded puzzles of every kind come back unchanged from JSON and from links. */
import assert from "node:assert/strict";
import { boardOf, repeat, seeded } from "./boards";
import type { Driver } from "./driver";
import { command, pageTest } from "./harness";

const CASES = 30 * Number(process.env.LIGHTSOUT_TEST_SCALE ?? 1);
const WORDS = ["a&b=c", "달", "<i>", "50%", "x_", "é?", 'say "hi"', "#1", "N/S", "a,b"];
const PATTERNS = ["plus", "x", "king", "rowcol", "hex", "triangle", "110/011/000"];

type Random = ReturnType<typeof seeded>;

function randomPuzzle(random: Random): object {
  const sometimes = <T>(value: () => T, odds = 4) => (random(odds) ? undefined : value());
  const pick = <T>(values: readonly T[]) => values[random(values.length)];
  const [rows, cols, layers] = [1 + random(3), 1 + random(3), sometimes(() => 2, 8)];
  const lights = rows * cols * (layers ?? 1);
  const wired = !layers && random(3) === 0;
  const rule = sometimes(() => pick(["lit-only", "unlit-only", "alternating"]), 7);
  const buttons = wired && !rule ? random(4) : lights;
  const states = rule ? 2 : (pick([2, 2, 3, 4, 12]) ?? 2);
  const dials = rule ? undefined : sometimes(() => repeat(lights, () => 2 + random(states)), 7);
  const holes = repeat(lights, (at) => !wired && at > 0 && random(8) === 0);
  const state = (at: number) => (holes[at] ? null : random(dials?.[at] ?? states));
  const words = (count: number) => repeat(count, (at) => `${pick(WORDS) ?? ""}${at}`);
  const each = <T>(value: () => T) => (random(2) ? value() : repeat(buttons, value));
  const wiring = () => ({
    layout: rows > 1 ? [rows, cols] : undefined,
    buttons: repeat(buttons, (at) => {
      const reach = repeat(random(4), () => random(lights));
      return sometimes(() => ({ name: words(at + 1)[at], lights: reach }), 10) ?? reach;
    }),
  });
  const grid = () => ({
    rows,
    cols,
    layers,
    pattern: layers ? undefined : pick(PATTERNS),
    ...(layers ? {} : pick([{}, {}, { wrap: true }, { cylinder: true }])),
    locked: sometimes(() => holes.map((hole) => (hole ? 0 : random(2)))),
  });
  return {
    ...(wired ? wiring() : grid()),
    states: dials ?? states,
    start: repeat(lights, state),
    target: pick([undefined, "same", repeat(lights, (at) => (random(3) ? state(at) : null))]),
    costs: sometimes(() => repeat(buttons, () => 1 + random(9))),
    rule,
    both_ways: rule ? undefined : sometimes(() => each(() => random(2) === 0), 5),
    max_presses: rule ? undefined : sometimes(() => each(() => random(3)), 5),
    labels: dials ? undefined : sometimes(() => words(states), 8),
    names: sometimes(() => words(lights), 8),
  };
}

/** A hole's target means nothing, and a link does not carry it. */
function meaningOf(json: string): object {
  const { start, target, ...rest } = JSON.parse(json) as { start: unknown[]; target?: unknown };
  const wanted = (at: number): unknown => (Array.isArray(target) ? target[at] : (target ?? 0));
  return { ...rest, start, target: start.map((state, at) => state !== null && wanted(at)) };
}

/** Something else is opened first, so that a link which does nothing cannot pass. */
async function follow(user: Driver, link: string): Promise<void> {
  assert.match(link, /^[\w=&/,?-]*[a-z\d/]$/i, "a chat program would cut this link");
  await user.visit("board=1/");
  await user.visit(link);
  assert.equal(await user.page.getByRole("alert").count(), 0, link);
}

pageTest("round trip: JSON and links give back the puzzle that the command reads", async (user) => {
  const random = seeded(16);
  const forms = new Set<string>();
  await user.open();
  for (let read = 0; read < CASES;) {
    const text = JSON.stringify(randomPuzzle(random));
    const { code, out } = command(["convert"], text);
    const complaint = await user.paste(text);
    assert.equal(complaint === null, code === 0, `${text}: ${complaint ?? ""}`);
    if (complaint) continue;
    read++;
    assert.equal(await user.saved("Puzzle (JSON)"), out, text);
    const link = await user.link();
    await follow(user, link);
    assert.deepEqual(meaningOf(await user.saved("Puzzle (JSON)")), meaningOf(out), link);
    forms.add(link.slice(0, link.indexOf("=")));
  }
  assert.deepEqual(forms, new Set(["board", "puzzle"]));
});

pageTest("round trip: lamps come back from their links", async (user) => {
  const random = seeded(17);
  await user.open();
  for (const flips of [0n, 1n, 1000n, 2n ** 53n + 1n, 2n ** 63n - 1n]) {
    const link = `board=${boardOf(1 + random(6), 1 + random(6), () => random(2))}&presses=${flips}`;
    await follow(user, link);
    assert.equal(await user.link(), link);
  }
});

pageTest("round trip: a link never ends in punctuation, and a cut one is refused", async (user) => {
  for (const link of ["board=11/1_", "board=11/11&target=00/1?", "board=11/&buttons="]) {
    await user.open(link);
    assert.equal(await user.link(), `${link}&view=solve`);
  }
  await user.open("board=NE/SW&labels=NESW");
  const link = await user.link();
  assert.equal(await user.paste(`https://example.org/#${link}`), null);
  assert.equal(await user.link(), link);
  await user.open("board=10/01");
  for (const length of [7, 8, 20, link.length >> 1, link.length - 2]) {
    await user.visit(link.slice(0, length));
    assert.match(await user.page.getByRole("alert").innerText(), /cut short/);
    assert.equal(await user.lights(), "1001");
  }
});
