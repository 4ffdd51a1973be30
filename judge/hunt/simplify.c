#include "judge/hunt/simplify.h"

#include "judge/make/make.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLACES = 48, MAX_CUTS = 6, FRESH_SIZES = 16, FRESH_TRIES = 3 };

typedef struct {
    size_t first, size;
} chunk;

typedef struct {
    const judge_case *original;
    uint64_t index;
    judge_input *candidate;
    lightsout_error *error;
} request;

/* Chunks of `count` items, from the whole down to one, at up to `most` places for each size.
 * Sizes 3 and 2 are never left out, since faults often come with a period or a parity. */
static bool nth_chunk(size_t count, size_t most, uint64_t index, chunk *found) {
    for (size_t size = count; size > 0; size = size > 4 ? (size + 1) / 2 : size - 1) {
        size_t places = judge_min((count + size - 1) / size, most);
        if (index < places) {
            *found = (chunk){places > 1 ? (size_t)index * (count - size) / (places - 1) : 0, size};
            return true;
        }
        index -= places;
    }
    return false;
}

static bool holds(chunk part, size_t item) {
    return item >= part.first && item - part.first < part.size;
}

static judge_case *copy(const request *ask) {
    return judge_input_add_copy(ask->candidate, ask->original);
}

/* A fault seen on a big board often shows on any small one of the right size. */
static lightsout_status try_small_size(const request *ask) {
    const judge_problem *problem = ask->original->problem;
    judge_size size = {0};
    for (uint64_t i = 0; i <= ask->index / FRESH_TRIES; i++) {
        if (i == FRESH_SIZES || !judge_next_size(problem, &size) ||
            judge_cells(size) >= judge_cells(ask->original->size)) {
            return LIGHTSOUT_STOPPED;
        }
    }
    judge_random random = {ask->index};
    judge_fill fill = ask->index % FRESH_TRIES ? JUDGE_FILL_TWINS : JUDGE_FILL_RANDOM_LIGHTS;
    return judge_make_case(ask->candidate, problem, size, fill, &random, ask->error);
}

static void crop_cells(void *cells, size_t bytes, judge_size size, chunk rows, chunk cols) {
    char *to = cells;
    for (size_t i = 0; cells && i < judge_cells(size); i++) {
        if (!holds(rows, i / size.cols) && !holds(cols, i % size.cols)) {
            memmove(to, (char *)cells + i * bytes, bytes);
            to += bytes;
        }
    }
}

static void crop_wires(judge_case *item, chunk lights) {
    size_t kept = 0;
    uint64_t below = (UINT64_C(1) << lights.first) - 1;
    for (size_t i = 0; i < item->buttons; i++) {
        uint64_t reach = (item->wires[i] & below) | (item->wires[i] >> lights.size & ~below);
        if (item->problem->shape == JUDGE_MACHINE ? reach != 0 : !holds(lights, i)) {
            item->wires[kept++] = reach;
        }
    }
    item->buttons = kept;
    crop_cells(item->counters, sizeof(uint32_t), item->size, (chunk){0}, lights);
}

/* Crops the board. With `behind`, it crops the presses instead, and makes the board that they
 * solve. */
static lightsout_status crop(const request *ask, chunk rows, chunk cols, bool behind) {
    const judge_case *original = ask->original;
    const judge_problem *problem = original->problem;
    judge_size size = {original->size.rows - rows.size, original->size.cols - cols.size};
    bool press_a_cell = original->answer.presses && problem->moves != JUDGE_LINES &&
                        original->answer.buttons == judge_cells(original->size);
    if (size.rows < problem->min.rows || size.cols < problem->min.cols ||
        (behind && problem->moves != JUDGE_COLUMNS && !press_a_cell)) {
        return LIGHTSOUT_OK;
    }
    judge_case *item = copy(ask);
    crop_cells(item->board, 1, item->size, rows, cols);
    crop_cells(item->target, 1, item->size, rows, cols);
    if (problem->moves == JUDGE_GIVEN) {
        crop_wires(item, cols);
    }
    item->size = size;
    if (!behind || problem->moves == JUDGE_COLUMNS) {
        item->flips -= behind && item->flips > 0; /* a dark column took one flip */
        return LIGHTSOUT_OK;
    }
    uint32_t *presses =
        judge_duplicate(original->answer.presses, original->answer.buttons * sizeof(uint32_t));
    crop_cells(presses, sizeof(uint32_t), original->size, rows, cols);
    lightsout_status status = judge_case_scramble(item, presses, ask->error);
    free(presses);
    return status;
}

