/** The names in a link for which the library's reader has no option. */
import { _ } from "../i18n";
import { buttonCount, used, type Puzzle } from "../puzzle/puzzle";
import { Refusal, type Library } from "./library";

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
  const prices = given.get("costs");
  if (prices === undefined) return wired;
  const costs = numbers("costs", prices, 1, library.limit("cost"));
  if (costs.length === buttonCount(wired)) return { ...wired, costs };
  throw new Refusal(_("a link needs one cost for each of its buttons"));
}
