/* Numbers the boards as cosets. A board's solutions are a coset of the quiet patterns, within the
 * span of the press lists that give a symmetric board. Both spans are in Howell form, so at each
 * pivot the quiet order divides the other. The quotients are the radices of a mixed-radix number
 * that names each coset once.
 * Mixed states have no such spans, so there the digits are the states of the lights themselves. */
#include "generate/boards.h"

#include "base/error.h"
#include "base/memory.h"

enum {
    MAX_BUTTONS = 1024,
    MAX_DIGITS = 26,
    MAX_QUIET_BITS = 10,
    PACKED_PER_SOLVE = 256, /* quick tests that take as long as one small solve */
    TABLES = 4
};

struct lo_boards {
    uint64_t count;
    size_t digits;
    unsigned radices[MAX_DIGITS];
    lo_vector generators[MAX_DIGITS];
    lo_vector sum; /* scratch */
    /* With two states, at most 64 buttons and no costs, a press list is a word. */
    size_t quiet_count; /* 0 where it is not */
    uint64_t quiet[1 << MAX_QUIET_BITS];
    uint64_t tables[TABLES][256]; /* by byte of a board's number */
};

/* A puzzle whose quiet patterns are the presses that keep a board symmetric: each of its lights is
 * the difference between a light and its image. */
static lightsout_status wire_differences(const lo_rules *rules, lightsout_puzzle *differences,
                                         size_t *wires, lightsout_error *error) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        size_t reached = lo_can_press(puzzle, button) ? lo_reach(puzzle, button, rules->reach) : 0;
        size_t count = 0;
        for (size_t m = 0; m < rules->mirror_count; m++) {
            for (size_t i = 0; i < reached; i++) {
                size_t light = rules->reach[i];
                size_t image = lo_mirror_image(puzzle, rules->mirrors[m], light);
                for (unsigned k = 0; k < puzzle->states && lo_light_counts(puzzle, light); k++) {
                    wires[count++] = m * puzzle->lights + (k == 0 ? light : image);
                }
            }
        }
        LO_TRY(lightsout_puzzle_add_button(differences, wires, count, error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status reduce_differences(const lo_rules *rules, lo_control *control,
                                           lo_system **system) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    size_t *wires = lo_alloc(lo_max_reach(puzzle), sizeof *wires * LO_MAX_MIRRORS * puzzle->states);
    if (!wires) {
        return lo_out_of_memory(control->error);
    }
    lightsout_puzzle *differences = NULL;
    lightsout_status status = lightsout_puzzle_new_wired(
        rules->mirror_count * puzzle->lights + 1, puzzle->states, &differences, control->error);
    if (status == LIGHTSOUT_OK) {
        status = wire_differences(rules, differences, wires, control->error);
    }
    if (status == LIGHTSOUT_OK) {
        status = lo_system_new(differences, control, system);
    }
    lightsout_puzzle_free(differences);
    lo_free(wires);
    return status;
}

/* Leaves the count at UINT64_MAX where there are too many. False when out of memory. */
static bool choose_digits(lo_boards *boards, const lightsout_puzzle *puzzle,
                          const lo_span *symmetric, const lo_span *quiet) {
    size_t next_quiet = 0;
    boards->count = 1;
    for (size_t j = 0; j < symmetric->count; j++) {
        unsigned radix = symmetric->orders[j];
        if (next_quiet < quiet->count && quiet->pivots[next_quiet] == symmetric->pivots[j]) {
            radix /= quiet->orders[next_quiet++];
        }
        if (radix == 1 || !lo_can_press(puzzle, symmetric->pivots[j])) {
            continue;
        }
        boards->count *= radix;
        if (boards->count > 1 << MAX_DIGITS) {
            boards->count = UINT64_MAX;
            return true;
        }
        boards->radices[boards->digits] = radix;
        if (!lo_vector_clone(&boards->generators[boards->digits++], &symmetric->generators[j])) {
            return false;
        }
    }
    return true;
}

/* Fills `sums` with every sum of `count` one-word vectors. */
static void list_sums(const lo_vector *vectors, size_t count, uint64_t *sums) {
    for (size_t i = 1; i < (size_t)1 << count; i++) {
        sums[i] = sums[i & (i - 1)] ^ vectors[__builtin_ctzll(i)].words[0];
    }
}

static void pack(lo_boards *boards, const lo_rules *rules, const lo_span *quiet) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    if (rules->most || puzzle->states != 2 || puzzle->buttons > 64 || puzzle->costs ||
        quiet->count > MAX_QUIET_BITS || boards->count == UINT64_MAX) {
        return;
    }
    boards->quiet_count = (size_t)1 << quiet->count;
    list_sums(quiet->generators, quiet->count, boards->quiet);
    for (size_t first = 0; first < boards->digits; first += 8) {
        list_sums(&boards->generators[first], lo_min(8, boards->digits - first),
                  boards->tables[first / 8]);
    }
}

