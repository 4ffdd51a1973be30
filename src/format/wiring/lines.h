/* The lines of wiring text: a name, a sign such as ':' or an arrow, and a body. */
#ifndef LO_FORMAT_WIRING_LINES_H
#define LO_FORMAT_WIRING_LINES_H

#include "format/wiring/keywords.h"

typedef struct {
    lo_text name;
    lo_text body; /* of a start or a target, it may go on over the rows below */
    lo_keyword keyword;
    char sign;   /* ':', '=', '>' for an arrow, or '.' after a number; 0 where all is `name` */
    bool quoted; /* such a name is always a button's */
    bool after_gap;
} lo_wiring_line;

/* Takes the next line, passing over empty ones, comments and rules. False at the end. */
bool lo_next_wiring_line(lo_text *text, lo_wiring_line *line);

static inline bool lo_is_button_line(const lo_wiring_line *line) {
    return line->sign && line->keyword == LO_NO_KEYWORD;
}

#endif
