#include "cli/explain/code.h"

#include "cli/explain/material.h"

#include <stdio.h>
#include <string.h>

enum { LIST_SIZE = 1024 };

static const struct {
    const char *name;
    const char *extension;
} languages[] = {{"c++", "cpp"}, {"java", "java"}, {"python", "py"}};

/* A problem has a program in every language, or in none. */
static bool has_programs(const judge_problem *problem) {
    return cli_lesson_program(problem->id, languages[0].extension) != NULL;
}

static const char *list_problems(char list[LIST_SIZE]) {
    const judge_problem *problem = NULL;
    *list = '\0';
    for (size_t i = 0; (problem = judge_problem_at(i)); i++) {
        size_t used = strlen(list);
        if (has_programs(problem)) {
            snprintf(list + used, LIST_SIZE - used, "%s%s", used ? ", " : "", problem->id);
        }
    }
    return list;
}

int cli_explain_code(const judge_problem *problem, const char *language) {
    char list[LIST_SIZE];
    if (!problem) {
        return cli_fail(_("--code prints the program of a contest problem, so it needs --problem "
                          "with one of: %s"),
                        list_problems(list));
    }
    if (!has_programs(problem)) {
        return cli_fail(_("there is no program for %s; there are programs for: %s"), problem->id,
                        list_problems(list));
    }
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++) {
        if (strcasecmp(language, languages[i].name) == 0 ||
            strcasecmp(language, languages[i].extension) == 0) {
            cli_print_lesson_program(cli_lesson_program(problem->id, languages[i].extension));
            return CLI_ANSWERED;
        }
    }
    return cli_fail(_("there is no program in '%s': use c++, java or python"), language);
}

void cli_offer_code(const judge_problem *problem) {
    if (has_programs(problem)) {
        printf("\n%s\n   lightsout explain --problem %s --code python\n",
               _("For a whole program in c++, java or python:"), problem->id);
    }
}
