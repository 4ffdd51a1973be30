/* The user's own names for states, lights and buttons. */
#include "base/error.h"
#include "base/memory.h"
#include "model/puzzle.h"

#include <string.h>

lightsout_status lightsout_puzzle_set_label(lightsout_puzzle *puzzle, lightsout_labelled kind,
                                            size_t index, const char *label,
                                            lightsout_error *error) {
    const size_t counts[LO_LABEL_KINDS] = {puzzle->states, puzzle->lights, puzzle->buttons};
    if ((unsigned)kind >= LO_LABEL_KINDS || index >= counts[kind]) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "there is no state, light or button %zu to name", index);
    }
    lo_labels *labels = &puzzle->labels[kind];
    char **texts = lo_grow(labels->texts, &labels->capacity, index + 1, sizeof *texts);
    labels->texts = texts ? texts : labels->texts;
    char *copy = texts && label ? lo_duplicate(label, strlen(label) + 1, 1) : NULL;
    if (!texts || (label && !copy)) {
        return lo_out_of_memory(error);
    }
    while (labels->count <= index) {
        texts[labels->count++] = NULL;
    }
    lo_free(texts[index]);
    texts[index] = copy;
    return LIGHTSOUT_OK;
}

const char *lightsout_puzzle_label(const lightsout_puzzle *puzzle, lightsout_labelled kind,
                                   size_t index) {
    bool exists = (unsigned)kind < LO_LABEL_KINDS && index < puzzle->labels[kind].count;
    return exists ? puzzle->labels[kind].texts[index] : NULL;
}
