/** Whole programs in a user's project. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/files";
import { ENDLESS, PROJECT, run, save, tool } from "./project";

const guide = readFileSync(join(ROOT, "docs/javascript.md"), "utf8");
const examples = Array.from(guide.matchAll(/^```js\n(.*?)^```/gms), ([, code = ""], index) => ({
  path: save(`example-${index + 1}.js`, code),
  output: Array.from(code.matchAll(/console\.log.*; \/\/ (.*\n)/g), ([, line]) => line).join(""),
}));

/** The first call is long, so that there is a worker, and the second goes to it. */
const FIVE = `import { solve } from "lightsout";
  await solve(null, { size: ${ENDLESS.size}, timeLimit: 0.2 });
  console.log((await solve(null, { size: 5 })).presses);`;

test("project: the guide's examples print what it says, and then exit", () => {
  assert.ok(examples.length >= 4);
  for (const { path, output } of examples) {
    const { stdout, stderr } = run(process.execPath, path);
    assert.ok(output);
    assert.equal(stdout + stderr, output);
  }
});

test("project: tsc accepts the examples, and refuses mistakes", () => {
  const typed = save(
    "typed.ts",
    `import { generate, solve, type Puzzle, type Result } from "lightsout";
    const levels: Puzzle[] = await generate({ rules: [[0, null]], symmetry: "none" });
    const result: Result = await solve({ ...levels[0], start: new Uint8Array(2) });
    if (result.status === "optimal") result.solution.length satisfies number;
    // @ts-expect-error
    result.solution.length;
    // @ts-expect-error
    await solve("1/", { time_limit: 1 });
    // @ts-expect-error
    await solve({ rows: 2 });
    export { Library } from "lightsout/engine";`,
  );
  const flags = "--noEmit --strict --allowJs --checkJs --target es2022 --module nodenext";
  run(tool("tsc"), ...flags.split(" "), typed, ...examples.map(({ path }) => path));
});

test("project: a worker runs under Node's flags and from a bundle, and lets Node exit", () => {
  assert.equal(run(process.execPath, "--input-type=module", "--eval", FIVE).stdout, "15\n");
  const flags = ["--bundle", "--platform=node", "--format=esm", "--outfile=bundled.js"];
  run(tool("esbuild"), save("five.js", FIVE), ...flags);
  assert.equal(run(process.execPath, "bundled.js").stdout, "15\n");
});

test("project: the package carries its licences", () => {
  const read = (name: string) =>
    readFileSync(join(PROJECT, "node_modules/lightsout", name), "utf8");
  assert.equal(read("LICENSE"), readFileSync(join(ROOT, "LICENSE"), "utf8"));
  assert.match(read("THIRD-PARTY-NOTICES"), /musl.*LLVM/s);
});
