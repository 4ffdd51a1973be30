#include "cli/explain/print.h"

/* Each of these gives NULL when out of memory. Jansson's "_new" calls pass that on. */
static json_t *kept_if(bool whole, json_t *value) {
    if (!whole) {
        json_decref(value);
    }
    return whole ? value : NULL;
}

static json_t *drawing_json(const lightsout_drawing *drawing) {
    static const char *const LAYERS[] = {"lights", "presses", "marks", "holes"};
    size_t rows = lightsout_drawing_rows(drawing);
    size_t cols = lightsout_drawing_cols(drawing);
    json_t *object = json_pack("{s:s,s:s,s:I,s:I}", "role", lightsout_drawing_role(drawing),
                               "caption", lightsout_drawing_caption(drawing), "rows",
                               (json_int_t)rows, "cols", (json_int_t)cols);
    bool whole = true;
    for (unsigned layer = 0; layer < sizeof LAYERS / sizeof *LAYERS; layer++) {
        const uint8_t *values = lightsout_drawing_layer(drawing, (lightsout_drawn)layer);
        json_t *list = values ? json_array() : NULL;
        for (size_t cell = 0; values && cell < rows * cols; cell++) {
            whole &= json_array_append_new(list, json_integer(values[cell])) == 0;
        }
        whole &= !values || json_object_set_new(object, LAYERS[layer], list) == 0;
    }
    return kept_if(whole, object);
}

static json_t *step_json(const lightsout_step *step) {
    json_t *numbers = json_object();
    json_t *drawings = json_array();
    bool whole = true;
    const char *name = NULL;
    uint64_t value = 0;
    for (size_t i = 0; (name = lightsout_step_number(step, i, &value)); i++) {
        whole &= json_object_set_new(numbers, name, json_integer((json_int_t)value)) == 0;
    }
    for (size_t i = 0; lightsout_step_drawing(step, i); i++) {
        whole &=
            json_array_append_new(drawings, drawing_json(lightsout_step_drawing(step, i))) == 0;
    }
    return kept_if(whole,
                   json_pack("{s:s,s:s,s:s,s:o,s:o}", "kind", lightsout_step_kind(step), "title",
                             lightsout_step_title(step), "text", lightsout_step_text(step),
                             "numbers", numbers, "drawings", drawings));
}

json_t *cli_explain_json(const lightsout_explanation *explanation) {
    json_t *steps = json_array();
    bool whole = true;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        whole &= json_array_append_new(steps, step_json(step)) == 0;
    }
    return kept_if(whole, steps);
}
