#include "cli/dispatch/options.h"

#include <getopt.h>
#include <string.h>

const cli_option cli_common_options[] = {
    {"json", 0, NULL, N_("print one JSON object a line")},
    {"quiet", 0, NULL, N_("leave out the notes on how the input was read")},
    {"lang", 0, "en|ko", N_("the language (default: from the locale)")},
    {"help", 'h', NULL, N_("show this help")},
    {0},
};

enum { OPERAND = 1, FIRST_LONG = 256 };

typedef struct {
    struct option longs[CLI_MAX_OPTIONS + 1];
    char letters[2 * CLI_MAX_OPTIONS + 3];
} getopt_tables;

static void add_group(cli_args *args, getopt_tables *tables, const cli_option *option) {
    for (; option && option->name && args->option_count < CLI_MAX_OPTIONS; option++) {
        size_t index = args->option_count++;
        args->options[index] = option;
        tables->longs[index] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_LONG + (int)index};
        if (option->letter) {
            char *end = strchr(tables->letters, '\0');
            end[0] = option->letter;
            end[1] = option->value ? ':' : '\0';
        }
    }
}

/* getopt also takes a name's beginning, which a later option could make ambiguous. We do not. */
static size_t option_index(const cli_args *args, int code, const char *word) {
    for (size_t i = 0; i < args->option_count; i++) {
        const cli_option *option = args->options[i];
        if (code == FIRST_LONG + (int)i) {
            return strcspn(word + 2, "=") == strlen(option->name) ? i : CLI_MAX_OPTIONS;
        }
        if (code == option->letter) {
            return i;
        }
    }
    return CLI_MAX_OPTIONS;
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

bool cli_parse(cli_args *args, const char *path, int argc, char **argv) {
    getopt_tables tables = {.letters = "-:"};
    for (size_t group = 0; group < CLI_MAX_GROUPS; group++) {
        add_group(args, &tables, args->command->options[group]);
    }
    add_group(args, &tables, cli_common_options);
    /* Operands are gathered in the part of argv that has been read. */
    args->operands = argv + 1;
    const char *word = argv[1];
    for (int code = 0; (code = getopt_long(argc, argv, tables.letters, tables.longs, NULL)) != -1;
         word = argv[optind]) {
        size_t index = code == OPERAND ? 0 : option_index(args, code, word);
        if (code == OPERAND) {
            args->operands[args->operand_count++] = optarg;
        } else if (index < CLI_MAX_OPTIONS) {
            args->values[index] = args->options[index]->value ? optarg : "1";
        } else {
            cli_fail(code == ':' ? _("the option '%s' needs a value; see '%s --help'")
                                 : _("unknown option '%s'; see '%s --help'"),
                     word, path);
            return false;
        }
    }
    if (word && args->command->takes_trailing) {
        args->trailing = argv + optind;
    }
    for (int i = optind; i < argc && !args->trailing; i++) {
        args->operands[args->operand_count++] = argv[i];
    }
    return cli_given(args, "help") || check_operands(args, path);
}
