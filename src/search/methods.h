/* The table of search methods. A method offers solutions, raises the bound, and sets `proven` only
 * once nothing cheaper can be left. */
#ifndef LO_SEARCH_METHODS_H
#define LO_SEARCH_METHODS_H

#include "search/run/attempt.h"
#include "search/search.h"

/* A row has the functions of one or more of these three kinds. */
typedef struct {
    const char *name;
    bool on_checks; /* it works from a part's parity checks, and not from its kernel */

    /* A shortcut settles a whole search before it is split, or leaves it alone. */
    lightsout_status (*shortcut)(lo_search *search);

    /* A sure method can foresee its time: rough seconds on one core, or HUGE_VAL where it does not
     * apply. Once started it runs to its proof, unless it is stopped. */
    double (*estimate)(const lo_part *part);
    lightsout_status (*search)(lo_part *part);
    double estimate_cost; /* seconds; it is not asked where another method needs less than this */

    /* An attempt cannot foresee its time, so it gets an allowance in each round. */
    lightsout_status (*attempt)(lo_part *part, lo_attempt *attempt);
    void (*release)(void *state); /* frees attempt->state */
    bool only_improves; /* it is left out where a sure method will soon find better solutions */
} lo_method;

enum { LO_MAX_METHODS = 24 };

/* In the order in which a round tries them. */
extern const lo_method lo_methods[];
extern const size_t lo_method_count;

#endif
