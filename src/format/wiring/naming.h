/* The names of the lights in wiring text: from its `lights` line, or else from its buttons. */
#ifndef LO_FORMAT_WIRING_NAMING_H
#define LO_FORMAT_WIRING_NAMING_H

#include "format/wiring/mentions.h"
#include "format/wiring/outline.h"

/* The body is the names, a range such as "A-E", or just how many there are. */
lightsout_status lo_declare_lights(lo_text body, lo_naming *naming, size_t *count,
                                   lightsout_error *error);
lightsout_status lo_name_numbers(lo_naming *naming, uint64_t first, uint64_t last,
                                 lightsout_error *error);
/* Whether the buttons name lights, and none of them starts with a number. */
bool lo_uses_names(const lo_outline *outline);
lightsout_status lo_gather_names(const lo_outline *outline, lo_naming *naming, lo_notes *notes,
                                 lightsout_error *error);

#endif
