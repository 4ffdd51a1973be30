/* A part's buttons in four classes, by the parity of their row and column. The kernel, cut down
 * to a class, has a basis of its own; a class's choice says which of those vectors to add. */
#ifndef LO_SEARCH_QUARTERS_CLASSES_H
#define LO_SEARCH_QUARTERS_CLASSES_H

#include "search/listing/walsh_scan.h"
#include "search/quarters/linear.h"
#include "search/search.h"

typedef struct {
    size_t length;
    uint32_t *members; /* places in the part */
    uint32_t *costs;
    int64_t total_cost;
    unsigned rank;
    lo_vector offset;
    lo_vector generators[LO_MAX_RANK];
    /* Point t is choice 1 << t. Those from `rank` on leave this class alone: they span a fibre. */
    lo_point basis[LO_MAX_NULLITY];
    double variance; /* of the score, over all choices */
} lo_class;

typedef struct {
    const lo_part *part;
    lo_control *control;
    size_t nullity;
    lo_point generators[LO_MAX_NULLITY]; /* the kernel's */
    lo_class of[LO_CLASSES];
    int64_t total_cost;
    double mean_variance;
} lo_classes;

/* Whether the part is on a two-state grid, and within the method's sizes. */
bool lo_classes_possible(const lo_part *part);
/* Gives LIGHTSOUT_OK and NULL where the classes are of no use. */
lightsout_status lo_classes_new(const lo_part *part, lo_classes **classes);
void lo_classes_free(lo_classes *classes);

size_t lo_class_of(const lo_part *part, size_t place);
lo_coset lo_class_coset(const lo_class *quarter);
/* The dimension of the kernel vectors that leave both classes alone. */
size_t lo_classes_freedom(const lo_classes *classes, size_t first, size_t second);
/* Adds the kernel vector to a vector of the part. */
void lo_classes_expand(const lo_classes *classes, const lo_point *point, lo_vector *vector);

static inline int64_t lo_best_score(const lo_classes *classes) {
    return classes->total_cost - 2 * (int64_t)lo_part_best_cost(classes->part);
}

#endif
