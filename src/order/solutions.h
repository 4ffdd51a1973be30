/* Lists the plain solutions up to a cost. */
#ifndef LO_ORDER_SOLUTIONS_H
#define LO_ORDER_SOLUTIONS_H

#include "model/span.h"
#include "order/ordering.h"

enum { LO_MAX_GENERATORS = 256 }; /* in one sum, which bounds the depth of recursion */

typedef struct {
    lo_ordering *ordering;
    const lo_span *kernel;
    lo_vector solution; /* any one before and after; in `visit`, the one to look at */
    unsigned most_generators;
    uint64_t ceiling; /* `visit` may lower it */
    /* Nothing that was passed over is cheaper. LO_NO_SEQUENCE where nothing was. */
    uint64_t least_skipped;
    void (*visit)(void *user, uint64_t cost);
    void *user;
} lo_solution_list;

void lo_list_solutions(lo_solution_list *list);

static inline void lo_note_skipped(lo_solution_list *list, uint64_t cost) {
    list->least_skipped = cost < list->least_skipped ? cost : list->least_skipped;
}

/* Whether a cost is within the ceiling. If not, it is noted as passed over. */
static inline bool lo_is_affordable(lo_solution_list *list, uint64_t cost) {
    if (cost > list->ceiling) {
        lo_note_skipped(list, cost);
    }
    return cost <= list->ceiling;
}

#endif
