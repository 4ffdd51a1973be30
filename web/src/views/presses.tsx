/** The answer as a list, to follow with a game in the other hand or with a screen reader. */
import { useState } from "preact/hooks";
import { Action } from "../controls/action";
import { holdSteady } from "../controls/steady";
import { _ } from "../i18n";
import { buttonName, layerRowsOf, timesSign } from "../puzzle/names";
import { answer, type Answer } from "../state/answer";
import { tool } from "../state/tools";
import { Checklist } from "./follow";

const MAX_LISTED = 4096;
/** A longer list is slow to lay out at every edit, so it waits to be asked for. */
const SHORT_LIST = 40;

type Line = [name: string, counts: ArrayLike<number | bigint>, nameOf?: (at: number) => string];

/** The places, from 1, whose count is not 0. */
const places = ([, counts, nameOf]: Line) =>
  Array.from(counts).flatMap((times, at) =>
    times
      ? [
          <span>
            {nameOf?.(at) ?? at + 1}
            {Number(times) !== 1 && <small>{` ${timesSign(times)}`}</small>}
          </span>,
          " ",
        ]
      : [],
  );

function lines({ puzzle, best, lamps }: Answer): Line[] {
  if (lamps) return lamps.flips.length > MAX_LISTED ? [] : [[_("Columns"), lamps.flips]];
  const solution = best?.solution;
  if (!solution || solution.length > MAX_LISTED) return [];
  if ((puzzle.buttons ? puzzle.buttonNames : puzzle.lightNames).some(Boolean)) {
    return [[_("Buttons"), solution, (at) => buttonName(puzzle, at)]];
  }
  if (puzzle.buttons) return [[_("Buttons"), solution]];
  const layerRows = layerRowsOf(puzzle);
  return Array.from({ length: puzzle.rows }, (_unset, row) => [
    layerRows
      ? _("Layer %s, row %s", Math.floor(row / layerRows) + 1, (row % layerRows) + 1)
      : _("Row %s", row + 1),
    solution.subarray(row * puzzle.cols, (row + 1) * puzzle.cols),
  ]);
}

function Counts() {
  const listed = lines(answer.value).filter(([, counts]) => Array.from(counts).some(Boolean));
  const [asked, setAsked] = useState(false);
  if (listed.length === 0) return null;
  if (
    !asked &&
    listed.flatMap(([, counts]) => Array.from(counts).filter(Boolean)).length > SHORT_LIST
  ) {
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
        {listed.map((line) => (
          <>
            <dt>{line[0]}</dt>
            <dd>{places(line)}</dd>
          </>
        ))}
      </dl>
    </section>
  );
}

export function Presses() {
  const { best } = answer.value;
  if (!best?.presses || !(best.order || tool.value === "follow")) return <Counts />;
  return (
    <section class="card presses" onClickCapture={holdSteady}>
      <h2>{best.order ? _("What to press, in this order") : _("What to press, in any order")}</h2>
      <Checklist />
    </section>
  );
}
