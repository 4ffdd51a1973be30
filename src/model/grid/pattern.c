#include "model/grid/pattern.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/grid/stencil.h"

#include <string.h>

static const lo_table_row PATTERNS[] = {
    {"plus", N_("its cell and the four beside it"), N_("Plus"), .value = "010/111/010"},
    {"x", N_("its cell and the four diagonal ones"), N_("X"), .value = "101/010/101"},
    {"king", N_("the 3x3 block"), N_("Block"), .value = "111/111/111"},
    {"ring", N_("the eight cells around it"), N_("Ring"), .value = "111/101/111"},
    {"knight", N_("its cell and a knight's moves"), N_("Knight"),
     .value = "01010/10001/00100/10001/01010"},
    {"rowcol", N_("its row and column"), N_("Lines"), .value = NULL},
    {"neighbours", N_("the four cells beside it"), N_("Neighbours"), .value = "010/101/010"},
    {"hex", N_("its hexagon and the six around it"), N_("Hexagons"), .value = NULL},
    {"triangle", N_("its triangle and the three that share an edge"), N_("Triangles"),
     .value = NULL},
};

const lo_table_row *lo_pattern_entry(size_t row) {
    return row < LO_COUNT_OF(PATTERNS) ? &PATTERNS[row] : NULL;
}

/* A stencil for each phase of cell. */
static const char *const TILE_STENCILS[][2] = {
    [LO_HEXAGONS] = {"110/111/110", "011/111/011"},
    [LO_TRIANGLES] = {"000/111/010", "010/111/000"},
};

typedef struct {
    const lightsout_puzzle *puzzle;
    lo_geometry geometry;
    lo_tiling tiling;
    lo_stroke *strokes;
    size_t count;
    size_t capacity;
} stroke_list;

static bool is_named(const stroke_list *list, const char *name) {
    return strcmp(list->geometry.pattern, name) == 0;
}

static lightsout_status check_geometry(const stroke_list *list, lightsout_error *error) {
    const lo_geometry *geometry = &list->geometry;
    const lightsout_puzzle *puzzle = list->puzzle;
    if (!lo_find_entry(lo_pattern_entry, geometry->pattern) &&
        !lo_looks_like_stencil(geometry->pattern)) {
        char names[LO_NAME_LIST_SIZE];
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "unknown pattern '%s': use %s, or a stencil such as 010/111/010",
                       geometry->pattern, lo_list_names(lo_pattern_entry, names));
    }
    if (puzzle->rows % geometry->depth != 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "%zu rows do not make %zu equal layers",
                       puzzle->rows, geometry->depth);
    }
    if (geometry->depth > 1 && !is_named(list, "plus") && !is_named(list, "neighbours")) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a board with layers takes the pattern plus or neighbours");
    }
    if (list->tiling != LO_SQUARES && geometry->wrap && puzzle->rows % 2 != 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "hexagons and triangles need an even number of rows to wrap round");
    }
    if (list->tiling == LO_TRIANGLES && (geometry->wrap || geometry->cylinder) &&
        puzzle->cols % 2 != 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "triangles need an even number of columns to wrap round");
    }
    return LIGHTSOUT_OK;
}

static lightsout_status add_stroke(stroke_list *list, lo_stroke stroke, lightsout_error *error) {
    lo_stroke *strokes = lo_grow(list->strokes, &list->capacity, list->count + 1, sizeof *strokes);
    if (!strokes) {
        return lo_out_of_memory(error);
    }
    list->strokes = strokes;
    strokes[list->count++] = stroke;
    return LIGHTSOUT_OK;
}

