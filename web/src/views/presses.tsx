/** The answer as a list, to follow with a game in the other hand or with a screen reader. */
import { useState } from "preact/hooks";
import { Action } from "../controls/action";
import { _ } from "../i18n";

import { answer, type Answer } from "../state/answer";

const MAX_LISTED = 4096;
/** A longer list is slow to lay out at every edit, so it waits to be asked for. */
const SHORT_LIST = 40;

type Line = [name: string, counts: ArrayLike<number | bigint>];

/** The places, from 1, whose count is not 0. */
const places = (counts: Line[1]) =>
  Array.from(counts).flatMap((times, at) =>
    times
      ? [
          <span>
            {at + 1}
            {times > 1 && <small>{` ×${String(times)}`}</small>}
          </span>,
          " ",
        ]
      : [],
  );

function lines({ puzzle, best, lamps }: Answer): Line[] {
  if (lamps) return lamps.flips.length > MAX_LISTED ? [] : [[_("Columns"), lamps.flips]];
  const solution = best?.solution;
  if (!solution || solution.length > MAX_LISTED) return [];
  if (puzzle.buttons) return [[_("Buttons"), solution]];
  return Array.from({ length: puzzle.rows }, (_unset, row) => [
    _("Row %s", row + 1),
    solution.subarray(row * puzzle.cols, (row + 1) * puzzle.cols),
  ]);
}

export function Presses() {
  const listed = lines(answer.value).filter(([, counts]) => Array.from(counts).some(Boolean));
  const [asked, setAsked] = useState(false);
  if (listed.length === 0) return null;
  if (!asked && (answer.value.best?.presses ?? 0) > SHORT_LIST) {
    return (
      <div class="presses actions">
        <Action label={_("List the presses")} onClick={() => setAsked(true)} />
      </div>
    );
  }
  return (
    <section class="card presses">
      <h2>{answer.value.lamps ? _("What to flip") : _("What to press, in any order")}</h2>
      <dl tabIndex={0}>
        {listed.map(([name, counts]) => (
          <>
            <dt>{name}</dt>
            <dd>{places(counts)}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}
