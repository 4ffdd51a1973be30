/** The answer a step at a time, with a game in the other hand. */
import { Action } from "../controls/action";
import { _ } from "../i18n";
import { buttonName, timesText } from "../puzzle/names";
import { answer } from "../state/answer";
import { done, nextStep, steps, tickUpTo, type Step } from "../state/steps";
import { chooseTool } from "../state/tools";

const LISTED = 100;

function stepText({ button, times }: Step): string {
  const name = buttonName(answer.value.puzzle, button);
  return times === 1 ? name : `${name}: ${timesText(times)}`;
}

export function followText(): string {
  const [step, count] = [nextStep.value, steps.value.length];
  if (step) return _("Step %s of %s. %s", done.value + 1, count, stepText(step));
  if (!answer.value.best?.solution) return _("There is no answer to follow.");
  return count > 0 ? _("All the steps are done.") : _("There is nothing to press.");
}

export function FollowActions() {
  return (
    <div class="actions">
      <Action
        icon="back"
        label={_("Back")}
        disabled={done.value === 0}
        onClick={() => tickUpTo(done.value - 1)}
      />
      <Action
        look="primary"
        icon="check"
        label={_("Pressed")}
        disabled={!nextStep.value}
        onClick={() => tickUpTo(done.value + 1)}
      />
    </div>
  );
}

/** A tick marks every step up to its own, and the board shows where they lead. */
export function Checklist() {
  const first = Math.max(0, Math.min(done.value - LISTED / 2, steps.value.length - LISTED));
  const tick = (at: number) => {
    tickUpTo(at < done.value ? at : at + 1);
    chooseTool("follow");
  };
  return (
    <ol class="checklist">
      {steps.value.slice(first, first + LISTED).map((step, index) => {
        const at = first + index;
        return (
          <li key={at}>
            <label>
              <input type="checkbox" checked={at < done.value} onChange={() => tick(at)} />
              <span>{`${at + 1}. ${stepText(step)}`}</span>
            </label>
          </li>
        );
      })}
    </ol>
  );
}
