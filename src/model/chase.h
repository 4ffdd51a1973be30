/* Light chasing, as a person does it. Buttons are taken in order. A forced button has a duty: it is
 * pressed until one light is right, which no later forced button disturbs. The other buttons are
 * free, and the lights that are no button's duty are left for the free buttons to settle. */
#ifndef LO_MODEL_CHASE_H
#define LO_MODEL_CHASE_H

#include "model/effect.h"

static const uint32_t LO_NO_DUTY = UINT32_MAX;

typedef struct {
    const lightsout_puzzle *puzzle;
    uint32_t *duties; /* for each button, the light that forces it, or LO_NO_DUTY */
    uint8_t *is_free; /* one a button */
    uint8_t *is_left; /* one a light */
    size_t forced_count, free_count, left_count;
    uint32_t *reach; /* scratch */
} lo_chase;

/* With no `step`, a light forces the last button that reaches it, so free buttons may wait their
 * turn. On a grid it may force the button `step` away instead, and free buttons then go first.
 * False when out of memory. Release it either way. */
bool lo_chase_init(lo_chase *chase, const lightsout_puzzle *puzzle, const lo_offset *step);
void lo_chase_release(lo_chase *chase);
/* Presses the buttons from `first` up to `end` on `lights`, towards `goal` (NULL is all 0). Free
 * buttons take their counts from `presses`, and forced ones put theirs there. */
void lo_chase_run(const lo_chase *chase, size_t first, size_t end, const uint8_t *goal,
                  uint8_t *lights, uint8_t *presses);

#endif
