import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { _ } from "../i18n";
import { Action } from "./action";
import { useRedrawing } from "./redraw";

interface StepperProps {
  label: string;
  value: number | bigint;
  least: number;
  most: number | bigint;
  onChange: (value: bigint) => void;
}

/** Once a field's value is taken, undo belongs to the page. The browser's would bring back the old
 * text alone. */
const undoing = (typing: boolean) => ({
  "data-settled": typing ? undefined : true,
  onBeforeInput(event: InputEvent) {
    if (!typing && event.inputType.startsWith("history")) event.preventDefault();
  },
});

/** A whole number. What is out of range stays in the field, with the reason, and changes nothing. */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const id = useId();
  const [draft, setDraft] = useState({ text: "", over: null as typeof value | null, bad: false });
  const typing = draft.over === value;
  const bad = typing && draft.bad;
  const set = (next: bigint) => {
    setDraft({ text: "", over: null, bad: false });
    if (next !== BigInt(value)) onChange(next);
  };
  const commit = (text: string) => {
    const digits = text.normalize("NFKC").trim();
    const number = /^\d+$/.test(digits) ? BigInt(digits) : -1n;
    if (number >= least && number <= most) set(number);
    else setDraft({ text, over: value, bad: true });
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <Action
          look="bare"
          icon="minus"
          label={_("%s: one less", label)}
          disabled={value <= least}
          onClick={() => set(BigInt(value) - 1n)}
        />
        <input
          id={id}
          inputMode="numeric"
          autocomplete="off"
          value={typing ? draft.text : String(value)}
          aria-invalid={bad}
          {...undoing(typing)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) =>
            setDraft({ text: event.currentTarget.value, over: value, bad: false })
          }
          onChange={(event) => commit(event.currentTarget.value)}
        />
        <Action
          look="bare"
          icon="plus"
          label={_("%s: one more", label)}
          disabled={value >= most}
          onClick={() => set(BigInt(value) + 1n)}
        />
      </div>
      {bad && (
        <p role="alert" class="problem">
          {_("Give a number from %s to %s.", least, most)}
        </p>
      )}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  example?: string;
  /** Says whether it took the text. If not, the text stays to be mended. */
  onChange: (text: string) => boolean;
}

export function TextField({ label, value, example, onChange }: TextProps) {
  const [draft, setDraft] = useState<{ text: string; over: string } | null>(null);
  const typing = draft?.over === value;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="text"
        autocomplete="off"
        autocapitalize="off"
        placeholder={example}
        value={typing ? draft.text : value}
        {...undoing(typing)}
        onInput={(event) => setDraft({ text: event.currentTarget.value, over: value })}
        onChange={(event) => onChange(event.currentTarget.value.trim()) && setDraft(null)}
      />
    </label>
  );
}

interface SelectProps {
  label: string;
  options: readonly (readonly [value: string, label: string])[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps) {
  const choose = useRedrawing(onChange);
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  children: ComponentChildren;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ children, on, onChange }: SwitchProps) {
  const choose = useRedrawing(onChange);
  return (
    <label class="switch">
      {children}
      <input type="checkbox" role="switch" checked={on} onChange={() => choose(!on)} />
    </label>
  );
}
