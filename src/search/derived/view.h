/* A smaller search, made of some of a part's buttons on a grid of their own, for the sure methods
 * to solve. A cell that shows no button stays 0 in every vector. */
#ifndef LO_SEARCH_DERIVED_VIEW_H
#define LO_SEARCH_DERIVED_VIEW_H

#include "search/run/attempt.h"
#include "search/span/basis.h"
#include "search/span/places.h"

typedef struct {
    lo_part *part;
    size_t cols;
    size_t length;
    uint32_t *places; /* by cell: the button's place in the part, or LO_NO_PLACE */
    lo_basis basis;
    lo_vector counts; /* any solution, and after a search the best */
} lo_view;

/* Whether views can be made of the part at all, and if so its frame. */
bool lo_views_possible(const lo_part *part, lo_frame *frame);
/* Views wait for the later rounds, and so cost nothing where another attempt soon succeeds. */
static inline bool lo_views_are_due(const lo_attempt *attempt) {
    return attempt->allowance > 0.1;
}

/* Makes a view that shows nothing yet. False when out of memory; release it then too. */
bool lo_view_init(lo_view *view, lo_part *part, size_t rows, size_t cols);
void lo_view_release(lo_view *view);
/* About what it takes to set up a view of so many of the part's buttons. */
double lo_view_seconds(const lo_part *part, size_t buttons);

/* Copy the buttons that it shows from a vector of the part, and to one. */
void lo_view_take(const lo_view *view, const lo_vector *whole, lo_vector *shown);
void lo_view_give(const lo_view *view, const lo_vector *shown, lo_vector *whole);

/* The seconds of one core that the attempt has left, with all its threads. */
double lo_core_seconds_left(const lo_attempt *attempt);
/* Whether a later round might afford so many seconds of one core. */
bool lo_within_hope(const lo_attempt *attempt, double seconds);

/* Makes view->counts the first of the cheapest among itself plus `kernel`, and sets `solved`, if
 * that should take at most `budget` seconds of one core. `estimate` tells what it would take. */
lightsout_status lo_view_solve(lo_view *view, const lo_span *kernel, const lo_attempt *attempt,
                               double budget, double *estimate, bool *solved);

#endif
