#include "judge/run/program.h"

#include "i18n/translate.h"
#include "io/failure.h"
#include "io/file.h"
#include "io/system/system.h"
#include "judge/base/utf8.h"
#include "judge/run/source.h"
#include "judge/system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COMPLAINTS = 1 << 14, JAVA_OVERHEAD_MEGABYTES = 64 };

static const judge_limits compiler_limits = {.seconds = 120, .megabytes = 4096};

/* What the words of a language's commands stand for. */
typedef struct {
    char *source, *class_name, *heap;
    const char *standard;
    judge_tools tools;
} bindings;

/* NULL for a word that is left out. */
static const char *meaning(const char *word, const bindings *bound) {
    judge_tools tools = bound->tools;
    const char *const meanings[][2] = {{"@source", bound->source},    {"@class", bound->class_name},
                                       {"@heap", bound->heap},        {"@program", tools.program},
                                       {"@python", tools.python},     {"@stack", tools.deep_stack},
                                       {"@standard", bound->standard}};
    for (size_t i = 0; i < JUDGE_COUNT(meanings); i++) {
        if (strcmp(word, meanings[i][0]) == 0) {
            return meanings[i][1];
        }
    }
    return word;
}

static char **expand(const char *const *pattern, size_t count, const bindings *bound) {
    char **words = judge_zeroed(count + 1, sizeof(char *));
    for (size_t i = 0, kept = 0; i < count && pattern[i]; i++) {
        const char *word = bound ? meaning(pattern[i], bound) : pattern[i];
        if (word) {
            words[kept++] = judge_format("%s", word);
        }
    }
    return words;
}

static void free_words(char **words) {
    for (size_t i = 0; words && words[i]; i++) {
        free(words[i]);
    }
    free(words);
}

static lightsout_status save(const char *folder, const char *name, const judge_text *text,
                             lightsout_error *error) {
    char *path = judge_format("%s/%s", folder, name);
    lightsout_status status = judge_text_save(text, path, error);
    free(path);
    return status;
}

static lightsout_status save_driver(const judge_program *program, const char *function,
                                    lightsout_error *error) {
    static const char mark[] = "@function";
    lightsout_status status = LIGHTSOUT_OK;
    const judge_driver_file *files = program->language->driver;
    for (size_t i = 0; status == LIGHTSOUT_OK && i < 2 && files[i].name; i++) {
        judge_text text = {0};
        const char *rest = files[i].text;
        for (const char *at = strstr(rest, mark); at; at = strstr(rest, mark)) {
            judge_text_print(&text, "%.*s%s", (int)(at - rest), rest, function);
            rest = at + strlen(mark);
        }
        judge_text_put(&text, rest);
        status = save(program->command.folder, files[i].name, &text, error);
        judge_text_free(&text);
    }
    return status;
}

/* The copy keeps its line numbers. Comments in an older encoding would stop the compiler. */
static lightsout_status copy_java(const judge_program *program, judge_text *source, bindings *bound,
                                  lightsout_error *error) {
    judge_java_names names = judge_source_java(source);
    judge_text copy = {0};
    if (program->is_bare) {
        judge_text_put(&copy, "import java.util.*; import java.util.function.*; "
                              "import java.util.stream.*; import java.math.*; ");
    }
    judge_add_as_utf8(&copy, source);
    uint64_t megabytes = program->command.limits.megabytes;
    bound->source = judge_format("%s.java", names.public_class);
    bound->class_name = judge_format("%s", program->is_bare ? "LightsoutDriver" : names.main_class);
    bound->heap = judge_format(
        "-Xmx%zum", judge_max(megabytes - judge_min(megabytes, JAVA_OVERHEAD_MEGABYTES), 16));
    lightsout_status status = save(program->command.folder, bound->source, &copy, error);
    judge_text_free(&copy);
    free(names.public_class);
    free(names.main_class);
    return status;
}

