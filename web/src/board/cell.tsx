import { Component } from "preact";
import { Icon } from "../controls/icon";
import type { Catalogue } from "../i18n";
import { stateColour } from "./colours";
import { describeCell, placeOf, type Scene } from "./scene";

interface Props {
  scene: Scene;
  at: number;
  reached: boolean;
  current: boolean;
  /** That of its label. */
  language: Catalogue;
}

const OWN = ["at", "reached", "current", "language"] as const;
const SHARED = ["cols", "spots", "states", "numbered"] as const;
const LAYERS = ["lights", "holes", "locked", "ignored", "presses", "marks"] as const;

function faceOf(scene: Scene, at: number): string {
  if (scene.numbered === "buttons") return String(at + 1);
  if (scene.holes?.[at]) return "";
  if (scene.ignored?.[at]) return "?";
  return scene.states > 2 ? String(scene.lights?.[at] ?? "") : "";
}

function badgeOf(scene: Scene, at: number): string {
  const marked = scene.marks?.[at] ?? 0;
  const weighed = scene.mark === "witness" || scene.mark === "wire" || marked > 1;
  const times = scene.presses?.[at] || (weighed ? marked : 0);
  return times && scene.states > 2 ? `×${times}` : "";
}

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
    const [face, badge] = [faceOf(scene, at), badgeOf(scene, at)];
    return (
      <button
        type="button"
        role="gridcell"
        class={`cell${state ? " lit" : ""}${scene.holes?.[at] ? " hole" : ""}${reached ? " reached" : ""}`}
        style={state && state > 1 ? { backgroundColor: stateColour(state) } : undefined}
        tabIndex={current ? 0 : -1}
        aria-colindex={placeOf(scene, at)[1] + 1}
        aria-label={describeCell(scene, at)}
        data-at={at}
        data-state={state}
        data-presses={scene.presses?.[at] || undefined}
        data-mark={mark}
      >
        {face !== "" && <span class={face.length > 2 ? "face long" : "face"} data-text={face} />}
        {scene.numbered === "lights" && <span class="number" data-text={at + 1} />}
        {Boolean(scene.locked?.[at]) && <Icon name="lock" />}
        {mark === "wrong" && <Icon name="close" />}
        {badge !== "" && <span class="badge" data-text={badge} />}
      </button>
    );
  }
}
