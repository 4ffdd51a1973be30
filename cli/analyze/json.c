/* Written as it goes, since the patterns can be gigabytes, and the puzzles millions. */
#include "cli/analyze/report.h"

#include "io/json_out.h"

#include <stdlib.h>
#include <string.h>

static void write_cells(FILE *stream, const char *key, const cli_chase_cells *cells) {
    fprintf(stream, ", \"%s\": [", key);
    for (size_t i = 0; i < cells->count; i++) {
        fprintf(stream, i > 0 ? ", %zu" : "%zu", cells->cells[i]);
    }
    fputc(']', stream);
}

static void write_chase(FILE *stream, const cli_analysis *report) {
    static const char *const REASONS[] = {[LIGHTSOUT_CHASE_NO_GRID] = "no-grid",
                                          [LIGHTSOUT_CHASE_NO_ORDER] = "no-order",
                                          [LIGHTSOUT_CHASE_SAME] = "same",
                                          [LIGHTSOUT_CHASE_TOO_BIG] = "too-big",
                                          [LIGHTSOUT_CHASE_MECHANISM] = "mechanism"};
    const lightsout_analysis *analysis = report->analysis;
    lightsout_chase kind = lightsout_analysis_chase(analysis);
    if (REASONS[kind]) {
        fprintf(stream, ", \"no_chase\": \"%s\"", REASONS[kind]);
        return;
    }
    int down = 0;
    int right = 0;
    lightsout_analysis_chase_step(analysis, &down, &right);
    fprintf(stream, ", \"chase\": {\"step\": [%d, %d]", down, right);
    const cli_chase_cells *ends = &report->ends;
    const cli_chase_cells *starts = &report->starts;
    write_cells(stream, "end_lights", ends);
    write_cells(stream, "start_buttons", starts);
    fprintf(stream, ", \"complete\": %s, \"lines\": [",
            kind == LIGHTSOUT_CHASE_COMPLETE ? "true" : "false");
    for (size_t i = 0; lightsout_analysis_chase_line(analysis, i, ends->values, starts->values);
         i++) {
        fputs(i > 0 ? ", {\"ending\": " : "{\"ending\": ", stream);
        io_write_bytes_json(stream, ends->values, ends->count);
        fputs(", \"presses\": ", stream);
        io_write_bytes_json(stream, starts->values, starts->count);
        fputc('}', stream);
    }
    fputs("]}", stream);
}

/* `counts` has room for one pattern, and then for all their orders. */
static void write_patterns(FILE *stream, const cli_analysis *report, size_t count,
                           uint8_t *counts) {
    uint8_t *orders = counts + report->buttons;
    fputs(", \"quiet_patterns\": [", stream);
    for (size_t i = 0; i < count; i++) {
        orders[i] = (uint8_t)(lightsout_analysis_quiet_pattern(report->analysis, i, counts) - 1);
        fputs(i > 0 ? ", " : "", stream);
        io_write_bytes_json(stream, counts, report->buttons);
    }
    fputs("], \"quiet_orders\": [", stream);
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, i > 0 ? ", %d" : "%d", orders[i] + 1);
    }
    fputc(']', stream);
}

static void write_counts(FILE *stream, const cli_analysis *report) {
    const lightsout_analysis *analysis = report->analysis;
    if (report->rows > 0) {
        fprintf(stream, ", \"rows\": %zu, \"cols\": %zu", report->rows, report->cols);
    }
    if (report->period > 0) {
        fprintf(stream, ", \"period\": %llu", (unsigned long long)report->period);
    }
    if (report->restricted) {
        fputs(", \"unrestricted\": true", stream);
    }
    if (lightsout_analysis_nullity(analysis) >= 0) {
        fprintf(stream, ", \"rank\": %lld, \"nullity\": %lld",
                (long long)lightsout_analysis_rank(analysis),
                (long long)lightsout_analysis_nullity(analysis));
    }
    fprintf(stream,
            ", \"solutions\": \"%s\", \"solvable_boards\": \"%s\", \"solvable_one_in\": \"%s\"",
            lightsout_analysis_solutions(analysis), lightsout_analysis_solvable_boards(analysis),
            lightsout_analysis_solvable_one_in(analysis));
}

/* A search that stopped before it had any pattern gives no keys, since null means none. */
static void write_lightest(FILE *stream, const lightsout_result *lightest) {
    lightsout_outcome outcome = lightsout_result_outcome(lightest);
    if (outcome == LIGHTSOUT_IMPOSSIBLE) {
        fputs(", \"lightest\": null, \"lightest_bound\": null, \"lightest_pattern\": null", stream);
    } else if (outcome != LIGHTSOUT_UNKNOWN) {
        fprintf(stream, ", \"lightest\": %llu, \"lightest_bound\": %llu",
                (unsigned long long)lightsout_result_cost(lightest),
                (unsigned long long)lightsout_result_lower_bound(lightest));
        io_write_result_list(stream, "lightest_pattern", lightest, LIGHTSOUT_COUNTS);
    }
}

static void write_hardest(FILE *stream, const cli_analysis *report) {
    const lightsout_puzzle *board = report->hardest;
    fprintf(stream,
            ", \"hardest\": %lld, \"hardest_bound\": ", (long long)lightsout_puzzle_par(board));
    if (report->hardest_bound == UINT64_MAX) {
        fputs("null", stream);
    } else {
        fprintf(stream, "%llu", (unsigned long long)report->hardest_bound);
    }
    fputs(", \"hardest_board\": [", stream);
    uint8_t state = 0;
    for (size_t light = 0; lightsout_puzzle_get(board, LIGHTSOUT_START, light, 1, &state);
         light++) {
        fputs(light > 0 ? ", " : "", stream);
        if (report->holes && report->holes[light]) {
            fputs("null", stream);
        } else {
            fprintf(stream, "%d", state);
        }
    }
    fputc(']', stream);
}

bool cli_write_analysis_json(FILE *stream, const cli_analysis *report, bool with_patterns) {
    size_t count = with_patterns ? lightsout_analysis_quiet_patterns(report->analysis) : 0;
    uint8_t *counts = malloc(report->buttons + count + 1);
    if (!counts) {
        return false;
    }
    fprintf(stream, "{\"format\": 1, \"states\": %u", report->states);
    write_counts(stream, report);
    if (count > 0 || strcmp(lightsout_analysis_solutions(report->analysis), "1") == 0) {
        write_patterns(stream, report, count, counts);
    }
    free(counts);
    write_chase(stream, report);
    if (report->lightest) {
        write_lightest(stream, report->lightest);
    }
    if (report->hardest) {
        write_hardest(stream, report);
    }
    fputs("}\n", stream);
    return true;
}
