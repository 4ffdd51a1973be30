/** The board that is edited and answered, with its tools. */
import { useState } from "preact/hooks";
import { answeredScenes } from "../board/answered";
import { Board } from "../board/board";
import { buttonsScene, lightsScene, oneOf, targetScene, type Scene } from "../board/scene";
import { Action } from "../controls/action";
import { FileAction } from "../controls/file-action";
import { pressAll, reach } from "../engine/moves";
import { _ } from "../i18n";
import { filled } from "../puzzle/edits";
import {
  buttonCount,
  buttonsOnLights,
  finished,
  lightCount,
  uniformTarget,
  type Puzzle,
} from "../puzzle/puzzle";
import { answer } from "../state/answer";
import { edit, future, kind, past, puzzle, redo, undo } from "../state/document";
import { dialog, takeIn } from "../state/pasting";
import { followed, nextStep } from "../state/steps";
import * as tools from "../state/tools";
import { Toolbox } from "./toolbox";

/** Showing a button's reach copies the puzzle into the library, so only small ones do it. */
const MAX_PREVIEW_LIGHTS = 1024;

/** The lights and the buttons, as the tool in hand shows them. */
function shown(board: Puzzle, answered: Scene): [lights: Scene, buttons: Scene] {
  const tool = tools.tool.value;
  if (tool === "follow") {
    const [now, step] = [followed.value, nextStep.value];
    const presses = step && oneOf(buttonCount(now), step.button, step.times);
    return [lightsScene(now, presses), buttonsScene(now, presses)];
  }
  const chosen = (count: number, at: number) =>
    ({ mark: "chosen", marks: oneOf(count, at) }) as const;
  const button = () => chosen(buttonCount(board), tools.chosenButton.value);
  if (tool === "details") {
    const light = chosen(lightCount(board), tools.chosenLight.value);
    return [
      { ...lightsScene(board), ...light },
      { ...buttonsScene(board), ...button() },
    ];
  }
  if (tool === "wires" || tools.recording.value) {
    const wires = { mark: "wire", marks: tools.wires.value } as const;
    return [
      { ...lightsScene(board), ...wires },
      { ...buttonsScene(board), ...button() },
    ];
  }
  if (tool === "record") return [lightsScene(board), buttonsScene(board)];
  const buttons = buttonsScene(board, answer.value.best?.solution);
  return [tool === "target" ? targetScene(board) : answered, buttons];
}

/** Made by pressing buttons, so only a limit or a rule of order can leave it with no solution. */
function scrambled(board: Puzzle): Puzzle {
  const random = () => Math.floor(Math.random() * board.states);
  if (board.flips !== null) return { ...board, start: board.start.map(random) };
  return pressAll({ ...board, start: finished(board) }, random);
}

function Actions() {
  // A recording would not see these as the work of its button.
  const change = (how: (board: Puzzle) => Puzzle) => ({
    disabled: tools.recording.value,
    onClick: () => edit(how(puzzle.value)),
  });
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
        {...change((board) => filled(board, 0))}
      />
      <Action
        look="tile"
        icon="fill"
        label={_("All on")}
        {...change((board) => filled(board, 1))}
      />
      <Action look="tile" icon="dice" label={_("Scramble")} {...change(scrambled)} />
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

export function Editor() {
  const board = puzzle.value;
  const tool = tools.tool.value;
  const [hovered, setHovered] = useState<number | null>(null);
  const [answered, second] = answeredScenes(board, answer.value);
  const [lights, buttons] = shown(board, answered);
  const drawing = tools.pen.value !== undefined;
  const apart = !buttonsOnLights(board) || tool === "wires" || tools.recording.value;
  const drawnTarget = tool !== "target" && !board.same && uniformTarget(board) === null;
  const aside = kind.value === "lamps" ? second : drawnTarget && targetScene(board);
  const reveal = tool === "follow" ? nextStep.value?.button : undefined;
  const previewed =
    hovered !== null && hovered < buttonCount(board) && lightCount(board) <= MAX_PREVIEW_LIGHTS;
  return (
    <section class="stage" aria-label={_("Editor")}>
      <div class={kind.value === "lamps" ? "device paired" : "device"}>
        <Board
          scene={lights}
          onTap={tools.tap}
          onDrag={drawing ? tools.drag : undefined}
          onDigit={drawing ? tools.typeDigit : undefined}
          reveal={apart ? undefined : reveal}
          onHover={tool === "press" && buttonsOnLights(board) ? setHovered : undefined}
          reached={previewed ? reach(board, hovered) : undefined}
        />
        {apart && buttons.count > 0 && (
          <figure>
            <figcaption>{buttons.title}</figcaption>
            <Board scene={buttons} onTap={tools.tapButton} reveal={reveal} onHover={setHovered} />
          </figure>
        )}
        {aside && (
          <figure class="small">
            <figcaption>{aside.title}</figcaption>
            <Board scene={aside} />
          </figure>
        )}
      </div>
      <Toolbox />
      <Actions />
    </section>
  );
}
