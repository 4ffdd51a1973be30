/** Scenes as an SVG file, one under another. */
import { DARK, MARK, PALE, PANEL, PRESS, stateColour } from "./colours";
import { placeOf, rowsOf, type Scene } from "./scene";
import { centreOf, extentOf, outlineOf } from "./tiling";
import { badgeOf, faceOf, tagOf } from "./words";

const CELL = 40;
const MARGIN = 12;
const TITLE = 18;
const LEAST_WIDTH = 100;
/** A text gets narrower from so many characters on, at each size. */
const FITS = { state: 3, small: 7 };

const STYLE =
  `text{font:700 15px sans-serif;text-anchor:middle;fill:${PANEL}}.pale{fill:${PALE}}` +
  `.small{font-size:8px}.title{font-size:11px;text-anchor:start}` +
  `circle,path{fill:none}.rim{stroke:${PANEL};stroke-width:6}` +
  `.press{stroke:${PRESS};stroke-width:3}.lock{stroke:#858db8;stroke-width:2}` +
  `.mark{stroke:${MARK};stroke-width:3;stroke-dasharray:5 3}`;

/** XML has no way to write most control characters. */
const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, " ")
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const layerGap = ({ layerRows }: Scene, row: number) =>
  layerRows ? Math.floor(row / layerRows) * MARGIN : 0;
const stretchOf = (scene: Scene) => (scene.wide ? 3 : 1);

function cell(scene: Scene, at: number): string {
  if (scene.holes?.[at]) return "";
  const [row, col] = placeOf(scene, at);
  const [across, down] = centreOf(scene.tiling, row, col);
  const stretch = stretchOf(scene);
  const [x, y] = [across * CELL * stretch, Math.round(down * CELL) + layerGap(scene, row)];
  const [state = 0, dial] = [scene.lights?.[at], scene.dials?.[at]];
  const width = CELL * stretch - 4;
  const text = (value: string, dx: number, dy: number, size: keyof typeof FITS = "small") => {
    const long = value.length > FITS[size] * stretch;
    const fit = long ? ` textLength="${width - 4}" lengthAdjust="spacingAndGlyphs"` : "";
    const place = `x="${x + dx}" y="${y + dy}"${fit}`;
    return (
      value && `<text class="${size}${state ? "" : " pale"}" ${place}>${escaped(value)}</text>`
    );
  };
  const shape = scene.tiling
    ? `polygon points="${outlineOf(scene.tiling, row, col, CELL)}"`
    : `rect x="${x - width / 2}" y="${y - 18}" width="${width}" height="36" rx="7"`;
  const ring = `cx="${x - (stretch - 1) * 22}" cy="${y}" r="10"`;
  const tag = tagOf(scene, at);
  const shapes = [`<${shape} fill="${state ? stateColour(state) : DARK}"/>`];
  if (scene.locked?.[at]) shapes.push(`<path class="lock" d="M${x - 12} ${y + 12}l24-24"/>`);
  if (scene.presses?.[at])
    shapes.push(`<circle class="rim" ${ring}/><circle class="press" ${ring}/>`);
  if (scene.marks?.[at]) shapes.push(`<${shape} class="mark" fill="none"/>`);
  const turns = scene.turns?.[at];
  return [
    ...shapes,
    text(tag, tag.length > 2 ? 0 : -11, -10),
    turns && !faceOf(scene, at)
      ? text(turns, 0, 3)
      : text(faceOf(scene, at), 0, scene.wide ? 3 : 5, scene.wide ? "small" : "state") +
        text(badgeOf(scene, at), width / 2 - 7, 16),
    text(dial ? `/${dial}` : "", -10, 16),
    "\n",
  ].join("");
}

export function picture(scenes: readonly Scene[]): string {
  let [width, height] = [LEAST_WIDTH, MARGIN];
  let cells = "";
  for (const scene of scenes) {
    if (scenes.length > 1) {
      cells += `<text class="title pale" x="${MARGIN}" y="${height + 11}">${escaped(scene.title)}</text>\n`;
      height += TITLE;
    }
    cells += `<g transform="translate(${MARGIN} ${height})">\n`;
    for (let at = 0; at < scene.count; at++) cells += cell(scene, at);
    cells += "</g>\n";
    const [across, down] = extentOf(scene.tiling, rowsOf(scene), scene.cols);
    width = Math.max(width, across * CELL * stretchOf(scene) + 2 * MARGIN);
    height += Math.ceil(down * CELL) + layerGap(scene, rowsOf(scene) - 1) + MARGIN;
  }
  const size = `width="${width}" height="${height}"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">\n` +
    `<style>${STYLE}</style>\n<rect ${size} rx="16" fill="${PANEL}"/>\n${cells}</svg>\n`
  );
}
