/* A plan says how often each button is still to be pressed, but not in which order. Its buttons
 * fall into clusters, which are joined by no wire and so never change each other's lights. */
#ifndef LO_ORDER_PLAN_H
#define LO_ORDER_PLAN_H

#include "order/game.h"

typedef struct {
    lo_game *game;
    uint32_t *left;   /* by button */
    uint8_t *end;     /* the board once all is pressed */
    uint32_t *labels; /* scratch, all 0 between calls */
} lo_press_plan;

typedef struct {
    uint32_t *buttons; /* ascending */
    uint32_t count;
    uint32_t presses;
    /* By the state of a pressed button's light, in any order of the cluster's presses: */
    uint8_t fewest[2]; /* at least so many find that state; on symmetric wiring, or an even number
                          more */
    bool can_end[2];   /* whether the last one can find it */
} lo_press_cluster;

/* False when out of memory. Release it either way. */
bool lo_press_plan_init(lo_press_plan *plan, lo_game *game);
void lo_press_plan_release(lo_press_plan *plan);
/* Plans one press of each button of a plain solution, from the start. */
void lo_press_plan_set(lo_press_plan *plan, const lo_vector *solution);
/* Whether the plan may become a sequence once pairs of presses are added. False is a proof. */
bool lo_press_plan_has_hope(const lo_press_plan *plan);
/* Whether hope is a polynomial of degree 3 at most, in the coordinates of the plain solutions. */
bool lo_hope_is_cubic(const lo_game *game);

/* Splits those of the ascending `buttons` that have presses left, which must make whole clusters.
 * `room` and `clusters` each hold `count`. Returns the number of clusters. */
size_t lo_press_plan_split(const lo_press_plan *plan, const uint32_t *buttons, size_t count,
                           uint32_t *room, lo_press_cluster *clusters);
/* Whether the clusters' presses may obey the rule from this turn on. False is a proof. */
bool lo_clusters_may_fit(const lo_game *game, const lo_press_cluster *clusters, size_t count);

#endif
