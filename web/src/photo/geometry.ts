/** A grid seen in perspective, in a picture's pixels. */

export type Point = readonly [x: number, y: number];
/** Clockwise from the top left. */
export type Corners = readonly [Point, Point, Point, Point];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** How much of the picture shows round a grid, as a share of the grid's longer side. */
const MARGIN = 0.12;

const step = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];
const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];
const between = (value: number, least: number, most: number) =>
  Math.round(Math.min(Math.max(value, least), most));

export const whole = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** The nearest whole pixel of the box. */
export const inside = ([x, y]: Point, box: Box): Point => [
  between(x, box.x, box.x + box.width),
  between(y, box.y, box.y + box.height),
];

export const cornersFrom = (point: (index: number) => Point): Corners => [
  point(0),
  point(1),
  point(2),
  point(3),
];

/** Where corners start when no board was found. */
export function middleSquare({ width, height }: Size): Corners {
  const half = 0.35 * Math.min(width, height);
  return cornersFrom((at) => [
    Math.round(width / 2 + (at % 3 ? half : -half)),
    Math.round(height / 2 + (at > 1 ? half : -half)),
  ]);
}

export function isConvex([a, b, c, d]: Corners): boolean {
  const turnsRight = (from: Point, at: Point, to: Point) => cross(step(from, at), step(at, to)) > 0;
  return turnsRight(a, b, c) && turnsRight(b, c, d) && turnsRight(c, d, a) && turnsRight(d, a, b);
}

/** Maps the unit square to the corners. */
export function perspective([a, b, c, d]: Corners): (across: number, down: number) => Point {
  const [top, left, right, bottom] = [step(a, b), step(a, d), step(b, c), step(d, c)];
  const area = cross(bottom, right);
  const [depthAtB, depthAtD] = [cross(bottom, left) / area, cross(top, right) / area];
  return (across, down) => {
    const [u, v] = [across * depthAtB, down * depthAtD];
    const depth = 1 + u - across + v - down;
    return [a[0] + (u * top[0] + v * left[0]) / depth, a[1] + (u * top[1] + v * left[1]) / depth];
  };
}

/** The part of the picture to show for a close look at the grid. */
export function around(corners: Corners, picture: Size): Box {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [low, high]: [Point, Point] = [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
  const margin = MARGIN * Math.max(...step(low, high));
  const [x, y] = inside([low[0] - margin, low[1] - margin], whole(picture));
  const [right, bottom] = inside([high[0] + margin, high[1] + margin], whole(picture));
  return { x, y, width: right - x, height: bottom - y };
}
