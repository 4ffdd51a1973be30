import type { Pointer } from "./api.js";
import { untilNull, type Library } from "./library.js";
import type { Drawing, Step } from "./types.js";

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

/** Copies an explanation out, and frees it with the scope. */
export function takeSteps(library: Library, explanation: Pointer): Step[] {
  const { c } = library;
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
