/** A JSON object, by the browser's parser and the rules and messages of io/json_in.c. */
import { _ } from "../i18n";
import { refusalAt, type Refusal } from "./library";

const STRINGS = /"(?:[^"\\]|\\.)*"(\s*:)?/g;
/** Jansson refuses a NUL and half a surrogate pair, which JavaScript lets through. */
const BAD_CHARACTER = /[\0\p{Surrogate}]/u;

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export class JsonDocument {
  readonly members: ReadonlyMap<string, unknown>;
  /** Where each key stands in the text. */
  private readonly places = new Map<string, number>();

  constructor(private readonly text: string) {
    const root = this.parse();
    if (isList(root)) {
      throw refusalAt(
        1,
        0,
        _(
          "this JSON is a list, not an object; for several, put one object on each line and give --each",
        ),
      );
    }
    if (typeof root !== "object" || !root) throw this.invalid(0, "'{' expected");
    this.members = new Map(Object.entries(root));
    for (const { 0: token, 1: colon, index } of text.matchAll(STRINGS)) {
      const string = JSON.parse(colon ? token.slice(0, -colon.length) : token) as string;
      if (BAD_CHARACTER.test(string)) throw this.invalid(index, "invalid Unicode");
      if (colon && this.places.has(string)) throw this.invalid(index, "duplicate object key");
      if (colon) this.places.set(string, index);
    }
  }

  fault(key: string, message: string): Refusal {
    return refusalAt(this.lineAt(this.places.get(key)), 0, message);
  }

  number(key: string, least: number, most: number | bigint): number | undefined {
    const value = this.members.get(key);
    if (value === undefined || isWhole(value, least, Number(most))) return value;
    throw this.fault(key, _('"%s" must be a whole number from %llu to %llu', key, least, most));
  }

  string(key: string): string | undefined {
    const value = this.members.get(key);
    if (value === undefined || typeof value === "string") return value;
    throw this.fault(key, _('"%s" must be a string', key));
  }

  list(key: string, length: number): unknown[] | undefined {
    const value = this.members.get(key);
    if (value === undefined || (isList(value) && value.length === length)) return value;
    throw this.fault(key, _('"%s" must be a flat list of %zu values', key, length));
  }

  private parse(): unknown {
    try {
      return JSON.parse(this.text);
    } catch (error) {
      throw this.invalid(undefined, error instanceof Error ? error.message : "");
    }
  }

  private invalid(place: number | undefined, cause: string): Refusal {
    return refusalAt(this.lineAt(place), 0, _("this is not valid JSON: %s", cause));
  }

  private lineAt(place: number | undefined): number {
    return place === undefined ? 0 : this.text.slice(0, place).split("\n").length;
  }
}
