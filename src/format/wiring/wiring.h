/* Wiring as people say it: "Red lever: 1, 3". */
#ifndef LO_FORMAT_WIRING_WIRING_H
#define LO_FORMAT_WIRING_WIRING_H

#include "format/text/notes.h"
#include "format/wiring/dials.h"

/* What the options add to the text. */
typedef struct {
    lo_dials dials;    /* these override the text's */
    const char *board; /* a start that will replace the text's, or NULL */
    bool has_start;    /* so the text needs none */
    unsigned on;       /* as in lo_board_rules */
    lo_notes *notes;
} lo_wiring_rules;

/* Rows of a board with `states` states, each after its label, are not wiring. */
bool lo_is_wiring(lo_text text, unsigned states);
/* Whether it has both settings and buttons. */
bool lo_is_surely_wiring(lo_text text);
/* Free the puzzle even after a failure. */
lightsout_status lo_read_wiring(lo_text text, const lo_wiring_rules *rules,
                                lightsout_puzzle **puzzle, lightsout_error *error);

#endif
