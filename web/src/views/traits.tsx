/** Fields for what sets a mechanism apart: of the whole puzzle, or of one light or button. */
import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { Select, Stepper, Switch, TextField } from "../controls/fields";
import { limit, readOptions, table } from "../engine/moves";
import { _ } from "../i18n";
import { withCost, withName, withTrait } from "../puzzle/edits";
import { buttonName, lightName } from "../puzzle/names";
import * as model from "../puzzle/puzzle";
import { resized, sizeOf, withDials } from "../puzzle/sizes";
import { change, resize } from "../state/changes";
import { kind, puzzle } from "../state/document";
import { chosenButton, chosenLight } from "../state/tools";

const MAX_LIMIT = 2 ** 31 - 1;
const NO_LIMIT = model.PLAIN_TRAITS.maxPresses;

const setTrait = (trait: model.Trait, value: number, at?: number) =>
  change((board) => withTrait(board, trait, value, at));

/** Of one button, or with none, of them all. */
function Pressing({ button }: { button?: number }) {
  const board = puzzle.value;
  const all = button === undefined;
  const differs = (trait: model.Trait) => all && typeof board[trait] !== "number";
  const shown = (trait: model.Trait) =>
    differs(trait) ? model.PLAIN_TRAITS[trait] : model.traitOf(board, trait, button);
  const most = shown("maxPresses");
  return (
    <>
      <Switch
        on={shown("bothWays") > 0}
        onChange={(on) => setTrait("bothWays", Number(on), button)}
      >
        {all ? _("All buttons go backwards too") : _("It goes backwards too")}
      </Switch>
      <Switch
        on={most !== NO_LIMIT}
        onChange={(on) => setTrait("maxPresses", on ? 1 : NO_LIMIT, button)}
      >
        {all ? _("Limit the presses of each button") : _("Limit its presses")}
      </Switch>
      {most !== NO_LIMIT && (
        <Stepper
          label={all ? _("Most presses of each") : _("Most presses")}
          value={most}
          least={0}
          most={MAX_LIMIT}
          onChange={(count) => setTrait("maxPresses", Number(count), button)}
        />
      )}
      {(differs("bothWays") || differs("maxPresses")) && (
        <p class="help">{_("Some buttons have settings of their own, under Details.")}</p>
      )}
    </>
  );
}

/** Of the chosen light and the chosen button. On a grid they are one cell. */
export function Details() {
  const [board, light, button] = [puzzle.value, chosenLight.value, chosenButton.value];
  const setStates = (states: number) =>
    change((now) => withDials(now, (at) => (at === light ? states : model.statesOf(now, at))));
  return (
    <div class="card traits">
      <h2>{lightName(board, light)}</h2>
      <TextField
        label={_("Name of the light")}
        value={board.lightNames[light] ?? ""}
        onChange={(name) => change((now) => withName(now, "lightNames", light, name))}
      />
      <Stepper
        label={_("Its states")}
        value={model.statesOf(board, light)}
        least={2}
        most={limit("states")}
        onChange={(states) => setStates(Number(states))}
      />
      {board.buttons && button >= 0 && (
        <>
          <h2>{buttonName(board, button)}</h2>
          <TextField
            label={_("Name of the button")}
            value={board.buttonNames[button] ?? ""}
            onChange={(name) => change((now) => withName(now, "buttonNames", button, name))}
          />
        </>
      )}
      {button >= 0 && (
        <>
          <Stepper
            label={_("Cost of a press")}
            value={model.costOf(board, button)}
            least={1}
            most={limit("cost")}
            onChange={(cost) => change((now) => withCost(now, button, Number(cost)))}
          />
          <Pressing button={button} />
        </>
      )}
    </div>
  );
}

/** The library reads the labels, which also say how many states there are. */
function withLabels(board: model.Puzzle, text: string): model.Puzzle {
  if (!text) return { ...board, stateLabels: [] };
  const { states, stateLabels } = readOptions([
    ["size", "1"],
    ["labels", text],
  ]);
  return { ...resized(board, { states }), stateLabels };
}

function MoreFields() {
  const board = puzzle.value;
  const { layers, rows, cols } = sizeOf(board);
  const rules = table("rules").map(({ title }, row) => [String(row + 1), title] as const);
  const grid = kind.value === "grid";
  return (
    <div class="traits">
      <Select
        label={_("Order of presses")}
        options={[["0", _("Any order")], ...rules]}
        value={String(board.rule)}
        onChange={(rule) => setTrait("rule", Number(rule))}
      />
      {board.rule !== 0 && <p class="help">{table("rules")[Number(board.rule) - 1]?.summary}</p>}
      <Pressing />
      <TextField
        label={_("Labels of the states")}
        value={board.stateLabels.join(", ")}
        example="N, E, S, W"
        onChange={(text) => change((now) => withLabels(now, text))}
      />
      <Stepper
        label={grid ? _("Layers") : _("Rows of lights")}
        value={grid ? layers : rows}
        least={1}
        most={Math.floor(model.MAX_LIGHTS / (grid ? rows * cols : cols))}
        onChange={(count) => resize(grid ? "layers" : "rows", Number(count))}
      />
      {grid && (
        <Switch on={board.cylinder === 1} onChange={(on) => setTrait("cylinder", Number(on))}>
          {_("Join the left and right edges")}
        </Switch>
      )}
    </div>
  );
}

/** All but the names and dials, which the board itself shows. */
const inUse = computed(() =>
  model.TRAITS.some((name) => name !== "dials" && puzzle.value[name] !== model.PLAIN_TRAITS[name]),
);

/** It opens by itself for a puzzle that has any, so that no rule is at work unseen. */
export function MoreRules() {
  const [wanted, setWanted] = useState(false);
  const open = wanted || inUse.value;
  return (
    <details open={open} onToggle={(event) => setWanted(event.currentTarget.open)}>
      <summary>{_("More rules")}</summary>
      {open && <MoreFields />}
    </details>
  );
}
