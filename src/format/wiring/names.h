/* Lists of the user's names, and finding a name among many. */
#ifndef LO_FORMAT_WIRING_NAMES_H
#define LO_FORMAT_WIRING_NAMES_H

#include "format/text/text.h"
#include "model/puzzle.h"

lightsout_status lo_add_label(lo_labels *labels, lo_text label, lightsout_error *error);
void lo_release_labels(lo_labels *labels);

/* A list with a hash table. It starts zeroed. */
typedef struct {
    lo_labels list;
    size_t *slots; /* a name's index plus 1, or 0 */
    size_t slot_count;
} lo_names;

lightsout_status lo_add_name(lo_names *names, lo_text name, lightsout_error *error);
/* A name as it is spelt; else the only one that differs in letter case; else SIZE_MAX. */
size_t lo_find_name(const lo_names *names, lo_text name);
/* Whether it is there, spelt exactly so. */
bool lo_has_name(const lo_names *names, lo_text name);
void lo_release_names(lo_names *names);

#endif
