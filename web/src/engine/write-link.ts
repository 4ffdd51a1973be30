/** A puzzle as what follows the `#` of a link. */
import { MAX_LINK_LENGTH, optionsOf, type Options } from "../puzzle/link";
import { squeeze } from "../puzzle/packing";
import { hasMechanism, lightCount, PLAIN_TRAITS, type Puzzle } from "../puzzle/puzzle";
import { jsonOf, table } from "./moves";

/** The options that say so much of a mechanism as options can, and what is left of it. */
export function traitOptions(puzzle: Puzzle): [Options, rest: Puzzle] {
  const values = {
    cylinder: ["cylinder", String],
    bothWays: ["both-ways", String],
    maxPresses: ["max-presses", String],
    rule: ["rule", (row: number) => table("rules")[row - 1]?.name ?? ""],
  } as const;
  const options: [string, string][] = [];
  const rest = { ...puzzle };
  for (const trait of Object.keys(values) as (keyof typeof values)[]) {
    const [value, [name, textOf]] = [puzzle[trait], values[trait]];
    if (typeof value !== "number" || value === PLAIN_TRAITS[trait]) continue;
    options.push([name, textOf(value)]);
    rest[trait] = PLAIN_TRAITS[trait];
  }
  return [options, rest];
}

/** Options where they can say it all, since people can read and change those. */
function wholeOf(puzzle: Puzzle): Options {
  const [traits, rest] = traitOptions(puzzle);
  if (!hasMechanism(rest)) return [...optionsOf(puzzle), ...traits];
  const json = jsonOf({ ...puzzle, name: "", par: null });
  return [["puzzle", squeeze(new TextEncoder().encode(json))]];
}

/** Null where it would be too long. */
export function fragmentOf(puzzle: Puzzle, extras: Options = []): string | null {
  if (lightCount(puzzle) > MAX_LINK_LENGTH) return null;
  // The values hold only digits, letters and "/,_?-", which a fragment may carry as they are.
  const text = [...wholeOf(puzzle), ...extras].map((pair) => pair.join("=")).join("&");
  // Chat programs take punctuation at the end for part of the sentence.
  const fragment = /[a-z\d/]$/i.test(text) ? text : `${text}&view=solve`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : null;
}
