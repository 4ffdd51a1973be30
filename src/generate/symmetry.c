/* Symmetries of a board, and which buttons each of them exchanges. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "generate/rules.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    size_t count;
    lo_mirror mirrors[LO_MAX_MIRRORS];
} SYMMETRIES[] = {
    {"none", 0, {0}},
    {"left-right", 1, {LO_LEFT_RIGHT}},
    {"top-bottom", 1, {LO_TOP_BOTTOM}},
    {"both", 2, {LO_LEFT_RIGHT, LO_TOP_BOTTOM}},
    {"diagonal", 1, {LO_DIAGONAL}},
    {"half-turn", 1, {LO_HALF_TURN}},
    {"quarter-turn", 1, {LO_QUARTER_TURN}},
    {"full", 2, {LO_LEFT_RIGHT, LO_DIAGONAL}},
};

size_t lo_layer_rows(const lightsout_puzzle *puzzle) {
    return puzzle->depth > 1 ? puzzle->rows / puzzle->depth : puzzle->rows;
}

/* Each layer is mirrored in its own place. */
size_t lo_mirror_image(const lightsout_puzzle *puzzle, lo_mirror mirror, size_t light) {
    size_t rows = lo_layer_rows(puzzle);
    size_t cols = puzzle->cols;
    size_t cell = puzzle->depth > 1 ? light % (rows * cols) : light;
    size_t first = light - cell;
    size_t row = cell / cols;
    size_t col = cell % cols;
    switch (mirror) {
    case LO_LEFT_RIGHT:
        return first + row * cols + (cols - 1 - col);
    case LO_TOP_BOTTOM:
        return first + (rows - 1 - row) * cols + col;
    case LO_DIAGONAL:
        return first + col * cols + row;
    case LO_HALF_TURN:
        return first + rows * cols - 1 - cell;
    default:
        return first + col * cols + (cols - 1 - row);
    }
}

static bool goal_is_symmetric(const lightsout_puzzle *puzzle, lo_mirror mirror) {
    for (size_t light = 0; light < puzzle->lights; light++) {
        size_t image = lo_mirror_image(puzzle, mirror, light);
        bool counts = lo_light_counts(puzzle, light);
        if (counts != lo_light_counts(puzzle, image) ||
            (counts && lo_light_states(puzzle, light) != lo_light_states(puzzle, image)) ||
            (counts && !puzzle->same &&
             lo_layer_get(puzzle, LIGHTSOUT_TARGET, light) !=
                 lo_layer_get(puzzle, LIGHTSOUT_TARGET, image))) {
            return false;
        }
    }
    return true;
}

typedef struct {
    uint64_t effect; /* a hash of the cost, the traits and the lights stepped, in any order */
    uint32_t button;
} signature;

static int by_effect(const void *left, const void *right) {
    const signature *first = left;
    const signature *second = right;
    if (first->effect != second->effect) {
        return first->effect < second->effect ? -1 : 1;
    }
    return (first->button > second->button) - (first->button < second->button);
}

static size_t seen_in(const lightsout_puzzle *puzzle, const lo_mirror *mirror, size_t light) {
    return mirror ? lo_mirror_image(puzzle, *mirror, light) : light;
}

/* Under a rule, the light that a button is on is one of its traits. */
static uint64_t hash_traits(const lightsout_puzzle *puzzle, const lo_mirror *mirror,
                            size_t button) {
    uint64_t hash = lo_hash_add(UINT64_MAX, lightsout_puzzle_cost(puzzle, button));
    lo_press_range range = lo_range_of(puzzle, button);
    hash = lo_hash_add(hash,
                       (uint64_t)range.most << 2 | (uint64_t)range.limited << 1 | range.both_ways);
    return puzzle->rule ? lo_hash_add(hash, seen_in(puzzle, mirror, button)) : hash;
}

/* Lists the buttons by their effect, as seen in `mirror` unless that is NULL. */
static size_t list_signatures(const lo_rules *rules, const lo_mirror *mirror, signature *list) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    size_t count = 0;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (!lo_can_press(puzzle, button)) {
            continue;
        }
        uint64_t effect = hash_traits(puzzle, mirror, button);
        size_t reached = lo_reach(puzzle, button, rules->reach);
        for (size_t i = 0; i < reached; i++) {
            size_t light = rules->reach[i];
            if (puzzle->rule || lo_light_counts(puzzle, light)) {
                effect += lo_hash_add(0, seen_in(puzzle, mirror, light));
            }
        }
        list[count++] = (signature){effect, (uint32_t)button};
    }
    qsort(list, count, sizeof *list, by_effect);
    return count;
}

static void join(uint32_t *leaders, uint32_t left, uint32_t right) {
    while (leaders[left] != left) {
        left = leaders[left];
    }
    while (leaders[right] != right) {
        right = leaders[right];
    }
    leaders[lo_max(left, right)] = (uint32_t)lo_min(left, right);
}

/* The wiring is symmetric when the buttons and their images have the same effects. Sorted, the two
 * lists then pair each button with its image. `lists` has room for both. */
static bool join_images(const lo_rules *rules, signature *lists, uint32_t *leaders) {
    size_t count = list_signatures(rules, NULL, lists);
    signature *images = lists + count;
    for (size_t m = 0; m < rules->mirror_count; m++) {
        if (!goal_is_symmetric(rules->puzzle, rules->mirrors[m])) {
            return false;
        }
        list_signatures(rules, &rules->mirrors[m], images);
        for (size_t i = 0; i < count; i++) {
            if (lists[i].effect != images[i].effect) {
                return false;
            }
            join(leaders, lists[i].button, images[i].button);
        }
    }
    return true;
}

static lightsout_status find_mirrors(lo_rules *rules, const char *name, lightsout_error *error) {
    for (size_t i = 0; i < sizeof SYMMETRIES / sizeof *SYMMETRIES; i++) {
        if (strcmp(name, SYMMETRIES[i].name) == 0) {
            rules->mirror_count = SYMMETRIES[i].count;
            memcpy(rules->mirrors, SYMMETRIES[i].mirrors, sizeof rules->mirrors);
            return LIGHTSOUT_OK;
        }
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                   "unknown symmetry '%s'; choose none, left-right, top-bottom, both, diagonal, "
                   "half-turn, quarter-turn or full",
                   name);
}

lightsout_status lo_symmetry_apply(lo_rules *rules, const char *name, uint32_t *leaders,
                                   lightsout_error *error) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    LO_TRY(find_mirrors(rules, name, error));
    if (rules->mirror_count == 0) {
        return LIGHTSOUT_OK;
    }
    if (puzzle->rows == 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a symmetry needs lights in rows and columns, and this puzzle has none");
    }
    lo_mirror last = rules->mirrors[rules->mirror_count - 1];
    if ((last == LO_DIAGONAL || last == LO_QUARTER_TURN) && lo_layer_rows(puzzle) != puzzle->cols) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "the symmetry '%s' needs a square board, not %zux%zu", name,
                       lo_layer_rows(puzzle), puzzle->cols);
    }
    signature *lists = lo_alloc(puzzle->buttons, 2 * sizeof *lists);
    if (!lists) {
        return lo_out_of_memory(error);
    }
    bool symmetric = join_images(rules, lists, leaders);
    lo_free(lists);
    return symmetric ? LIGHTSOUT_OK
                     : LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                               "the puzzle's own buttons, holes or target lack the symmetry '%s'; "
                               "choose another, or none",
                               name);
}
