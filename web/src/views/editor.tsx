/** The board that is edited and answered, with its tools. */
import { useState } from "preact/hooks";
import { answeredScenes } from "../board/answered";
import { Board } from "../board/board";
import { buttonsScene, lightsScene, oneOf, type Scene } from "../board/scene";
import { Action } from "../controls/action";
import { FileAction } from "../controls/file-action";
import { pressAll, reach } from "../engine/moves";
import { _ } from "../i18n";
import { filled } from "../puzzle/edits";
import { buttonCount, buttonsOnLights, finished, lightCount, type Puzzle } from "../puzzle/puzzle";
import { answer } from "../state/answer";
import { edit, future, kind, past, puzzle, redo, undo } from "../state/document";
import { dialog, takeIn } from "../state/pasting";
import * as tools from "../state/tools";
import { Toolbox } from "./toolbox";

/** Showing a button's reach copies the puzzle into the library, so only small ones do it. */
const MAX_PREVIEW_LIGHTS = 1024;

function shownLights(board: Puzzle, answered: Scene): Scene {
  const { target, ignored } = board;
  if (tools.tool.value === "target") {
    return { ...lightsScene(board), title: _("Target"), lights: target, ignored };
  }
  if (tools.tool.value === "wires") {
    return { ...lightsScene(board), mark: "wire", marks: tools.wires.value };
  }
  return answered;
}

/** Made by pressing buttons, so it can always be solved. */
function scrambled(board: Puzzle): Puzzle {
  const random = () => Math.floor(Math.random() * board.states);
  if (board.flips !== null) return { ...board, start: board.start.map(random) };
  return pressAll({ ...board, start: finished(board) }, random);
}

function Actions() {
  const change = (how: (board: Puzzle) => Puzzle) => () => edit(how(puzzle.value));
  return (
    <div class="actions">
      <Action
        look="tile"
        icon="undo"
        label={_("Undo")}
        disabled={past.value.length === 0}
        onClick={undo}
      />
      <Action
        look="tile"
        icon="redo"
        label={_("Redo")}
        disabled={future.value.length === 0}
        onClick={redo}
      />
      <Action
        look="tile"
        icon="clear"
        label={_("All off")}
        onClick={change((board) => filled(board, 0))}
      />
      <Action
        look="tile"
        icon="fill"
        label={_("All on")}
        onClick={change((board) => filled(board, 1))}
      />
      <Action look="tile" icon="dice" label={_("Scramble")} onClick={change(scrambled)} />
      <Action
        look="tile"
        icon="paste"
        label={_("Paste")}
        onClick={() => (dialog.value = "paste")}
      />
      <FileAction look="tile" icon="camera" accept="image/*" label={_("Picture")} onFile={takeIn} />
    </div>
  );
}

function tapButton(button: number): void {
  if (tools.tool.value === "press") {
    tools.pressButton(button);
  } else {
    tools.wantedButton.value = button;
    tools.wantedTool.value = "wires";
  }
}

export function Editor() {
  const board = puzzle.value;
  const tool = tools.tool.value;
  const [hovered, setHovered] = useState<number | null>(null);
  const [lights, second] = answeredScenes(board, answer.value);
  const pressing = tool === "press";
  const previewed =
    hovered !== null && hovered < buttonCount(board) && lightCount(board) <= MAX_PREVIEW_LIGHTS;
  const buttons: Scene = {
    ...buttonsScene(board, answer.value.best?.solution),
    mark: "chosen",
    marks: tool === "wires" ? oneOf(buttonCount(board), tools.chosenButton.value) : null,
  };
  return (
    <section class="stage" aria-label={_("Editor")}>
      <div class="device">
        <Board
          scene={shownLights(board, lights)}
          onTap={tools.tap}
          onDrag={pressing ? undefined : tools.drag}
          onDigit={pressing ? undefined : tools.typeDigit}
          onHover={pressing && buttonsOnLights(board) ? setHovered : undefined}
          reached={previewed ? reach(board, hovered) : undefined}
        />
        {board.buttons && buttons.count > 0 && (second || tool === "wires") && (
          <figure>
            <figcaption>{buttons.title}</figcaption>
            <Board scene={buttons} onTap={tapButton} onHover={setHovered} />
          </figure>
        )}
        {kind.value === "lamps" && second && (
          <figure class="small">
            <figcaption>{second.title}</figcaption>
            <Board scene={second} />
          </figure>
        )}
      </div>
      <Toolbox />
      <Actions />
    </section>
  );
}
