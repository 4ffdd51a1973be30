/** Brings in puzzles from links, presets, pasted text and files. A failure leaves the board alone. */
import { batch, effect, signal } from "@preact/signals";
import { playedForNearest } from "../engine/moves";
import { Latest, messageOf, run } from "../engine/pool";
import type { Source } from "../engine/read";
import type { Reading } from "../engine/reader";
import { _ } from "../i18n";
import { fragmentOf, parseFragment, type Options } from "../puzzle/link";
import { nearest, page, PAGES, puzzle, replace } from "./document";
import { playOwnBoard } from "./game";
import { language } from "./preferences";

/** Safari allows only so many changes of address a minute. */
const ADDRESS_DELAY_MS = 300;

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

/** Rejects with the message to show. */
export async function open(source: Source): Promise<void> {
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
    const read = await run("read", { ...source, options: [...given] }, signal);
    batch(() => {
      replace(read.puzzle);
      lastRead.value = read;
      nearest.value = wantsNearest;
      refused.value = null;
      if (wanted === "play" && read.puzzle.flips === null) playOwnBoard();
      page.value = wanted;
    });
  } finally {
    opening.value = false;
  }
}

let addressTimer: number | undefined;

async function openAddress(): Promise<void> {
  const text = location.hash;
  clearTimeout(addressTimer);
  try {
    if (text) await open({ options: parseFragment(text.slice(1)) });
    // The link stays as it was written until the puzzle is edited.
    clearTimeout(addressTimer);
  } catch (error) {
    refused.value = { message: messageOf(error), text };
  }
}

export const extras = (): Options => (nearest.value ? [["nearest", "1"]] : []);

/** Opens the link in the address bar, now and when it changes, and keeps it up with the edits. */
export async function followAddress(): Promise<void> {
  effect(() => {
    const [now, more, seen] = [puzzle.value, extras(), location.hash];
    clearTimeout(addressTimer);
    addressTimer = window.setTimeout(() => {
      // A link that has just come, and whose event is still on its way, must not be overwritten.
      if (location.hash === seen) history.replaceState(null, "", `#${fragmentOf(now, more) ?? ""}`);
    }, ADDRESS_DELAY_MS);
  });
  const first = location.hash;
  await openAddress();
  addEventListener("hashchange", () => void openAddress());
  if (location.hash !== first) void openAddress();
}
