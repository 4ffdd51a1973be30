#include "cli/judge/report.h"

#include "judge/diagnose/diagnose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INPUT_LINES = 40, OUTPUT_LINES = 20, SHOWN_CASES = 4 };

static void draw_grid(const judge_case *item, judge_text *text) {
    bool two_states = judge_states(item->problem) == 2;
    for (size_t i = 0; i < item->answer.buttons; i++) {
        uint32_t count = item->answer.presses[i];
        *judge_text_extend(text, 1) = (char)(count == 0 ? '.' : two_states ? 'X' : '0' + count);
        judge_text_put(text, (i + 1) % item->size.cols ? "" : "\n");
    }
}

static void name_button(const judge_case *item, size_t button, judge_text *text) {
    size_t rows = item->problem->moves == JUDGE_LINES ? item->size.rows : 0;
    if (item->problem->shape == JUDGE_MACHINE) {
        judge_write_button(item->wires[button], text);
    } else if (button < rows) {
        judge_text_print(text, _("row %zu"), button + 1);
    } else if (rows > 0 || item->problem->moves == JUDGE_COLUMNS) {
        judge_text_print(text, _("column %zu"), button - rows + 1);
    } else {
        judge_text_print(text, _("button %zu"), button + 1);
    }
}

static void list_buttons(const judge_case *item, judge_text *text) {
    const char *before = "";
    for (size_t i = 0; i < item->answer.buttons; i++) {
        if (item->answer.presses[i] > 0) {
            judge_text_put(text, before);
            name_button(item, i, text);
            before = ", ";
        }
        if (item->answer.presses[i] > 1) {
            judge_text_print(text, " x%u", (unsigned)item->answer.presses[i]);
        }
    }
    judge_text_print(text, "%s\n", *before ? "" : _("(none)"));
}

static void print_presses(const judge_input *solved) {
    judge_text text = {0};
    for (size_t i = 0; i < judge_min(solved->count, SHOWN_CASES); i++) {
        const judge_case *item = &solved->cases[i];
        judge_text_put(&text, i > 0 ? "\n" : "");
        if (!item->answer.presses) {
            judge_text_print(&text, "%s\n", _("(there is no solution)"));
        } else {
            (judge_moves_are_cells(item->problem) ? draw_grid : list_buttons)(item, &text);
        }
    }
    cli_judge_print_block(_("Right presses"), &text, INPUT_LINES);
    judge_text_free(&text);
}

static void print_size(const judge_report *report) {
    const judge_input *input = &report->failure.input;
    size_t cells = judge_input_cells(input);
    if (cells < report->first_cells) {
        printf(_("Shrunk from %zu cells to %zu.\n"), report->first_cells, cells);
    }
    if (!report->smallest) {
        puts(_("A smaller input may fail too."));
    } else if (cells == judge_cells(input->cases[0].problem->min)) {
        puts(_("This is the smallest size: no valid input has fewer cells."));
    } else {
        puts(_("This is the smallest size that fails: every input with fewer cells passed."));
    }
}

static void print_failure(const judge_report *report) {
    const judge_trial *failure = &report->failure;
    judge_text expected = {0};
    judge_text diagnosis = {0};
    judge_output_write(&failure->input, &expected);
    judge_describe(failure, report->limits, report->mistakes, &diagnosis);
    if (report->stage) {
        print_size(report);
    }
    cli_judge_print_block(_("Input"), &failure->text, INPUT_LINES);
    cli_judge_print_block(_("Expected"), &expected, OUTPUT_LINES);
    cli_judge_print_block(_("Your output"), &failure->output, OUTPUT_LINES);
    if (failure->errors.size > 0) {
        cli_judge_print_block(_("Your standard error"), &failure->errors, OUTPUT_LINES);
    }
    print_presses(&failure->input);
    if (failure->verdict == JUDGE_WA && report->mistakes >> JUDGE_FIRST_CAUSE == 0) {
        judge_text_print(
            &diagnosis, "%s%s", diagnosis.size > 0 ? "\n" : "",
            report->diagnosis_cut_short
                ? _("The program is too slow for enough runs to tell its mistake. Try a larger "
                    "--budget.")
                : _("Its answers match none of the mistakes that the judge knows. Follow "
                    "your program by hand on the input above."));
    }
    if (diagnosis.size > 0) {
        printf("\n%s\n", _("Diagnosis"));
        cli_print_prose(diagnosis.data, 0, CLI_JUDGE_INDENT);
    }
    judge_text_free(&expected);
    judge_text_free(&diagnosis);
}

static void print_passed(uint64_t count, const judge_stage_info *stage) {
    if (count > 0) {
        printf("%8llu  %s\n", (unsigned long long)count, _(stage->label));
    }
}

static void print_coverage(const judge_report *report) {
    unsigned long long passes = judge_report_passes(report);
    if (report->stage && !judge_report_is_thorough(report)) {
        printf(P_("Only %llu input was run, too few to trust. Try a larger --budget.\n",
                  "Only %llu inputs were run, too few to trust. Try a larger --budget.\n", passes),
               passes);
    }
    print_passed(report->passed_known, &judge_known_stage);
    for (size_t stage = 0; stage < JUDGE_STAGES; stage++) {
        print_passed(report->passed[stage], &judge_stage_table[stage]);
    }
    printf(_("At most %.3f s of %g s, and %llu MB of %llu MB.\n"), report->slowest,
           report->limits.seconds,
           (unsigned long long)(report->peak_bytes + JUDGE_MEGABYTE - 1) / JUDGE_MEGABYTE,
           (unsigned long long)report->limits.megabytes);
}

/* In a form that is safe to paste into a shell. */
static char *quote(const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@";
    if (word[strspn(word, plain)] == '\0') {
        return judge_format("%s", word);
    }
    judge_text text = {0};
    judge_text_put(&text, "'");
    for (; *word; word++) {
        judge_text_add(&text, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    }
    judge_text_put(&text, "'");
    return text.data;
}

static void print_saved(const char *saved) {
    char *path = quote(saved);
    char *line = judge_format(_("The input is saved. To try it again, add: --replay %s"), path);
    cli_print_text(line);
    putchar('\n');
    free(line);
    free(path);
}

void cli_judge_print_report(const judge_request *request, const judge_report *report,
                            const char *saved) {
    static const char *const meanings[] = {
        N_("accepted"),
        N_("wrong answer"),
        N_("time limit exceeded"),
        N_("memory limit exceeded"),
        N_("output limit exceeded"),
        N_("runtime error"),
        N_("compile error"),
    };
    if (report->interrupted && report->verdict == JUDGE_AC) {
        puts(_("Stopped, with no failure so far."));
    } else {
        printf("%s: %s\n", cli_judge_verdict(report->verdict), _(meanings[report->verdict]));
    }
    if (report->verdict == JUDGE_CE) {
        cli_judge_print_block(_("The compiler says"), &report->complaints, INPUT_LINES);
        return;
    }
    if (report->older_standard) {
        printf(_("It does not compile as C++20, so it was built as %s. Choose that on the site.\n"),
               report->older_standard);
    }
    if (report->verdict == JUDGE_AC) {
        print_coverage(report);
    } else {
        print_failure(report);
    }
    if (!request->replay) {
        fputs(report->verdict == JUDGE_AC ? "" : "\n", stdout);
        printf(_("Seed: %llu\n"), (unsigned long long)request->seed);
    }
    if (saved) {
        print_saved(saved);
    }
}
