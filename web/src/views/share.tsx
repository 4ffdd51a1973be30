import { useRef, useState } from "preact/hooks";
import { answeredScenes } from "../board/answered";
import { Action } from "../controls/action";
import { Dialog } from "../controls/dialog";
import { lampsJson } from "../engine/lamps";
import { messageOf, run } from "../engine/pool";
import { fragmentOf } from "../engine/write-link";
import { _ } from "../i18n";
import { onScreen } from "../state/address";
import { answer, upToDate } from "../state/answer";
import { page } from "../state/document";
import { dialog } from "../state/pasting";

/** Safari reads the file some time after the click. */
const DOWNLOAD_MS = 60_000;

function save(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

const saveJson = (name: string, value: string) => save(name, "application/json", value);

export function ShareDialog() {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState("");
  const [shared, extras] = onScreen();
  const known = page.value !== "play" && upToDate.value ? answer.value : undefined;
  const fragment = fragmentOf(shared, extras);
  const link = fragment && `${location.href.replace(/#.*/, "")}#${fragment}`;
  const copy = async (text: string) => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setNote(_("Copied."));
    } catch {
      setNote(_("The link is selected. Copy it from there."));
    }
  };
  const savePicture = () =>
    void run("picture", answeredScenes(shared, known ?? {})).then(
      (svg) => save("lightsout.svg", "image/svg+xml", svg),
      (error: unknown) => setNote(messageOf(error)),
    );
  const savePuzzle = () =>
    void run("puzzleJson", shared).then(
      (json) => saveJson("puzzle.json", json),
      (error: unknown) => setNote(messageOf(error)),
    );
  const result = known?.lamps ? lampsJson(known.lamps) : known?.best?.json;
  return (
    <Dialog title={_("Share or save")} onClose={() => (dialog.value = null)}>
      {link ? (
        <div class="link">
          <label class="field">
            <span>{_("The link holds the whole puzzle")}</span>
            <input ref={field} readOnly inputMode="none" value={link} />
          </label>
          <Action look="primary" label={_("Copy")} onClick={() => void copy(link)} />
        </div>
      ) : (
        <p>{_("This puzzle is too big for a link. Save it as a file.")}</p>
      )}
      <p role="status" class="help">
        {note}
      </p>
      <div class="saves">
        <Action icon="save" label={_("Picture (SVG)")} onClick={savePicture} />
        {shared.flips === null && (
          <Action icon="save" label={_("Puzzle (JSON)")} onClick={savePuzzle} />
        )}
        {result && (
          <Action
            icon="save"
            label={_("Answer (JSON)")}
            onClick={() => saveJson("answer.json", result)}
          />
        )}
      </div>
    </Dialog>
  );
}
