import type { Puzzle } from "../puzzle/puzzle";
import type { Pointer } from "./api";
import { toLamps } from "./lamps";
import { untilNull, type Library } from "./library";
import { toHandle } from "./puzzles";
import { newSolver } from "./solve";

export interface Drawing {
  readonly role: string;
  readonly caption: string;
  readonly rows: number;
  readonly cols: number;
  readonly lights: Uint8Array | null;
  readonly presses: Uint8Array | null;
  readonly marks: Uint8Array | null;
  readonly holes: Uint8Array | null;
}

export interface Step {
  readonly kind: string;
  readonly title: string;
  readonly text: string;
  readonly drawings: readonly Drawing[];
}

const TIME_LIMIT = 10;

function readDrawing(library: Library, drawing: Pointer): Drawing {
  const { c } = library;
  const rows = c.lightsout_drawing_rows(drawing);
  const cols = c.lightsout_drawing_cols(drawing);
  const layer = (index: number) => {
    const values = c.lightsout_drawing_layer(drawing, index);
    return values === 0 ? null : library.bytes(values, rows * cols);
  };
  const caption = library.text(c.lightsout_drawing_caption(drawing));
  return {
    role: library.text(c.lightsout_drawing_role(drawing)),
    caption,
    rows,
    cols,
    lights: layer(0),
    presses: layer(1),
    marks: layer(2),
    holes: layer(3),
  };
}

export function explain(library: Library, puzzle: Puzzle): Step[] {
  const { c, error } = library;
  const translate = c.translate_callback();
  const explanation = library.output((out) => {
    if (puzzle.flips !== null) {
      const lamps = toLamps(library, puzzle);
      return c.lightsout_explain_lamps(lamps, puzzle.flips, translate, 0, out, error);
    }
    const solver = newSolver(library, TIME_LIMIT);
    return c.lightsout_explain(solver, toHandle(library, puzzle), translate, 0, out, error);
  });
  library.own(explanation, c.lightsout_explanation_free);
  return untilNull((index) => c.lightsout_explanation_step(explanation, index)).map((step) => ({
    kind: library.text(c.lightsout_step_kind(step)),
    title: library.text(c.lightsout_step_title(step)),
    text: library.text(c.lightsout_step_text(step)),
    drawings: untilNull((index) => c.lightsout_step_drawing(step, index)).map((drawing) =>
      readDrawing(library, drawing),
    ),
  }));
}
