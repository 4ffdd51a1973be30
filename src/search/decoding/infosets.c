/* The counts on an information set fix a solution. Once every choice with at most t presses on a
 * set has been tried, any other solution has t + 1 there. The sets share no button, so these
 * floors add up; when their sum passes the best cost, every solution that ties has been seen. */
#include "search/decoding/infosets.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/decoding/sparse.h"
#include "search/span/basis.h"
#include "search/span/prices.h"

#include <stdlib.h>

enum { FEW_SETS = 4, TIGHT = 6, ORDERS = 24 };
static const double QUICK_PIVOTING = 1e-4;
/* An attempt runs on to its proof where that takes under this many allowances. */
static const double PATIENCE = 64;

typedef struct {
    size_t first; /* its buttons, in `order` */
    size_t size;
    uint64_t floor;
} infoset;

typedef struct {
    lo_basis basis;
    uint32_t *order; /* the sets, then the buttons in none */
    uint32_t *scratch;
    size_t used;
    infoset *sets;
    size_t count;
    size_t capacity;
    unsigned presses; /* of the pass under way; the first one finds the sets */
    size_t next;
    uint64_t floors;
} lo_infosets;

void lo_infosets_free(void *state) {
    lo_infosets *sets = state;
    if (sets) {
        lo_basis_release(&sets->basis);
        lo_free(sets->order);
        lo_free(sets->scratch);
        lo_free(sets->sets);
        lo_free(sets);
    }
}

/* Makes a set of the basis's pivots, which lie in order among the unused buttons. */
static bool claim_pivots(lo_infosets *self) {
    const lo_span *span = &self->basis.span;
    infoset *sets = lo_grow(self->sets, &self->capacity, self->count + 1, sizeof *sets);
    if (!sets) {
        return false;
    }
    self->sets = sets;
    sets[self->count++] = (infoset){self->used, span->count, 0};
    for (size_t j = 0, at = self->used; j < span->count; at++) {
        if (self->order[at] == span->pivots[j]) {
            self->order[at] = self->order[self->used];
            self->order[self->used++] = (uint32_t)span->pivots[j++];
        }
    }
    return true;
}

static lightsout_status find_set(lo_infosets *self, const lo_part *part, bool *found) {
    LO_TRY(lo_basis_pivot(&self->basis, self->order + self->used, part->length - self->used,
                          part->search->control, found));
    return !*found || claim_pivots(self) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
}

/* Buttons in random order are independent far more often than neighbours are. Where a few sets
 * would use nearly all the buttons, the last is still complete only about one time in three, and it
 * would cut the work to a root of itself. So several orders are tried. */
static lightsout_status choose_order(lo_infosets *self, const lo_part *part) {
    size_t most = part->length / part->kernel.count;
    bool is_tight = most >= 2 && most <= FEW_SETS && part->length % part->kernel.count < TIGHT &&
                    lo_pivot_seconds(&part->kernel) < QUICK_PIVOTING;
    uint64_t seed = 0;
    for (; is_tight && seed < ORDERS; seed++) {
        LO_TRY(lo_shuffle(self->order, part->length, &(lo_random){seed}, part->search->control));
        for (bool found = true; found && self->count < most;) {
            LO_TRY(find_set(self, part, &found));
        }
        bool is_full = self->count == most;
        self->count = self->used = 0;
        if (is_full) {
            break;
        }
    }
    return lo_shuffle(self->order, part->length, &(lo_random){seed % ORDERS},
                      part->search->control);
}

static lightsout_status start(const lo_part *part, void **made) {
    lo_infosets *self = *made = lo_alloc(1, sizeof *self);
    if (!self) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    self->presses = 1;
    self->order = lo_alloc(part->length, sizeof *self->order);
    self->scratch = lo_alloc(part->length, sizeof *self->scratch);
    if (!self->order || !self->scratch) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    LO_TRY(lo_basis_copy(&self->basis, &part->kernel, part->search->control));
    return choose_order(self, part);
}

/* Pivots on the next set: a new one while the buttons last, then each in turn, pass after pass. */
static lightsout_status pivot_on_next(lo_infosets *self, const lo_part *part, bool *pass_over) {
    lo_control *control = part->search->control;
    bool complete = false;
    if (self->next < self->count) {
        const infoset *set = &self->sets[self->next];
        return lo_basis_pivot(&self->basis, self->order + set->first, set->size, control, NULL);
    }
    LO_TRY(self->presses == 1 ? find_set(self, part, &complete) : LIGHTSOUT_OK);
    *pass_over = !complete;
    return LIGHTSOUT_OK;
}

