#include "cli/dispatch/help.h"

#include "cli/common/prose.h"
#include "cli/dispatch/options.h"

#include <stdio.h>
#include <string.h>

enum { OPTION_COLUMN = 24, COMMAND_COLUMN = 13, LONGEST_VALUE = 40 };

static void print_entry(const char *term, const char *help, size_t column) {
    int used = printf("  %s", term);
    if (used + 1 >= (int)column) {
        putchar('\n');
        used = 0;
    }
    cli_print_prose(help, (size_t)used, column);
}

const char *cli_option_help(const cli_option *option, char help[CLI_HELP_SIZE]) {
    const char *most = cli_puzzle_option_field(option->name, "most");
    const char *choices = cli_puzzle_option_field(option->name, "choices");
    snprintf(help, CLI_HELP_SIZE, most ? _("%s; at most %s") : "%s%s", _(option->help),
             most ? most : "");
    for (size_t row = 0; lightsout_table(choices, row, "name"); row++) {
        size_t used = strlen(help);
        snprintf(help + used, CLI_HELP_SIZE - used, row ? ", %s" : ": %s",
                 lightsout_table(choices, row, "name"));
    }
    return help;
}

static void print_options(const cli_option *option) {
    if (option) {
        putchar('\n');
    }
    for (; option && option->name; option++) {
        char letter[] = {'-', option->letter, ',', ' ', '\0'};
        char term[96];
        /* Many choices go under the help, where they can be broken into lines. */
        bool many = option->value && strlen(option->value) > LONGEST_VALUE;
        const char *value = many ? "NAME" : option->value;
        snprintf(term, sizeof term, "%s--%s%s%s", option->letter ? letter : "", option->name,
                 value ? " " : "", value ? value : "");
        char help[CLI_HELP_SIZE];
        cli_option_help(option, help);
        for (const char *at = option->value; many && *at; at += *at == '|') {
            size_t used = strlen(help);
            int length = (int)strcspn(at, "|");
            snprintf(help + used, sizeof help - used, at == option->value ? ": %.*s" : ", %.*s",
                     length, at);
            at += length;
        }
        print_entry(term, help, OPTION_COLUMN);
    }
}

void cli_print_help(const cli_command *command, const char *path) {
    if (command->subcommands) {
        printf(_("Usage: %s COMMAND [OPTIONS]\n"), path);
    } else {
        printf(_("Usage: %s [OPTIONS] %s\n"), path, command->usage ? command->usage : "");
    }
    cli_print_prose(_(command->summary), 0, 0);
    if (command->subcommands) {
        putchar('\n');
        for (const cli_command *const *next = command->subcommands; *next; next++) {
            print_entry((*next)->name, _((*next)->summary), COMMAND_COLUMN);
        }
        char hint[256];
        snprintf(hint, sizeof hint,
                 _("\n'%s COMMAND --help' shows a command's options, and --version the version.\n"),
                 path);
        cli_print_prose(hint, 0, 0);
    } else {
        for (size_t group = 0; group < CLI_MAX_GROUPS; group++) {
            print_options(command->options[group]);
        }
        print_options(cli_common_options);
    }
    if (command->details) {
        putchar('\n');
        cli_print_prose(_(command->details), 0, 0);
    }
}
