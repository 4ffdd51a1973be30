/** What a tap with the tool in hand sets, where there are more than two states. */
import { stateColour } from "../board/colours";
import { Choices, type Choice } from "../controls/choices";
import { Stepper } from "../controls/fields";
import { _ } from "../i18n";
import { ANY } from "../puzzle/edits";
import { stateName, stepSign } from "../puzzle/names";
import type { Puzzle } from "../puzzle/puzzle";
import { puzzle } from "../state/document";
import { brush, chooseBrush, tool, type Tool } from "../state/tools";

const MAX_SWATCHES = 8;
const STEPS = [1, -1, 2, -2, 3, -3];

type Palette = [label: string, choices: Choice<number | null>[]];

function paletteOf(which: Tool, { states, stateLabels, bothWays }: Puzzle): Palette | null {
  if (which === "press" && bothWays) {
    const forwards = { value: null, label: _("Forwards") };
    return [_("Way to press"), [forwards, { value: -1, label: _("Backwards") }]];
  }
  if (which === "wires") {
    const steps = STEPS.slice(0, states - 1).map((value) => ({ value, label: stepSign(value) }));
    return [_("Steps for each press"), [{ value: null, label: _("On or off") }, ...steps]];
  }
  if (which !== "lights" && which !== "target" && which !== "record") return null;
  const swatch = (_unset: unknown, state: number) => ({
    value: state,
    label: stateName(stateLabels, state),
    picture: <i style={{ background: stateColour(state) }} />,
  });
  return [
    _("State to paint"),
    [
      { value: null, label: _("Cycle") },
      ...Array.from({ length: Math.min(states, MAX_SWATCHES) }, swatch),
      ...(which === "target" ? [{ value: ANY, label: "?" }] : []),
    ],
  ];
}

export function Brushes() {
  const { states } = puzzle.value;
  const palette = states > 2 && paletteOf(tool.value, puzzle.value);
  if (!palette) return null;
  const [label, choices] = palette;
  const unlisted = tool.value === "wires" ? states > STEPS.length + 1 : states > MAX_SWATCHES;
  return (
    <>
      <Choices
        look="swatches"
        label={label}
        choices={choices}
        value={brush.value}
        onChange={chooseBrush}
      />
      {unlisted && tool.value !== "press" && (
        <Stepper
          label={label}
          value={Math.max(brush.value ?? 0, 0)}
          least={0}
          most={states - 1}
          onChange={(value) => chooseBrush(Number(value))}
        />
      )}
    </>
  );
}
