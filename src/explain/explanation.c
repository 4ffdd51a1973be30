#include "explain/explanation.h"

#include "base/memory.h"

static void release_step(lightsout_step *step) {
    for (size_t i = 0; i < step->drawing_count; i++) {
        lo_free(step->drawings[i].caption.bytes);
        for (size_t layer = 0; layer < LO_DRAWN_LAYERS; layer++) {
            lo_free(step->drawings[i].layers[layer]);
        }
    }
    lo_free(step->drawings);
    lo_free(step->title.bytes);
    lo_free(step->text.bytes);
}

void lightsout_explanation_free(lightsout_explanation *explanation) {
    if (explanation) {
        for (size_t i = 0; i < explanation->step_count; i++) {
            release_step(&explanation->steps[i]);
        }
        lo_free(explanation->steps);
        lightsout_result_free(explanation->result);
        lo_free(explanation);
    }
}

const lightsout_result *lightsout_explanation_result(const lightsout_explanation *explanation) {
    return explanation->result;
}

const lightsout_step *lightsout_explanation_step(const lightsout_explanation *explanation,
                                                 size_t index) {
    return index < explanation->step_count ? &explanation->steps[index] : NULL;
}

const char *lightsout_step_kind(const lightsout_step *step) {
    return step->kind;
}

const char *lightsout_step_title(const lightsout_step *step) {
    return step->title.bytes;
}

const char *lightsout_step_text(const lightsout_step *step) {
    return step->text.bytes ? step->text.bytes : "";
}

const char *lightsout_step_number(const lightsout_step *step, size_t index, uint64_t *value) {
    if (index >= step->number_count) {
        return NULL;
    }
    *value = step->values[index];
    return step->names[index];
}

const lightsout_drawing *lightsout_step_drawing(const lightsout_step *step, size_t index) {
    return index < step->drawing_count ? &step->drawings[index] : NULL;
}

const char *lightsout_drawing_role(const lightsout_drawing *drawing) {
    return drawing->role;
}

const char *lightsout_drawing_caption(const lightsout_drawing *drawing) {
    return drawing->caption.bytes;
}

size_t lightsout_drawing_rows(const lightsout_drawing *drawing) {
    return drawing->rows;
}

size_t lightsout_drawing_cols(const lightsout_drawing *drawing) {
    return drawing->cols;
}

const uint8_t *lightsout_drawing_layer(const lightsout_drawing *drawing, lightsout_drawn layer) {
    return (unsigned)layer < LO_DRAWN_LAYERS ? drawing->layers[layer] : NULL;
}
