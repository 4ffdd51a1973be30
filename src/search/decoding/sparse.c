/* At each pivot, a solution holds either the least count that it can there, or a larger one: a
 * stray. A unit fixes where the first strays are. A solution with fewer strays is met in several
 * units, which does no harm. */
#include "search/decoding/sparse.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/decoding/sieve.h"
#include "search/run/pacer.h"
#include "search/run/units.h"
#include "search/span/members.h"
#include "search/span/prices.h"

static const double SHORT_PASS = 1e8; /* choices of where the strays are */

typedef struct {
    lo_part *part;
    const lo_span *basis;
    unsigned presses;
    unsigned fixed_strays;
    size_t plain_from; /* from this generator on, every pivot's least value is 0 already */
    lo_vector start;
    lo_sieve sieve;
} sparse_plan;

typedef struct {
    const sparse_plan *plan;
    lo_prices prices;
    size_t strays[2];
    lo_span stack; /* one vector for each number of strays */
    uint64_t word; /* in the sieve, of the latest vector */
    lo_pacer pacer;
} sparse_unit;

static lightsout_status explore(sparse_unit *unit, size_t depth, size_t first, unsigned left,
                                uint64_t cost);

static lightsout_status stray(sparse_unit *unit, size_t depth, size_t j, unsigned least,
                              unsigned left) {
    const sparse_plan *plan = unit->plan;
    const lo_vector *from = &unit->stack.generators[depth];
    lo_vector *to = &unit->stack.generators[depth + 1];
    unsigned step = j < plan->plain_from ? from->states / plan->basis->orders[j] : 1;
    bool two_way = unit->prices.tariff.two_way;
    for (unsigned value = least + step; value < from->states; value += step, from = to) {
        unsigned presses = lo_presses(&unit->prices, value);
        if (presses > left && !two_way) {
            break;
        }
        bool is_leaf = presses == left && j + 1 >= plan->plain_from;
        bool is_last = is_leaf && !two_way && (!unit->prices.flat || from->states == 2);
        uint64_t best = lo_part_best_cost(plan->part);
        uint64_t cost = lo_add_and_price(&unit->prices, to, from, &plan->basis->generators[j],
                                         is_last ? best : UINT64_MAX);
        if (presses <= left && (!is_leaf || cost <= best)) {
            uint64_t change = plan->sieve.tail ? plan->sieve.generators[j] : 0;
            unit->word ^= change;
            LO_TRY(explore(unit, depth + 1, j + 1, left - presses, cost));
            unit->word ^= change;
        }
        LO_TRY(lo_pace(&unit->pacer, lo_vector_word_count(to) + 8));
    }
    return LIGHTSOUT_OK;
}

