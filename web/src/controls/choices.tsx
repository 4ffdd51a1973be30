import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useRedrawing } from "./redraw";

export interface Choice<Value> {
  value: Value;
  label: string;
  picture?: ComponentChildren;
}

interface Props<Value> {
  label: string;
  look: "segments" | "tools" | "tiles" | "swatches";
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons underneath, so the keyboard and screen readers need nothing more. */
export function Choices<Value>({ label, look, choices, value, onChange }: Props<Value>) {
  const name = useId();
  const choose = useRedrawing(onChange);
  return (
    <div role="radiogroup" aria-label={label} class={`choices ${look}`}>
      {choices.map((choice) => (
        <label key={String(choice.value)}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => choose(choice.value)}
          />
          <span class="choice">
            {choice.picture}
            {choice.label}
          </span>
        </label>
      ))}
    </div>
  );
}
