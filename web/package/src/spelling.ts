/** The library names options as the command does, and JavaScript in camel case. */
import type { Wording } from "./library.js";
import { Refusal, type Remedy } from "./refusal.js";

export const camelCase = (name: string) =>
  name.replace(/-([a-z])/g, (_dash, letter: string) => letter.toUpperCase());

export const respelled = (text: string) => text.replace(/`[a-z-]+`/g, camelCase);

/** Options that the library may suggest, and that the package does not have. */
export const LEFT_OUT = ["each", "problem"];

export const wording: Wording = {
  translate: (english) => english,
  refusal({ cause, line, column, remedies }) {
    const offered = remedies
      .filter(([name]) => !LEFT_OUT.includes(name))
      .map(([name, value]): Remedy => [camelCase(name), value]);
    const message = respelled(cause);
    const advice = offered
      .filter(([name]) => !message.includes(`\`${name}\``))
      .map(([name, value]) => (value ? `${name}: ${JSON.stringify(value)}` : `\`${name}\``))
      .join(" or ");
    const place = line ? `line ${line}${column ? `, column ${column}` : ""}: ` : "";
    return new Refusal(place + message + (advice && `; try ${advice}`), offered);
  },
};
