/** The installed package's functions in Node, against the command. */
import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { GenerateOptions, SolveOptions, Source } from "lightsout";
import { PATIENCE_MS } from "../../tests/browser";
import { command } from "../../tests/harness";
import { ENDLESS, lightsout } from "./project";

const { convert, explain, generate, Refusal, solve, verify } = lightsout;

const linesOf = (words: string, input = "") =>
  command(words.trim().split(" "), input)
    .out.trim()
    .split("\n")
    .map((line) => JSON.parse(line) as object);

const DIALS = "states: 4\nstart: 1 3 2\nRed: 1, 2\nBlue: 2, 3(-1)\nGreen: 3\n";

const PUZZLES: [Source, SolveOptions, string][] = [
  ["010/110/011", { states: 4 }, "--states 4"],
  ["10000/00000/00000/00000/00000", {}, ""],
  ["10000/00000/00000/00000/00000", { nearest: true }, "--nearest"],
  [null, { size: [4, 6], wrap: true, cylinder: undefined }, "--size 4x6 --wrap"],
  [null, { size: 7, any: true, timeLimit: Infinity }, "--size 7 --any"],
  ["110/011", { preset: "gale-berlekamp", size: "2x3" }, "--preset gale-berlekamp --size 2x3"],
  ["120/", { states: [2, 3, 5], bothWays: true }, "--states 2,3,5 --both-ways"],
  ["110/100", { pattern: "triangle", rule: "lit-only" }, "--pattern triangle --rule lit-only"],
  ["12/21", { states: 3, maxPresses: 1 }, "--states 3 --max-presses 1"],
  [
    "11/01",
    {
      target: [
        [1, null],
        [0, 0],
      ],
      locked: [
        [0, 1],
        [0, 0],
      ],
    },
    "--target 1?/00 --locked 01/00",
  ],
  [
    "12/21",
    {
      states: 3,
      pattern: [
        [0, -1, 0],
        [1, 1, 1],
        [0, 0, 0],
      ],
    },
    "--states 3 --pattern 0,-1,0/1,1,1/0,0,0",
  ],
  [["010", "110"], {}, ""],
  [{ name: "등불", start: [1, 1], buttons: [[0], [1], [0, 1]], costs: [1, 1, 3] }, {}, ""],
  [DIALS, { bothWays: true }, "--both-ways"],
];

test("calls: solve and convert give what the command gives, many at once", async () => {
  const compare = async ([puzzle, options, flags]: (typeof PUZZLES)[number]) => {
    const text = typeof puzzle === "string" ? puzzle : puzzle ? JSON.stringify(puzzle) : "";
    const [expected] = linesOf(`solve --json ${flags}`, text);
    const result = await solve(puzzle, { ...options, quiet: true });
    assert.deepEqual({ ...result, method: 0 }, { ...expected, method: 0 });
    if (options.any || options.nearest) return;
    const read = await convert(puzzle, { ...options, quiet: true });
    assert.deepEqual([read], linesOf(`convert ${flags}`, text));
  };
  await Promise.all(PUZZLES.map(compare));
  assert.deepEqual((await convert([Int8Array.of(0, 1), [null, 2]], { states: 3 })).start, [
    0,
    1,
    null,
    2,
  ]);
  assert.equal((await solve(null, { size: 19, anyFewest: true })).presses, 141);
  assert.equal((await solve({ rows: 2, cols: 2, start: Uint8Array.of(1, 1, 1, 0) })).presses, 1);
});

test("calls: a seed gives the command's levels", async () => {
  const orders: [GenerateOptions, string][] = [
    [{ par: 8, levels: 3, seed: 2 ** 40 }, `--par 8 --levels 3 --seed ${2 ** 40}`],
    [{ size: 4, states: 3, symmetry: "both", seed: 0 }, "--size 4 --states 3 --symmetry both"],
    [{ rules: "000/000", par: 2, levels: 99, seed: 1 }, "--size 2x3 --par 2 --levels 99 --seed 1"],
  ];
  for (const [options, flags] of orders) {
    assert.deepEqual(await generate(options), linesOf(`generate --json ${flags}`));
  }
  assert.notDeepEqual(await generate({ size: 9 }), await generate({ size: 9 }));
});

