/* The best solution and the bound of each part, and their totals. */
#include "search/search.h"

#include "base/error.h"
#include "base/random.h"

uint64_t lo_search_cost(const lo_search *search, const lo_vector *counts, const uint32_t *costs) {
    if (search->tariff.barred) {
        return lo_tariff_cost(&search->tariff, counts, costs);
    }
    return search->flat ? lo_vector_support(counts) : lo_vector_cost(counts, costs);
}

void lo_part_take(const lo_part *part, const lo_vector *whole, lo_vector *counts) {
    for (size_t i = 0; i < part->length; i++) {
        lo_vector_set(counts, i, lo_vector_get(whole, part->buttons[i]));
    }
}

void lo_part_give(const lo_part *part, const lo_vector *counts, lo_vector *whole) {
    for (size_t i = 0; i < part->length; i++) {
        lo_vector_set(whole, part->buttons[i], lo_vector_get(counts, i));
    }
}

/* Makes the offset the part's first solution. A resumed search starts from the best one so far, and
 * must still number its units in the same way. */
static void settle_offset(lo_part *part) {
    unsigned states = part->offset.states;
    for (size_t j = 0; j < part->kernel.count; j++) {
        unsigned excess = lo_vector_get(&part->offset, part->kernel.pivots[j]) /
                          (states / part->kernel.orders[j]);
        if (excess > 0) {
            lo_vector_add(&part->offset, &part->kernel.generators[j], states - excess);
        }
    }
}

/* Units are numbered from the offset and the generators, so those are part of the name. */
static uint64_t fingerprint(const lo_part *part) {
    uint64_t hash = lo_vector_hash(&part->offset, 0);
    for (size_t i = 0; i < part->kernel.count; i++) {
        hash = lo_vector_hash(&part->kernel.generators[i], hash);
    }
    for (size_t i = 0; i < part->length; i++) {
        hash = lo_hash_add(hash,
                           (uint64_t)(part->costs ? part->costs[i] : 1) << 32 | part->buttons[i]);
    }
    return hash;
}

lightsout_status lo_search_attach(lo_search *search, lo_part *parts, size_t count) {
    lo_mutex_init(&search->lock);
    search->parts = parts;
    search->part_count = 0;
    search->cost = lo_search_cost(search, search->solution, search->costs);
    search->fixed_cost = search->cost - search->unsearched_cost;
    for (; search->part_count < count; search->part_count++) {
        lo_part *part = &parts[search->part_count];
        if (!lo_vector_init(&part->best, part->length, search->solution->states)) {
            return lo_out_of_memory(search->control->error);
        }
        lo_part_take(part, search->solution, &part->best);
        atomic_init(&part->best_cost, lo_search_cost(search, &part->best, part->costs));
        part->search = search;
        settle_offset(part);
        part->fingerprint = search->journal ? fingerprint(part) : 0;
        part->lower_bound = 0;
        part->proven = false;
        search->fixed_cost -= lo_part_best_cost(part);
    }
    search->bound = search->fixed_cost;
    return LIGHTSOUT_OK;
}

void lo_search_gather(lo_search *search) {
    for (size_t i = 0; i < search->part_count; i++) {
        lo_part_give(&search->parts[i], &search->parts[i].best, search->solution);
    }
}

void lo_search_detach(lo_search *search) {
    lo_search_gather(search);
    search->lower_bound = search->fixed_cost;
    search->proven = search->unsearched_cost == 0;
    for (size_t i = 0; i < search->part_count; i++) {
        lo_part *part = &search->parts[i];
        search->lower_bound += part->proven ? lo_part_best_cost(part) : part->lower_bound;
        search->proven = search->proven && part->proven;
        lo_vector_release(&part->best);
    }
    search->parts = NULL;
    search->part_count = 0;
    lo_mutex_release(&search->lock);
}

void lo_search_publish(const lo_search *search) {
    if (search->puzzle) {
        bool barred = search->tariff.barred && search->cost >= search->tariff.barred;
        search->control->cost = barred ? UINT64_MAX : search->cost;
        search->control->lower_bound = search->bound;
    }
}

lightsout_status lo_search_save_when_due(const lo_search *search) {
    const lo_journal *journal = search->journal;
    return journal && journal->save_when_due ? journal->save_when_due(journal->context)
                                             : LIGHTSOUT_OK;
}

static bool offer_share_of(lo_part *part, const lo_vector *solution) {
    lo_vector share;
    if (!lo_vector_init(&share, part->length, solution->states)) {
        return false;
    }
    lo_part_take(part, solution, &share);
    lo_part_offer(part, &share);
    lo_vector_release(&share);
    return true;
}

/* A part's units are taken only together with its share of the solution. */
bool lo_search_absorb(lo_search *search, const lo_vector *solution, const lo_journal *other) {
    lo_key_set offered = {.words = 1};
    bool merged = true;
    for (size_t i = 0; merged && i < search->part_count; i++) {
        merged = offer_share_of(&search->parts[i], solution) &&
                 lo_keys_add(&offered, &search->parts[i].fingerprint) != LO_NO_KEY;
    }
    lo_lock(&search->lock);
    for (size_t i = 0; merged && i < other->count; i++) {
        merged = lo_keys_find(&offered, &other->records[i].part) == LO_NO_KEY ||
                 lo_journal_merge(search->journal, &other->records[i]);
    }
    lo_unlock(&search->lock);
    lo_keys_release(&offered);
    return merged;
}

/* The caller holds the lock. */
static void set_bound(lo_part *part, uint64_t bound) {
    uint64_t best = lo_part_best_cost(part);
    bound = bound < best ? bound : best;
    part->search->bound += bound - part->lower_bound;
    part->lower_bound = bound;
}

void lo_part_offer(lo_part *part, const lo_vector *solution) {
    uint64_t cost = lo_search_cost(part->search, solution, part->costs);
    if (cost > lo_part_best_cost(part)) {
        return;
    }
    lo_lock(&part->search->lock);
    uint64_t best = lo_part_best_cost(part);
    if (cost < best || (cost == best && lo_vector_compare(solution, &part->best) < 0)) {
        lo_vector_assign(&part->best, solution);
        atomic_store(&part->best_cost, cost);
        part->search->cost -= best - cost;
        set_bound(part, part->lower_bound);
    }
    lo_unlock(&part->search->lock);
}

void lo_part_raise_bound(lo_part *part, uint64_t bound) {
    lo_lock(&part->search->lock);
    if (bound > part->lower_bound) {
        set_bound(part, bound);
    }
    lo_unlock(&part->search->lock);
}
