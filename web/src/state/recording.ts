/** Learns a wiring from a game: the user presses a button there, and copies what it then shows.
 * The button being recorded is always the last, so undo takes a recording back step by step. */
import { press, readOptions } from "../engine/moves";
import { withWires } from "../puzzle/edits";
import { buttonCount, lightCount, statesOf, type Puzzle } from "../puzzle/puzzle";
import { resized } from "../puzzle/sizes";
import { edit, puzzle } from "./document";

const withButtons = (board: Puzzle, buttons: number) => resized({ ...board, rule: 0 }, { buttons });

/** The puzzle in which the last button's press led to `seen`. */
export function withSeen(board: Puzzle, seen: Uint8Array): Puzzle {
  const last = buttonCount(board) - 1;
  const before = press(board, last, -1).start;
  const { buttons } = readOptions(
    [
      ["format", "observed"],
      ["size", `1x${lightCount(board)}`],
      ["states", Array.from(seen, (_state, at) => statesOf(board, at)).join()],
    ],
    `${before.join()},\n\n${seen.join()},\n`,
  );
  return withWires({ ...board, start: seen }, last, buttons?.[0] ?? []);
}

/** The old buttons go, with their names, costs and limits. */
export const startRecording = () =>
  edit({ ...withButtons(withButtons(puzzle.value, 0), 1), recording: true });

export const recordNext = () => edit(withButtons(puzzle.value, buttonCount(puzzle.value) + 1));

/** A last button that changed nothing was asked for once too often. */
export function finishRecording(): void {
  const board = { ...puzzle.value, recording: undefined };
  const last = buttonCount(board) - 1;
  edit(last > 0 && board.buttons?.[last]?.length === 0 ? withButtons(board, last) : board);
}
