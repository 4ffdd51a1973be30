#include "analyze/analysis.h"

#include "base/memory.h"

void lightsout_analysis_free(lightsout_analysis *analysis) {
    if (analysis) {
        lo_span_release(&analysis->quiet);
        lo_span_release(&analysis->chase.lines);
        lo_free(analysis);
    }
}

int64_t lightsout_analysis_rank(const lightsout_analysis *analysis) {
    return analysis->rank;
}

int64_t lightsout_analysis_nullity(const lightsout_analysis *analysis) {
    return analysis->nullity;
}

const char *lightsout_analysis_solutions(const lightsout_analysis *analysis) {
    return analysis->solutions;
}

const char *lightsout_analysis_solvable_boards(const lightsout_analysis *analysis) {
    return analysis->solvable_boards;
}

const char *lightsout_analysis_solvable_one_in(const lightsout_analysis *analysis) {
    return analysis->solvable_one_in;
}

size_t lightsout_analysis_quiet_patterns(const lightsout_analysis *analysis) {
    return analysis->quiet.count;
}

unsigned lightsout_analysis_quiet_pattern(const lightsout_analysis *analysis, size_t index,
                                          uint8_t *counts) {
    if (index >= analysis->quiet.count) {
        return 0;
    }
    lo_vector_read(&analysis->quiet.generators[index], 0, SIZE_MAX, counts);
    return analysis->quiet.orders[index];
}

lightsout_chase lightsout_analysis_chase(const lightsout_analysis *analysis) {
    return analysis->chase.kind;
}

void lightsout_analysis_chase_step(const lightsout_analysis *analysis, int *down, int *right) {
    *down = analysis->chase.step.down;
    *right = analysis->chase.step.right;
}

static size_t copy_cells(const lo_chase_cells *list, size_t *cells, size_t capacity) {
    for (size_t i = 0; i < lo_min(list->count, capacity); i++) {
        cells[i] = list->cells[i];
    }
    return list->count;
}

size_t lightsout_analysis_end_lights(const lightsout_analysis *analysis, size_t *cells,
                                     size_t capacity) {
    return copy_cells(&analysis->chase.ends, cells, capacity);
}

size_t lightsout_analysis_start_buttons(const lightsout_analysis *analysis, size_t *cells,
                                        size_t capacity) {
    return copy_cells(&analysis->chase.starts, cells, capacity);
}

bool lightsout_analysis_chase_line(const lightsout_analysis *analysis, size_t index,
                                   uint8_t *ending, uint8_t *counts) {
    const lo_chase_table *table = &analysis->chase;
    if (index >= table->line_count) {
        return false;
    }
    lo_vector_read(&table->lines.generators[index], 0, table->ends.count, ending);
    lo_vector_read(&table->lines.generators[index], table->ends.count, table->starts.count, counts);
    return true;
}
