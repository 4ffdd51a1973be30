/* Splits a puzzle of very many islands without building the kernel of the whole, whose size would
 * grow with the square of their number. */
#ifndef LO_SEARCH_GROUPS_H
#define LO_SEARCH_GROUPS_H

#include "reduce/system.h"
#include "search/search.h"

enum { LO_GROUP_BUTTONS = 512 };

/* Whether the kernel is large enough for groups to pay, and nothing rules them out. */
bool lo_groups_may_help(const lo_search *search, const lo_system *system);
/* As lo_find_cheapest, but needs no search->kernel. Where one island has most of the buttons, it
 * does nothing and clears `searched`. */
lightsout_status lo_search_groups(lo_search *search, size_t group_size, bool *searched);

#endif
