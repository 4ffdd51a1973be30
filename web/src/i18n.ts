/** gettext for the page and its workers. Whatever calls these is drawn again in a new language. */
import { signal } from "@preact/signals-core";

export type Catalogue = ReadonlyMap<string, string>;
type Value = string | number | bigint;

export const catalogue = signal<Catalogue>(new Map());

/** printf's conversions, in order or numbered. Sharing the command's messages needs more than %s. */
function format(text: string, values: Value[]): string {
  let next = 0;
  return text.replace(/%%|%(?:(\d+)\$)?(?:\.\d+)?(?:ll|z)?[sdu]/g, (match, place?: string) =>
    match === "%%" ? "%" : String(values[place ? Number(place) - 1 : next++]),
  );
}

export function _(english: string, ...values: Value[]): string {
  return format(catalogue.value.get(english) ?? english, values);
}

/** `count` picks the form and is the first value. */
export function P_(one: string, many: string, count: number | bigint, ...values: Value[]): string {
  const english = Number(count) === 1 ? one : many;
  return format(catalogue.value.get(one) ?? english, [count, ...values]);
}
