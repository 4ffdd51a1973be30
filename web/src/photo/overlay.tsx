/** The grid over a picture, with what was read in each cell, or the presses. */
import { useRef, useState } from "preact/hooks";
import { stateColour } from "../board/colours";
import type { Scene } from "../board/scene";
import { describeCell } from "../board/words";
import { _ } from "../i18n";
import { cellName, timesSign } from "../puzzle/names";
import { perspective, type Box, type Point } from "./geometry";
import type { Placement } from "./state";

interface Props {
  placed: Placement;
  view: Box;
  label: string;
  /** With none, only the grid's lines show. */
  scene?: Scene;
  onTap?: (at: number) => void;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const arrowOf = (event: KeyboardEvent) => ARROWS[event.key];

const range = (length: number) => Array.from({ length }, (_unset, index) => index);

/** Marks are drawn for a cell that is 100 wide. */
function State({ scene, at }: { scene: Scene; at: number }) {
  const state = scene.lights?.[at] ?? 0;
  if (scene.holes?.[at]) return <path class="no-cell" d="M-12-12 12 12M12-12-12 12" />;
  const many = scene.states > 2;
  return (
    <g class={state ? "dot on" : "dot"}>
      <circle r={many ? 22 : 14} style={state ? { fill: stateColour(state) } : undefined} />
      {many && <text>{state}</text>}
    </g>
  );
}

function Press({ times, turns }: { times: number; turns?: string }) {
  const label = turns ?? (times === 1 ? "" : timesSign(times));
  return (
    <g class="ring">
      <circle r="27" />
      <circle r="27" />
      {label && <text>{label}</text>}
    </g>
  );
}

export function Overlay({ placed, view, label, scene, onTap }: Props) {
  const { rows, cols, corners } = placed;
  const svg = useRef<SVGSVGElement>(null);
  const [cursor, setCursor] = useState(0);
  const current = Math.min(cursor, rows * cols - 1);
  const project = perspective(corners);
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = arrowOf(event);
    if (arrow) {
      const [row, col] = [Math.floor(current / cols) + arrow[1], (current % cols) + arrow[0]];
      const to = `[data-at="${row * cols + col}"]`;
      if (col >= 0 && col < cols) svg.current?.querySelector<SVGElement>(to)?.focus();
    } else if (event.key === " " || event.key === "Enter") onTap?.(current);
    else return;
    event.preventDefault();
  };
  const cell = (row: number, col: number) => {
    const at = row * cols + col;
    const point = (across: number, down: number) =>
      project((col + across) / cols, (row + down) / rows);
    const [[x, y], [right, lower], [left, bottom]] = [
      point(0.5, 0.5),
      point(1, 0.5),
      point(0.5, 1),
    ];
    const half = Math.min(Math.hypot(right - x, lower - y), Math.hypot(left - x, bottom - y));
    const unsure = Boolean(onTap && placed.unsureCells?.[at]);
    const times = scene?.presses?.[at];
    const told = scene ? describeCell(scene, at) : cellName(cols, at);
    return (
      <g
        role="gridcell"
        tabindex={at === current ? 0 : -1}
        aria-label={unsure ? _("%s, unsure", told) : told}
        data-at={at}
        data-state={scene?.lights?.[at]}
        data-presses={times || undefined}
        data-unsure={unsure || undefined}
        onFocus={() => setCursor(at)}
        onClick={() => onTap?.(at)}
      >
        <polygon points={[point(0, 0), point(1, 0), point(1, 1), point(0, 1)].join(" ")} />
        <g transform={`translate(${x} ${y}) scale(${half / 50})`} aria-hidden="true">
          {scene && onTap && <State scene={scene} at={at} />}
          {(unsure || Boolean(scene?.marks?.[at])) && (
            <rect class="doubt" x="-38" y="-38" width="76" height="76" rx="12" />
          )}
          {times ? <Press times={times} turns={scene.turns?.[at]} /> : null}
        </g>
      </g>
    );
  };
  return (
    <svg
      ref={svg}
      role="grid"
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      preserveAspectRatio="none"
      aria-label={label}
      aria-readonly={!onTap}
      onKeyDown={onKeyDown}
    >
      {range(rows).map((row) => (
        <g role="row">{range(cols).map((col) => cell(row, col))}</g>
      ))}
    </svg>
  );
}
