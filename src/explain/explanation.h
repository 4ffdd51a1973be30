/* An explanation: steps, each with words, numbers and drawings. */
#ifndef LO_EXPLAIN_EXPLANATION_H
#define LO_EXPLAIN_EXPLANATION_H

#include "lightsout.h"

enum { LO_DRAWN_LAYERS = LIGHTSOUT_DRAWN_HOLES + 1, LO_MAX_NUMBERS = 6 };

typedef struct {
    char *bytes; /* NULL while empty */
    size_t length;
    size_t capacity;
} lo_prose;

struct lightsout_drawing {
    const char *role;
    lo_prose caption;
    size_t rows;
    size_t cols;
    uint8_t *layers[LO_DRAWN_LAYERS];
};

struct lightsout_step {
    const char *kind;
    lo_prose title;
    lo_prose text;
    const char *names[LO_MAX_NUMBERS];
    uint64_t values[LO_MAX_NUMBERS];
    size_t number_count;
    lightsout_drawing *drawings;
    size_t drawing_count;
    size_t drawing_capacity;
};

struct lightsout_explanation {
    lightsout_step *steps;
    size_t step_count;
    size_t step_capacity;
    lightsout_result *result;
};

#endif
