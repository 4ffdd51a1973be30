#ifndef LO_SEARCH_QUARTERS_BUILD_H
#define LO_SEARCH_QUARTERS_BUILD_H

#include "search/quarters/join.h"
#include "search/quarters/list.h"

/* A list is the same on every CPU and thread count, since units of work are numbered by it. */
typedef struct {
    int64_t floor; /* raised just as far as the limit demands */
    size_t limit;
    unsigned bits; /* only the first 2^bits choices count; under symmetry that must be all */
} lo_list_request;

/* Makes lists[index], given those before it. Release it after a failure too. */
lightsout_status lo_list_build(lo_list *lists, size_t index, const lo_join *join,
                               lo_list_request request);

#endif
