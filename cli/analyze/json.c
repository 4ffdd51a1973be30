#include "cli/analyze/report.h"

#include "io/json_out.h"

#include <stdlib.h>
#include <string.h>

/* All lists share these JSON integers, so that a value costs only a pointer. */
typedef struct {
    json_t *numbers[UINT8_MAX + 1];
} number_pool;

/* Every function here gives NULL when out of memory, and adding NULL to a container fails too. */
static json_t *append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *value_list(const number_pool *pool, const uint8_t *values, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; list && i < count; i++) {
        list = append(list, json_incref(pool->numbers[values[i]]));
    }
    return list;
}

static json_t *cell_list(const cli_chase_cells *cells) {
    json_t *list = json_array();
    for (size_t i = 0; list && i < cells->count; i++) {
        list = append(list, json_integer((json_int_t)cells->cells[i]));
    }
    return list;
}

static json_t *chase_json(const cli_analysis *report, const number_pool *pool) {
    const lightsout_analysis *analysis = report->analysis;
    const cli_chase_cells *ends = &report->ends;
    const cli_chase_cells *starts = &report->starts;
    json_t *lines = json_array();
    for (size_t i = 0; lightsout_analysis_chase_line(analysis, i, ends->values, starts->values);
         i++) {
        lines = append(lines,
                       json_pack("{so so}", "ending", value_list(pool, ends->values, ends->count),
                                 "presses", value_list(pool, starts->values, starts->count)));
    }
    int down = 0;
    int right = 0;
    lightsout_analysis_chase_step(analysis, &down, &right);
    return json_pack("{s[ii] so so sb so}", "step", down, right, "end_lights", cell_list(ends),
                     "start_buttons", cell_list(starts), "complete",
                     lightsout_analysis_chase(analysis) == LIGHTSOUT_CHASE_COMPLETE, "lines",
                     lines);
}

static bool set(json_t *object, const char *key, json_t *value) {
    return json_object_set_new(object, key, value) == 0;
}

static bool add_chase(json_t *object, const cli_analysis *report, const number_pool *pool) {
    static const char *const REASONS[] = {[LIGHTSOUT_CHASE_NO_GRID] = "no-grid",
                                          [LIGHTSOUT_CHASE_NO_ORDER] = "no-order",
                                          [LIGHTSOUT_CHASE_SAME] = "same",
                                          [LIGHTSOUT_CHASE_TOO_BIG] = "too-big",
                                          [LIGHTSOUT_CHASE_MECHANISM] = "mechanism"};
    const char *reason = REASONS[lightsout_analysis_chase(report->analysis)];
    return reason ? set(object, "no_chase", json_string(reason))
                  : set(object, "chase", chase_json(report, pool));
}

static bool add_quiet_patterns(json_t *object, const cli_analysis *report,
                               const number_pool *pool) {
    size_t count = lightsout_analysis_quiet_patterns(report->analysis);
    if (count == 0 && strcmp(lightsout_analysis_solutions(report->analysis), "1") != 0) {
        return true;
    }
    uint8_t *counts = malloc(count ? report->buttons : 1);
    json_t *patterns = counts ? json_array() : NULL;
    json_t *orders = json_array();
    for (size_t i = 0; patterns && i < count; i++) {
        unsigned order = lightsout_analysis_quiet_pattern(report->analysis, i, counts);
        orders = append(orders, json_integer(order));
        patterns = append(patterns, value_list(pool, counts, report->buttons));
    }
    free(counts);
    bool has_patterns = set(object, "quiet_patterns", patterns);
    return set(object, "quiet_orders", orders) && has_patterns;
}

static bool add_counts(json_t *object, const cli_analysis *report) {
    const lightsout_analysis *analysis = report->analysis;
    bool added = true;
    if (report->rows > 0) {
        added = set(object, "rows", json_integer((json_int_t)report->rows)) &&
                set(object, "cols", json_integer((json_int_t)report->cols));
    }
    if (added && report->period > 0) {
        added = set(object, "period", json_integer((json_int_t)report->period));
    }
    if (added && report->restricted) {
        added = set(object, "unrestricted", json_true());
    }
    if (added && lightsout_analysis_nullity(analysis) >= 0) {
        added = set(object, "rank", json_integer(lightsout_analysis_rank(analysis))) &&
                set(object, "nullity", json_integer(lightsout_analysis_nullity(analysis)));
    }
    return added && set(object, "solutions", json_string(lightsout_analysis_solutions(analysis))) &&
           set(object, "solvable_boards",
               json_string(lightsout_analysis_solvable_boards(analysis))) &&
           set(object, "solvable_one_in",
               json_string(lightsout_analysis_solvable_one_in(analysis)));
}

bool cli_print_analysis_json(const cli_analysis *report) {
    number_pool pool = {{NULL}};
    unsigned values = report->mixed ? UINT8_MAX + 1 : report->states;
    for (unsigned value = 0; value < values; value++) {
        pool.numbers[value] = json_integer(value);
    }
    json_t *object = json_pack("{si si}", "format", 1, "states", (int)report->states);
    bool made = add_counts(object, report) && add_quiet_patterns(object, report, &pool) &&
                add_chase(object, report, &pool);
    for (unsigned value = 0; value < values; value++) {
        json_decref(pool.numbers[value]);
    }
    if (!made) {
        json_decref(object);
    }
    return made && io_write_json(stdout, object);
}
