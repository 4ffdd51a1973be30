/** A scene as a grid of buttons, for mouse, finger, keyboard and screen reader. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { _, catalogue } from "../i18n";
import { Cell } from "./cell";
import { Overview } from "./overview";
import { cellUnder, usePointer, type Gestures } from "./pointer";
import { cellAt, placeOf, rowsOf, type Place, type Scene } from "./scene";
import { clamp, moveByKey, revealing, viewOf } from "./view";

interface Props extends Gestures {
  scene: Scene;
  /** A digit typed on a cell. */
  onDigit?: (at: number, digit: number) => void;

  /** Lights to outline, because the button under the mouse reaches them. */
  reached?: readonly number[];
  /** Where to move the close-up of a big board, whenever this changes. */
  reveal?: number;
}

const PHONE_WIDTH = 320;
const DENSE = 12;

function useWidth(element: RefObject<HTMLElement>): number {
  const [width, setWidth] = useState(PHONE_WIDTH);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.clientWidth || PHONE_WIDTH);
    const observer = new ResizeObserver(measure);
    measure();
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

const range = (first: number, length: number) =>
  Array.from({ length }, (_unset, index) => first + index);

export function Board(props: Props) {
  const { scene, reveal } = props;
  const box = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const [corner, setCorner] = useState<Place>([0, 0]);
  const [cursor, setCursor] = useState(0);
  const refocus = useRef(false);
  const width = useWidth(box);
  const view = viewOf(scene, width, corner);
  const [row, col] = placeOf(scene, Math.min(cursor, scene.count - 1));
  const inView: Place = [
    clamp(row, view.top, view.top + view.rows - 1),
    clamp(col, view.left, view.left + view.cols - 1),
  ];
  const current = cellAt(scene, inView) ?? scene.count - 1;
  const goTo = (at: number) => {
    setCursor(at);
    setCorner(revealing(view, placeOf(scene, at)));
  };
  useLayoutEffect(() => {
    if (reveal !== undefined) goTo(reveal);
  }, [reveal]);
  useLayoutEffect(() => {
    if (refocus.current) grid.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    refocus.current = false;
  });
  const onKeyDown = (event: KeyboardEvent) => {
    if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && props.onDigit) {
      props.onDigit(current, Number(event.key));
      goTo(Math.min(current + 1, scene.count - 1));
    } else {
      const to = moveByKey(event, view, placeOf(scene, current));
      if (!to) return;
      const edge: Place = [clamp(to[0], 0, rowsOf(scene) - 1), clamp(to[1], 0, scene.cols - 1)];
      goTo(cellAt(scene, edge) ?? current);
    }
    refocus.current = true;
    event.preventDefault();
  };
  const centre = (atRow: number, atCol: number) =>
    setCorner([atRow - Math.floor(view.rows / 2), atCol - Math.floor(view.cols / 2)]);
  const partial = view.rows < rowsOf(scene) || view.cols < scene.cols;
  const dense = !scene.tiling && Math.max(view.rows, view.cols) > DENSE;
  const cols = range(view.left, view.cols);
  const layerRows = scene.layerRows ?? Infinity;
  const language = catalogue.value;
  const reached = new Set(props.reached);
  const cell = (at: number | null) =>
    at === null ? (
      <span class="gap" />
    ) : (
      <Cell
        scene={scene}
        at={at}
        language={language}
        reached={reached.has(at)}
        current={at === current}
      />
    );
  return (
    <div class="board">
      <div class="gauge" ref={box} />
      {partial && <Overview scene={scene} view={view} onPick={centre} />}
      <div
        ref={grid}
        role="grid"
        class={`cells ${scene.numbered ?? "ruled"} ${dense ? "dense" : "roomy"}`}
        style={{ "--rows": view.rows, "--cols": view.cols, "--room": `${width}px` }}
        aria-label={scene.title}
        aria-rowcount={rowsOf(scene)}
        aria-colcount={scene.cols}
        aria-readonly={!props.onTap}
        data-net={scene.spots ? true : undefined}
        data-tiling={scene.tiling}
        data-wide={scene.wide || undefined}
        data-drag={props.onDrag ? true : undefined}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => setCursor(cellUnder(event.target, grid.current) ?? 0)}
        {...usePointer(grid, scene, props)}
      >
        {!scene.numbered && (
          <div class="ruler" aria-hidden="true">
            {cols.map((each) => (
              <span data-text={each + 1} />
            ))}
          </div>
        )}
        {range(view.top, view.rows).map((each) => (
          <>
            {scene.layerRows && (each % layerRows === 0 || each === view.top) && (
              <div
                class="layer"
                aria-hidden="true"
                data-text={_("Layer %s", Math.floor(each / layerRows) + 1)}
              />
            )}
            <div role="row" class={each % 2 ? "odd" : undefined} aria-rowindex={each + 1}>
              {!scene.numbered && (
                <span
                  class="row-number"
                  aria-hidden="true"
                  data-text={(scene.trueRows?.[each] ?? each % layerRows) + 1}
                />
              )}
              {cols.map((across) => cell(cellAt(scene, [each, across])))}
            </div>
          </>
        ))}
      </div>
    </div>
  );
}
