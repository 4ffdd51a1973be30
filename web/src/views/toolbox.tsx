import { stateColour } from "../board/colours";
import { Choices, type Choice } from "../controls/choices";
import { Stepper } from "../controls/fields";
import { Icon, type IconName } from "../controls/icon";
import { limit } from "../engine/moves";
import { _ } from "../i18n";
import { ANY, withCost } from "../puzzle/edits";
import { costOf } from "../puzzle/puzzle";
import { edit, kind, puzzle } from "../state/document";
import {
  brush,
  chosenButton,
  tool,
  TOOLS,
  wantedBrush,
  wantedTool,
  type Tool,
} from "../state/tools";

const MAX_SWATCHES = 8;

function describe(which: Tool): [icon: IconName, label: string, help: string] {
  const tools: Record<Tool, [IconName, string, string]> = {
    lights: [
      "bulb",
      _("Lights"),
      kind.value === "lamps"
        ? _("Tap or drag to copy your board.")
        : _("Tap or drag to edit. Rings show where to press."),
    ],
    press: ["press", _("Try"), _("Press buttons as in the game.")],
    target: ["flag", _("Target"), _("Draw the board to reach. ? means any state.")],
    holes: ["hole", _("Holes"), _("A hole has no light and no button.")],
    locks: ["lock", _("Locks"), _("A locked cell cannot be pressed.")],
    wires: ["wire", _("Wires"), _("Tap the lights that button %s turns.", chosenButton.value + 1)],
  };
  return tools[which];
}

function Brushes() {
  const { states } = puzzle.value;
  const paints = tool.value === "lights" || tool.value === "target";
  if (states === 2 || !(paints || tool.value === "wires")) return null;
  const label = paints ? _("State to paint") : _("Steps for each press");
  const swatch = (state: number): Choice<number> => ({
    value: state,
    label: String(state),
    picture: paints && <i style={{ background: stateColour(state) }} />,
  });
  const choices: Choice<number | null>[] = [
    { value: null, label: paints ? _("Cycle") : _("On or off") },
    ...Array.from({ length: Math.min(states, MAX_SWATCHES) }, (_unset, state) => swatch(state)),
    ...(tool.value === "target" ? [{ value: ANY, label: "?" }] : []),
  ];
  const choose = (value: number | null) => (wantedBrush.value = value);
  return (
    <>
      <Choices
        look="swatches"
        label={label}
        choices={choices}
        value={brush.value}
        onChange={choose}
      />
      {states > MAX_SWATCHES && (
        <Stepper
          label={label}
          value={Math.max(brush.value ?? 0, 0)}
          least={0}
          most={states - 1}
          onChange={(state) => choose(Number(state))}
        />
      )}
    </>
  );
}

function Cost() {
  if (tool.value !== "wires" || chosenButton.value < 0) return null;
  return (
    <Stepper
      label={_("Cost of button %s", chosenButton.value + 1)}
      value={costOf(puzzle.value, chosenButton.value)}
      least={1}
      most={limit("cost")}
      onChange={(cost) => edit(withCost(puzzle.value, chosenButton.value, Number(cost)))}
    />
  );
}

export function Toolbox() {
  const choices = TOOLS[kind.value].map((value) => {
    const [icon, label] = describe(value);
    return { value, label, picture: <Icon name={icon} /> };
  });
  return (
    <div class="toolbox">
      {choices.length > 1 && (
        <Choices
          look="tools"
          label={_("Tool")}
          choices={choices}
          value={tool.value}
          onChange={(value) => (wantedTool.value = value)}
        />
      )}
      <p class="help">{describe(tool.value)[2]}</p>
      <Brushes />
      <Cost />
    </div>
  );
}
