/* The cheapest solution as a closest-vector problem: whole counts, each in its range, that lie in a
 * given coset modulo each of several coprime numbers. */
#ifndef LO_SEARCH_LATTICE_PROBLEM_H
#define LO_SEARCH_LATTICE_PROBLEM_H

#include "model/puzzle.h"
#include "model/span.h"

/* No count may range further, and no solution cost more. So both are exact in a double. */
#define LO_LONGEST_TURN ((int64_t)1 << 48)
#define LO_DEAREST_SOLUTION ((int64_t)1 << 53)
#define LO_NOT_IN_COSET UINT32_MAX

/* The counts that a button may have, which include 0, and the cost of a press. */
typedef struct {
    int64_t least;
    int64_t most;
    int64_t cost;
} lo_count_range;

/* Once the earlier counts are chosen, a coset fixes a button's count modulo `step`. */
typedef struct {
    uint32_t index; /* in the coset's vectors, or LO_NOT_IN_COSET */
    unsigned step;
    const lo_vector *generator; /* adds `step` here and nothing before; NULL if no more than that */
} lo_coset_column;

typedef struct {
    lo_vector member;         /* any one; its states are the modulus */
    lo_coset_column *columns; /* by button */
} lo_count_coset;

/* It covers some of the buttons, which no generator links to the others. */
typedef struct {
    size_t length;
    const uint32_t *buttons;      /* ascending */
    const lo_count_range *ranges; /* by button */
    lo_count_coset *cosets;
    size_t coset_count;
    bool any_will_do;
    bool any_tie; /* any solution of the least cost will do */

    int64_t *best;     /* by button, if `found` */
    int64_t best_cost; /* until then, the most that a solution may cost */
    bool found;
    int64_t lower_bound; /* at most best_cost */
    bool proven;         /* the best is the first of the cheapest, or there is no solution */
} lo_lattice_problem;

/* The range that has each count modulo `order` once, by its fewest presses, within the limit. */
lo_count_range lo_count_range_of(lo_press_range presses, int64_t order, uint32_t cost);
/* Gives each column that has a pivot its generator and step. Columns ascend in their indices. */
void lo_coset_set_kernel(lo_count_coset *coset, const lo_span *kernel);

static inline const lo_count_range *lo_range_at(const lo_lattice_problem *problem, size_t i) {
    return &problem->ranges[problem->buttons[i]];
}

static inline const lo_coset_column *lo_column_at(const lo_lattice_problem *problem,
                                                  const lo_count_coset *coset, size_t i) {
    return &coset->columns[problem->buttons[i]];
}

static inline unsigned lo_column_value(const lo_coset_column *column, const lo_vector *vector) {
    return column->index == LO_NOT_IN_COSET ? 0 : lo_vector_get(vector, column->index);
}

static inline int64_t lo_magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

/* From 0 to modulus - 1. */
static inline int64_t lo_residue(int64_t value, int64_t modulus) {
    value %= modulus;
    return value < 0 ? value + modulus : value;
}

static inline bool lo_lattice_cost_is_proven(const lo_lattice_problem *problem) {
    return problem->proven || (problem->found && problem->lower_bound == problem->best_cost);
}

static inline bool lo_lattice_is_settled(const lo_lattice_problem *problem) {
    return problem->proven || (problem->found && problem->any_will_do) ||
           (problem->any_tie && lo_lattice_cost_is_proven(problem));
}

/* Keeps counts that lie in the cosets, if they are in range and beat the best, or tie and come
 * first. They are in the order of problem->buttons. */
void lo_lattice_offer(lo_lattice_problem *problem, const int64_t *counts);

#endif
