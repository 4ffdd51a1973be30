/* A pass lists every solution up to a ceiling on the cost. The ceiling rises from pass to pass,
 * which gives a lower bound, and keeps a poor first solution from making the tree large. */
#include "search/lattice/enumerate.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/lattice/certificate.h"
#include "search/lattice/line.h"

#include <math.h>

typedef struct {
    lo_lattice_problem *problem;
    lo_attempt *attempt;
    lo_reduced_basis lattice;
    lo_relaxation *levels; /* by the number of free rows */
    int64_t *points;       /* the same: the point, with the multiples that are fixed */

    /* Of one pass. */
    int64_t ceiling;
    lo_count_range ranges[LO_MOST_LATTICE_BUTTONS]; /* cut down to the ceiling */
    lo_certifier certifier;
    uint64_t nodes;
    uint64_t most_nodes;
} enumeration;

static int64_t smaller(int64_t left, int64_t right) {
    return left < right ? left : right;
}

static bool is_cut_short(const enumeration *self) {
    return self->nodes >= self->most_nodes || lo_lattice_is_settled(self->problem);
}

/* Ties can be many, so they wait until the cost is proven. Within a pass this never rises. */
static int64_t dearest_wanted(const lo_lattice_problem *problem) {
    return problem->best_cost - (problem->found && !lo_lattice_cost_is_proven(problem));
}

typedef enum { OPEN, TOO_DEAR, TOO_DEAR_ONWARDS } verdict;

/* Fixes the multiple of `row`. Where that is OPEN, the level below is ready. */
static verdict fix_multiple(enumeration *self, size_t row, int64_t multiple, int way) {
    size_t size = self->lattice.size;
    int64_t *point = self->points + row * size;
    for (size_t i = 0; i < size; i++) {
        point[i] = point[size + i] + multiple * lo_lattice_row(&self->lattice, row)[i];
    }
    lo_relaxation *level = &self->levels[row];
    double ceiling = (double)smaller(self->ceiling, dearest_wanted(self->problem));
    double enough = ceiling + 1e-3 + 4 * self->certifier.usual_error;
    if (lo_relax_child(level, level + 1, (double)multiple, enough)) {
        return OPEN;
    }
    double onwards = 0;
    if (lo_certified_bound(&self->certifier, level->prices, point, row, way, &onwards) > ceiling) {
        return onwards > ceiling ? TOO_DEAR_ONWARDS : TOO_DEAR;
    }
    lo_relax_child(level, level + 1, (double)multiple, HUGE_VAL);
    return OPEN;
}

/* Tries the multiples of `row` outwards from the relaxation's own, as Schnorr and Euchner do. */
static lightsout_status branch(enumeration *self, size_t row) {
    size_t size = self->lattice.size;
    if (row == 0) {
        lo_offer_best_on_line(self->problem, self->ranges, self->points + size, self->lattice.rows);
        return LIGHTSOUT_OK;
    }
    int64_t most = (int64_t)self->certifier.most_multiples[row];
    double centre = self->levels[row + 1].point[size + row];
    centre = centre < (double)most ? centre : (double)most;
    centre = centre > (double)-most ? centre : (double)-most;
    int64_t down = (int64_t)centre - ((double)(int64_t)centre > centre);
    int64_t up = down + 1;
    while ((up <= most || down >= -most) && !is_cut_short(self)) {
        bool rises = down < -most || (up <= most && (double)up - centre < centre - (double)down);
        self->nodes++;
        LO_TRY(lo_attempt_spend(self->attempt, 8 + row * size / 8));
        verdict found = fix_multiple(self, row, rises ? up++ : down--, rises ? 1 : -1);
        LO_TRY(found == OPEN ? branch(self, row - 1) : LIGHTSOUT_OK);
        if (found == TOO_DEAR_ONWARDS) {
            *(rises ? &up : &down) = rises ? most + 1 : -most - 1;
        }
    }
    return LIGHTSOUT_OK;
}

