/** The library puts options' names in backquotes, and the command makes flags of them. The page
 * knows them by their titles. */
import { Refusal, type Wording } from "lightsout/engine";
import { _, catalogue } from "../i18n";

type Titled = Record<"name" | "title", string>;

export const quotedTitle = ({ title }: Titled) => `“${title}”`;

export function withTitles(message: string, options: readonly Titled[]): string {
  return message.replace(/`([a-z-]+)`/g, (quoted, name) => {
    const option = options.find((each) => each.name === name);
    return option ? quotedTitle(option) : quoted;
  });
}

function placed(line: number, column: number, message: string): string {
  if (line === 0) return message;
  if (column === 0) return _("line %s: %s", line, message);
  return _("line %s, column %s: %s", line, column, message);
}

export const wording: Wording = {
  translate: (english) => catalogue.value.get(english) ?? english,
  refusal({ cause, line, column, remedies }, library) {
    const options = library.table("options");
    const named = options.filter(({ name }) => remedies.some(([of]) => of === name));
    return new Refusal(placed(line, column, withTitles(cause, named)), remedies);
  },
};
