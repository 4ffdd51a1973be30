/** The answer in a few words: the count, and how far it is proven. */
import { computed } from "@preact/signals";
import type { ComponentProps } from "preact";
import { Action } from "../controls/action";
import { Icon, type IconName } from "../controls/icon";
import { Progress } from "../controls/progress";
import { TurningAction } from "../controls/turning-action";
import { pressAll } from "../engine/moves";
import type { Result } from "../engine/solve";
import { _, P_ } from "../i18n";
import { finished, hasCosts } from "../puzzle/puzzle";
import { answer, keepSearching, stop, upToDate, type Answer } from "../state/answer";
import { edit, nearest, puzzle } from "../state/document";

type Status = Result["status"] | "searching" | "failed";

/** Bound as a signal, so that it is set at once while the drawing is held back. */
const busy = computed(() => {
  const { searching, began } = answer.value;
  // After a change of size, a stand-in is up to date before any word of its search has come.
  return !upToDate.value || (searching && began === undefined);
});

function statusOf({ problem, searching, lamps, best }: Answer): Status {
  if (problem) return "failed";
  if (searching) return "searching";
  return lamps ? "optimal" : (best?.status ?? "unknown");
}

function unitOf({ puzzle, lamps, best }: Answer, count: number | undefined): string {
  if (lamps) return P_("row fully lit", "rows fully lit", lamps.litRows);
  if (count === undefined) return best?.status === "impossible" ? _("No solution") : "";
  if (!hasCosts(puzzle)) return P_("press", "presses", count);
  return best ? P_("cost, in %s press", "cost, in %s presses", best.presses) : "";
}

function sealOf(known: Answer): [IconName, string] {
  const optimal = () => {
    if (known.lamps) return _("Proven most");
    if (known.best?.wrong?.count) return _("Proven nearest");
    return hasCosts(known.puzzle) ? _("Proven cheapest") : _("Proven fewest");
  };
  const seals: Record<Status, [IconName, string]> = {
    optimal: ["check", optimal()],
    feasible: ["stop", _("Not proven")],
    impossible: ["close", reasonOf(known)],
    unknown: ["stop", _("Stopped")],
    searching: ["restart", _("Searching")],
    failed: ["close", _("Not solved")],
  };
  return seals[statusOf(known)];
}

/** Whether the proof is a matter of odd and even. */
const byParity = ({ puzzle }: Answer) => puzzle.states === 2 && !puzzle.same;

/** Short enough for the card that is always on screen. */
function reasonOf(known: Answer): string {
  const witness = known.best?.witness;
  if (!witness) {
    return known.puzzle.rule
      ? _("No order of presses that the rule allows reaches the goal.")
      : _("The goal cannot be reached within the limits on presses.");
  }
  if (!byParity(known)) return _("No presses can bring all the dashed lights to the goal at once.");
  return witness.indexOf(1) === witness.lastIndexOf(1)
    ? _("The dashed light must change, but no press changes it.")
    : _("Dashed lights flip only in pairs, but an odd number must change.");
}

function checkOf({ best, puzzle }: Answer): string {
  if (puzzle.states === 2) {
    return _(
      "To check it, count the dashed lights that are on. No press changes whether that count is odd or even, and the goal needs the other.",
    );
  }
  return _(
    "To check it, multiply the state of each dashed light by its × number, add them up and divide by %s. No press changes the remainder, and the goal needs another.",
    best?.modulus ?? 0,
  );
}

/** The board that the nearest answer does solve: the target, with those presses taken back. */
function adoptNearest(solution: Float64Array): void {
  const board = puzzle.value;
  const start = finished(pressAll(board, (button) => solution[button] ?? 0));
  const back = (button: number) => -(solution[button] ?? 0);
  edit(pressAll({ ...board, start }, back));
  nearest.value = false;
}

/** Below the board on a phone, so that the board does not move under a finger as it comes and goes. */
export function Details() {
  const known = answer.value;
  const { best, progress, problem } = known;
  const status = statusOf(known);
  const bound = Math.max(progress?.lowerBound ?? 0, best?.lowerBound ?? 0);
  const found = progress?.cost ?? Infinity;
  const unproven = status === "feasible" || status === "unknown";
  const { solution, wrong } = best ?? {};
  return (
    <div class="details card">
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      {status === "impossible" && best?.witness && <p>{checkOf(known)}</p>}
      {wrong && wrong.count > 0 && solution && (
        <>
          <p>{_("The lights that stay wrong are crossed out.")}</p>
          <Action
            look="primary"
            label={_("Make it solvable")}
            disabled={!upToDate.value}
            onClick={() => adoptNearest(solution)}
          />
          <Action label={_("Show why")} onClick={() => (nearest.value = false)} />
        </>
      )}
      {status === "searching" && found < (best?.cost ?? Infinity) && !known.nearest && (
        <p>{_("The search has got down to %s. Stop it to see that solution.", found)}</p>
      )}
      {(unproven || status === "searching") && bound > 0 && !known.nearest && (
        <p>{_("No solution goes below %s.", bound)}</p>
      )}
    </div>
  );
}

const goOn = () => ({ icon: "play", label: _("Go on"), onClick: keepSearching }) as const;

const ACTIONS: Partial<Record<Status, () => ComponentProps<typeof Action>>> = {
  searching: () => ({ icon: "stop", label: _("Stop"), onClick: stop }),
  feasible: goOn,
  unknown: goOn,
  impossible: () => ({
    look: "primary",
    label: _("Nearest board"),
    onClick: () => (nearest.value = true),
  }),
};

export function Verdict() {
  const known = answer.value;
  const { best, lamps } = known;
  const status = statusOf(known);
  const count = lamps?.litRows ?? (best?.solution ? best.cost : undefined);
  const [icon, seal] = sealOf(known);
  const wrong = best?.wrong?.count ?? 0;
  const action = ACTIONS[status]?.();
  return (
    <section
      class="verdict card"
      aria-label={_("Answer")}
      aria-busy={busy}
      data-status={status}
      data-seconds={best?.seconds}
    >
      <div class="summary" aria-live="polite" aria-atomic="true">
        <output id={known.puzzle.flips === null ? "fewest" : "lit-rows"} aria-live="off">
          {count}
        </output>
        <div>
          <div class="unit">{unitOf(known, count)}</div>
          <div class="seal">
            <Icon name={icon} />
            {seal}
          </div>
          {wrong > 0 && (
            <div class="left-wrong">
              {P_("%s light stays wrong", "%s lights stay wrong", wrong)}
            </div>
          )}
        </div>
      </div>
      {action && <TurningAction {...action} />}
      {known.searching && (
        <Progress key={known.began} label={_("Searching")} seconds={known.timeLimit} />
      )}
    </section>
  );
}
