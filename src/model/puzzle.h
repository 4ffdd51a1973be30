/* A puzzle. Grids stay implicit: a pattern, never a matrix. */
#ifndef LO_MODEL_PUZZLE_H
#define LO_MODEL_PUZZLE_H

#include "base/table.h"
#include "base/vector.h"
#include "lightsout.h"

/* Plain numbers, so that the table of limits can spell them. */
#define LO_MAX_STATES 256
#define LO_MAX_COST 1000000
#define LO_MAX_LIGHTS 1073741824       /* 2^30; and buttons, and wires */
#define LO_MAX_GENERAL_LIGHTS 67108864 /* 2^26; and buttons, of any puzzle but a plain board */
#define LO_MAX_STENCIL_SIDE 63

enum { LO_LAYER_COUNT = LIGHTSOUT_LOCKED + 1, LO_LABEL_KINDS = LIGHTSOUT_BUTTON_LABEL + 1 };

const lo_table_row *lo_pattern_entry(size_t row);

/* A stencil grid is flat or a torus, has square cells, and steps each light that it reaches by 1.
 * A tiled grid is any other: hexagons, triangles, a cylinder, layers, or other steps. */
typedef enum { LO_STENCIL_GRID, LO_ROWCOL_GRID, LO_WIRED, LO_TILED_GRID } lo_kind;
typedef enum { LO_SQUARES, LO_HEXAGONS, LO_TRIANGLES } lo_tiling;

/* A press at (r, c) steps the light at (r + down, c + right). */
typedef struct {
    int down;
    int right;
} lo_offset;

static const lo_offset LO_PLUS[] = {{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}};

/* One of the lights that a press reaches on a tiled grid. */
typedef struct {
    lo_offset offset;
    int deeper;
    int step;
    unsigned phase; /* of the cells that have it: 1 in a shifted row, or pointing down */
} lo_stroke;

/* How a button may be pressed. */
typedef struct {
    bool both_ways;
    bool limited;
    uint32_t most;
} lo_press_range;

typedef struct {
    char **texts; /* NULL for one with no label, as are all past `count` */
    size_t count;
    size_t capacity;
} lo_labels;

struct lightsout_puzzle {
    lo_kind kind;
    unsigned states;        /* the most that a light can have */
    uint8_t *states_lacked; /* by light, how many fewer it has; or NULL */
    size_t mixed_lights;    /* those that have fewer */
    size_t lights;
    size_t buttons; /* on a grid, one a cell; holes and locked cells are never pressed */
    size_t rows;    /* 0 for wiring with no layout */
    size_t cols;
    /* By lightsout_layer. The start always has storage; another layer with NULL words is all 0.
     * The masks are two-state vectors. What a layer holds under a hole means nothing. */
    lo_vector layers[LO_LAYER_COUNT];
    bool same;
    uint32_t *costs; /* one a button, or NULL for all 1 */
    size_t cost_capacity;
    lo_press_range *ranges; /* of the first `range_count` buttons */
    size_t range_count;
    size_t range_capacity;
    lo_press_range usual_range; /* of the others */
    lightsout_rule rule;

    bool wrap;
    bool cylinder;
    size_t depth; /* layers, from 1; `rows` counts the rows of them all */
    lo_tiling tiling;
    char *pattern;
    /* Stencils, in reading order. On a torus no two of them reach the same light. */
    lo_offset *offsets;
    size_t offset_count;
    lo_stroke *strokes; /* the same for a tiled grid */
    size_t stroke_count;

    /* Button b steps wires[wire_starts[b] .. wire_starts[b + 1]), which may repeat a light. */
    uint32_t *wire_starts;
    uint32_t *wires;
    size_t wire_start_capacity;
    size_t wire_capacity;
    size_t longest_button; /* on a tiled grid too */
    bool steps_reduced;    /* some wires stand for steps modulo their light's present states */

    char *name;
    int64_t par;
    lo_labels labels[LO_LABEL_KINDS];
};

