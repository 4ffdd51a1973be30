import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { buttonsScene, lightsScene, oneOf } from "../board/scene";
import { Action } from "../controls/action";
import { Select, Stepper } from "../controls/fields";
import { Icon } from "../controls/icon";
import { reach } from "../engine/moves";
import { _ } from "../i18n";
import { buttonName } from "../puzzle/names";
import {
  buttonCount,
  buttonsOnLights,
  hasCosts,
  uniformTarget,
  type Puzzle,
} from "../puzzle/puzzle";
import { kind } from "../state/document";
import * as play from "../state/game";
import { presetOptions } from "./rules";

const MAX_PAR = 1_000_000;
/** Two stars allow this many presses for each one of the par. */
const GOOD_ENOUGH = 1.5;

function goalText(level: Puzzle): string {
  const state = uniformTarget(level);
  if (level.same) return _("Make all the lights the same.");
  if (state === null) return _("Match the target.");
  if (level.states > 2) return _("Bring every light to state %s.", state);
  return state ? _("Turn all the lights on.") : _("Turn all the lights off.");
}

function message({ level, cost }: play.Game): string {
  const hint = play.hint.value;
  if (play.won.value) {
    if (cost === level.par) return _("Solved in par. It cannot be done in fewer!");
    return level.par === null ? _("Solved!") : _("Solved, %s over par.", cost - level.par);
  }
  if (!hint) return goalText(level);
  const place = buttonName(level, hint.button);
  const offCourse = level.par !== null && cost + hint.result.cost > level.par;
  return offCourse
    ? _("%s. You are off par, but %s more will do it.", place, hint.result.presses)
    : _("%s. %s to go.", place, hint.result.presses);
}

function Stars({ game: { level, cost } }: { game: play.Game }) {
  const par = level.par ?? cost;
  const stars =
    1 + Number(cost <= par * GOOD_ENOUGH) + Number(cost <= par && !play.hintsTaken.value);
  return (
    <div class="stars" role="img" aria-label={_("%s of 3 stars", stars)}>
      {[1, 2, 3].map((star) => (
        <span class={star <= stars ? "earned" : ""} style={{ "--order": star }}>
          <Icon name="star" />
        </span>
      ))}
    </div>
  );
}

function Table({ game }: { game: play.Game }) {
  const { board, level } = game;
  const [hovered, setHovered] = useState<number | null>(null);
  const hinted = play.hint.value?.button;
  const presses = hinted === undefined ? null : oneOf(buttonCount(board), hinted);
  const controls = { onTap: play.move, onHover: setHovered, reveal: hinted };
  const previewed = hovered !== null && hovered < buttonCount(board) && !play.won.value;
  const target = {
    ...lightsScene(level),
    title: _("Target"),
    lights: level.target,
    ignored: level.ignored,
  };
  return (
    <section class="stage" aria-label={_("Game")}>
      <div class="device">
        <Board
          scene={lightsScene(board, presses)}
          reached={previewed ? reach(board, hovered) : undefined}
          {...(buttonsOnLights(board) && controls)}
        />
        {!buttonsOnLights(board) && (
          <figure>
            <figcaption>{_("Buttons")}</figcaption>
            <Board scene={buttonsScene(board, presses)} {...controls} />
          </figure>
        )}
        {!level.same && uniformTarget(level) === null && (
          <figure class="small">
            <figcaption>{target.title}</figcaption>
            <Board scene={target} />
          </figure>
        )}
        {play.won.value && <Stars game={game} />}
      </div>
      <div class="actions">
        <Action icon="undo" label={_("Undo")} disabled={!game.last} onClick={play.takeBack} />
        <Action
          icon="restart"
          label={_("Restart")}
          disabled={!game.last}
          onClick={() => play.begin(level)}
        />
        {play.won.value ? (
          <Action look="primary" icon="next" label={_("Next level")} onClick={play.nextLevel} />
        ) : (
          <Action look="primary" icon="bulb" label={_("Hint")} onClick={play.askHint} />
        )}
      </div>
    </section>
  );
}

export function Play() {
  const game = play.game.value;
  return (
    <div class="page">
      <section class="card score" aria-label={_("Score")} aria-busy={play.working.value}>
        <dl>
          <div>
            <dt>{game && hasCosts(game.level) ? _("Cost") : _("Moves")}</dt>
            <dd id="moves" aria-live="polite">
              {game?.cost ?? 0}
            </dd>
          </div>
          <div>
            <dt>{_("Par")}</dt>
            <dd id="par">{game?.level.par ?? "–"}</dd>
          </div>
        </dl>
        <p role="status">{game ? message(game) : play.working.value && _("Working it out…")}</p>
      </section>
      {game && <Table game={game} />}
      <div class="side">
        <section class="card rules" aria-label={_("Levels")}>
          {play.problem.value && (
            <p role="alert" class="problem">
              {play.problem.value}
            </p>
          )}
          <div class="duo">
            <Select
              label={_("Rules")}
              options={[["", _("My puzzle")], ...presetOptions()]}
              value={play.toy.value}
              onChange={play.chooseToy}
            />
            <Stepper
              label={_("Par")}
              value={play.par.value}
              least={1}
              most={MAX_PAR}
              onChange={(par) => play.choosePar(Number(par))}
            />
          </div>
          <div class="actions">
            <Action icon="dice" label={_("New level")} onClick={play.newLevel} />
            <Action
              icon="play"
              label={_("Play my board")}
              disabled={kind.value === "lamps"}
              onClick={play.playOwnBoard}
            />
          </div>
        </section>
      </div>
    </div>
  );
}
