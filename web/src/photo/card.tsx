/** The answer, drawn on the picture that the puzzle came from. */
import { answeredScenes } from "../board/answered";
import { Action } from "../controls/action";
import { _ } from "../i18n";
import type { Puzzle } from "../puzzle/puzzle";
import { answer, upToDate } from "../state/answer";
import { kind, puzzle } from "../state/document";
import { lastRead } from "../state/opening";
import { checkAgain } from "../state/pasting";
import { around } from "./geometry";
import { Overlay } from "./overlay";
import { Picture } from "./picture";
import { accepted } from "./state";

const sameCells = (one: Puzzle, other: Puzzle) =>
  one.rows === other.rows &&
  one.cols === other.cols &&
  one.start.every((state, at) => state === other.start[at] && one.holes[at] === other.holes[at]);

/** After an edit it stays, without presses, so that the editor does not move under the finger. */
export function PhotoCard() {
  if (!accepted.value || accepted.value.reading !== lastRead.value) return null;
  const { placed, reading } = accepted.value;
  const view = around(placed.corners, placed.photo);
  const shows = kind.value === "grid" && sameCells(reading.puzzle, puzzle.value);
  const [scene] = answeredScenes(puzzle.value, upToDate.value ? answer.value : {});
  return (
    <section class="device on-photo" aria-label={_("Your picture")}>
      <Picture photo={placed.photo} view={view}>
        {shows ? (
          <Overlay placed={placed} view={view} label={_("Presses on your picture")} scene={scene} />
        ) : (
          <p>{_("The board is no longer the one in this picture.")}</p>
        )}
      </Picture>
      <div class="actions">
        <Action look="quiet" label={_("Mend the reading")} onClick={() => checkAgain(placed)} />
        <Action
          look="quiet"
          label={_("Hide the picture")}
          onClick={() => (accepted.value = null)}
        />
      </div>
    </section>
  );
}
