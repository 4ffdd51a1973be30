/** Why pasted input was refused, and the options that would settle it. */
import { Action } from "../controls/action";
import { table } from "../engine/moves";
import { _ } from "../i18n";
import { chosen, pasteProblem, readAgain, remedies, typedOptions } from "../state/pasting";

export const VERBATIM = { autocapitalize: "off", autocomplete: "off", spellcheck: false } as const;

const choose = (option: string, value: string) =>
  (chosen.value = { ...chosen.value, [option]: value });

/** As the field for options takes it. */
const asTyped = ({ name, value }: { name: string; value: string }) =>
  /^[\w/.-]*$/.test(value) ? `--${name} ${value}` : `--${name} '${value}'`;

function Field(props: { label: string; value: string; onInput: (value: string) => void }) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        {...VERBATIM}
        inputMode="text"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** A remedy with a value is a button, and one without is a field. */
export function Remedies() {
  // Switches are left out: "each" would ask for many puzzles, and the page holds one.
  const options = table("options").filter(({ value }) => value);
  const offered = options.flatMap(({ name, title }) =>
    remedies.value
      .filter(([option]) => option === name)
      .map(([, value]) => ({ name, title, value })),
  );
  const buttons = offered.filter(({ value }) => value);
  const fields = options.filter(
    ({ name }) => name in chosen.value || offered.some((each) => each.name === name && !each.value),
  );
  const [first] = buttons;
  return (
    <>
      {pasteProblem.value && (
        <p role="alert" class="problem">
          {pasteProblem.value}
          {first && _("; try %s", buttons.map(asTyped).join(_(" or ")))}
        </p>
      )}
      {first && (
        <div class="actions">
          {buttons.map(({ name, title, value }) => (
            <Action
              label={`${title}: ${value}`}
              onClick={() => {
                choose(name, value);
                readAgain();
              }}
            />
          ))}
        </div>
      )}
      {fields.map(({ name, title }) => (
        <Field
          key={name}
          label={title}
          value={chosen.value[name] ?? ""}
          onInput={(value) => choose(name, value)}
        />
      ))}
      {(first ?? typedOptions.value) && (
        <Field
          label={_("Options, as the message names them")}
          value={typedOptions.value}
          onInput={(value) => (typedOptions.value = value)}
        />
      )}
    </>
  );
}
