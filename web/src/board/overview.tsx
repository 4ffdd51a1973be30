/** A board too big for buttons, drawn whole, with a frame around the part shown close up. */
import { useEffect, useRef } from "preact/hooks";
import { _ } from "../i18n";
import { MARK, PANEL, PRESS, stateColour } from "./colours";
import { rowsOf, type Scene } from "./scene";
import type { View } from "./view";

const PIXELS = 900;
const MAX_SCALE = 16;
/** Below this many pixels a cell, a press takes the whole cell instead of a dot. */
const DOT_SCALE = 12;

function pixel(colour: string): number {
  const rgba = Uint8Array.from([1, 3, 5], (from) => parseInt(colour.slice(from, from + 2), 16));
  return new Uint32Array(Uint8Array.of(...rgba, 255).buffer)[0] ?? 0;
}

function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const side = Math.max(scene.cols, rowsOf(scene));
  const scale = Math.min(MAX_SCALE, Math.ceil(PIXELS / side));
  // A very long board is sampled, since a canvas has a greatest side.
  const zoom = side > 2 * PIXELS ? PIXELS / side : scale;
  const width = (canvas.width = Math.ceil(scene.cols * zoom));
  const height = (canvas.height = Math.ceil(rowsOf(scene) * zoom));
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [panel, press, mark] = [pixel(PANEL), pixel(PRESS), pixel(MARK)];
  const lights = Array.from({ length: scene.states }, (_unset, state) => pixel(stateColour(state)));
  const square = (corner: number, inset: number, colour: number) => {
    for (let y = inset; y < scale - inset; y++) {
      const row = corner + y * width;
      for (let x = inset; x < scale - inset; x++) pixels[row + x] = colour;
    }
  };
  const roomy = scale >= DOT_SCALE;
  for (let at = 0; at < scene.count; at++) {
    if (scene.holes?.[at]) continue;
    const y = Math.floor(Math.floor(at / scene.cols) * zoom);
    const corner = y * width + Math.floor((at % scene.cols) * zoom);
    square(corner, Number(roomy), lights[scene.lights?.[at] ?? 0] ?? panel);
    if (!scene.presses?.[at] && !scene.marks?.[at]) continue;
    const inset = roomy ? Math.round(scale / 3) : 0;
    if (roomy) square(corner, Math.round(inset * 0.6), panel);
    square(corner, inset, scene.presses?.[at] ? press : mark);
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

interface Props {
  scene: Scene;
  view: View;
  onPick: (row: number, col: number) => void;
}

export function Overview({ scene, view, onPick }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { lights, presses, marks, holes, cols, count } = scene;
  const rows = rowsOf(scene);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, scene);
  }, [lights, presses, marks, holes, cols, count]);
  const pick = (event: PointerEvent) => {
    const box = canvas.current?.getBoundingClientRect();
    if (!box || event.buttons !== 1) return;
    onPick(
      Math.floor(((event.clientY - box.top) / box.height) * rows),
      Math.floor(((event.clientX - box.left) / box.width) * cols),
    );
  };
  const share = (part: number, whole: number) => `${(100 * part) / whole}%`;
  const frame = {
    top: share(view.top, rows),
    left: share(view.left, cols),
    height: share(view.rows, rows),
    width: share(view.cols, cols),
  };
  return (
    <div
      class="overview"
      style={{ "--ratio": cols / rows }}
      onPointerDown={pick}
      onPointerMove={pick}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={_("The whole board. The arrow keys move the close-up that follows.")}
      />
      <div class="frame" style={frame} />
    </div>
  );
}
