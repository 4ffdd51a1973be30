/* A class's best choices. */
#ifndef LO_SEARCH_QUARTERS_LIST_H
#define LO_SEARCH_QUARTERS_LIST_H

#include "search/quarters/symmetry.h"

/* Four such lists, the room to sort one, the filters and all scratch come to under 1 GB. A build
 * with -DLO_LONG_LISTS=1 has lists 64 times as long, and takes 12 GB at a nullity of 86. */
#ifndef LO_LONG_LISTS
#define LO_LONG_LISTS 0
#endif
enum { LO_MAX_ENTRIES = 7 << (20 + 6 * LO_LONG_LISTS) };

typedef struct {
    uint64_t choice;
    int64_t score;
} lo_entry;

/* Holds every choice that scores `floor` or more, by falling score and then by rising choice. */
typedef struct {
    lo_entry *entries;
    size_t count;
    size_t capacity;
    int64_t floor;
} lo_list;

void lo_list_release(lo_list *list);
/* Sorts the list, and drops whole scores from its end until `limit` entries or fewer are left.
 * It never touches control->error. */
lightsout_status lo_list_trim(lo_list *list, size_t limit, lo_control *control);
/* The number of entries that score `score` or more. */
size_t lo_list_count(const lo_list *list, int64_t score);

/* No choice scores more. */
static inline int64_t lo_list_top(const lo_list *list) {
    return list->count > 0 ? list->entries[0].score : list->floor - 1;
}

/* Rounds up. */
static inline int64_t lo_share(int64_t score, int64_t ways) {
    return score / ways + (score % ways > 0);
}

#endif
