/* With no `lights` line, any word becomes a light. These are the ones that may mean more. */
#ifndef LO_FORMAT_WIRING_DOUBTS_H
#define LO_FORMAT_WIRING_DOUBTS_H

#include "format/wiring/outline.h"

/* Whether a new name in a button's `list` may be a remark, as "twice" is, or several lights. */
bool lo_is_doubtful_name(const lo_outline *outline, lo_text list, lo_text name);

#endif
