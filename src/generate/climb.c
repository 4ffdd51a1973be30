/* Hill climbing with restarts. A random scramble that costs the par usually has no cheaper
 * solution. Where it has, the climb goes on from that solution: it takes a press or two back, adds
 * others, and keeps the new board unless it is easier. Only proven answers steer it, and the tie
 * rule makes those the same on every machine. */
#include "generate/climb.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "model/result.h"

enum {
    PATIENCE_PER_MOVE = 16, /* steps with no gain, before the climb starts afresh */
    FIRST_SLOTS = 64,
    MODERATE_TRIES = 8,
    MODERATE_LEAST = 3,
    MODERATE_MOST = 30
};

struct lo_climb {
    lo_random random;
    lo_vector held; /* the cheapest solution of the hardest board so far; all 0 when afresh */
    uint64_t held_cost;
    uint64_t stalled;
    lo_vector trial;
    uint32_t *open; /* scratch: moves that may still be chosen */
    uint64_t *seen; /* hashes of the levels given, by open addressing; 0 is a free slot */
    size_t seen_count;
    size_t slots;
};

lo_climb *lo_climb_new(const lo_rules *rules, uint64_t seed) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    lo_climb *climb = lo_alloc(1, sizeof *climb);
    if (!climb) {
        return NULL;
    }
    climb->random.state = lo_scramble(seed);
    climb->open = lo_alloc(rules->move_count, sizeof *climb->open);
    if (!climb->open || !lo_vector_init(&climb->held, puzzle->buttons, puzzle->states) ||
        !lo_vector_init(&climb->trial, puzzle->buttons, puzzle->states)) {
        lo_climb_free(climb);
        return NULL;
    }
    return climb;
}

void lo_climb_free(lo_climb *climb) {
    if (climb) {
        lo_vector_release(&climb->held);
        lo_vector_release(&climb->trial);
        lo_free(climb->open);
        lo_free(climb->seen);
        lo_free(climb);
    }
}

static uint64_t *slot_for(uint64_t *seen, size_t slots, uint64_t hash) {
    size_t slot = (size_t)(hash >> 1) & (slots - 1);
    while (seen[slot] && seen[slot] != hash) {
        slot = (slot + 1) & (slots - 1);
    }
    return &seen[slot];
}

static bool make_room(lo_climb *climb) {
    if (2 * climb->seen_count < climb->slots) {
        return true;
    }
    size_t slots = lo_max(FIRST_SLOTS, 2 * climb->slots);
    uint64_t *seen = lo_alloc(slots, sizeof *seen);
    if (!seen) {
        return false;
    }
    for (size_t slot = 0; slot < climb->slots; slot++) {
        if (climb->seen[slot]) {
            *slot_for(seen, slots, climb->seen[slot]) = climb->seen[slot];
        }
    }
    lo_free(climb->seen);
    climb->seen = seen;
    climb->slots = slots;
    return true;
}

/* A hash collision can only lose a level, never repeat one. */
static bool is_new(lo_climb *climb, const lightsout_puzzle *level) {
    uint64_t hash = lo_vector_hash(&level->layers[LIGHTSOUT_START], 0) | 1;
    uint64_t *slot = slot_for(climb->seen, climb->slots, hash);
    if (*slot) {
        return false;
    }
    *slot = hash;
    climb->seen_count++;
    return true;
}

/* Whether some button of the move stands at `count`. */
static bool move_holds(const lo_rules *rules, size_t move, const lo_vector *counts,
                       unsigned count) {
    for (size_t i = rules->starts[move]; i < rules->starts[move + 1]; i++) {
        if (lo_vector_get(counts, rules->buttons[i]) == count) {
            return true;
        }
    }
    return false;
}

/* Adds random moves to the trial, or takes them back, while they fit in `budget` and number at
 * most `limit`. No count wraps round. Returns the cost added or taken back. */