static int ascending(const void *left, const void *right) {
    return (*(const uint32_t *)left > *(const uint32_t *)right) -
           (*(const uint32_t *)left < *(const uint32_t *)right);
}

/* The least that so many presses on the set cost; UINT64_MAX where it cannot take so many. */
static uint64_t least_cost(lo_infosets *self, const lo_part *part, const infoset *set,
                           unsigned presses) {
    lo_prices prices = lo_part_prices(part);
    for (size_t i = 0; i < set->size; i++) {
        self->scratch[i] = lo_press_cost(&prices, self->order[set->first + i]);
    }
    qsort(self->scratch, set->size, sizeof *self->scratch, ascending);
    uint64_t cost = 0;
    for (size_t i = 0; i < set->size && presses > 0; i++) {
        unsigned taken = (unsigned)lo_min(presses, lo_most_presses(&prices, part->offset.states));
        cost += (uint64_t)taken * self->scratch[i];
        presses -= taken;
    }
    return presses > 0 ? UINT64_MAX : cost;
}

static lightsout_status try_next(lo_infosets *self, lo_part *part) {
    bool pass_over = false;
    LO_TRY(pivot_on_next(self, part, &pass_over));
    if (pass_over) {
        self->presses++;
        self->next = 0;
        return LIGHTSOUT_OK;
    }
    LO_TRY(lo_offer_sparse(part, &self->basis.span, self->presses));
    infoset *set = &self->sets[self->next++];
    uint64_t floor = least_cost(self, part, set, self->presses + 1);
    self->floors = floor == UINT64_MAX ? floor : self->floors + (floor - set->floor);
    set->floor = floor;
    uint64_t enough = lo_part_enough(part); /* the sieve passes over what is dearer */
    lo_part_raise_bound(part, self->floors < enough ? self->floors : enough);
    return LIGHTSOUT_OK;
}

/* Whether the first pass, or the next, may be enough: a light scramble. */
static bool is_promising(const lo_infosets *self, const lo_part *part) {
    double all_floors = (double)self->floors * (double)part->length / (double)(self->used + 1);
    return self->presses <= 2 && (double)lo_part_best_cost(part) < 1.5 * all_floors;
}

/* Once the sets are known, each step adds about as much to the floors as the first ones did. */
static double seconds_to_proof(const lo_infosets *self, const lo_part *part, double enough) {
    size_t steps_done = self->count * self->presses + self->next;
    double gain = (double)self->floors / (double)steps_done;
    double steps = ((double)lo_part_too_dear(part) - (double)self->floors) / gain;
    double seconds = 0;
    for (size_t step = 0; (double)step < steps && seconds <= enough; step++) {
        unsigned presses = self->presses + (unsigned)((self->next + step) / self->count);
        seconds += lo_pivot_seconds(&part->kernel) + lo_sparse_seconds(part, presses);
    }
    return seconds;
}

lightsout_status lo_infosets_attempt(lo_part *part, lo_attempt *attempt) {
    double pivoting = lo_pivot_seconds(&part->kernel);
    lo_infosets *sets = attempt->state;
    if (sets && is_promising(sets, part)) {
        lo_attempt_extend(attempt);
    }
    double patience = PATIENCE * attempt->allowance;
    if (sets && sets->presses > 1 && seconds_to_proof(sets, part, patience) <= patience) {
        attempt->until += 2 * patience;
    }
    for (; !sets || sets->floors <= lo_part_best_cost(part); sets = attempt->state) {
        if (lo_part_is_settled(part)) {
            return LIGHTSOUT_OK;
        }
        unsigned presses = sets ? sets->presses : 1;
        if (!lo_attempt_affords(attempt, pivoting + lo_sparse_seconds(part, presses))) {
            return LIGHTSOUT_ERROR_LIMIT;
        }
        LO_TRY(sets ? try_next(sets, part) : start(part, &attempt->state));
    }
    part->proven = lo_part_too_dear(part) > lo_part_best_cost(part);
    return LIGHTSOUT_OK;
}