/* A square loses as many columns as rows: at the same end, or at the other. */
static lightsout_status drop_rows(const request *ask) {
    judge_size size = ask->original->size;
    bool square = ask->original->problem->square;
    uint64_t variants = square ? 4 : 2;
    chunk rows;
    if (!nth_chunk(size.rows, square ? MAX_CUTS : MAX_PLACES, ask->index / variants, &rows)) {
        return LIGHTSOUT_STOPPED;
    }
    chunk cols = {ask->index % variants < 2 ? rows.first : size.cols - rows.first - rows.size,
                  square ? rows.size : 0};
    return crop(ask, rows, cols, ask->index % 2);
}

static lightsout_status drop_cols(const request *ask) {
    size_t count = ask->original->size.cols;
    chunk cols;
    if (ask->original->problem->square ||
        !nth_chunk(count, count > MAX_PLACES ? MAX_CUTS : MAX_PLACES, ask->index / 2, &cols)) {
        return LIGHTSOUT_STOPPED;
    }
    return crop(ask, (chunk){0}, cols, ask->index % 2);
}

/* Drops a machine's button, with what its presses did. */
static lightsout_status drop_button(const request *ask) {
    const judge_case *original = ask->original;
    if (original->problem->shape != JUDGE_MACHINE || ask->index >= original->buttons) {
        return LIGHTSOUT_STOPPED;
    }
    uint32_t presses[JUDGE_MAX_WIRED] = {0};
    judge_case *item = copy(ask);
    item->buttons = 0;
    for (size_t i = 0; i < original->buttons; i++) {
        if (i != ask->index) {
            presses[item->buttons] = original->answer.presses[i];
            item->wires[item->buttons++] = original->wires[i];
        }
    }
    return judge_case_scramble(item, presses, ask->error);
}

static lightsout_status drop_links(const request *ask) {
    const judge_case *original = ask->original;
    judge_shape shape = original->problem->shape;
    chunk part;
    if (original->problem->moves != JUDGE_GIVEN ||
        !nth_chunk(judge_case_links(original), MAX_PLACES, ask->index / 2, &part)) {
        return LIGHTSOUT_STOPPED;
    }
    judge_case *item = copy(ask);
    size_t seen = 0;
    for (size_t from = 0; from < item->buttons; from++) {
        for (size_t to = shape == JUDGE_EDGES ? from : 0; to < item->size.cols; to++) {
            bool listed = original->wires[from] >> to & 1 && (shape == JUDGE_MACHINE || to != from);
            if (listed && holds(part, seen++)) {
                judge_case_link(item, from, to, false);
            }
        }
    }
    const uint32_t *presses = original->answer.presses;
    return ask->index % 2 && presses ? judge_case_scramble(item, presses, ask->error)
                                     : LIGHTSOUT_OK;
}

