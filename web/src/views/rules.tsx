/** The puzzle's kind, size and rules. */
import { computed, signal } from "@preact/signals";
import { Choices } from "../controls/choices";
import { Select, Stepper, Switch } from "../controls/fields";
import { limit, table } from "../engine/moves";
import { _ } from "../i18n";
import { resized, withButtons, withGoal, withLights, withStates } from "../puzzle/edits";
import { rulesOf } from "../puzzle/link";
import * as model from "../puzzle/puzzle";
import { edit, kind, puzzle, switchKind } from "../state/document";
import { open } from "../state/opening";
import { wantedTool } from "../state/tools";
import { Pattern } from "./pattern";

const MAX_WIRED = 10_000;

/** A view of the puzzle that changes only when the rules do, so that a tap does not redraw them. */
const part = <Value,>(of: (board: model.Puzzle) => Value) => computed(() => of(puzzle.value));
const rows = part((board) => board.rows);
const cols = part((board) => board.cols);
const states = part((board) => board.states);
const pattern = part((board) => board.pattern);
const wrap = part((board) => board.wrap);
const flips = part((board) => board.flips);
const buttons = part(model.buttonCount);
const goal = part((board) => (board.same ? "same" : String(model.uniformTarget(board) ?? "drawn")));

const lastPreset = signal<{ name: string; rules: string | null } | null>(null);
const preset = part((board) => {
  const last = lastPreset.value;
  return last && last.rules === rulesOf(board) ? last.name : "";
});

export const presetOptions = () =>
  table("presets").map(({ name, title }) => [name, title] as const);

async function choosePreset(name: string): Promise<void> {
  if (name) await open({ options: [["preset", name]] });
  lastPreset.value = { name, rules: rulesOf(puzzle.value) };
}

const change = (how: (board: model.Puzzle, value: number) => model.Puzzle) => (value: bigint) =>
  edit(how(puzzle.value, Number(value)));

function Size() {
  const most = (other: number) => Math.floor(model.MAX_LIGHTS / other);
  if (kind.value === "wiring") {
    const lights = rows.value * cols.value;
    return (
      <>
        <Stepper
          label={_("Lights")}
          value={lights}
          least={1}
          most={MAX_WIRED}
          onChange={change(withLights)}
        />
        <Stepper
          label={_("Buttons")}
          value={buttons.value}
          least={1}
          most={MAX_WIRED}
          onChange={change(withButtons)}
        />
      </>
    );
  }
  return (
    <>
      <Stepper
        label={_("Rows")}
        value={rows.value}
        least={1}
        most={most(cols.value)}
        onChange={change((board, count) => resized(board, count, board.cols))}
      />
      <Stepper
        label={_("Columns")}
        value={cols.value}
        least={1}
        most={most(rows.value)}
        onChange={change((board, count) => resized(board, board.rows, count))}
      />
    </>
  );
}

function Goal() {
  const state = (_unset: unknown, at: number) => {
    if (states.value === 2) return [String(at), at ? _("All on") : _("All off")] as const;
    return [String(at), _("All in state %s", at)] as const;
  };
  const choose = (value: string) => {
    if (value === "drawn") wantedTool.value = "target";
    if (value !== "drawn") edit(withGoal(puzzle.value, value === "same" ? value : Number(value)));
    else if (puzzle.value.same) edit({ ...puzzle.value, same: false });
  };
  return (
    <Select
      label={_("Goal")}
      options={[
        ...Array.from({ length: states.value }, state),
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
    <section class="card rules" aria-label={_("Rules")}>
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
        <Size />
        {flips.value === null ? (
          <Stepper
            label={_("States")}
            value={states.value}
            least={2}
            most={limit("states")}
            onChange={change(withStates)}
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
            onChange={(name) => void choosePreset(name)}
          />
          <Goal />
        </div>
      )}
      {kind.value === "grid" && (
        <>
          <Pattern pattern={pattern.value} />
          <Switch on={wrap.value} onChange={(on) => edit({ ...puzzle.value, wrap: on })}>
            {_("Wrap around the edges")}
          </Switch>
        </>
      )}
    </section>
  );
}
