import { useLayoutEffect } from "preact/hooks";
import { Action } from "../controls/action";
import { Choices } from "../controls/choices";
import { Dialog } from "../controls/dialog";
import { Switch } from "../controls/fields";
import { FileAction } from "../controls/file-action";
import { _ } from "../i18n";
import { PhotoCheck } from "../photo/check";
import { placement } from "../photo/state";
import { kind } from "../state/document";
import * as pasting from "../state/pasting";
import { Levels, Preview } from "./preview";
import { Remedies, VERBATIM } from "./remedies";

const { draft, preview, revise, takeIn } = pasting;

/** What a bare board takes from the puzzle on screen. */
function Inheritance() {
  const { reading, problem, levels } = preview.value;
  if (!(reading?.bare ?? problem)) return null;
  if (kind.value === "lamps" && !levels) {
    return (
      <Choices
        label={_("Take it as")}
        look="segments"
        choices={[
          { value: false, label: _("Grid") },
          { value: true, label: _("Lamps") },
        ]}
        value={pasting.takenAsLamps(draft.value)}
        onChange={(asLamps) => revise({ asLamps })}
      />
    );
  }
  if (pasting.rulesOnScreen().length === 0) return null;
  return (
    <Switch on={draft.value.keepRules} onChange={(keepRules) => revise({ keepRules })}>
      {_("Keep the rules on screen")}
    </Switch>
  );
}

function Input() {
  const { input } = draft.value;
  if (typeof input !== "string") {
    return (
      <div class="file">
        <span>{input.name}</span>
        <Action look="quiet" label={_("Remove the file")} onClick={() => takeIn("")} />
      </div>
    );
  }
  return (
    <label class="field">
      <span>{_("Rows of digits or symbols, JSON, a Flip game ID, a graph or a link")}</span>
      <textarea
        {...VERBATIM}
        rows={4}
        wrap="off"
        placeholder={"010\n110\n011"}
        value={input}
        aria-invalid={Boolean(preview.value.problem)}
        onInput={(event) => pasting.editText(event.currentTarget.value)}
      />
    </label>
  );
}

function TextCheck() {
  const busy = pasting.reading.value;
  return (
    <div class="way-in" aria-busy={busy}>
      <Input />
      <div class="actions">
        <FileAction icon="share" label={_("Open a file")} onFile={takeIn} />
        <FileAction
          look="camera"
          icon="camera"
          accept="image/*"
          label={_("Take a photo")}
          onFile={takeIn}
        />
      </div>
      <Remedies />
      <Levels />
      <Inheritance />
      <Preview />
      {!draft.value.expanded && (preview.value.problem ?? preview.value.reading) && (
        <Action
          look="quiet"
          label={_("Read it another way")}
          onClick={() => (draft.value = { ...draft.value, expanded: true })}
        />
      )}
      <div class="actions last">
        <Action
          look="primary"
          icon="check"
          label={busy ? _("Reading…") : _("Use this board")}
          disabled={busy || !preview.value.reading}
          onClick={() => void pasting.acceptPreview()}
        />
      </div>
    </div>
  );
}

export function PasteDialog() {
  useLayoutEffect(() => {
    if (draft.value.input && !pasting.reading.value && !placement.value) pasting.readAgain();
  }, []);
  const placed = placement.value;
  return (
    <Dialog
      title={placed ? _("Check the picture") : _("Paste a puzzle")}
      onClose={pasting.closePaste}
    >
      {placed ? <PhotoCheck placed={placed} /> : <TextCheck />}
    </Dialog>
  );
}
