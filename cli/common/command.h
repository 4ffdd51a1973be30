/* What a command is, and how it reads its arguments and reports a failure. */
#ifndef CLI_COMMON_COMMAND_H
#define CLI_COMMON_COMMAND_H

#include "i18n/translate.h"
#include "lightsout.h"

#include <jansson.h>

enum { CLI_ANSWERED = 0, CLI_NO = 1, CLI_FAILED = 2, CLI_STOPPED = 3 };

/* An option, declared once for parsing and for help. Lists end with {0}. */
typedef struct {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* such as "FILE"; NULL for a switch */
    const char *help;  /* marked with N_ */
} cli_option;

typedef struct cli_command cli_command;

enum { CLI_MAX_GROUPS = 6, CLI_MAX_OPTIONS = 48 };

typedef struct {
    const cli_command *command;
    char **operands; /* the words that are not options, before any `--` */
    size_t operand_count;
    char **trailing;        /* the words after `--`, ending with NULL; NULL unless takes_trailing */
    lightsout_error *error; /* translates; use it for every call */
    const cli_option *options[CLI_MAX_OPTIONS];
    const char *values[CLI_MAX_OPTIONS];
    size_t option_count;
} cli_args;

/* Every command also takes --json, --lang and --help. */
struct cli_command {
    const char *name;
    const char *usage;   /* what follows the name, such as "[FILE]" */
    const char *summary; /* one line, marked with N_ */
    const char *details; /* more help, marked with N_, or NULL */
    const cli_option *options[CLI_MAX_GROUPS];
    size_t min_operands;
    size_t max_operands;
    bool takes_trailing; /* else the words after `--` are operands */
    int usage_code; /* the exit code for bad usage, where a convention gives 2 another meaning */
    int (*run)(const cli_args *args);
    const cli_command *const *subcommands; /* in place of `run`; ends with NULL */
};

/* An option's value, "1" for a switch, or NULL where it was not given. */
const char *cli_value(const cli_args *args, const char *name);
bool cli_given(const cli_args *args, const char *name);
/* Operand `index`, or NULL. */
const char *cli_operand(const cli_args *args, size_t index);
/* These leave `value` alone where the option is absent, and complain and give false if it is bad.
 */
bool cli_number(const cli_args *args, const char *name, uint64_t min, uint64_t max,
                uint64_t *value);
bool cli_seconds(const cli_args *args, const char *name, double *value);
/* Complains and gives true where both options were given. */
bool cli_clash(const cli_args *args, const char *name, const char *other);

/* These print one line on standard error, with control characters made harmless, and return
 * CLI_FAILED. The format is already translated. `path` (or NULL) is the file at fault. */
int cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
int cli_fail_with(const char *path, const lightsout_error *error);
int cli_out_of_memory(void);
/* Prints and releases `object`, and gives `code`. NULL means that memory ran out. */
int cli_print_json(json_t *object, int code);
/* Prints users' text on standard output, with control characters made harmless. */
void cli_print_text(const char *text);

#endif