test("calls: verify replays presses, and explain gives steps", async () => {
  assert.deepEqual(await verify("11/10", Uint8Array.of(1, 0, 0, 0)), { valid: true });
  assert.deepEqual(await verify("11/11", [1, 0, 0, 0]), {
    valid: false,
    reason: "1 light ends wrong",
  });
  assert.equal((await verify("11/10", [1, 0, 0])).valid, false);
  assert.equal((await verify("11/10", [0], { rule: "lit-only" })).valid, true);
  assert.match((await verify("11/10", [3, 3, 0], { rule: "lit-only" })).reason ?? "", /press/);
  const [first] = await explain("010/110/011");
  assert.equal(first?.title, "The puzzle");
  assert.deepEqual(first.drawings[0]?.lights, Uint8Array.of(0, 1, 0, 1, 1, 0, 0, 1, 1));
});

test("calls: a mistake is refused by name, and never read as another puzzle", async () => {
  const wrongly = (puzzle: unknown, options?: object) => () => solve(puzzle as Source, options);
  const mistakes: [() => Promise<unknown>, RegExp][] = [
    [wrongly("1/", { time_limit: 1 }), /no option `time_limit`/],
    [wrongly("1/", { each: true }), /no option `each`/],
    [wrongly("1/", { timeLimit: "5" }), /`timeLimit` takes seconds.*"5"/],
    [wrongly("1/", { timeLimit: NaN }), /`timeLimit` takes/],
    [wrongly("1/", { maxPresses: 1.5 }), /`maxPresses` takes/],
    [wrongly("1/", { bothWays: "yes" }), /`bothWays` takes/],
    [wrongly("1/", { nearest: "no" }), /`nearest` takes/],
    [wrongly("1/", { any: true, nearest: true }), /together/],
    [wrongly("1/", { signal: new AbortController() }), /`signal` takes/],
    [wrongly("1/", { signal: true }), /`signal` takes/],
    [wrongly("1/", { labels: ["a,b", "c"] }), /no comma/],
    [wrongly("1/", { pattern: "plus\0" }), /NUL/],
    [wrongly("1/", { states: {} }), /`states` takes/],
    [wrongly("1/", { preset: 7 }), /preset/],
    [wrongly("010\n11\n"), /^line 2/],
    [wrongly("{"), /JSON/],
    [wrongly(undefined), /not undefined/],
    [wrongly(Buffer.from("11/10")), /not bytes/],
    [wrongly([[1, NaN]]), /NaN/],
    [wrongly([[1, undefined]]), /undefined/],
    [wrongly([Array(2)]), /undefined/],
    [wrongly({ start: [1], buttons: [new Set([0])] }), /Set/],
    [wrongly({ start: [[1, 0]], bothWays: true }), /unknown key "bothWays"/],
    [wrongly('{"start": [[1]]}\n{"start": [[0]]}'), /more follows/],
    [() => generate({ par: 16 }), /maximum is 15/],
    [() => generate({ levels: 0 }), /`levels` takes/],
    [() => verify("1/", [0.5]), /`presses` takes/],
  ];
  for (const [call, message] of mistakes) {
    await assert.rejects(call, Refusal);
    await assert.rejects(call, { message });
  }
  await assert.rejects(solve("XO/OX"), {
    remedies: [
      ["on", "X"],
      ["on", "O"],
    ],
  });
});

test("calls: what was passed over is told, unless quiet", async (t) => {
  const warn = t.mock.method(console, "warn", () => undefined);
  const table = ",a,b\n0,1,1\n1,1,0\n";
  await solve(table, { quiet: true });
  await solve("11/10");
  assert.equal(warn.mock.callCount(), 0);
  assert.equal((await solve(table)).presses, 1);
  assert.match(String(warn.mock.calls[0]?.arguments[0]), /passed over/);
});

test("calls: a time limit gives the best so far, which works", async () => {
  const { status, solution = [] } = await solve(null, { ...ENDLESS, timeLimit: 0.3 });
  assert.equal(status, "feasible");
  assert.equal((await verify(null, solution, { size: ENDLESS.size })).valid, true);
});

test("calls: an abort frees the workers for later calls", { timeout: PATIENCE_MS }, async () => {
  await assert.rejects(solve("1/", { signal: AbortSignal.abort("early") }), /^early$/);
  const controller = new AbortController();
  const { signal } = controller;
  await solve("1/", { signal });
  assert.deepEqual(getEventListeners(signal, "abort"), []);

  // More than run at a time, so some are still waiting, as is the call after them.
  const searches = Array.from({ length: 5 }, () => solve(null, { ...ENDLESS, signal }));
  const later = solve("010/110/011");
  await sleep(300);
  controller.abort();
  await Promise.all(searches.map((search) => assert.rejects(search, { name: "AbortError" })));
  assert.equal((await later).presses, 4);
});
