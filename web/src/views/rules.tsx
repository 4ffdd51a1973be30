/** The puzzle's kind, size and rules. */
import { computed } from "@preact/signals";
import { Action } from "../controls/action";
import { Choices } from "../controls/choices";
import { Select, Stepper, Switch } from "../controls/fields";
import { holdSteady } from "../controls/steady";
import { limit, table } from "../engine/moves";
import { _ } from "../i18n";
import { withGoal } from "../puzzle/edits";
import { stateName } from "../puzzle/names";
import * as model from "../puzzle/puzzle";
import { sizeOf, type Size } from "../puzzle/sizes";
import {
  change,
  choosePreset,
  dismissObjection,
  objection,
  preset,
  resize,
} from "../state/changes";
import { edit, kind, puzzle, switchKind } from "../state/document";
import { chooseTool } from "../state/tools";
import { Pattern } from "./pattern";
import { MoreRules } from "./traits";

const MAX_WIRED = 10_000;

/** A view of the puzzle that changes only when the rules do, so that a tap does not redraw them. */
const part = <Value,>(of: (board: model.Puzzle) => Value) => computed(() => of(puzzle.value));
const sizePart = (name: keyof Size) => part((board) => sizeOf(board)[name]);
const size = {
  rows: sizePart("rows"),
  cols: sizePart("cols"),
  buttons: sizePart("buttons"),
  states: sizePart("states"),
};
const lights = part(model.lightCount);
const sharedStates = part(({ dials, states }) =>
  typeof dials === "number" ? states : dials.reduce((least, each) => Math.min(least, each)),
);
const labels = part((board) => board.stateLabels);
const pattern = part((board) => board.pattern);
const wrap = part((board) => board.wrap);
const flips = part((board) => board.flips);
const goal = part((board) => (board.same ? "same" : String(model.uniformTarget(board) ?? "drawn")));

export const presetOptions = () =>
  table("presets").map(({ name, title }) => [name, title] as const);

function Count({ of, label }: { of: keyof typeof size; label: string }) {
  const value = size[of].value;
  const room = kind.value === "wiring" ? MAX_WIRED : model.MAX_LIGHTS;
  const most = of === "buttons" ? room : Math.floor(room / (lights.value / value));
  return (
    <Stepper
      label={label}
      value={value}
      least={of === "states" ? 2 : 1}
      most={of === "states" ? limit("states") : most}
      onChange={(count) => resize(of, Number(count))}
    />
  );
}

function Sides() {
  return kind.value === "wiring" ? (
    <>
      <Count of="cols" label={size.rows.value > 1 ? _("Columns") : _("Lights")} />
      <Count of="buttons" label={_("Buttons")} />
    </>
  ) : (
    <>
      <Count of="rows" label={_("Rows")} />
      <Count of="cols" label={_("Columns")} />
    </>
  );
}

/** It floats, so that it moves nothing and is seen wherever the change was asked for. */
function Objection() {
  if (!objection.value) return null;
  return (
    <div class="card objection" role="alert">
      <p class="problem">{_("Not changed: %s", objection.value)}</p>
      <Action look="bare" icon="close" label={_("Close")} onClick={dismissObjection} />
    </div>
  );
}

function Goal() {
  const state = (_unset: unknown, at: number) => {
    const plain = size.states.value === 2 && !labels.value[at];
    if (plain) return [String(at), at ? _("All on") : _("All off")] as const;
    return [String(at), _("All in state %s", stateName(labels.value, at))] as const;
  };
  const choose = (value: string) => {
    if (value === "drawn") chooseTool("target");
    if (value !== "drawn") edit(withGoal(puzzle.value, value === "same" ? value : Number(value)));
    else if (puzzle.value.same) edit({ ...puzzle.value, same: false });
  };
  return (
    <Select
      label={_("Goal")}
      options={[
        ...Array.from({ length: sharedStates.value }, state),
        ["same", _("All the same")],
        ["drawn", _("As drawn")],
      ]}
      value={goal.value}
      onChange={choose}
    />
  );
}

export function Rules() {
  const kinds = [
    { value: "grid", label: _("Grid") },
    { value: "wiring", label: _("Wiring") },
    { value: "lamps", label: _("Lamps") },
  ] as const;
  return (
    <section class="card rules" aria-label={_("Rules")} onClickCapture={holdSteady}>
      <Choices
        look="segments"
        label={_("Kind of puzzle")}
        choices={kinds}
        value={kind.value}
        onChange={switchKind}
      />
      {flips.value !== null && (
        <p class="help">
          {_(
            "Each switch flips a whole column. Make exactly this many flips, and light as many full rows as you can.",
          )}
        </p>
      )}
      <div class="trio">
        <Sides />
        {flips.value === null ? (
          <Count
            of="states"
            label={sharedStates.value < size.states.value ? _("Most states") : _("States")}
          />
        ) : (
          <Stepper
            label={_("Flips")}
            value={flips.value}
            least={0}
            most={model.MAX_FLIPS}
            onChange={(count) => edit({ ...puzzle.value, flips: count })}
          />
        )}
      </div>
      {flips.value === null && (
        <div class="duo">
          <Select
            label={_("Preset")}
            options={[["", _("Choose…")], ...presetOptions()]}
            value={preset.value}
            onChange={choosePreset}
          />
          <Goal />
        </div>
      )}
      {kind.value === "grid" && (
        <>
          <Pattern pattern={pattern.value} />
          <Switch on={wrap.value} onChange={(on) => change((board) => ({ ...board, wrap: on }))}>
            {_("Wrap around the edges")}
          </Switch>
        </>
      )}
      {flips.value === null && <MoreRules />}
      <Objection />
    </section>
  );
}
