/* The state of one search for the cheapest solution, and what a method may do with it. */
#ifndef LO_SEARCH_SEARCH_H
#define LO_SEARCH_SEARCH_H

#include "base/threads.h"
#include "model/puzzle.h"
#include "model/span.h"
#include "model/timings.h"
#include "search/run/journal.h"
#include "search/span/tariff.h"

typedef struct lo_search lo_search;

/* Buttons whose counts can be chosen apart from all others. Its vectors have one value for each
 * of them. Its solutions are `offset` plus the members of `kernel`. For the nearest board it may
 * have parity checks, as well or instead: a solution gives each the weighted sum that `offset`
 * does. */
typedef struct {
    /* Filled in by whoever splits the search, who also owns this storage. */
    size_t length;
    uint32_t *buttons; /* their numbers in the puzzle, ascending */
    uint32_t *costs;   /* NULL for all 1 */
    lo_vector offset;
    lo_span kernel;
    lo_span checks;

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
    lo_tariff tariff;               /* where it has a `barred` price, the costs are its entries */
    bool flat; /* any count above 0 costs 1, as a wrong light does; `costs` is then NULL */
    const lightsout_puzzle *board; /* if flat: the puzzle whose lights stand for the buttons */
    bool any_tie;                  /* any solution of the least cost will do */
    bool sure_only;                /* no attempts, as for the small searches within one */
    size_t grid_width;             /* with no puzzle: of a grid that numbers the buttons, or 0 */
    uint64_t enough;               /* unless 0, the search may end once its bound is this high */
    double budget;   /* unless 0, nothing is searched where `estimate` comes to more */
    double estimate; /* out: rough seconds on one core for the sure methods of all parts */
    const lo_span *kernel;
    lo_control *control;
    lo_journal *journal;      /* units done so far, or NULL where nothing is saved or shared */
    lo_timings *timings;      /* or NULL */
    uint64_t unsearched_cost; /* of the buttons that are in no part only for want of room */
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

/* Starts work on all the parts, each with the counts of search->solution as its best. A part's
 * offset becomes its first solution by the tie rule. */
lightsout_status lo_search_attach(lo_search *search, lo_part *parts, size_t count);
/* Ends it, after a failure too: gathers the parts into the solution, the bound and `proven`. */
void lo_search_detach(lo_search *search);

/* Brings search->solution up to date. The caller holds search->lock. */
void lo_search_gather(lo_search *search);
/* Takes in another machine's solution and units. False when out of memory. */
bool lo_search_absorb(lo_search *search, const lo_vector *solution, const lo_journal *other);
/* Lets the journal's owner save. On the calling thread, without the lock. */
lightsout_status lo_search_save_when_due(const lo_search *search);
/* Lets progress reports give the search's cost and bound. */
void lo_search_publish(const lo_search *search);

/* Copy the part's buttons out of a list for the whole puzzle, and into one. */
void lo_part_take(const lo_part *part, const lo_vector *whole, lo_vector *counts);
void lo_part_give(const lo_part *part, const lo_vector *counts, lo_vector *whole);

/* The cost to equal or beat. For any thread. A method must offer ties too, or the first of them. */
static inline uint64_t lo_part_best_cost(const lo_part *part) {
    return atomic_load_explicit(&part->best_cost, memory_order_relaxed);
}

/* With this cost on the part, a solution has the search's `enough`. UINT64_MAX if there is none. */
static inline uint64_t lo_part_enough(const lo_part *part) {
    const lo_search *search = part->search;
    return !search->enough                       ? UINT64_MAX
           : search->enough > search->fixed_cost ? search->enough - search->fixed_cost
                                                 : 0;
}

/* The least cost that is of no use. */
static inline uint64_t lo_part_too_dear(const lo_part *part) {
    uint64_t beaten = lo_part_best_cost(part) + !part->search->any_tie;
    return beaten < lo_part_enough(part) ? beaten : lo_part_enough(part);
}

static inline bool lo_part_cost_is_proven(const lo_part *part) {
    return part->proven || part->lower_bound == lo_part_best_cost(part);
}

static inline bool lo_part_is_settled(const lo_part *part) {
    const lo_search *search = part->search;
    return (search->any_tie ? lo_part_cost_is_proven(part) : part->proven) ||
           (search->enough && search->bound >= search->enough);
}

/* Keeps a solution if it is cheaper than the best, or as cheap and earlier. For any thread. */
void lo_part_offer(lo_part *part, const lo_vector *solution);
/* Records that no solution costs less than the smaller of `bound` and the best cost. */
void lo_part_raise_bound(lo_part *part, uint64_t bound);

#endif
