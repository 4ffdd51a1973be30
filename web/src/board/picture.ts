/** Scenes as an SVG file, one under another. Only numbers go into it, never a user's text. */
import { DARK, MARK, PALE, PANEL, PRESS, stateColour } from "./colours";
import { placeOf, rowsOf, type Scene } from "./scene";

const CELL = 40;
const MARGIN = 12;

const STYLE =
  `text{font:700 15px sans-serif;text-anchor:middle;fill:${PANEL}}.pale{fill:${PALE}}` +
  `.small{font-size:8px}circle,path{fill:none}.rim{stroke:${PANEL};stroke-width:6}` +
  `.press{stroke:${PRESS};stroke-width:3}.lock{stroke:#858db8;stroke-width:2}` +
  `.mark{stroke:${MARK};stroke-width:3;stroke-dasharray:5 3}`;

function cell(scene: Scene, at: number, top: number): string {
  if (scene.holes?.[at]) return "";
  const [row, col] = placeOf(scene, at);
  const [x, y] = [MARGIN + col * CELL, top + row * CELL];
  const [state = 0, presses, marked] = [scene.lights?.[at], scene.presses?.[at], scene.marks?.[at]];
  const text = (value: string | number, dx: number, dy: number, size = "small") =>
    `<text class="${size}${state ? "" : " pale"}" x="${x + dx}" y="${y + dy}">${value}</text>`;
  const square = `x="${x + 2}" y="${y + 2}" width="36" height="36" rx="7"`;
  const ring = `cx="${x + 20}" cy="${y + 20}" r="10"`;
  const shapes = [`<rect ${square} fill="${state ? stateColour(state) : DARK}"/>`];
  if (scene.locked?.[at]) shapes.push(`<path class="lock" d="M${x + 8} ${y + 32}l24-24"/>`);
  if (presses) shapes.push(`<circle class="rim" ${ring}/><circle class="press" ${ring}/>`);
  if (marked) shapes.push(`<rect class="mark" ${square} fill="none"/>`);
  if (scene.numbered) shapes.push(text(at + 1, 9, 11));
  if (scene.states > 2 && scene.lights) shapes.push(text(state, 20, 25, "state"));
  if (scene.states > 2 && (presses || marked))
    shapes.push(text(`×${presses || marked || 0}`, 31, 36));
  return `${shapes.join("")}\n`;
}

export function picture(scenes: readonly Scene[]): string {
  const width = Math.max(...scenes.map(({ cols }) => cols)) * CELL + 2 * MARGIN;
  let height = MARGIN;
  let cells = "";
  for (const scene of scenes) {
    for (let at = 0; at < scene.count; at++) cells += cell(scene, at, height);
    height += rowsOf(scene) * CELL + MARGIN;
  }
  const size = `width="${width}" height="${height}"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">\n` +
    `<style>${STYLE}</style>\n<rect ${size} rx="16" fill="${PANEL}"/>\n${cells}</svg>\n`
  );
}
