/* `judge check`: an output checker for other tools to call. */
#include "cli/judge/judge.h"
#include "io/file.h"
#include "io/system/system.h"
#include "judge/base/utf8.h"

#include <stdlib.h>

enum { CHECKER_FAULT = 3, KATTIS_RIGHT = 42, KATTIS_WRONG = 43, MOST_WORDS = 64 };

typedef struct {
    const char *input, *output, *answer;
    const char *report; /* a file for the verdict's line; or NULL */
    bool kattis;
} files;

/* False, after complaining, if the file cannot be read. */
static bool mark_file(const cli_args *args, const judge_input *solved, const char *path,
                      judge_mark *mark, judge_text *why) {
    io_contents contents;
    if (io_read_file(path, &contents, args->error) != LIGHTSOUT_OK) {
        cli_fail_with(path, args->error);
        return false;
    }
    judge_text decoded = {0};
    const char *data = contents.size > 0 ? contents.data : "";
    size_t size = contents.size;
    judge_decode(&data, &size, &decoded);
    *mark = judge_output_check(solved, data, size, why);
    judge_text_free(&decoded);
    io_contents_release(&contents);
    return true;
}

static bool answer_is_right(const cli_args *args, const judge_input *solved, const char *path) {
    judge_text why = {0};
    judge_mark mark = JUDGE_WRONG;
    if (mark_file(args, solved, path, &mark, &why) && mark != JUDGE_RIGHT) {
        cli_fail(_("%s: the answer file is itself wrong: %s"), path, judge_text_string(&why));
    }
    judge_text_free(&why);
    return mark == JUDGE_RIGHT;
}

static bool leave_report(const cli_args *args, const files *paths, const judge_text *line) {
    if (io_is_same_file(paths->input, paths->report) ||
        io_is_same_file(paths->output, paths->report) ||
        io_is_same_file(paths->answer, paths->report)) {
        cli_fail(_("%s: this file is an input, and the report would write over it"), paths->report);
        return false;
    }
    bool saved = judge_text_save(line, paths->report, args->error) == LIGHTSOUT_OK;
    if (!saved) {
        cli_fail_with(paths->report, args->error);
    }
    return saved;
}

/* To testlib, a program that wrote no file has given an output of the wrong form. */
static bool mark_output(const cli_args *args, const judge_input *solved, const char *path,
                        judge_mark *mark, judge_text *why) {
    if (io_is_standard_input(path) || io_os_kind(path) != IO_ABSENT) {
        return mark_file(args, solved, path, mark, why);
    }
    *mark = JUDGE_MALFORMED;
    judge_text_put(why, _("there is no output file"));
    return true;
}

static int report(const cli_args *args, const judge_problem *problem, const files *paths,
                  judge_mark mark, const judge_text *why) {
    /* Tools match testlib's words, so they are not translated. */
    static const char *const words[] = {"ok", "wrong answer: ", "wrong output format: "};
    static const char *const verdicts[] = {"AC", "WA", "PE"};
    int code = !paths->kattis ? (int)mark : mark == JUDGE_RIGHT ? KATTIS_RIGHT : KATTIS_WRONG;
    judge_text line = {0};
    judge_text_print(&line, "%s%s\n", words[mark], judge_text_string(why));
    if (paths->report && !leave_report(args, paths, &line)) {
        code = CHECKER_FAULT;
    } else if (cli_given(args, "json")) {
        json_t *object = cli_judge_json(problem);
        json_object_update_new(
            object, json_pack("{s:s, s:s?}", "verdict", verdicts[mark], "reason", why->data));
        code = cli_print_json(object, code);
    } else {
        fputs(judge_text_string(&line), stderr);
    }
    judge_text_free(&line);
    return code;
}

static int check(const cli_args *args, const judge_problem *problem, const files *paths) {
    judge_input input;
    judge_text why = {0};
    judge_mark mark = JUDGE_WRONG;
    int code = CHECKER_FAULT;
    if (cli_judge_load(args, problem, paths->input, false, &input, NULL) != LIGHTSOUT_OK) {
        cli_fail_with(paths->input, args->error);
    } else if ((!paths->answer || answer_is_right(args, &input, paths->answer)) &&
               mark_output(args, &input, paths->output, &mark, &why)) {
        code = report(args, problem, paths, mark, &why);
    }
    judge_text_free(&why);
    judge_input_free(&input);
    return code;
}

static int run_check(const cli_args *args) {
    const char *last = cli_operand(args, 3);
    bool kattis = last && io_os_kind(last) == IO_FOLDER;
    const judge_problem *problem = cli_judge_problem(args);
    /* Kattis passes on flags such as case_sensitive. The problem's own rules hold all the same. */
    if (!kattis && cli_operand(args, 5)) {
        cli_fail(_("%s: there is no such feedback folder"), last);
        return CHECKER_FAULT;
    }
    char *feedback = kattis ? judge_format("%s/judgemessage.txt", last) : NULL;
    files paths = {.input = cli_operand(args, 1),
                   .output = kattis ? "-" : cli_operand(args, 2),
                   .answer = kattis ? cli_operand(args, 2) : last,
                   .report = kattis ? feedback : cli_operand(args, 4),
                   .kattis = kattis};
    int code = problem ? check(args, problem, &paths) : CHECKER_FAULT;
    free(feedback);
    return code;
}

const cli_command cli_judge_check_command = {
    .name = "check",
    .usage = "ID INPUT OUTPUT [ANSWER [REPORT]]",
    .summary = N_("Check an output, as a testlib or a Kattis checker"),
    .details = N_("testlib and oj: ID INPUT OUTPUT ANSWER. Exit 0 right, 1 wrong, 2 wrong form.\n"
                  "Kattis: ID INPUT ANSWER FEEDBACK_FOLDER < OUTPUT. Exit 42 right, 43 wrong.\n"
                  "Exit 3 means that the input, the answer file or the call is at fault."),
    .min_operands = 3,
    .max_operands = MOST_WORDS,
    .usage_code = CHECKER_FAULT,
    .run = run_check,
};