/* Most sources are compiled where they are, beside their own headers and modules. Java and Go are
 * particular about file names, and Node.js about the package that a file lies in. */
static lightsout_status place_source(const judge_program *program, const char *path,
                                     judge_text *source, bindings *bound, lightsout_error *error) {
    judge_language_id id = program->language->id;
    if (id == JUDGE_JAVA) {
        return copy_java(program, source, bound, error);
    }
    if (id == JUDGE_GO || id == JUDGE_JAVASCRIPT) {
        bool is_module = io_has_extension(path, ".mjs");
        bound->source = judge_format("main.%s", id == JUDGE_GO ? "go" : is_module ? "mjs" : "cjs");
        return save(program->command.folder, bound->source, source, error);
    }
    bound->source = io_os_resolve(path);
    return bound->source ? LIGHTSOUT_OK : IO_FAIL(error, LIGHTSOUT_ERROR_IO, "%s", strerror(errno));
}

lightsout_status judge_program_unstarted(const char *command, const judge_language *language,
                                         int code, lightsout_error *error) {
    if (language && code == ENOENT) {
        return IO_FAIL(
            error, LIGHTSOUT_ERROR_IO,
            "%s needs '%s', which is not on the path; install it (on Debian, the package "
            "%s)",
            language->name, command, language->package);
    }
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO, "cannot run '%s': %s", command, strerror(code));
}

static lightsout_status run_compiler(judge_keeper *keeper, judge_run *run, lightsout_error *error) {
    lightsout_status status = judge_keeper_start(keeper, &(judge_text){0}, error);
    while (status == LIGHTSOUT_OK && !judge_keeper_has_ended(keeper)) {
        judge_keeper_wait(&keeper, 1);
        status = judge_interrupted() ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
    }
    return status == LIGHTSOUT_OK ? judge_keeper_finish(keeper, run, error) : status;
}

static lightsout_status compile(judge_program *program, char **words, lightsout_error *error) {
    judge_command command = {words, program->command.folder, compiler_limits};
    judge_keeper *keeper = NULL;
    judge_run run = {0};
    lightsout_status status = judge_keeper_open(&keeper, &command, error);
    status = status == LIGHTSOUT_OK ? run_compiler(keeper, &run, error) : status;
    if (status == LIGHTSOUT_OK && run.ending == JUDGE_UNSTARTED) {
        status = judge_program_unstarted(words[0], program->language, run.code, error);
    }
    program->compiled = status == LIGHTSOUT_OK && run.ending == JUDGE_EXITED && run.code == 0;
    if (status == LIGHTSOUT_OK && !program->compiled && program->complaints.size == 0) {
        judge_keeper_read(keeper, 1, MAX_COMPLAINTS, false, &program->complaints);
        judge_keeper_read(keeper, 2, MAX_COMPLAINTS, false, &program->complaints);
        if (run.ending != JUDGE_EXITED) {
            judge_text_print(&program->complaints, "%s\n", _("The compiler did not finish."));
        }
    }
    judge_keeper_close(keeper);
    return status;
}

static lightsout_status load_source(const char *path, judge_text *source, lightsout_error *error) {
    io_contents contents;
    lightsout_status status = io_read_file(path, &contents, error);
    if (status == LIGHTSOUT_OK) {
        judge_text decoded = {0};
        const char *data = contents.data;
        size_t size = contents.size;
        judge_decode(&data, &size, &decoded);
        judge_text_add(source, data, size);
        judge_text_free(&decoded);
        io_contents_release(&contents);
    }
    return status;
}

