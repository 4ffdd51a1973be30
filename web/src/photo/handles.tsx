/** The grid's corners, for a finger, a mouse or the arrow keys to move. */
import { useRef } from "preact/hooks";
import { _ } from "../i18n";
import { inside, type Box, type Corners, type Point } from "./geometry";
import { arrowOf } from "./overlay";
import { moveCorner, readGrid } from "./state";

/** Shares of the view. */
const [KEY_STEP, SHIFT_STEP] = [0.005, 0.05];

interface Props {
  index: number;
  label: string;
  corner: Point;
  view: Box;
}

function Handle({ index, label, corner, view }: Props) {
  const grip = useRef<{ id: number; pointer: Point; corner: Point; scale: number } | null>(null);
  const moveBy = ([x, y]: Point, [across, down]: Point, scale: number) =>
    moveCorner(index, inside([x + across * scale, y + down * scale], view));
  return (
    <button
      type="button"
      class="handle"
      aria-label={label}
      aria-description={_("Drag it, or use the arrow keys")}
      data-corner={index}
      style={{
        left: `${(100 * (corner[0] - view.x)) / view.width}%`,
        top: `${(100 * (corner[1] - view.y)) / view.height}%`,
      }}
      onPointerDown={({ currentTarget: handle, pointerId: id, clientX, clientY }) => {
        const scale = view.width / (handle.parentElement?.clientWidth ?? view.width);
        grip.current = { id, pointer: [clientX, clientY], corner, scale };
        handle.setPointerCapture(id);
      }}
      onPointerMove={({ pointerId, clientX, clientY }) => {
        if (grip.current?.id !== pointerId) return;
        const { corner: from, pointer, scale } = grip.current;
        moveBy(from, [clientX - pointer[0], clientY - pointer[1]], scale);
      }}
      onLostPointerCapture={() => {
        grip.current = null;
        readGrid();
      }}
      onKeyDown={(event) => {
        const arrow = arrowOf(event);
        if (!arrow) return;
        event.preventDefault();
        const share = event.shiftKey ? SHIFT_STEP : KEY_STEP;
        moveBy(corner, arrow, Math.max(1, share * Math.max(view.width, view.height)));
        readGrid();
      }}
    />
  );
}

export function Handles({ corners, view }: { corners: Corners; view: Box }) {
  const labels = [
    _("Top left corner"),
    _("Top right corner"),
    _("Bottom right corner"),
    _("Bottom left corner"),
  ];
  return (
    <>
      {corners.map((corner, index) => (
        <Handle index={index} label={labels[index] ?? ""} corner={corner} view={view} />
      ))}
    </>
  );
}
