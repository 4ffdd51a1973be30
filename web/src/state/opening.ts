/** Brings in puzzles from links, presets, pasted text and files. A failure leaves the board alone. */
import { batch, signal } from "@preact/signals";
import { playedForNearest } from "../engine/moves";
import { Latest, run } from "../engine/pool";
import type { Source } from "../engine/read";
import { wholeNumber } from "../engine/read-link";
import type { Reading } from "../engine/reader";
import { _ } from "../i18n";
import { rulesOf } from "../puzzle/link";
import { nearest, nearestRules, page, PAGES, replace, step } from "./document";
import { playLinkedBoard } from "./game";
import { language } from "./preferences";
import { chooseTool } from "./tools";

const MAX_STEP = 1_000_000;

/** A link that could not be read, kept for the user to mend. */
export const refused = signal<{ message: string; text: string } | null>(null);
export const lastRead = signal<Reading | null>(null);
export const opening = signal(false);

const latest = new Latest();

function oneOf<Value extends string>(name: string, value: string, values: readonly Value[]): Value {
  const found = values.find((each) => each === value);
  if (found !== undefined) return found;
  throw new Error(_("%s in a link must be one of: %s", name, values.join(", ")));
}

/** The names in a link that are about the page, and not about the puzzle. */
export const PAGE_OPTIONS = ["lang", "view", "nearest", "step"];

/** Rejects with the message to show. `known` is the source's puzzle, where that is read already. */
export async function open(source: Source, known?: Reading): Promise<void> {
  const signal = latest.renew();
  const given = new Map(source.options);
  const take = <Value extends string>(name: string, values: readonly Value[], usual: Value) => {
    const value = oneOf(name, given.get(name) ?? usual, values);
    given.delete(name);
    return value;
  };
  opening.value = true;
  try {
    language.value = take("lang", ["en", "ko"], language.value);
    const wanted = take("view", PAGES, page.value === "play" ? "solve" : page.value);
    const usual = playedForNearest(given.get("preset") ?? "") ? "1" : "0";
    const wantsNearest = take("nearest", ["0", "1"], usual) === "1";
    const wantedStep = Number(wholeNumber("step", given.get("step") ?? "1", 1, MAX_STEP)) - 1;
    given.delete("step");
    // A link may name only a view or a language.
    const hasPuzzle = source.data !== undefined || given.size > 0;
    const read =
      known ?? (hasPuzzle ? await run("read", { ...source, options: [...given] }, signal) : null);
    batch(() => {
      if (read) {
        replace(read.puzzle);
        chooseTool("lights");
        lastRead.value = read;
        nearestRules.value = usual === "1" ? rulesOf(read.puzzle) : null;
        nearest.value = wantsNearest;
        if (wanted === "play" && read.puzzle.flips === null) playLinkedBoard();
      }
      if (wantedStep > 0) step.value = wantedStep;
      refused.value = null;
      page.value = wanted;
    });
  } finally {
    opening.value = false;
  }
}

/** Whatever was being opened, or was refused, is no longer wanted. */
export function dropOpening(): void {
  latest.renew();
  opening.value = false;
  refused.value = null;
}
