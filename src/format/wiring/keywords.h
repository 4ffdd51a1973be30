/* The lines of wiring text that are not buttons, and the names that may be meant as one. */
#ifndef LO_FORMAT_WIRING_KEYWORDS_H
#define LO_FORMAT_WIRING_KEYWORDS_H

#include "format/text/text.h"

typedef enum {
    LO_KEY_STATES,
    LO_KEY_LABELS,
    LO_KEY_LIGHTS,
    LO_KEY_START,
    LO_KEY_LIT,
    LO_KEY_TARGET,
    LO_NO_KEYWORD
} lo_keyword;

lo_keyword lo_find_keyword(lo_text name);
/* Whether a button's name could be a setting instead, such as "Lit now" or "taget". `present` has a
 * bit for each keyword in the text: beside a `start`, a "Star" is just a button. */
bool lo_may_be_setting(lo_text name, unsigned present);

#endif
