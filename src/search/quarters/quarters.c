/* Lists each class's best choices, then makes passes with a falling target score. A pass offers
 * every solution that reaches the target, so it either ends the proof or raises the lower bound.
 * Guesses about how scores are spread set only the depth of the lists, never what is proven. */
#include "search/quarters/quarters.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "search/listing/walsh.h"
#include "search/quarters/build.h"
#include "search/quarters/state.h"

enum {
    /* Lists are about 2^this times as long as the leaders alone need. */
    SPARE_DEPTH = 3 + 2 * LO_LONG_LISTS,
    DEEPER = 3,
    /* The passes that the last one may skip. A search of hours keeps them all, for their bounds. */
    SKIPPED_PASSES = LO_LONG_LISTS ? 0 : 2,
    /* In hundredths of a class's standard deviation. */
    STEP = 80,
    FILTER_DEPTH = 70, /* below the lowest leader */
    FIRST_SKETCH = 24,
    SKETCH_GAP = 8 + 4 * LO_LONG_LISTS /* a sketch sees at most 2^-this of a class */
};

static const int64_t NO_FLOOR = INT64_MIN / 8;

/* Rounds down. The library does without libm. */
static int64_t square_root(double value) {
    int64_t root = 0;
    for (int64_t bit = (int64_t)1 << 50; bit > 0; bit /= 2) {
        root += (double)(root + bit) * (double)(root + bit) <= value ? bit : 0;
    }
    return root;
}

static int highest_rank(const lo_classes *classes) {
    size_t rank = 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        rank = lo_max(rank, classes->of[index].rank);
    }
    return (int)rank;
}

/* The score that about one choice in 2^rarity reaches, by a straight fit to the normal tail. */
static int64_t floor_for(const lo_classes *classes, int rarity) {
    return rarity <= 0 ? NO_FLOOR : square_root((1.31 * rarity - 3.5) * classes->mean_variance);
}

static size_t entry_limit(const lo_classes *classes) {
    size_t limit = classes->control->settings->tuning.list_limit;
    return limit ? lo_min(limit, LO_MAX_ENTRIES) : LO_MAX_ENTRIES;
}

static void drop_lists(lo_quarters *self) {
    lo_filters_release(self->filters);
    for (size_t index = 0; index < LO_CLASSES; index++) {
        lo_list_release(&self->lists[index]);
    }
}

/* Records that no solution scores more than this. */
static void bound_score(const lo_quarters *self, int64_t score) {
    int64_t cost = lo_share(self->classes->total_cost - score, 2);
    lo_part_raise_bound(self->part, cost > 0 ? (uint64_t)cost : 0);
}

static lightsout_status make_lists(lo_quarters *self, lo_list_request request) {
    const lo_classes *classes = self->classes;
    drop_lists(self);
    self->lists_name = lo_hash_add(lo_hash_add(0, request.bits), self->symmetry.count);
    int64_t highest = classes->total_cost;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        LO_TRY(lo_list_build(self->lists, index, &self->join, request));
        self->lists_name = lo_hash_add(self->lists_name, (uint64_t)self->lists[index].floor);
        if (request.bits >= classes->of[index].rank) {
            highest += lo_list_top(&self->lists[index]) - classes->of[index].total_cost;
            bound_score(self, highest);
        }
    }
    return LIGHTSOUT_OK;
}

/* Good solutions long before the lists are whole: pairs of the best among a few choices. */
static lightsout_status sketch(lo_quarters *self) {
    for (int bits = FIRST_SKETCH; bits + SKETCH_GAP <= highest_rank(self->classes); bits += 2) {
        int kept = bits / 2 - 6;
        size_t limit = lo_min((size_t)1 << lo_min((size_t)kept, 30), entry_limit(self->classes));
        LO_TRY(make_lists(self, (lo_list_request){floor_for(self->classes, bits - kept - 2), limit,
                                                  (unsigned)bits}));
        for (size_t index = 0; index < LO_CLASSES; index++) {
            self->filters[index].floor = -NO_FLOOR;
        }
        LO_TRY(lo_pair_leaders(self, 0));
    }
    return LIGHTSOUT_OK;
}

/* Tells whether longer lists could still be had. */
static lightsout_status list_to_depth(lo_quarters *self, int rarity, bool *can_deepen) {
    const lo_classes *classes = self->classes;
    double roomy = lo_power_of_two(highest_rank(classes) - rarity + DEEPER);
    size_t limit = entry_limit(classes);
    lo_list_request request = {floor_for(classes, rarity),
                               roomy < (double)limit ? (size_t)roomy : limit, LO_MAX_RANK};
    LO_TRY(make_lists(self, request));
    *can_deepen = rarity > 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        *can_deepen &= request.limit < limit || self->lists[index].floor == request.floor;
    }
    return LIGHTSOUT_OK;
}

static int first_rarity(const lo_classes *classes) {
    int rarity = (int)classes->nullity / 4 - SPARE_DEPTH;
    while (lo_power_of_two(highest_rank(classes) - rarity - 1) > (double)entry_limit(classes)) {
        rarity++;
    }
    return rarity;
}

/* A low target is very dear while the best score is still poor, so the target comes down in steps
 * that each multiply the work a few times. They do not depend on the best score, so that a resumed
 * search meets the same passes. */
static lightsout_status prove(lo_quarters *self) {
    const lo_classes *classes = self->classes;
    int rarity = first_rarity(classes);
    bool can_deepen = false;
    LO_TRY(list_to_depth(self, rarity, &can_deepen));
    int64_t deviation = square_root(classes->mean_variance);
    int64_t step = deviation * STEP / 100 + 2;
    int64_t target = 0;
    for (size_t index = 0; index < LO_CLASSES; index++) {
        target += lo_list_top(&self->lists[index]);
        self->fibres_done[index] = -NO_FLOOR;
    }
    for (;;) {
        /* So close to the best score, it is most likely the optimum: go for the last pass. */
        if (lo_best_score(classes) >= target - SKIPPED_PASSES * step) {
            target = NO_FLOOR;
        }
        int64_t floor = lo_needed_score(self, target) / 4 - deviation * FILTER_DEPTH / 100;
        LO_TRY(lo_filters_build(self->filters, self->lists, &self->join, floor));
        LO_TRY(lo_pair_leaders(self, target));
        if (can_deepen && lo_fibres_are_many(self, target)) {
            rarity -= DEEPER;
            LO_TRY(list_to_depth(self, rarity, &can_deepen));
            continue;
        }
        LO_TRY(lo_search_fibres(self, target));
        if (lo_best_score(classes) >= target) {
            self->part->proven = true;
            return LIGHTSOUT_OK;
        }
        bound_score(self, target - 1);
        target -= step;
    }
}

static lightsout_status run(lo_quarters *self) {
    LO_TRY(lo_join_init(&self->join, self->part, self->classes, &self->symmetry));
    LO_TRY(sketch(self));
    LO_TRY(lo_symmetry_find(&self->symmetry, self->classes));
    return prove(self);
}

lightsout_status lo_quarters_search(lo_part *part) {
    lo_quarters self = {.part = part};
    LO_TRY(lo_classes_new(part, &self.classes));
    if (!self.classes) {
        return lo_walsh_search(part);
    }
    lightsout_status status = run(&self);
    drop_lists(&self);
    lo_join_release(&self.join);
    lo_symmetry_release(&self.symmetry);
    lo_classes_free(self.classes);
    return status;
}
