#include "cli/common/report.h"

#include "cli/common/solver.h"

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

static bool add_number(json_t *object, const char *key, uint64_t number) {
    return json_object_set_new_nocheck(object, key, json_integer((json_int_t)number)) == 0;
}

json_t *cli_summary_json(const cli_summary *summary) {
    static const char *const statuses[] = {"optimal", "feasible", "impossible", "unknown"};
    json_t *object = json_object();
    bool whole = add_number(object, "format", 1) &&
                 json_object_set_new_nocheck(object, "status",
                                             json_string_nocheck(statuses[summary->outcome])) == 0;
    if (summary->name) {
        /* A name that is not UTF-8 has no JSON form, and is left out. */
        json_object_set_new_nocheck(object, "name", json_string(summary->name));
    }
    if (summary->outcome <= LIGHTSOUT_FEASIBLE) {
        whole = whole && add_number(object, "presses", summary->presses) &&
                add_number(object, "cost", summary->cost) &&
                add_number(object, "lower_bound", summary->lower_bound) &&
                (summary->goal != LIGHTSOUT_GOAL_NEAREST ||
                 add_number(object, "wrong", summary->wrong));
    }
    if (summary->rows) {
        whole = whole && add_number(object, "rows", summary->rows) &&
                add_number(object, "cols", summary->cols);
    }
    if (!whole) {
        json_decref(object);
    }
    return whole ? object : NULL;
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

static void print_sentence(FILE *stream, const cli_summary *summary) {
    if (summary->level) {
        fprintf(stream, _("Level %zu: "), summary->level);
    }
    if (summary->outcome == LIGHTSOUT_IMPOSSIBLE) {
        fputs(_("Impossible"), stream);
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
        return cli_print_json(cli_summary_json(summary), code);
    }
    if (!cli_given(args, "count")) {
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
