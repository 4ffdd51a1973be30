import { useState } from "preact/hooks";
import { Board } from "../board/board";
import { buttonsScene, lightsScene, oneOf, targetScene } from "../board/scene";
import { Action } from "../controls/action";
import { Select, Stepper, Switch } from "../controls/fields";
import { Icon } from "../controls/icon";
import { Progress } from "../controls/progress";
import { TurningAction } from "../controls/turning-action";
import { reach, table } from "../engine/moves";
import { _ } from "../i18n";
import { buttonName } from "../puzzle/names";
import {
  buttonCount,
  buttonsOnLights,
  hasCosts,
  traitOf,
  uniformTarget,
  type Puzzle,
} from "../puzzle/puzzle";
import { kind } from "../state/document";
import * as play from "../state/game";
import type { Game } from "../state/moves";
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

function obstacleText(): string | undefined {
  const texts = {
    limit: _("That button has no presses left."),
    "one way": _("That button cannot be pressed backwards."),
    "not lit": _("The rule wants a lit button now."),
    "not dark": _("The rule wants a dark button now."),
    "dead end": _("There is no way on from here. Undo a move."),
  };
  return play.obstacle.value ? texts[play.obstacle.value] : undefined;
}

function message({ level, cost }: Game): string {
  const hint = play.hint.value;
  if (play.won.value) {
    if (cost === level.par) return _("Solved in par. It cannot be done in fewer!");
    return level.par === null ? _("Solved!") : _("Solved, %s over par.", cost - level.par);
  }
  const rule = table("rules")[traitOf(level, "rule") - 1];
  if (!hint) return rule ? _("%s Rule: %s.", goalText(level), rule.title) : goalText(level);
  const place = buttonName(level, hint.button);
  const offCourse = level.par !== null && cost + hint.cost > level.par;
  return offCourse
    ? _("%s. You are off par, but %s more will do it.", place, hint.presses)
    : _("%s. %s to go.", place, hint.presses);
}

function Stars({ game: { level, cost } }: { game: Game }) {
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

function Table({ game }: { game: Game }) {
  const { board, level } = game;
  const [hovered, setHovered] = useState<number | null>(null);
  const hint = play.hint.value;
  const presses = hint && oneOf(buttonCount(board), hint.button, hint.times);
  const controls = { onTap: play.move, onHover: setHovered, reveal: hint?.button };
  const previewed = hovered !== null && hovered < buttonCount(board) && !play.won.value;
  const target = !level.same && uniformTarget(level) === null && targetScene(level);
  return (
    <section class="stage" aria-label={_("Game")}>
      <div class={target ? "device paired" : "device"}>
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
        {target && (
          <figure class="small">
            <figcaption>{target.title}</figcaption>
            <Board scene={target} />
          </figure>
        )}
        {play.won.value && <Stars game={game} />}
      </div>
      {level.bothWays !== 0 && level.states > 2 && (
        <Switch on={play.backwards.value} onChange={(on) => (play.backwards.value = on)}>
          {_("Press backwards")}
        </Switch>
      )}
      <div class="actions">
        <Action icon="undo" label={_("Undo")} disabled={!game.last} onClick={play.takeBack} />
        <Action
          icon="restart"
          label={_("Restart")}
          disabled={!game.last}
          onClick={() => play.begin(level)}
        />
        {play.won.value ? (
          <TurningAction
            look="primary"
            icon="next"
            label={_("Next level")}
            disabled={play.working.value}
            onClick={play.nextLevel}
          />
        ) : (
          <TurningAction look="primary" icon="bulb" label={_("Hint")} onClick={play.askHint} />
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
        <p role="status">
          {game ? (obstacleText() ?? message(game)) : play.working.value && _("Working it out…")}
        </p>
        {play.working.value && <Progress label={_("Working it out…")} />}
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
