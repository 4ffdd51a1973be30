/* Hill climbing with restarts. A random scramble that costs the par usually has no cheaper
 * solution. Where it has, the climb goes on from that solution: it takes a press or two back, adds
 * others, and keeps the new board unless it is easier. Only proven answers steer it, and the tie
 * rule makes those the same on every machine. */
#include "generate/climb.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "model/result.h"

#include <string.h>

enum {
    PATIENCE_PER_MOVE = 16,  /* steps with no gain, before the climb starts afresh */
    LONGEST_SHIFT = 1 << 20, /* moves added between polls, where counts have no end */
    MODERATE_TRIES = 8,
    MOST_MODERATE_TRIES = 256, /* while a rule has made every board impossible */
    MODERATE_LEAST = 3,
    MODERATE_MOST = 30
};

struct lo_climb {
    lo_random random;
    int32_t *held; /* the cheapest solution of the hardest board so far; all 0 when afresh */
    uint64_t held_cost;
    uint64_t stalled;
    int32_t *trial;
    uint32_t *open; /* scratch: moves that may still be chosen */
};

lo_climb *lo_climb_new(const lo_rules *rules, uint64_t seed) {
    const lightsout_puzzle *puzzle = rules->puzzle;
    lo_climb *climb = lo_alloc(1, sizeof *climb);
    if (!climb) {
        return NULL;
    }
    climb->random.state = lo_scramble(seed);
    climb->open = lo_alloc(rules->move_count, sizeof *climb->open);
    climb->held = lo_alloc(puzzle->buttons, sizeof *climb->held);
    climb->trial = lo_alloc(puzzle->buttons, sizeof *climb->trial);
    if (!climb->open || !climb->held || !climb->trial) {
        lo_climb_free(climb);
        return NULL;
    }
    return climb;
}

void lo_climb_free(lo_climb *climb) {
    if (climb) {
        lo_free(climb->held);
        lo_free(climb->trial);
        lo_free(climb->open);
        lo_free(climb);
    }
}

/* 1 or -1: the way that the move has been pressed so far, or may be now. */
static int32_t pick_direction(const lo_rules *rules, size_t move, const int32_t *counts,
                              lo_random *random) {
    if (!lo_move_reverses(rules, move)) {
        return 1;
    }
    int32_t count = counts[rules->buttons[rules->starts[move]]];
    return count > 0 || (count == 0 && lo_random_below(random, 2)) ? 1 : -1;
}

/* Whether each button of the move has a press in that direction to take back, or room for one. */
static bool move_fits(const lo_rules *rules, size_t move, const int32_t *counts, int32_t direction,
                      bool back) {
    for (size_t i = rules->starts[move]; i < rules->starts[move + 1]; i++) {
        int32_t done = direction * counts[rules->buttons[i]];
        if (back ? done <= 0 : done < 0 || (uint32_t)done >= lo_move_most(rules, move)) {
            return false;
        }
    }
    return true;
}

/* Adds random moves to the trial, or takes them back, while they fit in `budget` and number at
 * most `limit`. No count wraps round. Returns the cost added or taken back. */
static uint64_t shift(lo_climb *climb, const lo_rules *rules, lo_random *random, bool back,
                      uint64_t budget, uint64_t limit) {
    size_t open = rules->move_count;
    for (size_t move = 0; move < open; move++) {
        climb->open[move] = (uint32_t)move;
    }
    uint64_t spent = 0;
    while (open > 0 && limit > 0 && spent < budget) {
        size_t pick = (size_t)lo_random_below(random, open);
        size_t move = climb->open[pick];
        uint64_t price = lo_move_cost(rules, move);
        int32_t direction = pick_direction(rules, move, climb->trial, random);
        if (price > budget - spent || !move_fits(rules, move, climb->trial, direction, back)) {
            climb->open[pick] = climb->open[--open];
        } else {
            lo_move_add(rules, move, back ? -direction : direction, climb->trial);
            spent += price;
            limit--;
        }
    }
    return spent;
}

static void propose(lo_climb *climb, const lo_rules *rules, lo_random *random, uint64_t par) {
    memcpy(climb->trial, climb->held, rules->puzzle->buttons * sizeof *climb->trial);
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
    if (rules->dearest == UINT64_MAX && additions > LONGEST_SHIFT) {
        additions = LONGEST_SHIFT;
    }
    shift(climb, rules, random, false, par - cost, additions);
}

static void judge_trial(lo_climb *climb, const lo_rules *rules, const lightsout_result *result,
                        uint64_t par) {
    size_t buttons = rules->puzzle->buttons;
    /* A rule of order can make a board impossible, or dearer than its scramble. */
    bool usable = result->outcome == LIGHTSOUT_OPTIMAL && result->cost <= par;
    climb->stalled = usable && result->cost > climb->held_cost ? 0 : climb->stalled + 1;
    if ((usable && result->cost == par) ||
        climb->stalled > (uint64_t)PATIENCE_PER_MOVE * rules->move_count) {
        memset(climb->held, 0, buttons * sizeof *climb->held);
        climb->held_cost = 0;
        climb->stalled = 0;
    } else if (usable && result->cost >= climb->held_cost) {
        for (size_t button = 0; button < buttons; button++) {
            climb->held[button] = (int32_t)lo_result_count(result, button);
        }
        climb->held_cost = result->cost;
    }
}

lightsout_status lo_climb_step(lo_climb *climb, lo_rules *rules, lo_call *call, uint64_t par,
                               uint64_t *cost) {
    lo_random random = climb->random;
    propose(climb, rules, &random, par);
    unsigned ending = (unsigned)lo_random_below(&random, lo_rules_endings(rules));
    lightsout_result *result = NULL;
    lo_rules_lay(rules, climb->trial, ending);
    LO_TRY(lo_rules_solve(rules, call, &result));
    climb->random = random;
    *cost = result->outcome == LIGHTSOUT_OPTIMAL ? result->cost : UINT64_MAX;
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
    unsigned tries = MODERATE_TRIES;
    for (unsigned i = 0; i < tries && status == LIGHTSOUT_OK; i++) {
        lightsout_result *result = NULL;
        memset(climb->trial, 0, rules->puzzle->buttons * sizeof *climb->trial);
        /* A rule may allow only an odd number of presses, or only a few. */
        uint64_t length = i < MODERATE_TRIES ? moves : 1 + (moves + i) % (moves + 1);
        shift(climb, rules, &climb->random, false, UINT64_MAX, length);
        lo_rules_lay(rules, climb->trial, 0);
        status = lo_rules_solve(rules, call, &result);
        if (status == LIGHTSOUT_OK && result->outcome == LIGHTSOUT_OPTIMAL && result->cost > *par) {
            *par = result->cost;
        }
        lightsout_result_free(result);
        if (rules->puzzle->rule && *par == 0 && i + 1 == tries && tries < MOST_MODERATE_TRIES) {
            tries += MODERATE_TRIES;
        }
    }
    lo_climb_free(climb);
    if (status == LIGHTSOUT_OK && *par == 0 && rules->puzzle->rule) {
        return LO_FAIL(call->control.error, LIGHTSOUT_ERROR_ARGUMENT,
                       "no board that was tried can be solved under this rule; choose another "
                       "target, or give a par");
    }
    return status;
}
