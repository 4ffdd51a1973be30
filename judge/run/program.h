/* The user's program, made ready to run. */
#ifndef JUDGE_RUN_PROGRAM_H
#define JUDGE_RUN_PROGRAM_H

#include "judge/run/language.h"

typedef enum { JUDGE_DETECT_FORM, JUDGE_WHOLE_PROGRAM, JUDGE_BARE_FUNCTION } judge_form;

typedef struct {
    const char *source; /* a file; or NULL, for `command` */
    char **command;
    judge_form form;
    judge_limits limits; /* where 0, the problem's with the language's allowance */
} judge_submission;

typedef struct {
    const judge_language *language; /* NULL for most commands */
    judge_command command;
    bool is_bare;
    bool compiled;
    const char *older_standard; /* its name, if the language's first did not compile it */
    const judge_problem *problem;
    judge_text complaints; /* the compiler's, if not `compiled` */
} judge_program;

/* Compiles in the scratch folder. A source that does not compile is no error here.
 * Free the program even after a failure. */
lightsout_status judge_program_prepare(judge_program *program, const judge_problem *problem,
                                       const judge_submission *submission, lightsout_error *error);
void judge_program_free(judge_program *program);
/* Says why `command` did not start, and what to install where it is `language`'s own. */
lightsout_status judge_program_unstarted(const char *command, const judge_language *language,
                                         int code, lightsout_error *error);

#endif
