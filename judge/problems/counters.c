/* A solver of its own, for Advent of Code 2025, day 10, part 2. Its counters must be met exactly,
 * with no modulus, so it is an integer linear program and not a puzzle that the library can
 * express.
 *
 * The method is bit scaling, searched by memoised iterative deepening (IDA*). The buttons pressed
 * an odd number of times solve the two-state puzzle of the counters' parities, and the library
 * lists those solutions. Subtract one, and the rest is twice a solution for half the counters, so
 * recurse on that. The limit on presses rises from the LP dual bound of prices.h, since a tight
 * limit prunes nearly everything. */
#include "io/failure.h"
#include "judge/problems/answer.h"
#include "judge/problems/prices.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 4, MAX_VECTORS = JUDGE_MAX_WIRED / LANES, FIRST_SLOTS = 256 };

#define MAX_STEPS (UINT64_C(1) << 30)
#define MAX_STATES (UINT32_C(1) << 22)

typedef int32_t vector __attribute__((vector_size(LANES * sizeof(int32_t)), aligned(4)));

typedef struct {
    uint64_t cost; /* the fewest presses if `exact`, else a lower bound */
    uint64_t odd;  /* the buttons that the best way presses an odd number of times */
    bool exact;
} state;

typedef struct {
    const judge_engine *engine;
    lightsout_puzzle *puzzle;
    lightsout_status status;
    size_t lights, buttons, vectors;
    vector reach[JUDGE_MAX_WIRED][MAX_VECTORS];
    judge_prices prices;
    uint64_t steps;

    /* The library's answers so far. Solutions are linear, so it is asked at most once a light. */
    uint64_t quiet[JUDGE_MAX_WIRED], witnesses[JUDGE_MAX_WIRED];
    size_t quiet_count, witness_count;
    uint64_t known_parity[JUDGE_MAX_WIRED], known_odd[JUDGE_MAX_WIRED]; /* by the lowest bit */

    /* The memo: an open-addressed table of state numbers, from 1. */
    uint32_t *slots;
    size_t slot_count, state_count;
    state *states;
    vector *keys;
} machine;

static uint64_t pack(const uint8_t *values, size_t count) {
    uint64_t bits = 0;
    for (size_t i = 0; i < count; i++) {
        bits |= (uint64_t)values[i] << i;
    }
    return bits;
}

static bool ask_engine(machine *m, uint64_t parity) {
    uint8_t values[JUDGE_MAX_WIRED];
    for (size_t i = 0; i < m->lights; i++) {
        values[i] = parity >> i & 1;
    }
    lightsout_result *result = NULL;
    lightsout_error *error = m->engine->error;
    m->status = lightsout_puzzle_set(m->puzzle, LIGHTSOUT_TARGET, 0, m->lights, values, error);
    if (m->status == LIGHTSOUT_OK) {
        m->status = lightsout_solve(m->engine->solver, m->puzzle, &result, error);
    }
    bool solved = result && lightsout_result_solution(result, 0, m->buttons, values) > 0;
    if (solved) {
        m->known_parity[__builtin_ctzll(parity)] = parity;
        m->known_odd[__builtin_ctzll(parity)] = pack(values, m->buttons);
    } else if (result && lightsout_result_witness(result, 0, m->lights, values) > 0) {
        m->witnesses[m->witness_count++] = pack(values, m->lights);
    } else if (result) {
        m->status = IO_FAIL(error, LIGHTSOUT_STOPPED, "stopped before the answer was proven");
    }
    lightsout_result_free(result);
    return solved;
}

static bool solve_parity(machine *m, uint64_t parity, uint64_t *odd) {
    for (size_t i = 0; i < m->witness_count; i++) {
        if (__builtin_parityll(parity & m->witnesses[i])) {
            return false;
        }
    }
    for (*odd = 0; parity;) {
        int lowest = __builtin_ctzll(parity);
        if (!m->known_parity[lowest] && !ask_engine(m, parity)) {
            return false;
        }
        *odd ^= m->known_odd[lowest];
        parity ^= m->known_parity[lowest];
    }
    return true;
}

