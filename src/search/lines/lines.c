/* The head is the part of the kernel that is listed. Each choice for it first gets a lower bound:
 * every line at its cheapest shift, with costs rounded down to fit 16 bits. Only a choice whose
 * bound can equal the best cost is solved exactly.
 *
 * The head's last generators touch few buttons. The costs of those buttons are tabulated for all
 * choices of them, so a bound takes a few vector additions for each line. */
#include "search/lines/lines.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/lines/layout.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/members.h"
#include "search/span/prices.h"

#include <math.h>
#include <string.h>

/* The other generators leave the low ones' buttons in few patterns: one for each sum of a line. */
enum { TABLES = 8, MAX_LOW = 512, MAX_MIDDLE = 1 << 13, MAX_TABLE = 1 << 20 };

typedef struct {
    lo_part *part;
    lo_layout layout;
    lo_prices prices;
    unsigned states;
    unsigned shift; /* costs lose this many bits in a floor */
    size_t top;     /* a unit is a choice for this many generators */
    lo_span middle;
    lo_span low;
    size_t low_choices;
    size_t block_size; /* entries of a table for LO_LINE_BLOCK low choices */
    size_t table_size;
    lo_vector varies; /* 1 on the buttons of the low generators, leaders aside */
    double seconds;
} lines_plan;

typedef struct {
    const lines_plan *plan;
    lo_pacer pacer;
    lo_vector current;
    lo_vector trial;
    lo_span patterns; /* of each table: `current`, where it varies */
    size_t tables_made;
    int16_t *tables;
    int16_t *base; /* by line and count: what the buttons that do not vary cost */
    uint64_t *scratch;
} lines_unit;

/* The last generators before `end` that give at most so many choices. */
static lo_span last_generators(const lo_span *head, size_t end, size_t most) {
    size_t first = end;
    while (first > 0 && lo_choice_count(head, first - 1, end) <= (double)most) {
        first--;
    }
    return lo_span_slice(head, first, end);
}

static lightsout_status make_plan(lines_plan *plan, const lo_part *part) {
    *plan = (lines_plan){
        .prices = lo_part_prices(part), .states = part->offset.states, .seconds = HUGE_VAL};
    LO_TRY(lo_layout_init(&plan->layout, part));
    const lo_span *head = &plan->layout.head;
    if (plan->layout.lines == 0 || plan->layout.lines > MAX_TABLE / LO_LINE_BLOCK / plan->states) {
        return LIGHTSOUT_OK;
    }
    size_t entries = plan->layout.lines * plan->states;
    uint64_t dearest = lo_dearest(part);
    while (dearest >> plan->shift > INT16_MAX) {
        plan->shift++;
    }
    bool loose =
        plan->layout.step > 1 || (plan->shift > 0 && (!part->costs || plan->prices.tariff.barred));
    size_t limit = part->search->control->settings->tuning.list_limit;
    plan->low =
        last_generators(head, head->count, limit ? limit : lo_min(MAX_LOW, MAX_TABLE / entries));
    plan->middle = last_generators(head, head->count - plan->low.count,
                                   limit   ? limit
                                   : loose ? 16
                                           : MAX_MIDDLE);
    plan->top = head->count - plan->low.count - plan->middle.count;
    plan->low_choices = (size_t)lo_member_count(&plan->low);
    plan->block_size = entries * LO_LINE_BLOCK;
    plan->table_size = (plan->low_choices + LO_LINE_BLOCK - 1) / LO_LINE_BLOCK * plan->block_size;
    double exactly = (double)(part->length + entries) * plan->states * 4e-9;
    plan->seconds = (double)plan->low_choices * exactly +
                    lo_member_count(head) * (loose ? exactly : (double)entries * 0.04e-9);
    return LIGHTSOUT_OK;
}

double lo_lines_estimate(const lo_part *part) {
    lines_plan plan;
    double seconds = make_plan(&plan, part) == LIGHTSOUT_OK ? plan.seconds : HUGE_VAL;
    lo_layout_release(&plan.layout);
    return seconds;
}