static lightsout_status choose_form(judge_program *program, const judge_problem *problem,
                                    judge_form form, const judge_text *source,
                                    lightsout_error *error) {
    const judge_language *language = program->language;
    bool can_be_bare = problem->function && language->driver[0].name;
    if (form == JUDGE_BARE_FUNCTION && !can_be_bare) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a bare function needs a Programmers or LeetCode problem, and Python, Java "
                       "or C++");
    }
    program->is_bare =
        form == JUDGE_BARE_FUNCTION ||
        (form == JUDGE_DETECT_FORM && can_be_bare &&
         judge_source_is_bare(source, language->id == JUDGE_PYTHON, problem->function));
    return LIGHTSOUT_OK;
}

static char **choose_words(const judge_program *program, const judge_words usual,
                           const judge_words bare, const bindings *bound) {
    return expand(program->is_bare && bare[0] ? bare : usual, JUDGE_MAX_WORDS, bound);
}

/* The complaints are those under the first. */
static lightsout_status compile_any_standard(judge_program *program, bindings *bound,
                                             lightsout_error *error) {
    const judge_language *language = program->language;
    for (size_t i = 0;; i++) {
        bound->standard = language->standards[i].option;
        char **words = choose_words(program, language->compile, language->compile_bare, bound);
        lightsout_status status = compile(program, words, error);
        free_words(words);
        program->older_standard = program->compiled && i > 0 ? language->standards[i].name : NULL;
        if (status != LIGHTSOUT_OK || program->compiled || !language->standards[i + 1].option) {
            return status;
        }
    }
}

static void point_at_odd_character(judge_program *program, const judge_text *source) {
    judge_text all = {0};
    judge_source_point_at_odd_character(source, program->language->id == JUDGE_PYTHON, &all);
    judge_text_add(&all, judge_text_string(&program->complaints), program->complaints.size);
    judge_text_free(&program->complaints);
    program->complaints = all;
}

static lightsout_status prepare_source(judge_program *program, const judge_problem *problem,
                                       const judge_submission *submission, lightsout_error *error) {
    const judge_language *language = program->language;
    judge_text source = {0};
    bindings bound = {.tools = judge_local_tools()};
    lightsout_status status = load_source(submission->source, &source, error);
    if (status == LIGHTSOUT_OK) {
        status = choose_form(program, problem, submission->form, &source, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = judge_scratch_open(&program->command.folder, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = place_source(program, submission->source, &source, &bound, error);
    }
    if (status == LIGHTSOUT_OK && program->is_bare) {
        status = save_driver(program, problem->function, error);
    }
    if (status == LIGHTSOUT_OK) {
        program->command.words = choose_words(program, language->run, language->run_bare, &bound);
        status = compile_any_standard(program, &bound, error);
    }
    if (status == LIGHTSOUT_OK && !program->compiled) {
        point_at_odd_character(program, &source);
    }
    judge_text_free(&source);
    free(bound.source);
    free(bound.class_name);
    free(bound.heap);
    return status;
}

lightsout_status judge_program_prepare(judge_program *program, const judge_problem *problem,
                                       const judge_submission *submission, lightsout_error *error) {
    *program = (judge_program){.problem = problem,
                               .language = submission->source
                                               ? judge_language_of_file(submission->source)
                                               : judge_language_of_command(submission->command[0])};
    judge_limits usual = judge_limits_for(problem, program->language);
    judge_limits given = submission->limits;
    program->command.limits = (judge_limits){given.seconds > 0 ? given.seconds : usual.seconds,
                                             given.megabytes ? given.megabytes : usual.megabytes};
    if (!submission->source) {
        size_t count = 0;
        while (submission->command[count]) {
            count++;
        }
        program->command.words = expand((const char *const *)submission->command, count, NULL);
        program->compiled = true;
        return LIGHTSOUT_OK;
    }
    if (!program->language) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "a source file ends in .c, .cpp, .java, .py, .js, .rs or .go; put any other "
                       "program after '--'");
    }
    return prepare_source(program, problem, submission, error);
}

void judge_program_free(judge_program *program) {
    free_words(program->command.words);
    judge_text_free(&program->complaints);
    judge_scratch_remove();
    *program = (judge_program){0};
}
