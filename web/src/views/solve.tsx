import { _ } from "../i18n";
import { PhotoCard } from "../photo/card";
import { recording } from "../state/tools";
import { Editor } from "./editor";
import { Presses } from "./presses";
import { Rules } from "./rules";
import { Details, Verdict } from "./verdict";

/** Half a wiring is not the user's puzzle, so it gets no verdict. */
function Recording() {
  return (
    <section class="verdict card" aria-label={_("Answer")}>
      <div>
        <div class="unit">{_("Recording")}</div>
        <div class="seal">{_("The answer comes when you finish.")}</div>
      </div>
    </section>
  );
}

export function Solve() {
  return (
    <div class="page">
      {recording.value ? <Recording /> : <Verdict />}
      <div class="stage">
        <PhotoCard />
        <Editor />
      </div>
      <div class="side">
        {!recording.value && <Details />}
        <Rules />
        {!recording.value && <Presses />}
      </div>
    </div>
  );
}
