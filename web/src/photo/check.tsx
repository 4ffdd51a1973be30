/** Where the user holds what was read against the picture, and puts it right. */
import { useState } from "preact/hooks";
import { lightsScene } from "../board/scene";
import { Action } from "../controls/action";
import { Stepper, Switch } from "../controls/fields";
import { _, P_ } from "../i18n";
import { choose, closePaste, draft, revise } from "../state/pasting";
import { around, whole } from "./geometry";
import { Handles } from "./handles";
import { Overlay } from "./overlay";
import { Picture } from "./picture";
import { acceptPhoto, mend, MOST_COLOURS, MOST_SIDE, readGrid, recolour, regrid } from "./state";
import type { Placement } from "./state";

function advice({ located, busy, board, problem, unsureGrid, unsureCells }: Placement): string {
  const unsure = unsureCells?.filter(Boolean).length ?? 0;
  if (!located) return _("No board was found. Drag the four corners onto it, and set its size.");
  if (busy) return _("Reading…");
  if (!board) return problem ?? "";
  if (unsureGrid) return _("This reading is unsure. Check the corners, the size and each dot.");
  if (unsure > 0) {
    return P_(
      "%s cell is unsure, and has a dashed frame. Tap it if its dot is wrong.",
      "%s cells are unsure, and have dashed frames. Tap those whose dots are wrong.",
      unsure,
    );
  }
  return board.states > 2
    ? _("Each press must take a colour to the next number. Tap a cell to mend it.")
    : _("A yellow dot is a lit cell. Tap a cell to mend it, or drag a corner.");
}

function Numbers({ placed }: { placed: Placement }) {
  const states = placed.states ?? Math.max(2, placed.order.length);
  const fields = [
    ["rows", _("Rows"), placed.rows, 1, MOST_SIDE],
    ["cols", _("Columns"), placed.cols, 1, MOST_SIDE],
    ["states", _("States"), states, 2, Math.max(MOST_COLOURS, states)],
  ] as const;
  return (
    <div class="trio">
      {fields.map(([key, label, value, least, most]) => (
        <Stepper
          {...{ label, value, least, most }}
          onChange={(next) => {
            regrid({ [key]: Number(next) });
            readGrid();
          }}
        />
      ))}
    </div>
  );
}

/** Shifting and reversing give every order of three colours. */
function Colours({ placed: { board, order } }: { placed: Placement }) {
  const many = order.length > 2;
  return (
    <>
      <Action
        label={many ? _("Shift") : _("Swap lit and unlit")}
        disabled={!board}
        onClick={() => recolour((state) => state + 1)}
      />
      {many && (
        <Action
          label={_("Reverse")}
          disabled={!board}
          onClick={() => recolour((state, states) => states - state)}
        />
      )}
    </>
  );
}

/** Other ways to read the file, which are there only while it is the draft. */
function Otherwise({ placed: { rules, photo } }: { placed: Placement }) {
  const { input, keepRules } = draft.value;
  if (typeof input === "string") return null;
  return (
    <>
      {(rules.length > 0 || !keepRules) && (
        <Switch on={keepRules} onChange={(on) => revise({ keepRules: on })}>
          {_("Keep the rules on screen")}
        </Switch>
      )}
      {photo.exact && (
        <Action
          look="quiet"
          label={_("Read each pixel as a light")}
          onClick={() => choose("format", "png")}
        />
      )}
    </>
  );
}

export function PhotoCheck({ placed }: { placed: Placement }) {
  const { photo, corners, board, located, problem, busy = false } = placed;
  // The view holds still while the corners move, or they would slide from under the finger.
  const [closeUp, setCloseUp] = useState(located ? around(corners, photo) : null);
  const [holes, setHoles] = useState(false);
  const view = closeUp ?? whole(photo);
  return (
    <div class="way-in" aria-busy={busy}>
      <Picture photo={photo} view={view}>
        <Overlay
          placed={placed}
          view={view}
          label={_("What was read")}
          scene={board && lightsScene(board)}
          onTap={(at) => mend(at, holes)}
        />
        <Handles corners={corners} view={view} />
      </Picture>
      <p role="status" class={`advice ${problem || !located ? "problem" : "help"}`}>
        {advice(placed)}
      </p>
      <Numbers placed={placed} />
      <div class="actions">
        <Action
          label={closeUp ? _("Whole picture") : _("Zoom in")}
          onClick={() => setCloseUp(closeUp ? null : around(corners, photo))}
        />
        <Colours placed={placed} />
      </div>
      <Switch on={holes} onChange={setHoles}>
        {_("A tap makes a hole")}
      </Switch>
      <Otherwise placed={placed} />
      <div class="actions last">
        <Action
          look="primary"
          icon="check"
          label={_("Use this board")}
          disabled={!board}
          onClick={() => void acceptPhoto().then(closePaste)}
        />
      </div>
    </div>
  );
}
