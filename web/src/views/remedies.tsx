/** Why pasted input was refused, and the questions whose answers settle how it is read. */
import type { Row } from "lightsout/engine";
import { Choices } from "../controls/choices";
import { Select, Switch } from "../controls/fields";
import { table } from "../engine/moves";
import { quotedTitle } from "../engine/wording";
import { _ } from "../i18n";
import { choose, draft, preview } from "../state/pasting";

export const VERBATIM = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;

/** These can change a reading that gave no cause to ask. */
const ALWAYS_OFFERED = ["size", "states", "format"];

/** For the formats whose names would tell a player nothing. */
function formatTitle(name: string): string {
  const titles: Partial<Record<string, string>> = {
    text: _("Rows of a board"),
    edges: _("A graph's edges"),
    wiring: _("Buttons and their lights"),
    masks: _("A start, then what each button changes"),
    observed: _("The board after each press"),
    png: _("A picture, one pixel a light"),
    screenshot: _("A picture of a game"),
  };
  return titles[name] ?? name;
}

/** The library stops at the first symbol that it does not know, and so cannot name the pair. */
function pairIn(input: string | File): string[] {
  const symbols = typeof input === "string" ? new Set(input.match(/[^\s\d,;|/[\]"'_]/gu)) : [];
  const listed = [...symbols];
  return listed.length === 2 ? listed : [];
}

/** A switch, a button for each value that the library offers, or else a field. */
function Question({ option: { name, title, value: form } }: { option: Row }) {
  const { chosen, input } = draft.value;
  const answer = chosen[name] ?? "";
  if (!form) {
    return (
      <Switch on={answer === "1"} onChange={(on) => choose(name, on ? "1" : "")}>
        {name === "each" ? _("These are several levels") : title}
      </Switch>
    );
  }
  const offered = preview.value.asked.flatMap(([of, value]) => (of === name && value) || []);
  const values = name === "on" && offered.length === 0 ? pairIn(input) : offered;
  const label = name === "on" ? _("Which is lit?") : title;
  if (values.length > 0) {
    return (
      <div class="field question">
        <span>{label}</span>
        <Choices
          label={label}
          look="segments"
          choices={values.map((value) => ({
            value,
            label: name === "format" ? formatTitle(value) : value,
          }))}
          value={answer}
          onChange={(value) => choose(name, value)}
        />
      </div>
    );
  }
  if (name === "format") return null;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...VERBATIM}
        inputMode="text"
        placeholder={name === "size" ? "5x5" : undefined}
        value={answer}
        onInput={(event) => choose(name, event.currentTarget.value, true)}
      />
    </label>
  );
}

/** Some formats are never detected, and must be asked for. */
function Format({ option }: { option: Row }) {
  const names = option.value.split("|").map((name) => [name, formatTitle(name)] as const);
  return (
    <Select
      label={_("Read it as")}
      options={[["", _("Whatever it looks like")], ...names]}
      value={draft.value.chosen.format ?? ""}
      onChange={(value) => choose("format", value)}
    />
  );
}

export function Remedies() {
  const { problem, asked, reading } = preview.value;
  const { chosen, expanded } = draft.value;
  const applies = (option: Row) =>
    asked.some(([name]) => name === option.name) ||
    reading?.notes.some((note) => note.includes(quotedTitle(option))) === true ||
    (option.name !== "each" && option.name in chosen) ||
    (expanded && ALWAYS_OFFERED.includes(option.name));
  const options = table("options");
  const format = options.find(({ name }) => name === "format");
  const contest = asked.find(([name]) => name === "problem")?.[1];
  return (
    <>
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      {problem && contest && (
        <p class="help">{_("This looks like an input of the contest problem %s.", contest)}</p>
      )}
      {options.filter(applies).map((option) => (
        <Question key={option.name} option={option} />
      ))}
      {format && (expanded || chosen.format) && <Format option={format} />}
    </>
  );
}
