/** JavaScript's values, checked and written as the text that the library reads. */
import type { ReaderOptions } from "./calls.js";
import { Refusal } from "./refusal.js";

const DEFAULT_SECONDS = 60;
const BOARD_OPTIONS = ["board", "target", "locked"];

const shown = (value: unknown) =>
  typeof value === "string" ? JSON.stringify(value) : String(value);

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new Refusal(`\`${name}\` takes ${wanted}, not ${shown(value)}`);
}

/** A typed array counts as a list, and a gap in a list as `undefined`. */
export const asList = (value: unknown): unknown[] | null =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))
    ? Array.from(value as ArrayLike<unknown>)
    : null;

/** JSON.stringify would write NaN or a gap as null, which is a hole, and a Set as an empty object. */
function strictly(this: unknown, key: string, value: unknown): unknown {
  const isLost =
    typeof value === "number"
      ? !Number.isFinite(value)
      : value === undefined
        ? Array.isArray(this)
        : !["string", "boolean", "object"].includes(typeof value) ||
          value instanceof Set ||
          value instanceof Map;
  if (isLost) throw new Refusal(`JSON cannot hold the puzzle's ${shown(value)}, at \`${key}\``);
  return ArrayBuffer.isView(value) ? asList(value) : value;
}

export function puzzleText(source: unknown): string | null {
  if (source === null || typeof source === "string") return source;
  // Bytes could be a file's or a board's.
  if (typeof source !== "object" || ArrayBuffer.isView(source)) {
    const kind = typeof source === "object" ? "bytes" : shown(source);
    throw new Refusal(`a puzzle is text, a JSON puzzle or a list of rows, not ${kind}`);
  }
  const isRows = Array.isArray(source) && source.some(asList);
  return JSON.stringify(isRows ? { start: source } : source, strictly);
}

/** As the command takes it: cells between commas, rows between slashes. */
function optionText(name: string, value: unknown): string {
  if (value === null) return "?";
  if (typeof value === "boolean") return String(Number(value));
  if (typeof value === "string" || typeof value === "number") return String(value);
  const items = asList(value) ?? refuse(name, "text, a number or a list", value);
  const joined = items.find((item) => typeof item === "string" && item.includes(","));
  if (joined) refuse(name, "items with no comma", joined);
  const separator = items.some(asList) ? "/" : name === "size" ? "x" : ",";
  return items.map((item) => optionText(name, item)).join(separator);
}

export function optionTexts(options: object): ReaderOptions {
  return Object.entries(options as Record<string, unknown>)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => {
      // Without the slash, one cell would be a state for every light.
      const end = BOARD_OPTIONS.includes(name) && asList(value) ? "/" : "";
      return [name, optionText(name, value) + end];
    });
}

export function flag(name: string, value: unknown = false): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

export function whole(name: string, value: unknown, least: number): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= least) return value;
  return refuse(
    name,
    Number.isFinite(least) ? `a whole number from ${least}` : "whole numbers",
    value,
  );
}

export function seconds(value: unknown = DEFAULT_SECONDS): number {
  if (typeof value === "number" && value >= 0) return value === Infinity ? 0 : value;
  return refuse("timeLimit", "seconds, or 0 for no limit", value);
}
