/** The tools under the editor's board, and what the one in hand offers. */
import { Action } from "../controls/action";
import { Choices } from "../controls/choices";
import { Icon, type IconName } from "../controls/icon";
import { _ } from "../i18n";
import { buttonName } from "../puzzle/names";
import { hasWires } from "../puzzle/puzzle";
import { edit, kind, puzzle } from "../state/document";
import { finishRecording, recordNext, startRecording } from "../state/recording";
import { chooseTool, chosenButton, recording, tool, TOOLS, type Tool } from "../state/tools";
import { Brushes } from "./brushes";
import { FollowActions, followText } from "./follow";
import { Details } from "./traits";

function lightsHelp(): string {
  const board = puzzle.value;
  if (kind.value === "lamps") return _("Tap or drag to copy your board.");
  if (board.buttons && !hasWires(board)) return _("Copy your lights. Then use Wires or Record.");
  if (board.rule) return _("Press in the order of the numbers, or use Follow.");
  if (board.bothWays && board.states > 2) return _("Rings show where to press. ↺ is backwards.");
  return _("Tap or drag to edit. Rings show where to press.");
}

const pressHelp = () =>
  puzzle.value.rule || puzzle.value.maxPresses !== -1
    ? _("Press buttons freely. Play keeps to the limits and the order.")
    : _("Press buttons as in the game.");

const chosenName = () => buttonName(puzzle.value, chosenButton.value);

const recordHelp = () =>
  recording.value
    ? _("%s: press it once in your game, then copy what you see.", chosenName())
    : _("Copy what your game shows now, then start. This replaces the buttons.");

const described = (): Record<Tool, [icon: IconName, label: string, help: () => string]> => ({
  lights: ["bulb", _("Lights"), lightsHelp],
  press: ["press", _("Try"), pressHelp],
  target: ["flag", _("Target"), () => _("Draw the board to reach. ? means any state.")],
  holes: ["hole", _("Holes"), () => _("A hole has no light and no button.")],
  locks: ["lock", _("Locks"), () => _("A locked cell cannot be pressed.")],
  wires: ["wire", _("Wires"), () => _("%s: tap the lights that it turns.", chosenName())],
  record: ["record", _("Record"), recordHelp],
  details: ["dial", _("Details"), () => _("Tap a light or a button to name it or set it apart.")],
  follow: ["check", _("Follow"), followText],
});

function ClearWires() {
  const board = puzzle.value;
  return (
    <Action
      icon="clear"
      label={_("Clear all wires")}
      disabled={!hasWires(board)}
      onClick={() => edit({ ...board, buttons: board.buttons?.map(() => []) ?? null })}
    />
  );
}

function RecordActions() {
  const finish = () => {
    finishRecording();
    chooseTool("lights");
  };
  return (
    <div class="actions">
      <Action
        look="primary"
        icon={recording.value ? "next" : "record"}
        label={recording.value ? _("Next button") : _("Start recording")}
        onClick={recording.value ? recordNext : startRecording}
      />
      <Action icon="check" label={_("Finish")} disabled={!recording.value} onClick={finish} />
    </div>
  );
}

export function Toolbox() {
  const tools = described();
  const choices = TOOLS[kind.value].map((value) => {
    const [icon, label] = tools[value];
    return { value, label, picture: <Icon name={icon} /> };
  });
  const leading = tool.value === "follow" || tool.value === "record";
  return (
    <div class="toolbox">
      {choices.length > 1 && (
        <Choices
          look="tools"
          label={_("Tool")}
          choices={choices}
          value={tool.value}
          onChange={chooseTool}
        />
      )}
      <p class={leading ? "lead" : "help"} aria-live="polite">
        {tools[tool.value][2]()}
      </p>
      <Brushes />
      {tool.value === "wires" && <ClearWires />}
      {tool.value === "record" && <RecordActions />}
      {tool.value === "details" && <Details />}
      {tool.value === "follow" && <FollowActions />}
    </div>
  );
}
