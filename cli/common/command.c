#include "cli/common/command.h"

#include <errno.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

cli_option cli_puzzle_options[CLI_MAX_OPTIONS];

void cli_load_puzzle_options(void) {
    cli_option *next = cli_puzzle_options;
    for (size_t row = 0; row + 1 < CLI_MAX_OPTIONS && lightsout_table("options", row, "name");
         row++) {
        const char *name = lightsout_table("options", row, "name");
        if (strcmp(name, "each") != 0) {
            *next++ = (cli_option){name, 0, lightsout_table("options", row, "value"),
                                   lightsout_table("options", row, "summary")};
        }
    }
}

const cli_command *cli_find_subcommand(const cli_command *parent, const char *name) {
    const cli_command *const *command = parent->subcommands;
    while (*command && strcmp((*command)->name, name) != 0) {
        command++;
    }
    return *command;
}

const char *cli_value(const cli_args *args, const char *name) {
    for (size_t i = 0; i < args->option_count; i++) {
        if (args->values[i] && strcmp(args->options[i]->name, name) == 0) {
            return args->values[i];
        }
    }
    return NULL;
}

bool cli_given(const cli_args *args, const char *name) {
    return cli_value(args, name) != NULL;
}

bool cli_clash(const cli_args *args, const char *name, const char *other) {
    bool both = cli_given(args, name) && cli_given(args, other);
    if (both) {
        cli_fail(_("--%s and --%s cannot be used together"), name, other);
    }
    return both;
}

const char *cli_operand(const cli_args *args, size_t index) {
    return index < args->operand_count ? args->operands[index] : NULL;
}

/* Gives what follows the number, or NULL. */
static const char *take_number(const char *text, uint64_t min, uint64_t max, uint64_t *number) {
    size_t digits = strspn(text, "0123456789");
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return digits > 0 && !errno && *number >= min && *number <= max ? text + digits : NULL;
}

bool cli_parse_range(const char *text, uint64_t min, uint64_t max, uint64_t *first,
                     uint64_t *last) {
    const char *rest = take_number(text, min, max, first);
    *last = *first;
    if (rest && strncmp(rest, "..", 2) == 0) {
        rest = take_number(rest + 2, *first, max, last);
    }
    return rest && *rest == '\0';
}

bool cli_number(const cli_args *args, const char *name, uint64_t min, uint64_t max,
                uint64_t *value) {
    const char *text = cli_value(args, name);
    if (!text) {
        return true;
    }
    uint64_t number = 0;
    const char *rest = take_number(text, min, max, &number);
    if (!rest || *rest) {
        cli_fail(_("--%s needs a whole number from %llu to %llu, not '%s'"), name,
                 (unsigned long long)min, (unsigned long long)max, text);
        return false;
    }
    *value = number;
    return true;
}

bool cli_seconds(const cli_args *args, const char *name, double *value) {
    const char *text = cli_value(args, name);
    if (!text) {
        return true;
    }
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (end == text || *end || !(seconds >= 0 && seconds <= DBL_MAX)) {
        cli_fail(_("--%s needs a number of seconds, such as 2.5, not '%s'"), name, text);
        return false;
    }
    *value = seconds;
    return true;
}