/* Adds, with `sign`, what a button costs at each count of its leader. */
static inline void charge(const lines_plan *plan, int16_t *entries, size_t stride, size_t button,
                          unsigned count, int sign) {
    const lo_prices prices = plan->prices;
    int weight = sign * (int)(lo_press_cost(&prices, button) >> plan->shift);
    int16_t *entry = entries + (size_t)plan->layout.line_of[button] * plan->states * stride;
    for (unsigned lead = 0; lead < plan->states; lead++, entry += stride) {
        int price = prices.tariff.barred
                        ? sign * (int)(lo_price(&prices, button, count) >> plan->shift)
                        : weight * (int)(prices.flat ? count != 0 : count);
        *entry = (int16_t)(*entry + price);
        count = count + 1 < plan->states ? count + 1 : 0;
    }
}

/* The first button from `button` on where the vector is not 0, or its length. */
static inline size_t next_used(const lo_vector *vector, size_t button) {
    unsigned bits = vector->states == 2 ? 1 : 8;
    while (button < vector->length) {
        uint64_t window = lo_bit_window(vector->words, button * bits);
        if (window) {
            return button + ((unsigned)__builtin_ctzll(window) >> (bits == 8 ? 3 : 0));
        }
        button += bits == 8 ? 8 : 64;
    }
    return vector->length;
}

static void choose_low(lines_unit *unit, size_t choice) {
    lo_vector_assign(&unit->trial, &unit->current);
    lo_add_choice(&unit->trial, &unit->plan->low, unit->plan->low.count, choice);
}

