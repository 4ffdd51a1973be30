/** pack.ts FOLDER: makes the npm package's tarball there, from package/ and build/wasm. */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { ROOT } from "./files";

const SOURCE = join(ROOT, "web/package");
const STAGE = join(ROOT, "build/npm");
/** The Debian packages whose code the linker puts into the WebAssembly. */
const LINKED = ["wasi-libc", "libclang-rt-14-dev-wasm32"];

const read = (path: string) => readFileSync(resolve(ROOT, path), "utf8");
const write = (path: string, text: string) => writeFileSync(join(STAGE, path), text);

/** The builds for Node and for browsers share the one large file. */
const sharedEmbedded: Plugin = {
  name: "shared-embedded",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/embedded\.js$/ }, () => ({
      path: "./embedded.js",
      external: true,
    })),
};

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: SOURCE,
    entryPoints: [`src/${entry}.ts`],
    bundle: true,
    format: "esm",
    target: "es2021",
    plugins: [sharedEmbedded],
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

async function writeModules(): Promise<void> {
  const script = await bundle("worker", { format: "iife", globalName: "lightsout", minify: true });
  const wasm = readFileSync(join(ROOT, "build/wasm/simd.wasm")).toString("base64");
  write(
    "dist/embedded.js",
    `export const script = ${JSON.stringify(script)};\nexport const wasm = "${wasm}";\n`,
  );
  write("dist/node.js", await bundle("index", { platform: "node" }));
  write("dist/browser.js", await bundle("index", { platform: "browser" }));
  write("dist/engine.js", await bundle("engine", {}));
}

function writeTypes(): void {
  const tsc = join(ROOT, "web/node_modules/.bin/tsc");
  const flags = "--declaration --emitDeclarationOnly --noCheck --strict --module nodenext".split(
    " ",
  );
  const entries = ["src/index.ts", "src/engine.ts"];
  execFileSync(tsc, [...flags, "--rootDir", "src", "--outDir", join(STAGE, "dist"), ...entries], {
    cwd: SOURCE,
    stdio: ["ignore", process.stderr, process.stderr],
  });
}

/** In the checkout the package's entries are its source, which the page compiles. */
function writeManifest(): void {
  const manifest = {
    ...(JSON.parse(read("web/package/package.json")) as object),
    version: /^project\(lightsout VERSION ([\d.]+)/m.exec(read("CMakeLists.txt"))?.[1],
    types: "./dist/index.d.ts",
    imports: undefined,
    exports: {
      ".": {
        types: "./dist/index.d.ts",
        node: "./dist/node.js",
        default: "./dist/browser.js",
      },
      "./engine": { types: "./dist/engine.d.ts", default: "./dist/engine.js" },
    },
  };
  write("package.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

function writeTexts(): void {
  copyFileSync(join(ROOT, "LICENSE"), join(STAGE, "LICENSE"));
  // The other pages of the manual are not in the package.
  write("README.md", read("docs/javascript.md").replace(/\[([^\]]+)\]\([\w-]+\.md[^)]*\)/g, "$1"));
  const notices = LINKED.map(
    (name) => `==== ${name}\n\n${read(`/usr/share/doc/${name}/copyright`)}`,
  );
  write(
    "THIRD-PARTY-NOTICES",
    ["The WebAssembly includes parts of these.\n", ...notices].join("\n"),
  );
}

const folder = resolve(process.argv[2] ?? join(ROOT, "build/package"));
rmSync(STAGE, { recursive: true, force: true });
for (const path of [join(STAGE, "dist"), folder]) mkdirSync(path, { recursive: true });
await writeModules();
writeTypes();
writeManifest();
writeTexts();
const packing = ["pack", "--offline", "--silent", "--pack-destination", folder];
console.log(join(folder, execFileSync("npm", packing, { cwd: STAGE, encoding: "utf8" }).trim()));