static uint64_t shift(lo_climb *climb, const lo_rules *rules, lo_random *random, bool back,
                      uint64_t budget, uint64_t limit) {
    unsigned top = climb->trial.states - 1;
    size_t open = rules->move_count;
    for (size_t move = 0; move < open; move++) {
        climb->open[move] = (uint32_t)move;
    }
    uint64_t spent = 0;
    while (open > 0 && limit > 0 && spent < budget) {
        size_t pick = (size_t)lo_random_below(random, open);
        size_t move = climb->open[pick];
        uint64_t price = lo_move_cost(rules, move);
        if (price > budget - spent || move_holds(rules, move, &climb->trial, back ? 0 : top)) {
            climb->open[pick] = climb->open[--open];
        } else {
            lo_move_add(rules, move, back ? top : 1, &climb->trial);
            spent += price;
            limit--;
        }
    }
    return spent;
}

static void propose(lo_climb *climb, const lo_rules *rules, lo_random *random, uint64_t par) {
    lo_vector_assign(&climb->trial, &climb->held);
    uint64_t cost = climb->held_cost;
    uint64_t additions = UINT64_MAX;
    if (cost > 0) {
        uint64_t removals = lo_random_below(random, 3);
        cost -= shift(climb, rules, random, true, cost, removals);
        /* Big changes gain quickly far below the highest par, but only small ones succeed near
         * it. */
        additions = climb->stalled == 0 ? UINT64_MAX : lo_random_below(random, 2) + removals;
        additions += additions == 0;
    }
    shift(climb, rules, random, false, par - cost, additions);
}

static void judge_trial(lo_climb *climb, const lo_rules *rules, const lightsout_result *result,
                        uint64_t par) {
    climb->stalled = result->cost > climb->held_cost ? 0 : climb->stalled + 1;
    if (result->cost == par || climb->stalled > (uint64_t)PATIENCE_PER_MOVE * rules->move_count) {
        lo_vector_fill(&climb->held, 0);
        climb->held_cost = 0;
        climb->stalled = 0;
    } else if (result->cost >= climb->held_cost) {
        lo_vector_assign(&climb->held, &result->solution);
        climb->held_cost = result->cost;
    }
}

lightsout_status lo_climb_step(lo_climb *climb, lo_rules *rules, lo_call *call, uint64_t par,
                               bool *found) {
    if (!make_room(climb)) {
        return lo_out_of_memory(call->control.error);
    }
    lo_random random = climb->random;
    propose(climb, rules, &random, par);
    unsigned ending = (unsigned)lo_random_below(&random, lo_rules_endings(rules));
    lightsout_result *result = NULL;
    LO_TRY(lo_rules_solve(rules, call, &climb->trial, ending, &result));
    climb->random = random;
    *found = result->cost == par && is_new(climb, rules->puzzle);
    judge_trial(climb, rules, result, par);
    lightsout_result_free(result);
    return LIGHTSOUT_OK;
}

/* The hardest of a few scrambles that each press about a third of the buttons. */
lightsout_status lo_moderate_par(lo_rules *rules, lo_call *call, uint64_t *par) {
    lo_climb *climb = lo_climb_new(rules, 0);
    if (!climb) {
        return lo_out_of_memory(call->control.error);
    }
    size_t buttons = lo_max(rules->starts[rules->move_count], 1);
    size_t presses = lo_min(lo_max(buttons / 3, MODERATE_LEAST), MODERATE_MOST);
    uint64_t moves = ((uint64_t)presses * rules->move_count + buttons - 1) / buttons;
    lightsout_status status = LIGHTSOUT_OK;
    *par = 0;
    for (unsigned i = 0; i < MODERATE_TRIES && status == LIGHTSOUT_OK; i++) {
        lightsout_result *result = NULL;
        lo_vector_fill(&climb->trial, 0);
        shift(climb, rules, &climb->random, false, UINT64_MAX, moves);
        status = lo_rules_solve(rules, call, &climb->trial, 0, &result);
        if (status == LIGHTSOUT_OK && result->cost > *par) {
            *par = result->cost;
        }
        lightsout_result_free(result);
    }
    lo_climb_free(climb);
    return status;
}