static uint32_t *find_slot(const machine *m, const vector *counters) {
    uint64_t hash = 0;
    for (size_t i = 0; i < 2 * m->vectors; i++) {
        uint64_t word;
        memcpy(&word, (const char *)counters + i * sizeof word, sizeof word);
        hash = (hash ^ hash >> 29 ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    for (size_t at = (size_t)(hash >> 40);; at++) {
        uint32_t *slot = &m->slots[at & (m->slot_count - 1)];
        if (*slot == 0 || memcmp(&m->keys[(*slot - 1) * m->vectors], counters,
                                 m->vectors * sizeof(vector)) == 0) {
            return slot;
        }
    }
}

static void grow_memo(machine *m) {
    free(m->slots);
    m->slot_count = judge_max(FIRST_SLOTS, 4 * m->slot_count);
    m->slots = judge_zeroed(m->slot_count, sizeof(uint32_t));
    m->states = judge_resize(m->states, m->slot_count / 2, sizeof(state));
    m->keys = judge_resize(m->keys, m->slot_count / 2, m->vectors * sizeof(vector));
    for (size_t i = 0; i < m->state_count; i++) {
        *find_slot(m, &m->keys[i * m->vectors]) = (uint32_t)i + 1;
    }
}

static size_t find_state(machine *m, const vector *counters) {
    if (m->state_count == m->slot_count / 2) {
        grow_memo(m);
    }
    uint32_t *slot = find_slot(m, counters);
    if (*slot == 0) {
        memcpy(&m->keys[m->state_count * m->vectors], counters, m->vectors * sizeof(vector));
        m->states[m->state_count] = (state){0};
        *slot = (uint32_t)++m->state_count;
    }
    return *slot - 1;
}

/* Takes one press of each of `odd` away and halves. False if a counter would go below 0. */
static bool halve(const machine *m, const vector *counters, uint64_t odd, vector *half) {
    vector signs = {0};
    for (size_t i = 0; i < m->vectors; i++) {
        vector left = counters[i];
        for (uint64_t rest = odd; rest; rest &= rest - 1) {
            left -= m->reach[__builtin_ctzll(rest)][i];
        }
        signs |= left;
        half[i] = left >> 1;
    }
    return (signs[0] | signs[1] | signs[2] | signs[3]) >= 0;
}

static bool may_go_on(machine *m) {
    if (m->status == LIGHTSOUT_OK && (++m->steps > MAX_STEPS || m->state_count >= MAX_STATES)) {
        m->status = IO_FAIL(m->engine->error, LIGHTSOUT_ERROR_LIMIT,
                            "a machine has too many more buttons than counters to search");
    }
    return m->status == LIGHTSOUT_OK;
}

/* It is 0 only where all counters are. */
static uint64_t lower_bound(const machine *m, const vector *counters, uint64_t *parity) {
    int64_t largest = 0;
    int64_t worth = 0;
    *parity = 0;
    for (size_t i = 0; i < m->lights; i++) {
        int64_t value = counters[i / LANES][i % LANES];
        *parity |= (uint64_t)(value & 1) << i;
        largest = value > largest ? value : largest;
        worth += value * m->prices.of_counter[i];
    }
    int64_t priced = (worth + m->prices.best_button - 1) / m->prices.best_button;
    return (uint64_t)(priced > largest ? priced : largest);
}

/* The fewest presses if that is below `limit`; otherwise some value that is not below it. */
static uint64_t fewest(machine *m, const vector *counters, uint64_t limit) {
    uint64_t parity = 0;
    uint64_t odd = 0;
    uint64_t bound = lower_bound(m, counters, &parity);
    if (bound == 0) {
        return 0;
    }
    if (bound >= limit || !solve_parity(m, parity, &odd)) {
        return limit;
    }
    size_t index = find_state(m, counters);
    if (m->states[index].exact || m->states[index].cost >= limit) {
        return m->states[index].cost;
    }
    state best = {.cost = limit};
    for (uint64_t step = 1; best.cost > bound && may_go_on(m); step++) {
        vector half[MAX_VECTORS];
        uint64_t presses = (uint64_t)__builtin_popcountll(odd);
        if (presses < best.cost && halve(m, counters, odd, half)) {
            uint64_t cost = presses + 2 * fewest(m, half, (best.cost - presses + 1) / 2);
            best = cost < best.cost ? (state){cost, odd, true} : best;
        }
        if ((size_t)__builtin_ctzll(step) >= m->quiet_count) {
            break;
        }
        odd ^= m->quiet[__builtin_ctzll(step)]; /* Gray-code order */
    }
    m->states[index] = best;
    return best.cost;
}

static lightsout_status prepare(machine *m, const judge_case *item) {
    for (size_t button = 0; button < m->buttons; button++) {
        for (size_t i = 0; i < m->lights; i++) {
            m->reach[button][i / LANES][i % LANES] = (int32_t)(item->wires[button] >> i & 1);
        }
    }
    judge_price_counters(item, &m->prices);
    lightsout_analysis *analysis = NULL;
    lightsout_solver_set_goal(m->engine->solver, LIGHTSOUT_GOAL_ANY);
    lightsout_status status = judge_case_puzzle(item, &m->puzzle, m->engine->error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_analyze(m->engine->solver, m->puzzle, &analysis, m->engine->error);
    }
    while (analysis && m->quiet_count < lightsout_analysis_quiet_patterns(analysis)) {
        uint8_t counts[JUDGE_MAX_WIRED];
        lightsout_analysis_quiet_pattern(analysis, m->quiet_count, counts);
        m->quiet[m->quiet_count++] = pack(counts, m->buttons);
    }
    lightsout_analysis_free(analysis);
    return status;
}

/* Each press adds to some counter, so their sum bounds the presses of any solution. */
static bool search(machine *m, const vector *counters, uint64_t *cost) {
    uint64_t parity = 0;
    uint64_t sum = 0;
    for (size_t i = 0; i < m->lights; i++) {
        sum += (uint64_t)counters[i / LANES][i % LANES];
    }
    uint64_t bound = lower_bound(m, counters, &parity);
    for (uint64_t slack = 1; m->status == LIGHTSOUT_OK; slack *= 2) {
        *cost = fewest(m, counters, bound + slack);
        if (*cost < bound + slack || bound + slack > sum) {
            return m->status == LIGHTSOUT_OK && *cost < bound + slack;
        }
    }
    return false;
}

/* Follows the memo from `counters` down to nothing; each level is one binary digit. */
static uint32_t *trace_presses(machine *m, vector *counters) {
    uint32_t *presses = judge_zeroed(m->buttons, sizeof(uint32_t));
    for (unsigned digit = 0;; digit++) {
        size_t index = find_state(m, counters);
        uint64_t odd = m->states[index].odd;
        if (!m->states[index].exact) {
            return presses;
        }
        for (size_t button = 0; button < m->buttons; button++) {
            presses[button] |= (uint32_t)(odd >> button & 1) << digit;
        }
        halve(m, counters, odd, counters);
    }
}

static bool replays(const judge_case *item) {
    uint64_t total = 0;
    uint64_t reached[JUDGE_MAX_WIRED] = {0};
    for (size_t button = 0; button < item->buttons; button++) {
        total += item->answer.presses[button];
        for (uint64_t rest = item->wires[button]; rest; rest &= rest - 1) {
            reached[__builtin_ctzll(rest)] += item->answer.presses[button];
        }
    }
    for (size_t i = 0; i < item->size.cols; i++) {
        if (reached[i] != item->counters[i]) {
            return false;
        }
    }
    return total == item->answer.value;
}

static lightsout_status solve_distinct(const judge_engine *engine, judge_case *item) {
    size_t lights = item->size.cols;
    machine m = {.engine = engine,
                 .lights = lights,
                 .buttons = item->buttons,
                 .vectors = (lights + LANES - 1) / LANES};
    vector counters[MAX_VECTORS];
    memset(counters, 0, sizeof counters);
    memcpy(counters, item->counters, lights * sizeof(uint32_t));
    m.status = prepare(&m, item);
    uint64_t cost = 0;
    item->answer = (judge_answer){.buttons = item->buttons};
    if (search(&m, counters, &cost)) {
        item->answer = (judge_answer){true, cost, item->buttons, trace_presses(&m, counters)};
        if (!replays(item)) {
            m.status = IO_FAIL(engine->error, LIGHTSOUT_ERROR_INTERNAL,
                               "a machine's answer failed its replay; please report this");
        }
    }
    lightsout_puzzle_free(m.puzzle);
    free(m.slots);
    free(m.states);
    free(m.keys);
    return m.status;
}

/* A second button with the same wires is never needed, and each would double the search. */
lightsout_status judge_solve_counters(const judge_engine *engine, judge_case *item) {
    judge_case distinct = *item;
    size_t original[JUDGE_MAX_WIRED] = {0};
    distinct.buttons = 0;
    for (size_t button = 0; button < item->buttons; button++) {
        size_t first = 0;
        while (item->wires[first] != item->wires[button]) {
            first++;
        }
        if (first == button) {
            original[distinct.buttons] = button;
            distinct.wires[distinct.buttons++] = item->wires[button];
        }
    }
    lightsout_status status = solve_distinct(engine, &distinct);
    item->answer = distinct.answer;
    item->answer.buttons = item->buttons;
    if (distinct.answer.presses) {
        item->answer.presses = judge_zeroed(item->buttons, sizeof(uint32_t));
        for (size_t button = 0; button < distinct.buttons; button++) {
            item->answer.presses[original[button]] = distinct.answer.presses[button];
        }
        free(distinct.answer.presses);
    }
    return status;
}
