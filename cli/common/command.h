/* What a command is, and how it reads its arguments. */
#ifndef CLI_COMMON_COMMAND_H
#define CLI_COMMON_COMMAND_H

#include "cli/common/messages.h"

/* An option, declared once for parsing and for help. Lists end with {0}. */
typedef struct {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* such as "FILE"; NULL for a switch */
    const char *help;  /* marked with N_ */
} cli_option;

typedef struct cli_command cli_command;

enum { CLI_MAX_GROUPS = 6, CLI_MAX_OPTIONS = 96 };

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

/* Every command also takes --json, --quiet, --lang and --help. */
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

/* The library's options but "each", which only some commands take. Empty until loaded. */
extern cli_option cli_puzzle_options[CLI_MAX_OPTIONS];
void cli_load_puzzle_options(void);

/* NULL where there is none of that name. */
const cli_command *cli_find_subcommand(const cli_command *parent, const char *name);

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
/* Whether `text` is N or A..B, from `min` to `max` and not falling. It never complains. */
bool cli_parse_range(const char *text, uint64_t min, uint64_t max, uint64_t *first, uint64_t *last);
/* Complains and gives true where both options were given. */
bool cli_clash(const cli_args *args, const char *name, const char *other);

#endif
