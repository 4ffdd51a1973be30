/* The quarters argument of docs/records.md, with no symmetry and nothing tuned.
 *
 * On a grid, the buttons of one quarter often depend on only half of a choice's bits: the quarter's
 * view. If four scores a >= b >= c >= e add up to a goal, then 4a >= goal and 3b >= goal - a. So
 * it is enough to list each quarter's best views, and try the choices that have two of them. */
#include "base/error.h"
#include "base/memory.h"
#include "check/fewest/audit.h"

#include <stdlib.h>

enum { QUARTERS = 4, MAX_LISTED = 1 << 22, MAX_FREE_BITS = 24, GOALS = 8 };

/* A choice, as its four views. The views of a sum of choices are the sums of their views. */
typedef struct {
    uint64_t of[QUARTERS];
} four_views;

typedef struct {
    int64_t score;
    uint64_t view;
    four_views rest; /* see `lift` */
} listed_view;

typedef struct {
    lo_audit_sum sum; /* over views */
    lo_audit_peaks peaks;
    listed_view *list; /* best first */
    size_t count;
    size_t capacity;
} quarter;

typedef struct {
    lo_control *control;
    quarter quarters[QUARTERS];
    four_views units[LO_AUDIT_PATTERNS]; /* the choices of one pattern each */
    unsigned width;
    int64_t goal;
    int64_t to_beat;
    int64_t best;
    double steps_left; /* until the plain transform would have been quicker */
} quartering;

/* A basis of all choices, in echelon form on the views of a leader's and a runner-up's quarters. */
typedef struct {
    unsigned quarters[QUARTERS]; /* those two, and then the others */
    four_views pivots[LO_AUDIT_PATTERNS];
    size_t pivot_count;
    four_views unseen[LO_AUDIT_PATTERNS]; /* 0 in both views */
    size_t unseen_count;
} pairing;

static uint64_t lowest_bit(uint64_t bits) {
    return bits & -bits;
}

static four_views sum_of(four_views left, four_views right) {
    for (unsigned q = 0; q < QUARTERS; q++) {
        left.of[q] ^= right.of[q];
    }
    return left;
}

/* Rewrites a quarter's terms in a basis of their own. Bit j of a view is the parity of the choice's
 * bits in basis[j]. */
static bool make_quarter(quartering *self, const lo_audit_sum *whole, unsigned q) {
    lo_audit_sum *sum = &self->quarters[q].sum;
    uint64_t basis[LO_AUDIT_PATTERNS];
    sum->terms = lo_alloc(whole->count, sizeof *sum->terms);
    for (size_t i = 0; sum->terms && i < whole->count; i++) {
        if (whole->terms[i].quarter != q) {
            continue;
        }
        uint64_t left = whole->terms[i].bits;
        lo_audit_term term = {.weight = whole->terms[i].weight};
        for (unsigned j = 0; left != 0; j++) {
            if (j == sum->width) {
                basis[sum->width++] = left;
            }
            if (left & lowest_bit(basis[j])) {
                left ^= basis[j];
                term.bits |= (uint64_t)1 << j;
            }
        }
        sum->terms[sum->count++] = term;
    }
    for (unsigned j = 0; j < sum->width; j++) {
        for (unsigned pattern = 0; pattern < self->width; pattern++) {
            self->units[pattern].of[q] |= (basis[j] >> pattern & 1) << j;
        }
    }
    return sum->terms != NULL;
}

static int by_falling_score(const void *left, const void *right) {
    int64_t first = ((const listed_view *)left)->score;
    int64_t second = ((const listed_view *)right)->score;
    return (first < second) - (first > second);
}

/* Lists the views whose score, taken three times, is `least` or more. */
static lightsout_status list_views(quartering *self, quarter *part, int64_t least) {
    unsigned bits = part->peaks.run_bits;
    int64_t *scores = lo_alloc((size_t)1 << bits, sizeof *scores);
    bool room = scores != NULL;
    part->count = 0;
    for (uint64_t run = 0; room && self->steps_left > 0 && run >> (part->sum.width - bits) == 0;
         run++) {
        if (3 * part->peaks.of_run[run] < least) {
            continue;
        }
        lo_audit_scores(&part->sum, run << bits, bits, scores);
        for (size_t i = 0; room && i >> bits == 0; i++) {
            listed_view *list = lo_grow(part->list, &part->capacity, part->count + 1, sizeof *list);
            room = list != NULL;
            part->list = room ? list : part->list;
            if (room && 3 * scores[i] >= least) {
                list[part->count++] = (listed_view){.score = scores[i], .view = run << bits | i};
            }
        }
        if (part->count > MAX_LISTED || lo_should_stop(self->control)) {
            self->steps_left = 0;
        }
    }
    lo_free(scores);
    if (part->count > 0) {
        qsort(part->list, part->count, sizeof *part->list, by_falling_score);
    }
    return room ? LIGHTSOUT_OK : lo_out_of_memory(self->control->error);
}

/* Adds choices to `views` until its first two are 0, if any choice has those two. The other two are
 * then that choice's. The lift of a sum is the sum of the lifts. */
static four_views lift(const pairing *pair, four_views views) {
    for (size_t p = 0; p < pair->pivot_count; p++) {
        const four_views *pivot = &pair->pivots[p];
        unsigned q = pair->quarters[pivot->of[pair->quarters[0]] == 0];
        if (views.of[q] & lowest_bit(pivot->of[q])) {
            views = sum_of(views, *pivot);
        }
    }
    return views;
}

