/** The part of a board that is on screen as buttons. It stays small whatever the board's size. */
import { rowsOf, type Place, type Scene } from "./scene";

export interface View {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly cols: number;
}

/** A board is shown whole up to `always` cells a side, or while its cells get `smallest` pixels.
 * With more than two states, a cell needs room for a digit and a count. */
const PLAIN = { always: 20, smallest: 17, closeUp: 30 };
const WITH_DIGITS = { always: 9, smallest: 30, closeUp: 38 };
const NEVER_WHOLE = 32;
const CLOSE_UP_ROWS = 6;

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** `width` is the room in pixels; the view gets as near to `corner` as the board allows. */
export function viewOf(scene: Scene, width: number, [top, left]: Place): View {
  const { always, smallest, closeUp } = scene.states > 2 && !scene.spots ? WITH_DIGITS : PLAIN;
  const most = clamp(Math.floor(width / smallest), always, NEVER_WHOLE);
  const whole = Math.max(rowsOf(scene), scene.cols) <= most;
  const rows = Math.min(rowsOf(scene), whole ? most : CLOSE_UP_ROWS);
  const cols = Math.min(scene.cols, whole ? most : Math.ceil(width / closeUp) - 1 || 1);
  return {
    top: clamp(top, 0, rowsOf(scene) - rows),
    left: clamp(left, 0, scene.cols - cols),
    rows,
    cols,
  };
}

/** The corner after the least scrolling that brings a cell into view. */
export function revealing(view: View, [row, col]: Place): Place {
  return [clamp(view.top, row - view.rows + 1, row), clamp(view.left, col - view.cols + 1, col)];
}

export function moveByKey(event: KeyboardEvent, view: View, [row, col]: Place): Place | undefined {
  const moves: Record<string, Place> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    PageUp: [row - view.rows, col],
    PageDown: [row + view.rows, col],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? Infinity : row, Infinity],
  };
  return event.altKey || event.metaKey ? undefined : moves[event.key];
}

/** The places after the first on a straight way to the last: a quick finger skips some. */
export function placesBetween([row, col]: Place, [toRow, toCol]: Place): Place[] {
  const [down, across] = [toRow - row, toCol - col];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_unset, step) => {
    const share = (step + 1) / length;
    return [Math.round(row + down * share), Math.round(col + across * share)];
  });
}
