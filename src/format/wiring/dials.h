/* How many states the lights have, and what the states are called. */
#ifndef LO_FORMAT_WIRING_DIALS_H
#define LO_FORMAT_WIRING_DIALS_H

#include "format/text/text.h"
#include "model/puzzle.h"

/* What an option or a file says. All zero says nothing. */
typedef struct {
    unsigned states; /* the most that a light has */
    uint16_t *own;   /* the states of each light, or NULL */
    size_t own_count;
    lo_labels labels;
} lo_dials;

/* The states, or else the number of labels, or else 0. */
static inline unsigned lo_dial_states(const lo_dials *dials) {
    return dials->states ? dials->states : (unsigned)dials->labels.count;
}

void lo_dials_release(lo_dials *dials);
/* One number, or one a light. A NULL `text.at` takes them away. A failure changes nothing. */
lightsout_status lo_read_states(lo_text text, lo_dials *dials, lightsout_error *error);
/* The same for words with commas or blanks between them, or for single characters. */
lightsout_status lo_read_labels(lo_text text, lo_dials *dials, lightsout_error *error);
/* Gives a puzzle what `dials` says. Do it before any button has a step backwards. */
lightsout_status lo_set_dials(lightsout_puzzle *puzzle, const lo_dials *dials,
                              lightsout_error *error);

/* A label as it is spelt; else the only one that differs in letter case; else SIZE_MAX. */
size_t lo_find_label(const lo_labels *labels, lo_text word);
/* Whether a word is a label, "on", "off" or a number, and which state that is. Where some label is
 * a number, no other number is a state. */
bool lo_find_state(const lo_labels *labels, lo_text word, uint64_t *state);
/* One label a state, or NULL unless each has one. */
const char *const *lo_state_labels(const lightsout_puzzle *puzzle);
/* Refuses a value that its light does not have. */
lightsout_status lo_check_own_states(const lightsout_puzzle *puzzle, const lo_vector *values,
                                     size_t line, lightsout_error *error);

#endif
