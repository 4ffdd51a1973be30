/** A puzzle with its answer drawn on it. */
import type { LampsResult } from "../engine/lamps";
import type { Result } from "../engine/solve";
import { _ } from "../i18n";
import { buttonsOnLights, type Puzzle } from "../puzzle/puzzle";
import { buttonsScene, lightsScene, type Scene } from "./scene";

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

/** The lights come first. */
export function answeredScenes(
  puzzle: Puzzle,
  { best, lamps }: { best?: Result; lamps?: LampsResult },
): [Scene, ...Scene[]] {
  if (lamps) return lampsScenes(puzzle, lamps);
  const lights: Scene = {
    ...lightsScene(puzzle, best?.solution),
    marks: best?.witness ?? best?.wrong?.lights,
    mark: best?.witness ? "witness" : "wrong",
  };
  return buttonsOnLights(puzzle) ? [lights] : [lights, buttonsScene(puzzle, best?.solution)];
}
