/* The state of one search for the cheapest solution, and what a method may do with it. */
#ifndef LO_SEARCH_SEARCH_H
#define LO_SEARCH_SEARCH_H

#include "base/threads.h"
#include "model/puzzle.h"
#include "model/span.h"

typedef struct lo_journal lo_journal;
typedef struct lo_search lo_search;

/* Buttons whose counts can be chosen apart from all others. Its vectors have one value for each
 * of them. Its solutions are `offset` plus the members of `kernel`. */
typedef struct {
    /* Filled in by whoever splits the search, who also owns this storage. */
    size_t length;
    uint32_t *buttons; /* their numbers in the puzzle, ascending */
    uint32_t *costs;   /* NULL for all 1 */
    lo_vector offset;
    lo_span kernel;

    /* Filled in by lo_search_attach. */
    lo_search *search;
    uint64_t fingerprint; /* names the part in a journal */
    lo_vector best;
    _Atomic uint64_t best_cost;
    uint64_t lower_bound;
    bool proven; /* `best` is the cheapest, and the first of the cheapest by the tie rule */
} lo_part;

struct lo_search {
    const lightsout_puzzle *puzzle; /* for hints about structure; NULL where there are none */
    const uint32_t *costs;          /* one a button, or NULL for all 1 */
    bool flat; /* any count above 0 costs 1, as a wrong light does; `costs` is then NULL */
    const lo_span *kernel;
    lo_control *control;
    lo_journal *journal; /* units done so far, or NULL where nothing is saved or shared */
    /* In: any solution. Out: the best one, a true bound, and whether the proof is complete. */
    lo_vector *solution;
    uint64_t lower_bound;
    bool proven;

    /* Between lo_search_attach and lo_search_detach. */
    lo_part *parts;
    size_t part_count;
    uint64_t fixed_cost; /* of the buttons in no part */
    uint64_t cost;       /* running totals, for progress reports */
    uint64_t bound;
    lo_mutex lock;
};

/* What `counts` cost in this search, where `costs` are the search's or a part's. */
uint64_t lo_search_cost(const lo_search *search, const lo_vector *counts, const uint32_t *costs);

/* Starts work on all the parts, each with the counts of search->solution as its best. */
lightsout_status lo_search_attach(lo_search *search, lo_part *parts, size_t count);
/* Ends it, after a failure too: gathers the parts into the solution, the bound and `proven`. */
void lo_search_detach(lo_search *search);

/* Copies the part's buttons out of a list for the whole puzzle. */
void lo_part_take(const lo_part *part, const lo_vector *whole, lo_vector *counts);

/* The cost to equal or beat. For any thread. A method must offer ties too, or the first of them. */
static inline uint64_t lo_part_best_cost(const lo_part *part) {
    return atomic_load_explicit(&part->best_cost, memory_order_relaxed);
}

/* Keeps a solution if it is cheaper than the best, or as cheap and earlier. For any thread. */
void lo_part_offer(lo_part *part, const lo_vector *solution);
/* Records that no solution costs less than the smaller of `bound` and the best cost. */
void lo_part_raise_bound(lo_part *part, uint64_t bound);

/* Returns LIGHTSOUT_OK once every solution in the unit that beats the best has been offered, or
 * LIGHTSOUT_STOPPED or LIGHTSOUT_ERROR_MEMORY. It never touches control->error. */
typedef lightsout_status (*lo_unit_fn)(void *context, unsigned worker, uint64_t unit);

/* Work cut into numbered units, best of about 0.1 to 20 ms each; a longer one polls. A unit that
 * was done before a restart, or by another machine, is skipped. So a unit has no effect but its
 * offers, and what it covers depends only on the part, `method` and `variant`: not on threads,
 * the CPU or the best cost at the time, except to leave out what cannot beat that cost. */
typedef struct {
    const char *method;
    uint64_t variant; /* a hash of whatever else decides what each unit covers */
    uint64_t unit_count;
    unsigned workers; /* at most lo_thread_count; 1 starts no thread */
    lo_unit_fn run;
    void *context;
} lo_stage;

/* Hands the units out in ascending order, with progress and checkpoints between them.
 * LIGHTSOUT_OK means that all are done. */
lightsout_status lo_part_run(lo_part *part, const lo_stage *stage);

#endif