static bool is_unseen(const pairing *pair, four_views views) {
    return (views.of[pair->quarters[0]] | views.of[pair->quarters[1]]) == 0;
}

static void make_pairing(quartering *self, unsigned leading, unsigned second, pairing *pair) {
    *pair = (pairing){.quarters = {leading, second}};
    for (unsigned q = 0, others = 2; q < QUARTERS; q++) {
        if (q != leading && q != second) {
            pair->quarters[others++] = q;
        }
    }
    for (unsigned pattern = 0; pattern < self->width; pattern++) {
        four_views views = lift(pair, self->units[pattern]);
        if (is_unseen(pair, views)) {
            pair->unseen[pair->unseen_count++] = views;
        } else {
            pair->pivots[pair->pivot_count++] = views;
        }
    }
}

static void lift_list(const pairing *pair, quarter *part, unsigned q) {
    for (size_t i = 0; i < part->count; i++) {
        four_views views = {{0}};
        views.of[q] = part->list[i].view;
        part->list[i].rest = lift(pair, views);
    }
}

/* Scores each choice that has the pair's two views, unless the peaks show that it falls short. */
static void complete_pair(quartering *self, const pairing *pair, four_views rest, int64_t score) {
    const quarter *third = &self->quarters[pair->quarters[2]];
    const quarter *fourth = &self->quarters[pair->quarters[3]];
    for (uint64_t step = 1; self->steps_left > 0; step++) {
        uint64_t views[] = {rest.of[pair->quarters[2]], rest.of[pair->quarters[3]]};
        if (score + third->peaks.of_run[views[0] >> third->peaks.run_bits] +
                fourth->peaks.of_run[views[1] >> fourth->peaks.run_bits] >=
            self->goal) {
            int64_t total = score + lo_audit_score(&third->sum, views[0]) +
                            lo_audit_score(&fourth->sum, views[1]);
            self->best = total > self->best ? total : self->best;
            self->steps_left -= (double)(third->sum.count + fourth->sum.count);
        }
        self->steps_left -= 4;
        if (step >> pair->unseen_count) {
            return;
        }
        rest = sum_of(rest, pair->unseen[__builtin_ctzll(step)]); /* a Gray code */
    }
}

static void try_pairs(quartering *self, unsigned leading, unsigned second) {
    pairing pair;
    make_pairing(self, leading, second, &pair);
    quarter *leaders = &self->quarters[leading];
    quarter *runners = &self->quarters[second];
    lift_list(&pair, leaders, leading);
    lift_list(&pair, runners, second);
    for (size_t i = 0; i < leaders->count && 4 * leaders->list[i].score >= self->goal; i++) {
        const listed_view *a = &leaders->list[i];
        if (pair.unseen_count > MAX_FREE_BITS || lo_should_stop(self->control)) {
            self->steps_left = 0;
        }
        if (self->steps_left <= 0 || self->best > self->to_beat) {
            return;
        }
        for (size_t j = 0;
             j < runners->count && 3 * runners->list[j].score >= self->goal - a->score; j++) {
            const listed_view *b = &runners->list[j];
            four_views rest = sum_of(a->rest, b->rest);
            if (b->score <= a->score && is_unseen(&pair, rest)) {
                complete_pair(self, &pair, rest, a->score + b->score);
            }
            self->steps_left--;
        }
    }
}

/* Only the last goal is needed for the proof. The higher ones refute a poor answer cheaply. */
static lightsout_status try_goals(quartering *self) {
    int64_t all_tops = 0;
    int64_t top = INT64_MIN;
    for (quarter *part = self->quarters; part < self->quarters + QUARTERS; part++) {
        LO_TRY(lo_audit_find_peaks(&part->sum, self->control, &part->peaks));
        all_tops += part->peaks.top;
        top = part->peaks.top > top ? part->peaks.top : top;
    }
    for (int left = GOALS - 1; left >= 0 && self->best == self->to_beat; left--) {
        self->goal = self->to_beat + 1 + (all_tops - self->to_beat) * left / GOALS;
        for (unsigned q = 0; q < QUARTERS; q++) {
            /* No leader is above `top`, so this takes in every runner-up, and every leader. */
            LO_TRY(list_views(self, &self->quarters[q], self->goal - top));
        }
        for (unsigned pair = 0; pair < QUARTERS * QUARTERS; pair++) {
            if (pair / QUARTERS != pair % QUARTERS) {
                try_pairs(self, pair / QUARTERS, pair % QUARTERS);
            }
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_audit_quarters(const lo_audit_sum *sum, lo_control *control, int64_t *score,
                                   bool *decided) {
    quartering self = {.control = control, .width = sum->width, .to_beat = *score, .best = *score};
    lightsout_status status = LIGHTSOUT_OK;
    double steps = 0;
    for (unsigned q = 0; status == LIGHTSOUT_OK && q < QUARTERS; q++) {
        status = make_quarter(&self, sum, q) ? LIGHTSOUT_OK : lo_out_of_memory(control->error);
        steps += lo_audit_peak_steps(&self.quarters[q].sum, control);
    }
    self.steps_left = lo_audit_peak_steps(sum, control);
    *decided = false;
    if (status == LIGHTSOUT_OK && steps < self.steps_left && lo_audit_affords(control, steps)) {
        status = try_goals(&self);
        *decided = self.steps_left > 0 || self.best > self.to_beat;
    }
    *score = self.best;
    for (unsigned q = 0; q < QUARTERS; q++) {
        lo_free(self.quarters[q].sum.terms);
        lo_free(self.quarters[q].peaks.of_run);
        lo_free(self.quarters[q].list);
    }
    return status;
}