/* A vector should count as long where it is dear, and also where it soon leaves a narrow range. */
static void set_ceiling(enumeration *self, int64_t ceiling) {
    self->ceiling = ceiling;
    for (size_t i = 0; i < self->lattice.size; i++) {
        lo_count_range range = *lo_range_at(self->problem, i);
        double width = (double)(range.most - range.least) + 0.5;
        double weight = 2 * (double)ceiling / (double)self->lattice.size / width;
        self->lattice.weights[i] = weight > (double)range.cost ? weight : (double)range.cost;
        range.most = smaller(range.most, ceiling / range.cost);
        range.least = -smaller(-range.least, ceiling / range.cost);
        self->ranges[i] = range;
    }
}

static lightsout_status run_pass(enumeration *self, int64_t ceiling, uint64_t most_nodes) {
    lo_lattice_problem *problem = self->problem;
    size_t size = self->lattice.size;
    set_ceiling(self, smaller(ceiling, problem->best_cost));
    LO_TRY(lo_lattice_reduce(&self->lattice, self->attempt));
    lo_relax_all(&self->levels[size], &self->lattice);
    if (!lo_certifier_init(&self->certifier, &self->lattice, &self->levels[size])) {
        /* A lower ceiling brings smaller numbers. */
        return most_nodes < UINT64_MAX ? LIGHTSOUT_OK : lo_attempt_give_up(self->attempt);
    }
    for (size_t i = 0; i < size; i++) {
        self->points[size * size + i] = lo_lattice_row(&self->lattice, size)[i];
    }
    self->nodes = 0;
    self->most_nodes = most_nodes;
    LO_TRY(branch(self, size - 1));
    if (!is_cut_short(self)) {
        problem->proven = smaller(self->ceiling, dearest_wanted(problem)) == problem->best_cost;
        problem->lower_bound = smaller(self->ceiling + 1, problem->best_cost);
    }
    return LIGHTSOUT_OK;
}

/* Each pass should take a few times as long as the last. Short dives between them find solutions
 * for a search that is stopped. */
static lightsout_status deepen(enumeration *self) {
    lo_lattice_problem *problem = self->problem;
    uint64_t few = 16 * self->lattice.size;
    uint64_t last_nodes = 0;
    double growth = 1 / (double)self->lattice.size;
    LO_TRY(run_pass(self, problem->best_cost, few));
    while (!lo_lattice_is_settled(problem)) {
        int64_t bound = problem->lower_bound;
        LO_TRY(run_pass(self, bound + (int64_t)(growth * (double)bound), UINT64_MAX));
        uint64_t nodes = self->nodes;
        if (nodes < few || nodes < 2 * last_nodes) {
            growth = growth < 0.25 ? 2 * growth : growth;
        } else if (nodes > 4 * last_nodes) {
            growth /= 2;
        }
        last_nodes = nodes;
        if (nodes > 4 * few && !lo_lattice_is_settled(problem)) {
            LO_TRY(run_pass(self, problem->best_cost, nodes / 2));
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_enumerate_lattice(lo_lattice_problem *problem, lo_attempt *attempt) {
    size_t size = problem->length;
    if (size > LO_MOST_LATTICE_BUTTONS) {
        return lo_attempt_give_up(attempt);
    }
    enumeration self = {.problem = problem,
                        .attempt = attempt,
                        .levels = lo_alloc(size + 1, sizeof *self.levels),
                        .points = lo_alloc((size + 1) * size, sizeof *self.points)};
    bool made = self.levels && self.points;
    for (size_t rows = 1; made && rows <= size; rows++) {
        made = lo_relaxation_init(&self.levels[rows], self.ranges, size, rows);
    }
    lightsout_status status =
        made ? lo_lattice_init(&self.lattice, problem, attempt) : LIGHTSOUT_ERROR_MEMORY;
    status = status == LIGHTSOUT_OK ? deepen(&self) : status;
    for (size_t rows = 1; self.levels && rows <= size; rows++) {
        lo_relaxation_release(&self.levels[rows]);
    }
    lo_lattice_release(&self.lattice);
    lo_free(self.levels);
    lo_free(self.points);
    return status;
}
