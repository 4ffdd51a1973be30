/** What was read from a draft, before it replaces anything. */
import { Board } from "../board/board";
import { lightsScene } from "../board/scene";
import { Select, Stepper } from "../controls/fields";
import { _, P_ } from "../i18n";
import { buttonCount, lightCount, type Puzzle } from "../puzzle/puzzle";
import { draft, preview, revise } from "../state/pasting";

/** A longer list is no help, and is slow to draw. */
const MOST_LISTED = 1000;

function summary(puzzle: Puzzle): string {
  const { name, rows, cols, states, dials, flips, buttons, par } = puzzle;
  const facts = [
    name,
    buttons ? P_("%s light", "%s lights", lightCount(puzzle)) : `${rows}×${cols}`,
    buttons && P_("%s button", "%s buttons", buttonCount(puzzle)),
    flips !== null && P_("lamps with %s flip", "lamps with %s flips", flips),
    typeof dials === "number" ? states > 2 && _("%s states", states) : _("mixed states"),
    par !== null && _("par %s", par),
  ];
  return facts.filter(Boolean).join(" · ");
}

export function Levels() {
  const { levels = [] } = preview.value;
  const { level } = draft.value;
  if (levels.length < 2) return null;
  const label = _("Level, of %s", levels.length);
  const titled = (name: string, at: number) => [String(at), `${at + 1}. ${name}`] as const;
  return levels.length <= MOST_LISTED && levels.some(Boolean) ? (
    <Select
      label={label}
      options={levels.map(titled)}
      value={String(level)}
      onChange={(value) => revise({ level: Number(value) })}
    />
  ) : (
    <Stepper
      label={label}
      value={level + 1}
      least={1}
      most={levels.length}
      onChange={(value) => revise({ level: Number(value) - 1 })}
    />
  );
}

export function Preview() {
  const { reading } = preview.value;
  if (!reading) return null;
  const { puzzle, notes } = reading;
  return (
    <>
      <figure class="device small read">
        <figcaption role="status">{summary(puzzle)}</figcaption>
        <Board scene={{ ...lightsScene(puzzle), title: _("What was read") }} />
      </figure>
      {notes.map((note) => (
        <p class="help">{_("Note: %s", note)}</p>
      ))}
    </>
  );
}
