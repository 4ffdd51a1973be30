/* Help, made from the commands' own declarations. */
#include "cli/dispatch.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 80, OPTION_COLUMN = 24, COMMAND_COLUMN = 13 };

/* Prints from column `indent` on, where the cursor already is, breaking lines between words. */
static void print_wrapped(const char *text, size_t indent) {
    size_t column = indent;
    while (*text) {
        size_t spaces = strspn(text, " ");
        int length = (int)strcspn(text + spaces, " \n");
        char word[256];
        snprintf(word, sizeof word, "%.*s", length, text + spaces);
        text += spaces + (size_t)length;
        if (column > indent && column + spaces + i18n_width(word) > PAGE_WIDTH) {
            printf("\n%*s", (int)indent, "");
            column = indent;
            spaces = 0;
        }
        printf("%*s%s", (int)spaces, "", word);
        column += spaces + i18n_width(word);
        if (*text == '\n' && *++text) {
            printf("\n%*s", (int)indent, "");
            column = indent;
        }
    }
    putchar('\n');
}

static void print_entry(const char *term, const char *help, size_t column) {
    int used = printf("  %s", term);
    if (used + 1 >= (int)column) {
        putchar('\n');
        used = 0;
    }
    printf("%*s", (int)column - used, "");
    print_wrapped(_(help), column);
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
    print_wrapped(_(command->summary), 0);
    if (command->subcommands) {
        putchar('\n');
        for (const cli_command *const *next = command->subcommands; *next; next++) {
            print_entry((*next)->name, (*next)->summary, COMMAND_COLUMN);
        }
        printf(_("\n'%s COMMAND --help' shows a command's options, and --version the version.\n"),
               path);
    } else {
        for (size_t group = 0; group < CLI_MAX_GROUPS; group++) {
            print_options(command->options[group]);
        }
        print_options(cli_common_options);
    }
    if (command->details) {
        putchar('\n');
        print_wrapped(_(command->details), 0);
    }
}
