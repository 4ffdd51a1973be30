import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { cellAt, placeOf, type Scene } from "./scene";
import { placesBetween } from "./view";

export interface Gestures {
  /** A tap, or the first cell of a drag. */
  onTap?: (at: number) => void;
  /** Each later cell of a drag. A finger must set off sideways, or it scrolls the page. */
  onDrag?: (at: number) => void;
  onHover?: (at: number | null) => void;
}

export function cellUnder(target: EventTarget | null, grid: Element | null): number | null {
  const cell = target instanceof Element ? target.closest<HTMLElement>(".cell") : null;
  return cell && grid?.contains(cell) ? Number(cell.dataset.at) : null;
}

/** A finger wobbles by fewer pixels than this. */
const WOBBLE = 10;
/** Browsers differ over what a slanting swipe is, so only a clearly level one draws. */
const LEAST_SIDEWAYS = 1.5;

/** A tap acts on `click`, which keyboards and screen readers send too. A drag begins only once the
 * pointer has left its first cell. */
export function usePointer(
  grid: RefObject<HTMLElement>,
  scene: Scene,
  { onTap, onDrag, onHover }: Gestures,
) {
  const stroke = useRef({
    last: null as number | null,
    dragged: false,
    x: 0,
    y: 0,
    drawing: false,
  }).current;
  return {
    onPointerDown(event: PointerEvent) {
      stroke.last = cellUnder(event.target, grid.current);
      stroke.dragged = false;
      stroke.drawing = event.pointerType === "mouse";
      [stroke.x, stroke.y] = [event.clientX, event.clientY];
    },
    onPointerMove(event: PointerEvent) {
      const at = cellUnder(document.elementFromPoint(event.clientX, event.clientY), grid.current);
      if (event.pointerType === "mouse") onHover?.(at);
      if (event.buttons !== 1) stroke.last = null;
      if (!stroke.drawing) {
        const across = Math.abs(event.clientX - stroke.x);
        const down = Math.abs(event.clientY - stroke.y);
        if (Math.hypot(across, down) < WOBBLE) return;
        stroke.drawing = true;
        if (across < down * LEAST_SIDEWAYS) stroke.last = null;
      }
      if (!onDrag || at === null || stroke.last === null || at === stroke.last) return;
      if (!stroke.dragged) onTap?.(stroke.last);
      for (const place of placesBetween(placeOf(scene, stroke.last), placeOf(scene, at))) {
        const each = cellAt(scene, place);
        if (each !== null) onDrag(each);
      }
      stroke.last = at;
      stroke.dragged = true;
    },
    onPointerLeave: () => onHover?.(null),
    onClick(event: MouseEvent) {
      const at = cellUnder(event.target, grid.current);
      if (at !== null && !(stroke.dragged && event.detail > 0)) onTap?.(at);
    },
  };
}