static inline unsigned lo_layer_get(const lightsout_puzzle *puzzle, lightsout_layer layer,
                                    size_t light) {
    return puzzle->layers[layer].words ? lo_vector_get(&puzzle->layers[layer], light) : 0;
}

/* Whether the light's final state matters. */
static inline bool lo_light_counts(const lightsout_puzzle *puzzle, size_t light) {
    return !lo_layer_get(puzzle, LIGHTSOUT_HOLES, light) &&
           !lo_layer_get(puzzle, LIGHTSOUT_IGNORED, light);
}

static inline bool lo_can_press(const lightsout_puzzle *puzzle, size_t button) {
    return !lo_layer_get(puzzle, LIGHTSOUT_HOLES, button) &&
           !lo_layer_get(puzzle, LIGHTSOUT_LOCKED, button);
}

static inline bool lo_is_mixed(const lightsout_puzzle *puzzle) {
    return puzzle->mixed_lights > 0;
}

static inline unsigned lo_light_states(const lightsout_puzzle *puzzle, size_t light) {
    return puzzle->states - (puzzle->states_lacked ? puzzle->states_lacked[light] : 0);
}

static inline lo_press_range lo_range_of(const lightsout_puzzle *puzzle, size_t button) {
    return button < puzzle->range_count ? puzzle->ranges[button] : puzzle->usual_range;
}

/* Whether an answer may need more than one count a button below the puzzle's states. */
static inline bool lo_is_mechanism(const lightsout_puzzle *puzzle) {
    return lo_is_mixed(puzzle) || puzzle->rule != LIGHTSOUT_ANY_ORDER || puzzle->range_count > 0 ||
           puzzle->usual_range.both_ways || puzzle->usual_range.limited;
}

static inline size_t lo_wire_count(const lightsout_puzzle *puzzle) {
    return puzzle->kind == LO_WIRED ? puzzle->wire_starts[puzzle->buttons] : 0;
}

/* A puzzle with all lights at 0, and no buttons yet. */
lightsout_status lo_new_puzzle(lo_kind kind, size_t lights, unsigned states,
                               lightsout_puzzle **puzzle, lightsout_error *error);
/* Refuses more lights, or buttons, than any puzzle but a plain board may have. */
lightsout_status lo_check_general_size(size_t count, lightsout_error *error);
lightsout_status lo_find_button(const lightsout_puzzle *puzzle, size_t button,
                                lightsout_error *error);
/* Refuses a rule of order that the puzzle cannot have. */
lightsout_status lo_check_rule(const lightsout_puzzle *puzzle, lightsout_rule rule,
                               lightsout_error *error);
/* The least common multiple of the lights' states; UINT64_MAX where it is larger. */
uint64_t lo_common_period(const lightsout_puzzle *puzzle);
/* The most lights that one press steps. */
size_t lo_max_reach(const lightsout_puzzle *puzzle);
/* Lists the lights that a press steps, ignored ones too but no holes, and returns how many.
 * A light comes once for each step. `lights` has room for lo_max_reach. */
size_t lo_reach(const lightsout_puzzle *puzzle, size_t button, uint32_t *lights);
/* Makes `change`: target minus start, with 0 on lights that do not count. Under `same` the target
 * counts as all 0. The states are not mixed. False when out of memory. */
bool lo_needed_change(const lightsout_puzzle *puzzle, lo_vector *change);
/* Two states, plus, and no wrap, holes, locks, ignored lights or `same`. Costs are allowed. */
bool lo_is_plain(const lightsout_puzzle *puzzle);
/* Whether two puzzles have one linear system: they differ at most in start, target and costs. */
bool lo_same_shape(const lightsout_puzzle *left, const lightsout_puzzle *right);
/* A copy with no start and no target, good only for lo_same_shape. NULL when out of memory. */
lightsout_puzzle *lo_copy_shape(const lightsout_puzzle *puzzle);

#endif