static lightsout_status number_boards(lo_boards *boards, const lo_rules *rules,
                                      const lo_span *quiet, lo_control *control) {
    lo_system *differences = NULL;
    const lo_span *symmetric = NULL;
    LO_TRY(reduce_differences(rules, control, &differences));
    lightsout_status status = lo_system_kernel(differences, control, &symmetric);
    if (status == LIGHTSOUT_OK &&
        !(choose_digits(boards, rules->puzzle, symmetric, quiet) &&
          lo_vector_init(&boards->sum, rules->puzzle->buttons, rules->puzzle->states))) {
        status = lo_out_of_memory(control->error);
    }
    lo_system_free(differences);
    if (status == LIGHTSOUT_OK) {
        pack(boards, rules, quiet);
    }
    return status;
}

/* The first of a light's mirror images. Taking two mirrors in turn goes round them all. */
static size_t first_image(const lo_rules *rules, size_t light) {
    size_t first = light;
    for (size_t i = 0; i < 4 * rules->mirror_count; i++) {
        light = lo_mirror_image(rules->puzzle, rules->mirrors[i % rules->mirror_count], light);
        first = lo_min(first, light);
    }
    return first;
}

static uint64_t count_by_lights(const lo_rules *rules) {
    uint64_t count = 1;
    for (size_t light = 0; light < rules->puzzle->lights && count <= 1 << MAX_DIGITS; light++) {
        if (lo_light_counts(rules->puzzle, light) && first_image(rules, light) == light) {
            count *= lo_light_states(rules->puzzle, light);
        }
    }
    return count;
}

static void lay_by_lights(lo_rules *rules, uint64_t index) {
    lo_vector *start = &rules->puzzle->layers[LIGHTSOUT_START];
    lo_vector_fill(start, 0);
    for (size_t light = 0; light < rules->puzzle->lights; light++) {
        size_t first = first_image(rules, light);
        if (first < light) {
            lo_vector_set(start, light, lo_vector_get(start, first));
        } else if (lo_light_counts(rules->puzzle, light)) {
            unsigned states = lo_light_states(rules->puzzle, light);
            lo_vector_set(start, light, (unsigned)(index % states));
            index /= states;
        }
    }
}

/* Leaves the count at UINT64_MAX, or at least above 2^MAX_DIGITS, where there are too many. */
static lightsout_status count_boards(lo_boards *boards, const lo_rules *rules, lo_call *call) {
    if (lo_is_mixed(rules->puzzle)) {
        boards->count = count_by_lights(rules);
        return LIGHTSOUT_OK;
    }
    lo_system *system = NULL;
    const lo_span *quiet = NULL;
    LO_TRY(lo_call_system(call, rules->puzzle, &system));
    LO_TRY(lo_system_kernel(system, &call->control, &quiet));
    boards->count = UINT64_MAX;
    return rules->move_count > quiet->count + MAX_DIGITS
               ? LIGHTSOUT_OK
               : number_boards(boards, rules, quiet, &call->control);
}

lightsout_status lo_boards_new(const lo_rules *rules, lo_call *call, uint64_t most_work,
                               lo_boards **boards) {
    *boards = NULL;
    if (rules->puzzle->buttons > MAX_BUTTONS) {
        return LIGHTSOUT_OK;
    }
    lo_boards *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(call->control.error);
    }
    lightsout_status status = count_boards(made, rules, call);
    if (status == LIGHTSOUT_OK && lo_boards_work(made) <= most_work) {
        *boards = made;
    } else {
        lo_boards_free(made);
    }
    return status;
}

void lo_boards_free(lo_boards *boards) {
    for (size_t digit = 0; boards && digit < boards->digits; digit++) {
        lo_vector_release(&boards->generators[digit]);
    }
    if (boards) {
        lo_vector_release(&boards->sum);
    }
    lo_free(boards);
}

uint64_t lo_boards_count(const lo_boards *boards) {
    return boards->count;
}

uint64_t lo_boards_work(const lo_boards *boards) {
    return boards->quiet_count ? boards->count / PACKED_PER_SOLVE : boards->count;
}

unsigned lo_boards_endings(const lo_rules *rules) {
    return lo_is_mixed(rules->puzzle) ? 1 : lo_rules_endings(rules);
}

void lo_boards_lay(lo_boards *boards, lo_rules *rules, uint64_t index, unsigned ending,
                   int32_t *counts) {
    if (lo_is_mixed(rules->puzzle)) {
        lay_by_lights(rules, index);
        return;
    }
    lo_vector_fill(&boards->sum, 0);
    for (size_t digit = 0; digit < boards->digits; digit++) {
        lo_vector_add(&boards->sum, &boards->generators[digit],
                      (unsigned)(index % boards->radices[digit]));
        index /= boards->radices[digit];
    }
    for (size_t button = 0; button < boards->sum.length; button++) {
        counts[button] = (int32_t)lo_vector_get(&boards->sum, button);
    }
    lo_rules_lay(rules, counts, ending);
}

bool lo_boards_may_cost(const lo_boards *boards, uint64_t index, uint64_t least, uint64_t most) {
    uint64_t presses = 0;
    for (unsigned table = 0; table < TABLES; table++) {
        presses ^= boards->tables[table][(index >> 8 * table) & 255];
    }
    bool within = boards->quiet_count == 0;
    for (size_t i = 0; i < boards->quiet_count; i++) {
        uint64_t cost = (uint64_t)__builtin_popcountll(presses ^ boards->quiet[i]);
        if (cost < least) {
            return false;
        }
        within |= cost <= most;
    }
    return within;
}
