/** The library's drawings, which are plain tables, in the shape that the editor gives the puzzle. */
import type { Drawing, Step } from "lightsout/engine";
import { _ } from "../i18n";
import { buttonCount, buttonsOnLights, type Puzzle } from "../puzzle/puzzle";
import { buttonsScene, lightsScene, type Scene } from "./scene";

function shapeOf(puzzle: Puzzle, { rows, cols, lights, marks, presses }: Drawing): Scene {
  const whole = rows === puzzle.rows && cols === puzzle.cols;
  const onlyPresses = presses && !lights && !marks && rows * cols === buttonCount(puzzle);
  if (onlyPresses && !buttonsOnLights(puzzle)) return buttonsScene(puzzle);
  if (whole) return lightsScene(puzzle);
  return { title: "", cols, count: rows * cols, states: puzzle.states };
}

/** The library draws equal rows of lamps together. This gives each the number that it has on the
 * board: for a row drawn again, that of the next one like it. */
function lampRows({ start, cols }: Puzzle): (drawn: Uint8Array) => number[] {
  const rowsIn = (cells: Uint8Array) =>
    Array.from({ length: cells.length / cols }, (_unset, row) =>
      cells.subarray(row * cols, (row + 1) * cols).join(""),
    );
  const unclaimed: (string | null)[] = rowsIn(start);
  return (drawn) =>
    rowsIn(drawn).map((row) => {
      const found = unclaimed.indexOf(row);
      unclaimed[found] = null;
      return found;
    });
}

export function lessonScenes(puzzle: Puzzle, step: Step | undefined): Scene[] {
  if (!step?.drawings.length) return [lightsScene(puzzle)];
  const claim = puzzle.flips === null ? null : lampRows(puzzle);
  let trueRows: number[] | undefined;
  return step.drawings.map((drawing) => {
    const { role, caption, lights, presses, marks, holes } = drawing;
    if (claim && lights && role !== "after") trueRows = claim(lights);
    return {
      ...shapeOf(puzzle, drawing),
      title: caption || _("Board"),
      lights,
      presses: presses && role === "backwards" ? Array.from(presses, (times) => -times) : presses,
      marks,
      holes,
      mark: step.kind === "witness" ? "witness" : "noted",
      trueRows,
    };
  });
}
