/** The Korean that the page needs, from the .po files that the command uses too. */
import { readFileSync } from "node:fs";
import { po } from "gettext-parser";
import ts from "typescript";
import { filesUnder } from "./files";
import { lessonMessages } from "./lessons";

const MARKERS = new Set(["_", "P_"]);

/** The English of every `_()` and `P_()` in the page's source, and of its lessons. */
export function pageMessages(): Set<string> {
  const messages = new Set(lessonMessages());
  const visit = (node: ts.Node) => {
    if (ts.isCallExpression(node) && MARKERS.has(node.expression.getText())) {
      const [english] = node.arguments;
      if (english && ts.isStringLiteral(english)) messages.add(english.text);
    }
    ts.forEachChild(node, visit);
  };
  for (const path of filesUnder("web/src", /\.tsx?$/)) {
    visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true));
  }
  return messages;
}

/** Korean has one plural form, which is filed under the English singular. */
export function allKorean(): Map<string, string> {
  const korean = new Map<string, string>();
  for (const path of filesUnder("po", /\.po$/)) {
    for (const entry of Object.values(
      po.parse(readFileSync(path), "utf-8").translations[""] ?? {},
    )) {
      if (entry.msgid && entry.msgstr[0]) korean.set(entry.msgid, entry.msgstr[0]);
    }
  }
  return korean;
}

/** Only what the page says, or what survived into the linked library. */
export function neededKorean(wasm: Buffer): Record<string, string> {
  const page = pageMessages();
  return Object.fromEntries(
    [...allKorean()].filter(([english]) => page.has(english) || wasm.includes(`${english}\0`)),
  );
}
