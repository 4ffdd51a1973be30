#include "cli/dispatch/options.h"

#include <string.h>

const cli_option cli_common_options[] = {
    {"json", 0, NULL, N_("print one JSON object a line")},
    {"quiet", 0, NULL, N_("leave out the notes on how the input was read")},
    {"lang", 0, "en|ko", N_("the language (default: from the locale)")},
    {"help", 'h', NULL, N_("show this help")},
    {0},
};

static void add_group(cli_args *args, const cli_option *option) {
    for (; option && option->name && args->option_count < CLI_MAX_OPTIONS; option++) {
        args->options[args->option_count++] = option;
    }
}

/* By its whole name, since a later option could make a beginning ambiguous; or by its letter. */
static size_t find_option(const cli_args *args, const char *name, size_t length, bool by_letter) {
    for (size_t i = 0; i < args->option_count; i++) {
        const cli_option *option = args->options[i];
        if (by_letter ? option->letter == *name
                      : strlen(option->name) == length && !strncmp(option->name, name, length)) {
            return i;
        }
    }
    return CLI_MAX_OPTIONS;
}

/* Takes --name, --name=VALUE, or a run of letters such as -hoFILE, with the next word where a value
 * is still needed. Gives the last word used, or NULL after complaining. getopt_long would do, if
 * each system's did not read the words differently. */
static char **take_option(cli_args *args, const char *path, char **word) {
    bool by_letter = (*word)[1] != '-';
    for (const char *name = *word + (by_letter ? 1 : 2); *name;) {
        const char *rest = name + (by_letter ? 1 : strcspn(name, "="));
        size_t index = find_option(args, name, (size_t)(rest - name), by_letter);
        if (index == CLI_MAX_OPTIONS || (!by_letter && *rest && !args->options[index]->value)) {
            cli_fail(_("unknown option '%s'; see '%s --help'"), *word, path);
            return NULL;
        }
        if (args->options[index]->value && !*rest && !word[1]) {
            cli_fail(_("the option '%s' needs a value; see '%s --help'"), *word, path);
            return NULL;
        }
        if (args->options[index]->value) {
            args->values[index] = *rest ? rest + !by_letter : *++word;
            break;
        }
        args->values[index] = "1";
        name = rest;
    }
    return word;
}

static bool check_operands(const cli_args *args, const char *path) {
    const cli_command *command = args->command;
    if (args->operand_count > command->max_operands) {
        cli_fail(_("unexpected argument '%s'; usage: %s %s"), args->operands[command->max_operands],
                 path, command->usage ? command->usage : "");
        return false;
    }
    if (args->operand_count < command->min_operands) {
        cli_fail(_("an argument is missing; usage: %s %s"), path, command->usage);
        return false;
    }
    return true;
}

bool cli_parse(cli_args *args, const char *path, char **argv) {
    for (size_t group = 0; group < CLI_MAX_GROUPS; group++) {
        add_group(args, args->command->options[group]);
    }
    add_group(args, cli_common_options);
    /* Operands are gathered in the part of argv that has been read. */
    args->operands = argv + 1;
    bool options_ended = false;
    for (char **word = argv + 1; *word && !args->trailing; word++) {
        if (options_ended || **word != '-' || !(*word)[1]) {
            args->operands[args->operand_count++] = *word;
        } else if (strcmp(*word, "--") == 0) {
            options_ended = true;
            args->trailing = args->command->takes_trailing ? word + 1 : NULL;
        } else if (!(word = take_option(args, path, word))) {
            return false;
        }
    }
    return cli_given(args, "help") || check_operands(args, path);
}
