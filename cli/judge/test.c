/* `judge test`. */
#include "cli/common/solver.h"
#include "cli/judge/report.h"
#include "judge/system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_BUDGET = 30, MAX_WORKERS = 200, MAX_MEGABYTES = 1 << 20, FRESH_SEEDS = 1000000 };

static void show_progress(void *user, const char *activity, uint64_t runs) {
    double *shown = user;
    if (judge_now() - *shown >= 0.1) {
        *shown = judge_now();
        fprintf(stderr, "\r%8llu  %s\033[K", (unsigned long long)runs, activity);
        fflush(stderr);
    }
}

static bool choose_stage(const char *name, judge_stage *stage) {
    for (*stage = JUDGE_EXHAUSTIVE; *stage < JUDGE_STAGES; ++*stage) {
        if (name && strcmp(name, judge_stage_table[*stage].name) == 0) {
            return true;
        }
    }
    if (name) {
        cli_fail(_("unknown stage '%s': use exhaustive, several, edge, random or largest"), name);
    }
    return !name;
}

static bool choose_submission(const cli_args *args, judge_submission *submission) {
    const char *form = cli_value(args, "as");
    bool has_command = args->trailing && args->trailing[0];
    submission->source = cli_operand(args, 1);
    submission->command = args->trailing;
    if (has_command == (submission->source != NULL)) {
        cli_fail("%s", _("give either a source file, or a command after '--'"));
        return false;
    }
    if (form && (has_command || (strcmp(form, "function") != 0 && strcmp(form, "program") != 0))) {
        cli_fail("%s", _("--as needs a source file, and the word function or program"));
        return false;
    }
    submission->form = !form                           ? JUDGE_DETECT_FORM
                       : strcmp(form, "function") == 0 ? JUDGE_BARE_FUNCTION
                                                       : JUDGE_WHOLE_PROGRAM;
    return cli_number(args, "memory-limit", 1, MAX_MEGABYTES, &submission->limits.megabytes);
}

static bool positive_seconds(const cli_args *args, const char *name, double *seconds) {
    if (!cli_seconds(args, name, seconds)) {
        return false;
    }
    if (cli_given(args, name) && *seconds <= 0) {
        cli_fail(_("--%s must be more than 0"), name);
        return false;
    }
    return true;
}

static bool read_request(const cli_args *args, judge_request *request) {
    uint64_t workers = 0;
    request->budget = DEFAULT_BUDGET;
    request->seed = (uint64_t)(judge_now() * 1e9) % FRESH_SEEDS;
    request->problem = cli_judge_problem(args);
    bool read = request->problem && choose_submission(args, &request->submission) &&
                positive_seconds(args, "budget", &request->budget) &&
                positive_seconds(args, "time-limit", &request->submission.limits.seconds) &&
                cli_number(args, "seed", 0, INT64_MAX, &request->seed) &&
                cli_number(args, "runs", 1, UINT32_MAX, &request->max_runs) &&
                cli_number(args, "threads", 1, MAX_WORKERS, &workers) &&
                choose_stage(cli_value(args, "stage"), &request->only_stage);
    request->workers = (size_t)workers;
    return read;
}

/* A file in the exact format is given to the program as it is, and any other is tidied first. */
static bool load_replay(const cli_args *args, const judge_problem *problem, judge_trial *trial) {
    const char *path = cli_value(args, "replay");
    if (cli_judge_load(args, problem, path, false, &trial->input, &trial->text) != LIGHTSOUT_OK) {
        cli_fail_with(path, args->error);
        return false;
    }
    judge_input exact;
    if (judge_input_read(problem, trial->text.data, trial->text.size, true, &exact, args->error) !=
        LIGHTSOUT_OK) {
        judge_text_free(&trial->text);
    }
    judge_input_free(&exact);
    if (trial->input.count == 0) {
        cli_fail_with(path, args->error);
    }
    return trial->input.count > 0;
}

