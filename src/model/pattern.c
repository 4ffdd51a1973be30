/* Grids, and their pattern: from its name or its stencil to a list of offsets. */
#include "base/error.h"
#include "base/memory.h"
#include "model/puzzle.h"

#include <string.h>

static const lo_table_row PATTERNS[] = {
    {"plus", N_("its cell and the four beside it"), N_("Plus"), .value = "010/111/010"},
    {"x", N_("its cell and the four diagonal ones"), N_("X"), .value = "101/010/101"},
    {"king", N_("the 3x3 block"), N_("Block"), .value = "111/111/111"},
    {"ring", N_("the eight cells around it"), N_("Ring"), .value = "111/101/111"},
    {"knight", N_("its cell and a knight's moves"), N_("Knight"),
     .value = "01010/10001/00100/10001/01010"},
    {"rowcol", N_("its row and column"), N_("Lines"), .value = NULL},
};

const lo_table_row *lo_pattern_entry(size_t row) {
    return row < LO_COUNT_OF(PATTERNS) ? &PATTERNS[row] : NULL;
}

static const char *stencil_of(const char *pattern) {
    const lo_table_row *named = lo_find_entry(lo_pattern_entry, pattern);
    return named && named->value ? named->value : pattern;
}

static lightsout_status measure(const char *stencil, size_t *height, size_t *width,
                                lightsout_error *error) {
    if (!*stencil || stencil[strspn(stencil, "01/")] != '\0') {
        char names[LO_NAME_LIST_SIZE];
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "unknown pattern '%s': use %s, or a stencil such as 010/111/010", stencil,
                       lo_list_names(lo_pattern_entry, names));
    }
    *width = strcspn(stencil, "/");
    *height = 0;
    for (const char *row = stencil; *row; row += *width + (row[*width] == '/')) {
        ++*height;
        if (strcspn(row, "/") != *width) {
            return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                           "row %zu of the stencil is not as long as its first row", *height);
        }
    }
    if (*height % 2 == 0 || *width % 2 == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a stencil needs odd sides, so that it has a centre; this one is %zux%zu",
                       *height, *width);
    }
    if (*height > LO_MAX_STENCIL_SIDE || *width > LO_MAX_STENCIL_SIDE) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT, "a stencil's sides are limited to %d",
                       LO_MAX_STENCIL_SIDE);
    }
    return LIGHTSOUT_OK;
}

/* On a torus smaller than the stencil, two offsets can reach one light, which changes once. */
static size_t list_offsets(const char *stencil, size_t height, size_t width, size_t torus_rows,
                           size_t torus_cols, lo_offset *offsets) {
    uint64_t reached[LO_MAX_STENCIL_SIDE] = {0};
    size_t count = 0;
    for (size_t row = 0; row < height; row++) {
        uint64_t *reached_in_row = &reached[torus_rows ? row % torus_rows : row];
        for (size_t col = 0; col < width; col++) {
            uint64_t light = (uint64_t)1 << (torus_cols ? col % torus_cols : col);
            if (stencil[row * (width + 1) + col] == '1' && !(*reached_in_row & light)) {
                *reached_in_row |= light;
                offsets[count++] =
                    (lo_offset){(int)row - (int)(height / 2), (int)col - (int)(width / 2)};
            }
        }
    }
    return count;
}

static lightsout_status set_geometry(lightsout_puzzle *puzzle, const char *pattern, bool wrap,
                                     lightsout_error *error) {
    bool rowcol = strcmp(pattern, "rowcol") == 0;
    const char *stencil = stencil_of(pattern);
    size_t height = 0;
    size_t width = 0;
    if (!rowcol) {
        LO_TRY(measure(stencil, &height, &width, error));
    }
    char *name = lo_duplicate(pattern, strlen(pattern) + 1, 1);
    lo_offset *offsets = lo_alloc(height * width, sizeof *offsets);
    if (!name || !offsets) {
        lo_free(name);
        lo_free(offsets);
        return lo_out_of_memory(error);
    }
    puzzle->offset_count = list_offsets(stencil, height, width, wrap ? puzzle->rows : 0,
                                        wrap ? puzzle->cols : 0, offsets);
    lo_free(puzzle->pattern);
    lo_free(puzzle->offsets);
    puzzle->pattern = name;
    puzzle->offsets = offsets;
    puzzle->kind = rowcol ? LO_ROWCOL_GRID : LO_STENCIL_GRID;
    puzzle->wrap = wrap;
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_puzzle_set_pattern(lightsout_puzzle *puzzle, const char *pattern,
                                              lightsout_error *error) {
    if (puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a pattern needs a grid, and this puzzle is not one");
    }
    return set_geometry(puzzle, pattern, puzzle->wrap, error);
}

lightsout_status lightsout_puzzle_set_wrap(lightsout_puzzle *puzzle, bool wrap,
                                           lightsout_error *error) {
    if (wrap == puzzle->wrap) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "wrapping needs a grid, and this puzzle is not one");
    }
    return set_geometry(puzzle, puzzle->pattern, wrap, error);
}

lightsout_status lightsout_puzzle_new_grid(size_t rows, size_t cols, unsigned states,
                                           lightsout_puzzle **puzzle, lightsout_error *error) {
    *puzzle = NULL;
    size_t cells = 0;
    if (!lo_multiply(rows, cols, &cells) || cells > LO_MAX_LIGHTS) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_LIMIT,
                       "a board of %zux%zu is past the limit of %d lights in memory", rows, cols,
                       LO_MAX_LIGHTS);
    }
    lightsout_puzzle *made = NULL;
    LO_TRY(lo_new_puzzle(LO_STENCIL_GRID, cells, states, &made, error));
    made->rows = rows;
    made->cols = cols;
    made->buttons = cells;
    lightsout_status status = lightsout_puzzle_set_pattern(made, "plus", error);
    if (status != LIGHTSOUT_OK) {
        lightsout_puzzle_free(made);
        return status;
    }
    *puzzle = made;
    return LIGHTSOUT_OK;
}
