/* A stencil as text: rows of digits such as 010/121/010, or of signed numbers with commas. */
#ifndef LO_MODEL_GRID_STENCIL_H
#define LO_MODEL_GRID_STENCIL_H

#include "model/puzzle.h"

typedef struct {
    size_t height;
    size_t width;
    int16_t steps[LO_MAX_STENCIL_SIDE][LO_MAX_STENCIL_SIDE];
} lo_stencil;

bool lo_looks_like_stencil(const char *text);
lightsout_status lo_read_stencil(const char *text, lo_stencil *stencil, lightsout_error *error);

#endif
