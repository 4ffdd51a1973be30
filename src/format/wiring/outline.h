/* One puzzle's wiring text, sorted into its settings, its buttons and its titles. */
#ifndef LO_FORMAT_WIRING_OUTLINE_H
#define LO_FORMAT_WIRING_OUTLINE_H

#include "format/text/notes.h"
#include "format/wiring/lines.h"

typedef struct {
    lo_text settings[LO_NO_KEYWORD]; /* the bodies; `at` is NULL for one that is missing */
    lo_wiring_line *buttons;
    size_t button_count;
    size_t button_capacity;
    lo_text title; /* the last line before them that is neither */
} lo_outline;

/* Takes the text of the next puzzle of a pack: it ends where a keyword comes again. */
lo_text lo_take_wiring(lo_text *pack);
/* Fills a zeroed outline. Free its buttons even after a failure. */
lightsout_status lo_read_outline(lo_text text, lo_outline *outline, lo_notes *notes,
                                 lightsout_error *error);

#endif
