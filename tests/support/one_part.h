/* A two-state search with a single part, for calling one method directly. */
#ifndef TESTS_ONE_PART_H
#define TESTS_ONE_PART_H

#include "search/search.h"
#include "support/testing.h"

typedef lightsout_status (*part_method)(lo_part *part);

typedef struct {
    lightsout_status status;
    lo_vector best; /* the caller releases it */
    uint64_t cost;
    uint64_t lower_bound;
    bool proven;
    long polls;
} part_result;

/* Buttons 0 to length - 1, with a zero offset and zero generators. */
void part_init(lo_part *part, size_t length, size_t rank);
/* The buttons that the grid's kernel touches, with a zero offset. */
void part_from_grid(lo_part *part, const lightsout_puzzle *puzzle);
void part_give_costs(lo_random *random, lo_part *part, uint32_t lowest, uint32_t highest);
void part_release(lo_part *part);
/* `puzzle` and `journal` may be NULL. The search starts from `start`, or else from the offset. */
part_result part_search(lo_part *part, const lightsout_puzzle *puzzle, const lo_settings *settings,
                        part_method method, lo_journal *journal, const lo_vector *start);

#endif
