#include "model/grid/stencil.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

bool lo_looks_like_stencil(const char *text) {
    return strpbrk(text, "0123456789") && text[strspn(text, "0123456789/,+- ")] == '\0';
}

/* Takes one step and the separators after it. False where there is no such number. */
static bool take_step(const char **at, bool separated, int *step) {
    char *end = NULL;
    long long value = separated ? strtoll(*at, &end, 10) : **at - '0';
    if (separated ? end == *at || llabs(value) >= LO_MAX_STATES : value < 0 || value > 9) {
        return false;
    }
    *step = (int)value;
    *at = separated ? end + strspn(end, " ") : *at + 1;
    *at += **at == ',';
    *at += strspn(*at, " ");
    return true;
}

static lightsout_status read_row(const char **at, bool separated, lo_stencil *stencil,
                                 lightsout_error *error) {
    size_t width = 0;
    for (int step = 0; **at && **at != '/'; width++) {
        if (!take_step(at, separated, &step)) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "row %zu of the stencil must be digits, or numbers from -255 to 255 "
                           "with commas between them",
                           stencil->height + 1);
        }
        if (width == LO_MAX_STENCIL_SIDE || stencil->height == LO_MAX_STENCIL_SIDE) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "a stencil's sides are limited to %d",
                           LO_MAX_STENCIL_SIDE);
        }
        stencil->steps[stencil->height][width] = (int16_t)step;
    }
    if (stencil->height++ > 0 && width != stencil->width) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "row %zu of the stencil is not as long as its first row", stencil->height);
    }
    stencil->width = width;
    *at += **at == '/';
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_stencil(const char *text, lo_stencil *stencil, lightsout_error *error) {
    bool separated = strpbrk(text, ",+- ");
    stencil->height = stencil->width = 0;
    while (*text) {
        LO_TRY(read_row(&text, separated, stencil, error));
    }
    if (stencil->height % 2 == 0 || stencil->width % 2 == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a stencil needs odd sides, so that it has a centre; this one is %zux%zu",
                       stencil->height, stencil->width);
    }
    return LIGHTSOUT_OK;
}
