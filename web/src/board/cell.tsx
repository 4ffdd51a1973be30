import { Component } from "preact";
import { Icon } from "../controls/icon";
import { stateColour } from "./colours";
import { describeCell, placeOf, type Mark, type Scene } from "./scene";

interface Look {
  at: number;
  col: number;
  label: string;
  /** Undefined on a bare button. */
  state: number | undefined;
  face: string;
  number: number | undefined;
  hole: boolean;
  locked: boolean;
  presses: number;
  mark: Mark | undefined;
  badge: string;
  reached: boolean;
  current: boolean;
}

function faceOf(scene: Scene, at: number): string {
  if (scene.numbered === "buttons") return String(at + 1);
  if (scene.holes?.[at]) return "";
  if (scene.ignored?.[at]) return "?";
  return scene.states > 2 ? String(scene.lights?.[at] ?? "") : "";
}

export function lookOf(scene: Scene, at: number): Omit<Look, "reached" | "current"> {
  const presses = scene.presses?.[at] ?? 0;
  const marked = scene.marks?.[at] ?? 0;
  const weighed = scene.mark === "witness" || scene.mark === "wire" || marked > 1;
  const times = presses || (weighed ? marked : 0);
  return {
    at,
    col: placeOf(scene, at)[1],
    label: describeCell(scene, at),
    state: scene.lights?.[at],
    face: faceOf(scene, at),
    number: scene.numbered === "lights" ? at + 1 : undefined,
    hole: Boolean(scene.holes?.[at]),
    locked: Boolean(scene.locked?.[at]),
    presses,
    mark: marked ? scene.mark : undefined,
    badge: times && scene.states > 2 ? `×${times}` : "",
  };
}

/** An edit leaves most cells as they were, and those are not drawn again. */
export class Cell extends Component<Look> {
  override shouldComponentUpdate(next: Look): boolean {
    return (Object.keys(next) as (keyof Look)[]).some((key) => next[key] !== this.props[key]);
  }

  render(look: Look) {
    const flags = { lit: look.state, hole: look.hole, reached: look.reached };
    const classes = Object.entries(flags).flatMap(([name, on]) => (on ? [name] : []));
    return (
      <button
        type="button"
        role="gridcell"
        class={["cell", ...classes].join(" ")}
        style={{ "--light": stateColour(look.state ?? 0) }}
        tabIndex={look.current ? 0 : -1}
        aria-colindex={look.col + 1}
        aria-label={look.label}
        data-at={look.at}
        data-state={look.state}
        data-presses={look.presses || undefined}
        data-mark={look.mark}
      >
        {look.face && (
          <span class={look.face.length > 2 ? "face long" : "face"} data-text={look.face} />
        )}
        {look.number && <span class="number" data-text={look.number} />}
        {look.locked && <Icon name="lock" />}
        {look.mark === "wrong" && <Icon name="close" />}
        {look.badge && <span class="badge" data-text={look.badge} />}
      </button>
    );
  }
}
