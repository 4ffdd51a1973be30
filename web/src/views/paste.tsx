import { Action } from "../controls/action";
import { Dialog } from "../controls/dialog";
import { Switch } from "../controls/fields";
import { Icon } from "../controls/icon";
import { _ } from "../i18n";
import { plainRules } from "../puzzle/link";
import { kind, puzzle } from "../state/document";
import {
  dialog,
  editText,
  keepRules,
  pastedText,
  pasteProblem,
  readAgain,
  takeIn,
} from "../state/pasting";
import { Remedies, VERBATIM } from "./remedies";

function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const file = input.files?.[0];
  if (file) takeIn(file);
  input.value = "";
}

export function PasteDialog() {
  const problem = pasteProblem.value;
  return (
    <Dialog title={_("Paste a puzzle")} onClose={() => (dialog.value = null)}>
      <label class="field">
        <span>{_("Rows of digits or symbols, JSON, a Flip game ID, a graph or a link")}</span>
        <textarea
          {...VERBATIM}
          rows={7}
          wrap="off"
          placeholder={"010\n110\n011"}
          value={pastedText.value}
          aria-invalid={Boolean(problem)}
          onInput={(event) => editText(event.currentTarget.value)}
        />
      </label>
      <Remedies />
      {kind.value === "grid" && plainRules(puzzle.value).length > 0 && (
        <Switch on={keepRules.value} onChange={(on) => (keepRules.value = on)}>
          {_("Keep the states, pattern, wrap and goal")}
        </Switch>
      )}
      <div class="actions">
        <label class="action">
          <Icon name="share" />
          {_("Open a file")}
          <input type="file" onChange={openFile} />
        </label>
        <Action look="primary" icon="check" label={_("Read it")} onClick={readAgain} />
      </div>
    </Dialog>
  );
}
