/* The linear relaxation, in which the multiples of the first `free_rows` quiet vectors may be
 * fractions, by the dual simplex method. It is only a guide: certificate.h checks its prices. */
#ifndef LO_SEARCH_LATTICE_RELAXATION_H
#define LO_SEARCH_LATTICE_RELAXATION_H

#include "search/lattice/reduced.h"

/* A vector here has `size` counts, and then the multiple of each free quiet vector. */
typedef struct {
    size_t size;
    size_t free_rows;
    const lo_count_range *ranges; /* by coordinate */
    double value;                 /* the least cost, once solved */
    double *point;                /* where that is reached */
    /* A direction for each free row. It adds 1 to the count held[row], and 0 to other held ones. */
    double *directions;
    double prices[LO_MOST_LATTICE_BUTTONS]; /* the dual solution: each direction's price is 0 */
    uint8_t held[LO_MOST_LATTICE_BUTTONS];
    uint8_t pieces[LO_MOST_LATTICE_BUTTONS]; /* where each count is on the graph of its cost */
} lo_relaxation;

static inline double *lo_direction(const lo_relaxation *self, size_t row) {
    return self->directions + row * (self->size + self->free_rows);
}

/* Makes room for up to `free_rows`. False when out of memory. */
bool lo_relaxation_init(lo_relaxation *self, const lo_count_range *ranges, size_t size,
                        size_t free_rows);
void lo_relaxation_release(lo_relaxation *self);

/* Solves it with every row free. The directions' multiples are then the inverse of the basis. */
void lo_relax_all(lo_relaxation *self, const lo_reduced_basis *lattice);
/* Solves `parent` with its last free multiple fixed. Gives false as soon as the value reaches
 * `enough`, and then only the prices mean anything. With HUGE_VAL it always ends ready for a child.
 */
bool lo_relax_child(lo_relaxation *self, const lo_relaxation *parent, double multiple,
                    double enough);

#endif
