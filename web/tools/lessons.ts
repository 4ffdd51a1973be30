/** The files under lessons/, which the command prints too. lessons/README.md gives their form. */
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Lesson, Line, Section } from "../src/learn/lesson";
import { filesUnder } from "./files";

const linesOf = (path: string) => readFileSync(path, "utf8").trimEnd().split(/\r?\n/);

const split = (line: string, lead: RegExp): Line => {
  const length = lead.exec(line)?.[0].length ?? line.length;
  return [line.slice(0, length), line.slice(length)];
};

function endingOf(problem: string): Section[] {
  const names = (tag = "") => tag.trim().slice(1).split(",").includes(problem);
  const endings = filesUnder("lessons/endings", /\.txt$/).map(linesOf);
  const sections: Section[] = [];
  for (const tagged of endings.find(([family]) => names(family)) ?? []) {
    const [tag, line] = split(tagged, /^(@\S+ ?)?/);
    if (!line || (tag && !names(tag))) continue;
    if (line.startsWith("# ")) sections.push({ title: line.slice(2), lines: [] });
    else sections.at(-1)?.lines.push(split(line, /^ */));
  }
  return sections;
}

/** Those of the problems that have programs. */
export function lessons(): Record<string, Lesson> {
  const found: Record<string, Lesson> = {};
  for (const path of filesUnder("lessons/programs", /\.(cpp|java|py)$/)) {
    const problem = basename(path, extname(path));
    const { programs } = (found[problem] ??= { ending: endingOf(problem), programs: {} });
    programs[extname(path).slice(1)] = linesOf(path).map((line) => split(line, /^ *(\/\/|#) /));
  }
  return found;
}

export const lessonMessages = (): string[] =>
  Object.values(lessons()).flatMap(({ ending, programs }) => [
    ...ending.map(({ title }) => title),
    ...[...ending.map(({ lines }) => lines), ...Object.values(programs)]
      .flat()
      .flatMap(([, words]) => words || []),
  ]);
