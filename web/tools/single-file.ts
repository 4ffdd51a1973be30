/** Folds the script and the styles into the page, under a policy that forbids every request. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "./files";

const BUNDLED = ["preact", "@preact/signals", "fflate", "fzstd"];

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// Safari before 16 has no 'wasm-unsafe-eval', and needs 'unsafe-eval' to compile WebAssembly.
const policy = (script: string, style: string) =>
  `default-src 'none'; script-src ${hash(script)} 'unsafe-eval'; style-src ${hash(style)}; ` +
  "worker-src blob:; child-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

function licences(): string {
  const read = (name: string) => readFileSync(join(ROOT, "web/node_modules", name, "LICENSE"));
  return BUNDLED.map((name) => `${name}\n\n${read(name).toString()}`).join("\n");
}

export function singleFile(): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_options, bundle) {
      const take = (extension: string) => {
        const [file, ...others] = Object.values(bundle).filter((each) =>
          each.fileName.endsWith(extension),
        );
        if (!file || others.length > 0) throw new Error(`expected one ${extension} file`);
        Reflect.deleteProperty(bundle, file.fileName);
        return file.type === "chunk" ? file.code : file.source.toString();
      };
      const script = take(".js").replace(/<(?=\/?script|!--)/gi, "\\x3C");
      const style = take(".css");
      const head =
        `<meta http-equiv="Content-Security-Policy" content="${policy(script, style)}" />\n` +
        `<style>${style}</style>\n<script type="module">${script}</script>\n`;
      const page = take(".html")
        .replace(/<script type="module".*<\/script>|<link rel="stylesheet".*>/g, "")
        .replace("</head>", () => `${head}</head>`);
      const source = `${page}<!-- This page includes:\n\n${licences()}-->\n`;
      this.emitFile({ type: "asset", fileName: "index.html", source });
    },
  };
}
