/* How the choices of two classes settle a solution, and which choices of three classes agree. */
#ifndef LO_SEARCH_QUARTERS_JOIN_H
#define LO_SEARCH_QUARTERS_JOIN_H

#include "search/quarters/symmetry.h"

typedef struct {
    lo_affine
        steps; /* to points that change the second class by the given bits, but not the first */
    lo_point *free; /* a basis of the points that change neither */
    size_t freedom;
} lo_link;

typedef struct {
    lo_part *part;
    const lo_classes *classes;
    const lo_symmetry *symmetry;
    const lo_pair_kernels *kernels;
    lo_affine lifts[LO_CLASSES];   /* from a choice to a point that has it */
    lo_affine presses[LO_CLASSES]; /* from a choice to the class's part of the solution */
    uint64_t *planes[LO_CLASSES];
    unsigned plane_counts[LO_CLASSES];
    lo_link links[LO_CLASSES][LO_CLASSES];
    /* By the class left out, then the class. Where three choices are those of one solution, their
     * keys XOR to 0; where not, the XOR looks random. */
    lo_affine keys[LO_CLASSES][LO_CLASSES];
} lo_join;

/* Two classes in order, then the other two. */
typedef struct {
    uint8_t first, second, third, fourth;
} lo_order;

/* `join` is zeroed. Release it after a failure too. */
lightsout_status lo_join_init(lo_join *join, lo_part *part, const lo_classes *classes,
                              const lo_symmetry *symmetry);
void lo_join_release(lo_join *join);
int64_t lo_join_score(const lo_join *join, size_t index, uint64_t choice);
/* Offers each solution that has the first class's choice of `lifted` and `choice` in the second,
 * and equals or beats the best. `lead` is the first's score, and `score` the second's; it may leave
 * out solutions whose fourth class scores above that. It works in two vectors. */
void lo_join_try(const lo_join *join, lo_order order, const lo_point *lifted, int64_t lead,
                 uint64_t choice, int64_t score, lo_vector *vectors);

#endif
