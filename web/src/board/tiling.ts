/** Where hexagons and triangles lie, in units of the distance between two columns. */

export type Tiling = "hex" | "triangle";
export type Point = readonly [x: number, y: number];

export const tilingOf = (pattern: string): Tiling | undefined =>
  pattern === "hex" || pattern === "triangle" ? pattern : undefined;

const ROOT_3 = Math.sqrt(3);

export const pointsUp = (row: number, col: number) => (row + col) % 2 === 0;

export function centreOf(tiling: Tiling | undefined, row: number, col: number): Point {
  if (tiling === "hex") return [col + 0.5 + (row % 2) / 2, (row * ROOT_3) / 2 + 1 / ROOT_3];
  if (tiling) return [col + 1, (row + (pointsUp(row, col) ? 2 : 1) / 3) * ROOT_3];
  return [col + 0.5, row + 0.5];
}

export function extentOf(tiling: Tiling | undefined, rows: number, cols: number): Point {
  if (tiling === "hex") return [cols + 0.5, ((rows + 1 / 3) * ROOT_3) / 2];
  return tiling ? [cols + 1, rows * ROOT_3] : [cols, rows];
}

/** The points of an SVG polygon, a little smaller than the cell. */
export function outlineOf(tiling: Tiling, row: number, col: number, scale = 1): string {
  const [x, y] = centreOf(tiling, row, col);
  const [corners, radius] = tiling === "hex" ? [6, 0.53] : [3, pointsUp(row, col) ? 1.04 : -1.04];
  const corner = (_unset: unknown, at: number) => {
    const angle = (2 * Math.PI * at) / corners;
    const point = [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    return point.map((each) => (each * scale).toFixed(2)).join();
  };
  return Array.from({ length: corners }, corner).join(" ");
}
