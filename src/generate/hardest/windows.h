/* The cheapest solution costs no more than the mean over any coset of a subgroup of the quiet
 * patterns. In that mean, a bunch that the subgroup moves counts for a known amount, whatever its
 * counts are. So the bunches that it leaves alone, its window, can be judged by themselves. */
#ifndef LO_GENERATE_HARDEST_WINDOWS_H
#define LO_GENERATE_HARDEST_WINDOWS_H

#include "generate/hardest/bunches.h"

enum { LO_MOST_WINDOWS = 32 };

typedef struct {
    size_t size;
    uint8_t members[LO_MOST_BUNCHES]; /* ascending */
    size_t cosets;
    uint8_t *shifts; /* for each member, one for each coset */
    uint64_t rest;   /* the most that the other bunches add to a mean, rounded down */
} lo_window;

typedef struct {
    size_t count;
    lo_window *list[LO_MOST_WINDOWS];
} lo_windows;

/* Finds wide windows whose last member is the bunch `last`. That of the very last bunch has every
 * bunch. `windows` starts zeroed, and needs releasing after a failure too. */
lightsout_status lo_windows_find(lo_windows *windows, const lo_bunches *bunches, size_t last,
                                 lo_control *control);
void lo_windows_release(lo_windows *windows);
/* The most that the bunches can cost on average over all the solutions of a board. */
uint64_t lo_mean_ceiling(const lo_bunches *bunches);

#endif