static lightsout_status find_table(lines_unit *unit, const int16_t **found) {
    const lines_plan *plan = unit->plan;
    const lo_vector *varies = &plan->varies;
    for (size_t word = 0, words = lo_vector_word_count(varies); word < words; word++) {
        uint64_t mask = varies->words[word] * (plan->states == 2 ? 1 : 0xFF);
        unit->trial.words[word] = unit->current.words[word] & mask;
    }
    for (size_t i = 0; i < lo_min(unit->tables_made, TABLES); i++) {
        if (lo_vector_compare(&unit->patterns.generators[i], &unit->trial) == 0) {
            *found = unit->tables + i * plan->table_size;
            return LIGHTSOUT_OK;
        }
    }
    size_t slot = unit->tables_made++ % TABLES;
    lo_vector_assign(&unit->patterns.generators[slot], &unit->trial);
    int16_t *table = unit->tables + slot * plan->table_size;
    *found = memset(table, 0, plan->table_size * sizeof *table);
    for (size_t choice = 0; choice < plan->low_choices; choice++) {
        choose_low(unit, choice);
        int16_t *lane = table + choice / LO_LINE_BLOCK * plan->block_size + choice % LO_LINE_BLOCK;
        for (size_t i = next_used(varies, 0); i < varies->length; i = next_used(varies, i + 1)) {
            charge(plan, lane, LO_LINE_BLOCK, i, lo_vector_get(&unit->trial, i), 1);
        }
        LO_TRY(lo_pace(&unit->pacer, varies->length * plan->states));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status try_low_choices(lines_unit *unit) {
    const lines_plan *plan = unit->plan;
    const int16_t *block = NULL;
    LO_TRY(find_table(unit, &block));
    for (size_t first = 0; first < plan->low_choices; first += LO_LINE_BLOCK) {
        int16_t floors[LO_LINE_BLOCK];
        int16_t least = plan->prices.kernels->least_lines(unit->base, block, plan->layout.lines,
                                                          plan->states, floors);
        block += plan->block_size;
        if ((uint64_t)least > lo_part_best_cost(plan->part) >> plan->shift) {
            continue;
        }
        for (size_t i = 0; i < lo_min(LO_LINE_BLOCK, plan->low_choices - first); i++) {
            if ((uint64_t)floors[i] <= lo_part_best_cost(plan->part) >> plan->shift) {
                choose_low(unit, first + i);
                lo_offer_best_lines(&plan->layout, plan->part, &unit->trial, unit->scratch);
                LO_TRY(lo_pace(&unit->pacer, unit->trial.length * plan->states));
            }
        }
    }
    return lo_pace(&unit->pacer, plan->table_size / 16);
}

static void add_generator(lines_unit *unit, const lo_vector *generator) {
    const lines_plan *plan = unit->plan;
    for (size_t i = next_used(generator, 0); i < generator->length;
         i = next_used(generator, i + 1)) {
        if (!lo_is_leader(&plan->layout, i) && !lo_vector_get(&plan->varies, i)) {
            unsigned old = lo_vector_get(&unit->current, i);
            unsigned sum = old + lo_vector_get(generator, i);
            charge(plan, unit->base, 1, i, old, -1);
            charge(plan, unit->base, 1, i, sum < plan->states ? sum : sum - plan->states, 1);
        }
    }
    lo_vector_add(&unit->current, generator, 1);
}

static lightsout_status walk_middle(lines_unit *unit, uint64_t number) {
    const lines_plan *plan = unit->plan;
    lo_make_relative(&plan->layout, &unit->current);
    lo_add_choice(&unit->current, &plan->layout.head, plan->top, number);
    for (size_t i = 0; i < unit->current.length; i++) {
        if (!lo_vector_get(&plan->varies, i)) {
            unsigned count = lo_is_leader(&plan->layout, i) ? 0 : lo_vector_get(&unit->current, i);
            charge(plan, unit->base, 1, i, count, 1);
        }
    }
    LO_TRY(try_low_choices(unit));
    uint8_t digits[LO_MAX_DIGITS] = {0};
    for (size_t j = 0; lo_gray_step(digits, &plan->middle, &j);) {
        add_generator(unit, &plan->middle.generators[j]);
        LO_TRY(try_low_choices(unit));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t number) {
    (void)worker;
    const lines_plan *plan = context;
    const lo_vector *offset = &plan->part->offset;
    lines_unit unit = {
        .plan = plan,
        .pacer = {plan->part->search->control, 0},
        .tables = lo_alloc_aligned(TABLES * plan->table_size, sizeof *unit.tables),
        .base = lo_alloc(plan->layout.lines * plan->states, sizeof *unit.base),
        .scratch = lo_alloc(lo_layout_scratch(&plan->layout, plan->states), sizeof *unit.scratch),
    };
    bool made = unit.tables && unit.base && unit.scratch &&
                lo_vector_clone(&unit.current, offset) && lo_vector_clone(&unit.trial, offset) &&
                lo_span_init(&unit.patterns, TABLES, offset->length, plan->states);
    lightsout_status status = made ? walk_middle(&unit, number) : LIGHTSOUT_ERROR_MEMORY;
    lo_vector_release(&unit.current);
    lo_vector_release(&unit.trial);
    lo_span_release(&unit.patterns);
    lo_free(unit.tables);
    lo_free(unit.base);
    lo_free(unit.scratch);
    return status;
}

static lightsout_status run(lines_plan *plan, lo_part *part) {
    LO_TRY(make_plan(plan, part));
    plan->part = part;
    if (!lo_vector_init(&plan->varies, part->length, plan->states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t j = 0; j < plan->low.count; j++) {
        for (size_t i = 0; i < part->length; i++) {
            if (lo_vector_get(&plan->low.generators[j], i) && !lo_is_leader(&plan->layout, i)) {
                lo_vector_set(&plan->varies, i, 1);
            }
        }
    }
    lo_stage stage = {
        .method = "lines",
        .variant = plan->top,
        .unit_count = lo_exact_choices(&plan->layout.head, plan->top),
        .workers = lo_workers_for(part, plan->seconds),
        .run = run_unit,
        .context = plan,
    };
    return lo_part_run(part, &stage);
}

lightsout_status lo_lines_search(lo_part *part) {
    lines_plan plan;
    lightsout_status status = run(&plan, part);
    lo_layout_release(&plan.layout);
    lo_vector_release(&plan.varies);
    part->proven = status == LIGHTSOUT_OK;
    return status;
}
