/** The names in a link for which the library's reader has no option. */
import { Refusal, type Library } from "lightsout/engine";
import { _ } from "../i18n";
import { MAX_LINK_LENGTH } from "../puzzle/link";
import { unsqueeze } from "../puzzle/packing";
import { buttonCount, used, type Puzzle } from "../puzzle/puzzle";
import { toHandle } from "./puzzles";
import type { Source } from "./read";

export const LINK_ONLY = ["buttons", "costs", "presses"];

export function wholeNumber(name: string, text: string, least: number, most: number | bigint) {
  const number = /^\d+$/.test(text) ? BigInt(text) : -1n;
  if (number >= least && number <= most) return number;
  throw new Refusal(_("%s takes numbers from %s to %s, not “%s”", name, least, most, text));
}

const numbers = (name: string, text: string, least: number, most: number) =>
  text ? text.split(",").map((each) => Number(wholeNumber(name, each, least, most))) : [];

/** "0,1/1,2/": each button's lights, with a slash after it that the last may leave out. */
function withButtons(board: Puzzle, wiring: string | undefined): Puzzle {
  if (wiring === undefined) return board;
  if (board.pattern !== "plus" || board.wrap || used(board.holes) || used(board.locked)) {
    throw new Refusal(_("a link with buttons cannot have a pattern, wrap, holes or locks"));
  }
  if (board.cylinder || board.layers !== 1) {
    throw new Refusal(_("a link with buttons cannot have layers or joined edges"));
  }
  const lists = wiring.split("/");
  if (lists[lists.length - 1] === "") lists.pop();
  const buttons = lists.map((list) => numbers("buttons", list, 0, board.start.length - 1));
  return { ...board, buttons, costs: null };
}

export function withLinkOnly(
  library: Library,
  board: Puzzle,
  given: ReadonlyMap<string, string>,
): Puzzle {
  const wired = withButtons(board, given.get("buttons"));
  if (wired !== board) toHandle(library, wired);
  const prices = given.get("costs");
  if (prices === undefined) return wired;
  const costs = numbers("costs", prices, 1, library.limit("cost"));
  if (costs.length === buttonCount(wired)) return { ...wired, costs };
  throw new Refusal(_("a link needs one cost for each of its buttons"));
}

/** A link's `puzzle` is a JSON file, deflated. */
export function withPackedFile(source: Source): Source {
  const packed = new Map(source.options).get("puzzle");
  if (packed === undefined) return source;
  const options = source.options.filter(([name]) => name !== "puzzle");
  try {
    if (!packed || packed.length > MAX_LINK_LENGTH) throw new RangeError();
    return { options: [...options, ["format", "json"]], data: unsqueeze(packed) };
  } catch {
    throw new Refusal(_("the puzzle in this link is cut short or damaged"));
  }
}