/* Takes presses away, halves them or lowers them by one, and makes the board that they solve. */
static lightsout_status drop_presses(const request *ask) {
    const judge_answer *answer = &ask->original->answer;
    const judge_problem *problem = ask->original->problem;
    size_t pressed = 0;
    for (size_t i = 0; answer->presses && i < answer->buttons; i++) {
        pressed += answer->presses[i] > 0;
    }
    uint64_t variants = answer->value > pressed ? 3 : 1;
    chunk part;
    if (!answer->presses || problem->moves == JUDGE_COLUMNS || problem->moves == JUDGE_LINES ||
        !nth_chunk(pressed, MAX_PLACES, ask->index / variants, &part)) {
        return LIGHTSOUT_STOPPED;
    }
    uint32_t *presses = judge_zeroed(answer->buttons, sizeof(uint32_t));
    for (size_t i = 0, seen = 0; i < answer->buttons; i++) {
        uint32_t count = answer->presses[i];
        uint32_t lowered[] = {0, count / 2, count - 1};
        presses[i] = count > 0 && holds(part, seen++) ? lowered[ask->index % variants] : count;
    }
    lightsout_status status = judge_case_scramble(copy(ask), presses, ask->error);
    free(presses);
    return status;
}

static lightsout_status drop_lights(const request *ask) {
    chunk part;
    if (ask->original->problem->shape == JUDGE_EDGES ||
        !nth_chunk(judge_case_lights(ask->original), MAX_PLACES, ask->index, &part)) {
        return LIGHTSOUT_STOPPED;
    }
    judge_case *item = copy(ask);
    for (size_t i = 0, seen = 0; i < judge_cells(item->size); i++) {
        if (item->board[i] != judge_case_goal(item, i) && holds(part, seen++)) {
            if (item->target) {
                item->target[i] = item->board[i];
            }
            item->board[i] = judge_case_goal(item, i);
        }
    }
    return LIGHTSOUT_OK;
}

/* Changes that leave the puzzle much the same: the start moves into the target, or whole columns
 * of lamps are cleared, which keeps equal rows equal. */
static lightsout_status clear_columns(const request *ask) {
    const judge_case *original = ask->original;
    chunk part;
    if ((!original->target && original->problem->moves != JUDGE_COLUMNS) ||
        !nth_chunk(original->size.cols, MAX_PLACES, ask->index, &part)) {
        return LIGHTSOUT_STOPPED;
    }
    judge_case *item = copy(ask);
    for (size_t i = 0; i < judge_cells(item->size); i++) {
        if (holds(part, i % item->size.cols)) {
            if (item->target) {
                item->target[i] ^= item->board[i];
            }
            item->board[i] = item->problem->goal;
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status lower_details(const request *ask) {
    unsigned flips = ask->original->flips;
    unsigned lower[] = {0, 1, 2, 3, flips / 2, flips / 2 + 1, flips - 2, flips - 1};
    if (ask->index >= JUDGE_COUNT(lower)) {
        return LIGHTSOUT_STOPPED;
    }
    if (lower[ask->index] < flips) {
        copy(ask)->flips = lower[ask->index];
    } else if (ask->index == 0) {
        copy(ask)->shuffle = 0;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status (*const case_ways[])(const request *) = {
    try_small_size, drop_rows,   drop_cols,     drop_button,   drop_links,
    drop_presses,   drop_lights, clear_columns, lower_details,
};

size_t judge_simplify_ways(void) {
    return 1 + JUDGE_COUNT(case_ways);
}

static lightsout_status drop_cases(const judge_input *solved, uint64_t index,
                                   judge_input *candidate) {
    chunk part;
    if (!nth_chunk(solved->count, MAX_PLACES, index, &part)) {
        return LIGHTSOUT_STOPPED;
    }
    for (size_t i = 0; i < solved->count; i++) {
        if (!holds(part, i)) {
            judge_input_add_copy(candidate, &solved->cases[i]);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status judge_simplify(const judge_input *solved, size_t way, size_t which, uint64_t index,
                                judge_input *candidate, lightsout_error *error) {
    if (way == 0) {
        return drop_cases(solved, index, candidate);
    }
    judge_input changed = {0};
    lightsout_status status =
        case_ways[way - 1](&(request){&solved->cases[which], index, &changed, error});
    for (size_t i = 0; changed.count > 0 && i < solved->count; i++) {
        judge_input_add_copy(candidate, i == which ? changed.cases : &solved->cases[i]);
    }
    judge_input_free(&changed);
    return status;
}
