/** The options that would settle a failure, worded as the page's options field takes them. */
import { _ } from "../i18n";

export interface Remedy {
  readonly option: string;
  /** Null where the user must choose. */
  readonly value: string | null;
  readonly isSwitch: boolean;
}

function flag({ option, value, isSwitch }: Remedy): string {
  if (value === null || isSwitch) return `--${option}`;
  return /^[a-zOX\d/.-]*$/.test(value) ? `--${option} ${value}` : `--${option} '${value}'`;
}

/** The cause names an option in backquotes. The page has no use for "problem", a contest's name. */
export function withRemedies(cause: string, remedies: readonly Remedy[]): string {
  const named = (text: string, { option }: Remedy) =>
    text.split(`\`${option}\``).join(`--${option}`);
  const advice = remedies.filter(
    ({ option, value }) =>
      option !== "problem" && (value !== null || !cause.includes(`\`${option}\``)),
  );
  const message = remedies.reduce(named, cause);
  return advice.length ? message + _("; try %s", advice.map(flag).join(_(" or "))) : message;
}