/* On a torus smaller than the stencil, two offsets can reach one light. The first alone counts. */
static lightsout_status add_stencil(stroke_list *list, const char *text, unsigned phase,
                                    lightsout_error *error) {
    lo_stencil stencil;
    LO_TRY(lo_read_stencil(text, &stencil, error));
    const lo_geometry *geometry = &list->geometry;
    size_t rows = geometry->wrap ? list->puzzle->rows / geometry->depth : stencil.height;
    size_t cols = geometry->wrap || geometry->cylinder ? list->puzzle->cols : stencil.width;
    uint64_t reached[LO_MAX_STENCIL_SIDE] = {0};
    for (size_t row = 0; row < stencil.height; row++) {
        for (size_t col = 0; col < stencil.width; col++) {
            uint64_t light = (uint64_t)1 << (col % lo_max(cols, 1));
            uint64_t *reached_in_row = &reached[row % lo_max(rows, 1)];
            if (stencil.steps[row][col] && !(*reached_in_row & light)) {
                *reached_in_row |= light;
                lo_offset offset = {(int)row - (int)(stencil.height / 2),
                                    (int)col - (int)(stencil.width / 2)};
                LO_TRY(add_stroke(list, (lo_stroke){offset, 0, stencil.steps[row][col], phase},
                                  error));
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status list_strokes(stroke_list *list, lightsout_error *error) {
    const lo_geometry *geometry = &list->geometry;
    LO_TRY(check_geometry(list, error));
    if (list->tiling != LO_SQUARES) {
        LO_TRY(add_stencil(list, TILE_STENCILS[list->tiling][0], 0, error));
        return add_stencil(list, TILE_STENCILS[list->tiling][1], 1, error);
    }
    const lo_table_row *named = lo_find_entry(lo_pattern_entry, geometry->pattern);
    const char *stencil = named ? named->value : geometry->pattern;
    LO_TRY(stencil ? add_stencil(list, stencil, 0, error) : LIGHTSOUT_OK);
    if (geometry->depth > 1) {
        LO_TRY(add_stroke(list, (lo_stroke){.deeper = 1, .step = 1}, error));
    }
    bool has_layer_above = geometry->depth > (geometry->wrap ? 2U : 1U);
    return has_layer_above ? add_stroke(list, (lo_stroke){.deeper = -1, .step = 1}, error)
                           : LIGHTSOUT_OK;
}

static lo_kind kind_of(const stroke_list *list) {
    const lo_geometry *geometry = &list->geometry;
    bool simple = list->tiling == LO_SQUARES && geometry->depth == 1 &&
                  (geometry->wrap || !geometry->cylinder);
    for (size_t i = 0; i < list->count; i++) {
        simple = simple && list->strokes[i].step == 1;
    }
    return is_named(list, "rowcol") ? LO_ROWCOL_GRID : simple ? LO_STENCIL_GRID : LO_TILED_GRID;
}

/* Takes the strokes, where the puzzle needs them. */
static bool install(lightsout_puzzle *puzzle, stroke_list *list) {
    lo_kind kind = kind_of(list);
    size_t offset_count = kind == LO_STENCIL_GRID ? list->count : 0;
    char *name = lo_duplicate(list->geometry.pattern, strlen(list->geometry.pattern) + 1, 1);
    lo_offset *offsets = lo_alloc(offset_count, sizeof *offsets);
    if (!name || !offsets) {
        lo_free(name);
        lo_free(offsets);
        return false;
    }
    lo_free(puzzle->pattern);
    lo_free(puzzle->offsets);
    lo_free(puzzle->strokes);
    puzzle->kind = kind;
    puzzle->pattern = name;
    puzzle->wrap = list->geometry.wrap;
    puzzle->cylinder = list->geometry.cylinder;
    puzzle->depth = list->geometry.depth;
    puzzle->tiling = list->tiling;
    puzzle->offsets = offsets;
    puzzle->offset_count = offset_count;
    puzzle->stroke_count = list->count - offset_count;
    puzzle->longest_button = 0;
    for (size_t i = 0; i < list->count; i++) {
        const lo_stroke *stroke = &list->strokes[i];
        if (i < offset_count) {
            offsets[i] = stroke->offset;
        } else {
            puzzle->longest_button += stroke->step < 0 ? puzzle->states - 1 : (size_t)stroke->step;
        }
    }
    puzzle->strokes = kind == LO_TILED_GRID ? list->strokes : NULL;
    list->strokes = kind == LO_TILED_GRID ? NULL : list->strokes;
    return true;
}

lightsout_status lo_set_geometry(lightsout_puzzle *puzzle, lo_geometry geometry,
                                 lightsout_error *error) {
    stroke_list list = {.puzzle = puzzle, .geometry = geometry};
    list.tiling = is_named(&list, "hex")        ? LO_HEXAGONS
                  : is_named(&list, "triangle") ? LO_TRIANGLES
                                                : LO_SQUARES;
    lightsout_status status = list_strokes(&list, error);
    if (status == LIGHTSOUT_OK && !install(puzzle, &list)) {
        status = lo_out_of_memory(error);
    }
    lo_free(list.strokes);
    return status;
}

lightsout_status lightsout_puzzle_set_pattern(lightsout_puzzle *puzzle, const char *pattern,
                                              lightsout_error *error) {
    if (puzzle->kind == LO_WIRED) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a pattern needs a grid, and this puzzle is not one");
    }
    lo_geometry geometry = lo_geometry_of(puzzle);
    geometry.pattern = pattern;
    return lo_set_geometry(puzzle, geometry, error);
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
    lo_geometry geometry = lo_geometry_of(puzzle);
    geometry.wrap = wrap;
    return lo_set_geometry(puzzle, geometry, error);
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
    /* A pack makes a grid for each level, so this pattern is not parsed each time. */
    made->pattern = lo_duplicate("plus", sizeof "plus", 1);
    made->offsets = lo_duplicate(LO_PLUS, 1, sizeof LO_PLUS);
    made->offset_count = LO_COUNT_OF(LO_PLUS);
    if (!made->pattern || !made->offsets) {
        lightsout_puzzle_free(made);
        return lo_out_of_memory(error);
    }
    *puzzle = made;
    return LIGHTSOUT_OK;
}
