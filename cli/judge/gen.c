/* `judge gen`, and the saving of a test. */
#include "cli/judge/judge.h"
#include "io/file.h"
#include "io/system/system.h"
#include "judge/make/stages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TESTS = 30, MAX_TESTS = 9999 };

typedef struct {
    const char *name;
    const char *sample_folder, *secret_folder, *answer_extension;
} layout;

static const layout layouts[] = {
    {"oj", "test", "test", "out"},
    {"kattis", "data/sample", "data/secret", "ans"},
};

static bool make_folders(const char *folder) {
    char *path = judge_format("%s/", folder);
    bool made = true;
    for (char *end = path + 1; made && *end; end++) {
        char next = end[1];
        end[1] = '\0';
        bool ends_folder = io_os_base_name(path) == end + 1;
        if (ends_folder && !(made = io_os_make_folder(path))) {
            cli_fail(_("%s: cannot make this folder: %s"), folder, strerror(errno));
        }
        end[1] = next;
    }
    free(path);
    return made;
}

static bool would_lose(const char *path, const judge_text *text) {
    io_contents old;
    if (io_read_file(path, &old, NULL) != LIGHTSOUT_OK) {
        return io_os_kind(path) != IO_ABSENT;
    }
    bool differs = old.size != text->size || memcmp(old.data, text->data, old.size) != 0;
    io_contents_release(&old);
    return differs;
}

bool cli_judge_save(const cli_args *args, const char *folder, const char *name,
                    const char *answer_extension, const judge_input *solved, bool force) {
    char *paths[] = {judge_format("%s/%s.in", folder, name),
                     judge_format("%s/%s.%s", folder, name, answer_extension)};
    judge_text texts[2] = {{0}};
    judge_input_write(solved, &texts[0]);
    judge_output_write(solved, &texts[1]);
    bool saved = make_folders(folder);
    for (size_t i = 0; saved && !force && i < 2; i++) {
        saved = !would_lose(paths[i], &texts[i]);
        if (!saved) {
            cli_fail(_("%s is there already; choose another folder, or replace it with --force"),
                     paths[i]);
        }
    }
    for (size_t i = 0; i < 2; i++) {
        if (saved && judge_text_save(&texts[i], paths[i], args->error) != LIGHTSOUT_OK) {
            cli_fail_with(paths[i], args->error);
            saved = false;
        }
        judge_text_free(&texts[i]);
        free(paths[i]);
    }
    return saved;
}

typedef struct {
    const cli_args *args;
    const layout *layout;
    const char *root;
    uint64_t count;
    judge_plan plan;
    judge_engine engine;
} test_set;

/* Test 0 is the sample. */
static bool write_test(const test_set *set, size_t number) {
    const cli_args *args = set->args;
    judge_input input = {0};
    judge_stage stage = JUDGE_RANDOM;
    lightsout_status status = number == 0 ? judge_example(set->plan.problem, &set->engine, &input)
                                          : judge_plan_test(&set->plan, &set->engine, number - 1,
                                                            set->count - 1, &input, &stage);
    char *folder = judge_format(
        "%s/%s", set->root, number == 0 ? set->layout->sample_folder : set->layout->secret_folder);
    char *name = judge_format("%0*zu-%s", set->count > 100 ? 4 : 2, number,
                              number == 0 ? "sample" : judge_stage_table[stage].name);
    bool written =
        status == LIGHTSOUT_OK && cli_judge_save(args, folder, name, set->layout->answer_extension,
                                                 &input, cli_given(args, "force"));
    if (status != LIGHTSOUT_OK) {
        cli_fail_with(NULL, args->error);
    }
    free(folder);
    free(name);
    judge_input_free(&input);
    return written;
}

static int report(const test_set *set) {
    if (cli_given(set->args, "json")) {
        json_t *object = cli_judge_json(set->plan.problem);
        json_object_update_new(object, json_pack("{s:s, s:I, s:I}", "layout", set->layout->name,
                                                 "tests", (json_int_t)set->count, "seed",
                                                 (json_int_t)set->plan.seed));
        return cli_print_json(object, CLI_ANSWERED);
    }
    char *line =
        judge_format(P_("Wrote %llu test under %s, from seed %llu.",
                        "Wrote %llu tests under %s, from seed %llu.", set->count),
                     (unsigned long long)set->count, set->root, (unsigned long long)set->plan.seed);
    cli_print_text(line);
    putchar('\n');
    free(line);
    return CLI_ANSWERED;
}

static const layout *choose_layout(const char *name) {
    for (size_t i = 0; i < JUDGE_COUNT(layouts); i++) {
        if (!name || strcasecmp(name, layouts[i].name) == 0) {
            return &layouts[i];
        }
    }
    cli_fail(_("unknown layout '%s': use oj or kattis"), name);
    return NULL;
}

static int run_gen(const cli_args *args) {
    const judge_problem *problem = cli_judge_problem(args);
    const char *root = cli_operand(args, 1);
    test_set set = {.args = args, .root = root && *root ? root : ".", .count = DEFAULT_TESTS};
    uint64_t seed = 1;
    set.layout = problem ? choose_layout(cli_value(args, "layout")) : NULL;
    if (!set.layout || !cli_number(args, "seed", 0, INT64_MAX, &seed) ||
        !cli_number(args, "tests", 1, MAX_TESTS, &set.count)) {
        return CLI_FAILED;
    }
    if (judge_plan_init(&set.plan, problem, seed, args->error) != LIGHTSOUT_OK ||
        judge_engine_open(&set.engine, args->error) != LIGHTSOUT_OK) {
        return cli_fail_with(NULL, args->error);
    }
    bool written = true;
    for (size_t number = 0; written && number < set.count; number++) {
        written = write_test(&set, number);
    }
    judge_engine_close(&set.engine);
    return written ? report(&set) : CLI_FAILED;
}

static const cli_option options[] = {
    {"layout", 0, "oj|kattis",
     N_("oj (default): test/NAME.in and .out; kattis: data/sample and data/secret")},
    {"seed", 0, "S", N_("the same seed gives the same tests (default 1)")},
    {"tests", 0, "N", N_("how many, with the sample (default 30)")},
    {"force", 0, NULL, N_("replace files that are there already")},
    {0},
};

const cli_command cli_judge_gen_command = {
    .name = "gen",
    .usage = "ID [FOLDER]",
    .summary = N_("Write a set of tests with their answers"),
    .options = {options},
    .min_operands = 1,
    .max_operands = 2,
    .run = run_gen,
};
