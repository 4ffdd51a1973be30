#include "cli/common/report.h"

#include "cli/common/solver.h"
#include "io/json_out.h"
#include "io/map.h"

static bool is_weighted(const lightsout_puzzle *puzzle, const lightsout_result *result) {
    if (lightsout_result_cost(result) != lightsout_result_presses(result)) {
        return true;
    }
    /* It only picks a word, which is not worth a look at a billion buttons. */
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    for (size_t button = 0; button < buttons && buttons <= 1 << 20; button++) {
        if (lightsout_puzzle_cost(puzzle, button) != 1) {
            return true;
        }
    }
    return false;
}

cli_summary cli_summarize(const lightsout_puzzle *puzzle, const lightsout_result *result,
                          lightsout_goal goal) {
    return (cli_summary){
        .puzzle = puzzle,
        .result = result,
        .outcome = lightsout_result_outcome(result),
        .goal = goal,
        .presses = lightsout_result_presses(result),
        .cost = lightsout_result_cost(result),
        .lower_bound = lightsout_result_lower_bound(result),
        .wrong = lightsout_result_wrong(result),
        .rows = lightsout_puzzle_rows(puzzle),
        .cols = lightsout_puzzle_cols(puzzle),
        .weighted = is_weighted(puzzle, result),
        .name = lightsout_puzzle_name(puzzle),
    };
}

int cli_summary_exit_code(const cli_summary *summary) {
    switch (summary->outcome) {
    case LIGHTSOUT_OPTIMAL:
        return CLI_ANSWERED;
    case LIGHTSOUT_FEASIBLE:
        return summary->goal == LIGHTSOUT_GOAL_ANY ? CLI_ANSWERED : CLI_STOPPED;
    case LIGHTSOUT_IMPOSSIBLE:
        return CLI_NO;
    default:
        return CLI_STOPPED;
    }
}

void cli_write_json(FILE *stream, const cli_summary *summary, bool with_list, const char *more) {
    char size[64];
    if (!summary->puzzle) {
        snprintf(size, sizeof size, "\"rows\": %zu, \"cols\": %zu", summary->rows, summary->cols);
        more = size;
    }
    lightsout_result_write_json(summary->result, summary->puzzle, summary->goal, with_list, more,
                                io_write_text, stream, NULL);
}

static void print_price(FILE *stream, const cli_summary *summary) {
    unsigned long long presses = summary->presses;
    fprintf(stream, P_("%llu press", "%llu presses", presses), presses);
    if (summary->weighted) {
        fprintf(stream, _(", at a cost of %llu"), (unsigned long long)summary->cost);
    }
    if (summary->wrong) {
        fprintf(stream,
                P_(", leaving %zu light wrong", ", leaving %zu lights wrong", summary->wrong),
                summary->wrong);
    }
}

static void print_standing(FILE *stream, const cli_summary *summary) {
    unsigned long long bound = summary->lower_bound;
    if (summary->outcome == LIGHTSOUT_OPTIMAL && summary->wrong) {
        fputs(_(" (proven nearest)"), stream);
    } else if (summary->outcome == LIGHTSOUT_OPTIMAL) {
        fputs(summary->weighted ? _(" (proven cheapest)") : _(" (proven fewest)"), stream);
    } else if (summary->goal == LIGHTSOUT_GOAL_ANY) {
        fputs(_(" (one solution; not proven fewest)"), stream);
    } else if (summary->wrong) {
        fputs(_(" (best so far, not proven)"), stream);
    } else {
        fprintf(stream, _(" (best so far, not proven; lower bound %llu)"), bound);
    }
}

static const char *impossibility(const cli_summary *summary) {
    const lightsout_puzzle *puzzle = summary->puzzle;
    if (!puzzle || !io_is_proof_by_search(summary->result)) {
        return _("Impossible");
    }
    if (!io_has_rule(puzzle)) {
        return _("Impossible within the limits (shown by search)");
    }
    return lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) == -1
               ? _("Impossible under the rule (shown by search)")
               : _("Impossible under the rule and within the limits (shown by search)");
}

static void print_sentence(FILE *stream, const cli_summary *summary) {
    if (summary->level) {
        fprintf(stream, _("Level %zu: "), summary->level);
    }
    if (summary->outcome == LIGHTSOUT_IMPOSSIBLE) {
        fputs(impossibility(summary), stream);
    } else if (summary->outcome == LIGHTSOUT_UNKNOWN) {
        fputs(_("Stopped before any solution was found"), stream);
    } else {
        print_price(stream, summary);
        print_standing(stream, summary);
    }
    if (summary->name && stream == stdout) {
        fputs(" - ", stream);
        cli_print_text(summary->name);
    }
    fputc('\n', stream);
}

int cli_print_summary(const cli_args *args, const cli_summary *summary) {
    int code = cli_summary_exit_code(summary);
    cli_progress_clear();
    if (cli_given(args, "json")) {
        cli_write_json(stdout, summary, false, NULL);
    } else if (!cli_given(args, "count")) {
        print_sentence(stdout, summary);
    } else if (code == CLI_STOPPED) {
        /* A script must never take an unproven number for the fewest. */
        print_sentence(stderr, summary);
        fputs(summary->level ? "?\n" : "", stdout);
    } else if (code == CLI_NO) {
        puts("-1");
    } else {
        printf("%llu\n", (unsigned long long)summary->cost);
    }
    return code;
}