/* The name comes from the contents, so no earlier failure is ever replaced by a different one. */
static char *save_failure(const cli_args *args, const judge_problem *problem,
                          const judge_trial *failure) {
    const char *given = cli_value(args, "save");
    const char *folder = given && *given ? given : "failures";
    uint64_t hash = judge_hash(judge_text_string(&failure->text));
    char *name = judge_format("%s-%08x", problem->id, (unsigned)(hash ^ hash >> 32));
    char *path = cli_judge_save(args, folder, name, "out", &failure->input, true)
                     ? judge_format("%s/%s.in", folder, name)
                     : NULL;
    free(name);
    return path;
}

static int conclude(const cli_args *args, const judge_request *request,
                    const judge_report *report) {
    if (report->verdict == JUDGE_AC && report->runs == 0 && !report->interrupted) {
        return cli_fail(_("%s has no inputs in that stage; choose another"), request->problem->id);
    }
    bool saves = report->failure.input.count > 0 && !request->replay && !cli_given(args, "no-save");
    char *saved = saves ? save_failure(args, request->problem, &report->failure) : NULL;
    int code = saves && !saved && cli_given(args, "save") ? CLI_FAILED
               : report->verdict != JUDGE_AC              ? CLI_NO
               : report->interrupted                      ? CLI_STOPPED
                                                          : CLI_ANSWERED;
    if (cli_given(args, "json")) {
        code = cli_print_json(cli_judge_report_json(request, report, saved), code);
    } else {
        cli_judge_print_report(request, report, saved);
    }
    free(saved);
    return code;
}

static int hunt(const cli_args *args, judge_request *request) {
    double shown = 0;
    bool shows_progress = cli_can_show_progress();
    request->progress = shows_progress ? show_progress : NULL;
    request->user = &shown;
    judge_report report;
    lightsout_status status = judge_hunt(request, &report, args->error);
    fputs(shows_progress ? "\r\033[K" : "", stderr);
    fflush(stderr);
    int code = status == LIGHTSOUT_OK ? conclude(args, request, &report)
                                      : cli_fail_with(request->submission.source, args->error);
    judge_report_free(&report);
    return code;
}

static int run_test(const cli_args *args) {
    judge_trial replay = {0};
    judge_request request = {.replay = cli_given(args, "replay") ? &replay : NULL};
    bool ready = read_request(args, &request) &&
                 (!request.replay || load_replay(args, request.problem, &replay));
    int code = ready ? hunt(args, &request) : CLI_FAILED;
    judge_trial_free(&replay);
    return code;
}

static const cli_option options[] = {
    {"budget", 0, "SECONDS", N_("how long to test, after compiling (default 30)")},
    {"seed", 0, "S", N_("the same seed gives the same inputs (default: a fresh one)")},
    {"replay", 0, "FILE", N_("test this one input")},
    {"save", 0, "FOLDER", N_("where to save a failing input (default: failures)")},
    {"no-save", 0, NULL, N_("do not save a failing input")},
    {"stage", 0, "exhaustive|several|edge|random|largest", N_("run only this stage")},
    {"runs", 0, "N", N_("at most N inputs a stage")},
    {"time-limit", 0, "S", N_("CPU seconds for one run, in place of the problem's")},
    {"memory-limit", 0, "MB", N_("memory for one run, in place of the problem's")},
    {"threads", 0, "N", N_("run N inputs at a time (default: all cores)")},
    {"as", 0, "function|program", N_("take the source as a bare function, or as a whole program")},
    {0},
};

const cli_command cli_judge_test_command = {
    .name = "test",
    .usage = "ID SOURCE | ID -- COMMAND...",
    .summary = N_("Find a small input that your program gets wrong, and say why"),
    .details = N_("SOURCE is C, C++, Java, Python, JavaScript, Rust or Go.\n"
                  "This is no sandbox: the program runs with your rights. Test only code that you "
                  "trust."),
    .options = {options},
    .min_operands = 1,
    .max_operands = 2,
    .takes_trailing = true,
    .run = run_test,
};
