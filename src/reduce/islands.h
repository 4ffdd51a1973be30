/* An island is a set of buttons that share no light with the others. Quiet patterns are held at
 * full length, so many islands take far less room and time in small groups than all at once. */
#ifndef LO_REDUCE_ISLANDS_H
#define LO_REDUCE_ISLANDS_H

#include "base/control.h"
#include "model/puzzle.h"

typedef struct {
    const lightsout_puzzle *puzzle;
    size_t group_count;
    size_t largest_group;
    /* Group g is buttons[starts[g] .. starts[g + 1]), ascending. All of them can be pressed. */
    uint32_t *starts;
    uint32_t *buttons;
    uint32_t *light_counts; /* for each group */
    uint32_t *of_light;     /* a light's number within its group */
    uint32_t *reach;
} lo_islands;

/* A group is one island, or several with at most `group_size` buttons in all. The puzzle's target
 * is not `same`, which ties all islands together. Release them after a failure too. */
lightsout_status lo_islands_init(lo_islands *islands, const lightsout_puzzle *puzzle,
                                 size_t group_size, lo_control *control);
void lo_islands_release(lo_islands *islands);
/* The group as free wiring, with no costs and all lights off. The caller frees it, after a failure
 * too. */
lightsout_status lo_islands_puzzle(const lo_islands *islands, size_t group,
                                   lightsout_puzzle **puzzle, lightsout_error *error);

#endif
