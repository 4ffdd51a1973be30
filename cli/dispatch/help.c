/* Help, made from the commands' own declarations. */
#include "cli/common/prose.h"
#include "cli/dispatch/dispatch.h"

#include <stdio.h>

enum { OPTION_COLUMN = 24, COMMAND_COLUMN = 13 };

static void print_entry(const char *term, const char *help, size_t column) {
    int used = printf("  %s", term);
    if (used + 1 >= (int)column) {
        putchar('\n');
        used = 0;
    }
    cli_print_prose(_(help), (size_t)used, column);
}

static void print_options(const cli_option *option) {
    if (option) {
        putchar('\n');
    }
    for (; option && option->name; option++) {
        char letter[] = {'-', option->letter, ',', ' ', '\0'};
        char term[96];
        snprintf(term, sizeof term, "%s--%s%s%s", option->letter ? letter : "", option->name,
                 option->value ? " " : "", option->value ? option->value : "");
        print_entry(term, option->help, OPTION_COLUMN);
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
            print_entry((*next)->name, (*next)->summary, COMMAND_COLUMN);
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
