import { Component } from "preact";
import { Icon } from "../controls/icon";
import type { Catalogue } from "../i18n";
import { stateColour } from "./colours";
import { placeOf, type Scene } from "./scene";
import { pointsUp } from "./tiling";
import { badgeOf, describeCell, faceOf, tagOf } from "./words";

interface Props {
  scene: Scene;
  at: number;
  reached: boolean;
  current: boolean;
  /** That of its label. */
  language: Catalogue;
}

const OWN = ["at", "reached", "current", "language"] as const;
const SHARED = [
  "cols",
  "spots",
  "tiling",
  "layerRows",
  "trueRows",
  "states",
  "stateLabels",
  "numbered",
  "wide",
] as const;
const LAYERS = [
  "lights",
  "holes",
  "locked",
  "ignored",
  "presses",
  "turns",
  "marks",
  "dials",
  "names",
] as const;

const markOf = ({ scene, at }: Props) => (scene.marks?.[at] ? scene.mark : undefined);

/** An edit leaves most cells as they were, and those are not drawn again. */
export class Cell extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    const { scene, at } = this.props;
    const value = (from: Scene, layer: (typeof LAYERS)[number]) =>
      from[layer]?.[at] ?? (layer === "lights" ? undefined : 0);
    return (
      OWN.some((key) => next[key] !== this.props[key]) ||
      SHARED.some((key) => next.scene[key] !== scene[key]) ||
      LAYERS.some((layer) => value(next.scene, layer) !== value(scene, layer)) ||
      markOf(next) !== markOf(this.props)
    );
  }

  render({ scene, at, reached, current }: Props) {
    const [state, mark] = [scene.lights?.[at], markOf(this.props)];
    const [face, tag, badge] = [faceOf(scene, at), tagOf(scene, at), badgeOf(scene, at)];
    const [[row, col], dial] = [placeOf(scene, at), scene.dials?.[at]];
    return (
      <button
        type="button"
        role="gridcell"
        class={`cell${state ? " lit" : ""}${scene.holes?.[at] ? " hole" : ""}${reached ? " reached" : ""}`}
        style={state && state > 1 ? { "--fill": stateColour(state) } : undefined}
        tabIndex={current ? 0 : -1}
        aria-colindex={col + 1}
        aria-label={describeCell(scene, at)}
        data-at={at}
        data-state={state}
        data-presses={scene.presses?.[at] || undefined}
        data-mark={mark}
        data-up={scene.tiling === "triangle" ? pointsUp(row, col) : undefined}
      >
        {scene.tiling && <span class="shape" />}
        {face !== "" && <span class={face.length > 2 ? "face long" : "face"} data-text={face} />}
        {tag !== "" && <span class="number" data-text={tag} />}
        {dial && <span class="dial" data-text={`/${dial}`} />}
        {Boolean(scene.locked?.[at]) && <Icon name="lock" />}
        {mark === "wrong" && <Icon name="close" />}
        {badge !== "" && <span class="badge" data-text={badge} />}
      </button>
    );
  }
}
