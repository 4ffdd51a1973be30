/** How a contest problem's lesson ends, and which puzzles it is true of. */
import { hasCosts, kindOf, PLAIN_TRAITS, TRAITS, used, type Puzzle } from "../puzzle/puzzle";

/** What is the same in every language, and then the English that is translated. */
export type Line = readonly [fixed: string, words: string];

export interface Section {
  title: string;
  /** Those that are indented are pseudocode. */
  lines: Line[];
}

export interface Lesson {
  ending: Section[];
  /** By the extension of the file. */
  programs: Record<string, Line[]>;
}

/** The problem whose idea solves this puzzle as it stands, or null. */
export function problemLike(puzzle: Puzzle): string | null {
  if (kindOf(puzzle) === "lamps") return "boj-1034";
  const { states, pattern, wrap, same, holes, locked, ignored, rows, cols } = puzzle;
  const classic =
    kindOf(puzzle) === "grid" &&
    states === 2 &&
    pattern === "plus" &&
    !wrap &&
    !same &&
    !hasCosts(puzzle) &&
    ![holes, locked, ignored].some(used) &&
    TRAITS.every((trait) => puzzle[trait] === PLAIN_TRAITS[trait]);
  if (!classic || rows * cols < 2) return null;
  return rows === 1 ? "boj-2138" : "boj-14939";
}