/* `cost` is that of the vector at `depth`, or 0 where it is not known. */
static lightsout_status explore(sparse_unit *unit, size_t depth, size_t first, unsigned left,
                                uint64_t cost) {
    const sparse_plan *plan = unit->plan;
    const lo_span *basis = plan->basis;
    lo_vector *current = &unit->stack.generators[depth];
    if (plan->sieve.tail && left == plan->sieve.tail) {
        lo_sift(&plan->sieve, plan->part, current, unit->word, first, current + 1);
        return lo_pace(&unit->pacer, (basis->count - first) * (basis->count - first) / 4);
    }
    for (size_t j = first; j < basis->count && (left > 0 || j < plan->plain_from); j++) {
        unsigned least = 0;
        if (basis->orders[j] < current->states) {
            lo_steer(current, basis, j, 0);
            least = lo_vector_get(current, basis->pivots[j]);
            cost = 0;
        }
        if (left > 0 && (depth >= plan->fixed_strays || unit->strays[depth] == j)) {
            LO_TRY(stray(unit, depth, j, least, left));
        }
        if (lo_presses(&unit->prices, least) > left) {
            return LIGHTSOUT_OK;
        }
        left -= lo_presses(&unit->prices, least);
    }
    if (cost <= lo_part_best_cost(plan->part)) {
        lo_part_offer(plan->part, current);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status run_unit(void *context, unsigned worker, uint64_t number) {
    (void)worker;
    const sparse_plan *plan = context;
    size_t count = plan->basis->count;
    sparse_unit unit = {
        .plan = plan,
        .prices = lo_part_prices(plan->part),
        .pacer = {plan->part->search->control, 0},
        .strays = {(size_t)(number % count), (size_t)(number / count)},
    };
    if (plan->fixed_strays == 2 && unit.strays[1] < unit.strays[0]) {
        return LIGHTSOUT_OK;
    }
    if (!lo_span_init(&unit.stack, lo_min(plan->presses, count) + 1, plan->start.length,
                      plan->start.states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_vector_assign(&unit.stack.generators[0], &plan->start);
    unit.word = lo_sieve_word(&plan->sieve, &plan->start);
    lightsout_status status = explore(&unit, 0, 0, plan->presses, 0);
    lo_span_release(&unit.stack);
    return status;
}

/* A short pass has few units, or handing them out would take longer than their work. */
static unsigned strays_to_fix(const lo_part *part, unsigned presses) {
    double choices = 1;
    for (unsigned t = 1; t <= presses && choices <= SHORT_PASS; t++) {
        choices *= (double)part->kernel.count / t;
    }
    bool is_short = choices <= SHORT_PASS && !part->search->control->settings->tuning.list_limit;
    return (unsigned)lo_min(presses / 2, is_short ? 1 : 2);
}

lightsout_status lo_offer_sparse(lo_part *part, const lo_span *basis, unsigned presses) {
    sparse_plan plan = {.part = part, .basis = basis, .presses = presses};
    plan.fixed_strays = strays_to_fix(part, presses);
    if (!lo_vector_clone(&plan.start, &part->offset)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    lo_stage stage = {
        .method = "infosets",
        .variant = lo_hash_add(part->search->any_tie, presses),
        .unit_count = 1,
        .workers = lo_workers_for(part, lo_sparse_seconds(part, presses)),
        .run = run_unit,
        .context = &plan,
    };
    for (size_t j = 0; j < basis->count; j++) {
        lo_steer(&plan.start, basis, j, 0);
        plan.plain_from = basis->orders[j] < plan.start.states ? j + 1 : plan.plain_from;
        stage.variant = lo_hash_add(stage.variant, basis->pivots[j]);
    }
    for (unsigned i = 0; i < plan.fixed_strays; i++) {
        stage.unit_count *= basis->count;
    }
    lo_sieve_plan(&plan.sieve, part, presses);
    bool ready = !plan.sieve.tail || lo_sieve_fill(&plan.sieve, basis);
    lightsout_status status = ready ? lo_part_run(part, &stage) : LIGHTSOUT_ERROR_MEMORY;
    lo_sieve_release(&plan.sieve);
    lo_vector_release(&plan.start);
    return status;
}

double lo_sparse_seconds(const lo_part *part, unsigned presses) {
    lo_prices prices = lo_part_prices(part);
    double pivots = (double)part->kernel.count * (prices.tariff.two_way ? 2 : 1);
    double values = part->offset.states - 1;
    bool repeats = values > 1 && !prices.flat;
    double exactly = 1;
    double choices = 1;
    for (unsigned t = 1; t <= presses && (repeats || t <= pivots); t++) {
        exactly *= (repeats ? pivots + t - 1 : (pivots - t + 1) * values) / t;
        choices += exactly;
    }
    double members = lo_member_count(&part->kernel);
    lo_sieve sieve;
    lo_sieve_plan(&sieve, part, presses);
    if (sieve.tail) {
        return sieve.seconds + pivots * pivots * 50e-9;
    }
    /* Pricing stops once it passes the best cost, and most solutions press half the buttons. */
    double read = (2.0 * (double)lo_part_best_cost(part) + 1024) / (double)part->length;
    choices *= prices.tariff.two_way ? values : 1;
    return (choices < members ? choices : members) *
           (read < 1 && !prices.flat && !prices.tariff.barred ? read : 1) *
           lo_pricing_seconds(&prices, &part->offset);
}
