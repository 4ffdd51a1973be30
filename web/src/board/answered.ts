/** A puzzle with its answer drawn on it. */
import type { LampsResult } from "../engine/lamps";
import type { Result } from "../engine/solve";
import { _ } from "../i18n";
import { buttonsOnLights, uniformTarget, type Puzzle } from "../puzzle/puzzle";
import { buttonsScene, lightsScene, targetScene, type Scene } from "./scene";

/** The lamps with the flipped columns marked, then what the flips leave. */
function lampsScenes(puzzle: Puzzle, { flips }: LampsResult): [Scene, Scene] {
  const { rows, cols, start } = puzzle;
  const odd = flips.map((count) => Number(count % 2n));
  const lights = start.map((state, at) => state ^ (odd[at % cols] ?? 0));
  const full = new Uint8Array(start.length);
  for (let from = 0; from < rows * cols; from += cols) {
    if (lights.subarray(from, from + cols).every(Boolean)) full.fill(1, from, from + cols);
  }
  const scene = lightsScene(puzzle);
  return [
    { ...scene, mark: "flip", marks: start.map((_state, at) => odd[at % cols] ?? 0) },
    { ...scene, title: _("After the flips"), lights, mark: "noted", marks: full },
  ];
}

/** For each button, the first two steps that press it. */
function turnsOf(order: readonly number[]): string[] {
  const turns: string[] = [];
  order.forEach((button, step) => {
    const known = turns[button];
    if (!known) turns[button] = String(step + 1);
    else if (!known.endsWith("…"))
      turns[button] = known + (known.includes(",") ? "…" : `,${step + 1}`);
  });
  return turns;
}

/** The lights, then the buttons where they are apart, then any target but all off or the same. */
export function answeredScenes(
  puzzle: Puzzle,
  { best, lamps }: { best?: Result; lamps?: LampsResult },
): [Scene, ...Scene[]] {
  if (lamps) return lampsScenes(puzzle, lamps);
  const onLights = buttonsOnLights(puzzle);
  const lights: Scene = {
    ...lightsScene(puzzle, best?.solution),
    turns: best?.order && onLights ? turnsOf(best.order) : undefined,
    marks: best?.witness ?? best?.wrong?.lights,
    mark: best?.witness ? "witness" : "wrong",
  };
  return [
    lights,
    ...(onLights ? [] : [buttonsScene(puzzle, best?.solution)]),
    ...(puzzle.same || uniformTarget(puzzle) === 0 ? [] : [targetScene(puzzle)]),
  ];
}
