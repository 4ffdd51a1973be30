/* The languages: how each is compiled and run, and how much extra time and memory it gets. */
#ifndef JUDGE_RUN_LANGUAGE_H
#define JUDGE_RUN_LANGUAGE_H

#include "judge/problems/problem.h"
#include "judge/system/system.h"

typedef enum {
    JUDGE_C,
    JUDGE_CPP,
    JUDGE_JAVA,
    JUDGE_PYTHON,
    JUDGE_JAVASCRIPT,
    JUDGE_RUST,
    JUDGE_GO,
    JUDGE_LANGUAGES
} judge_language_id;

enum { JUDGE_MAX_WORDS = 15 };

/* In a command, @source, @class, @heap, @program, @python, @stack and @standard stand for those
 * things. */
typedef const char *const judge_words[JUDGE_MAX_WORDS];

typedef struct {
    const char *name, *text; /* @function in the text stands for the function's name */
} judge_driver_file;

typedef struct {
    judge_language_id id;
    const char *name;
    const char *package; /* Debian's */
    const char *extensions[5];
    const char *runners[3]; /* how commands that get the allowance begin */
    struct {
        const char *option, *name;
    } standards[4]; /* tried in turn */
    judge_words compile, run;
    /* A limit is multiplied by the factor (0 is 1), and then the extra is added. */
    unsigned time_factor, extra_seconds, memory_factor, extra_megabytes;
    /* For a bare function. Commands that are left empty are as above. */
    judge_driver_file driver[2];
    judge_words compile_bare, run_bare;
} judge_language;

/* Each gives NULL where there is none. */
const judge_language *judge_language_of_file(const char *path);
const judge_language *judge_language_of_command(const char *command);
/* `language` may be NULL. */
judge_limits judge_limits_for(const judge_problem *problem, const judge_language *language);

#endif
