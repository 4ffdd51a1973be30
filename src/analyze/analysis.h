#ifndef LO_ANALYZE_ANALYSIS_H
#define LO_ANALYZE_ANALYSIS_H

#include "analyze/chase_table.h"
#include "analyze/count.h"

struct lightsout_analysis {
    int64_t rank;
    int64_t nullity;
    char solutions[LO_COUNT_TEXT];
    char solvable_boards[LO_COUNT_TEXT];
    char solvable_one_in[LO_COUNT_TEXT];
    lo_span quiet;
    lo_chase_table chase;
};

#endif
