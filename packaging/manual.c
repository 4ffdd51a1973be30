/* Writes the man page from the commands' own declarations, as --help does. */
#include "cli/commands.h"
#include "cli/common/solver.h"
#include "cli/dispatch/help.h"
#include "cli/dispatch/options.h"

#include <stdio.h>

static void print_escaped(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (*text == '\n') {
            fputs("\n.br\n\\&", stdout);
        } else if (*text == '-' || *text == '\\') {
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        } else {
            putchar(*text);
        }
    }
}

static void print_paragraph(const char *text) {
    if (text) {
        puts(".PP");
        print_escaped(text);
        putchar('\n');
    }
}

static void print_options(const cli_option *option) {
    for (; option && option->name; option++) {
        fputs(".TP\n\\fB", stdout);
        if (option->letter) {
            printf("\\-%c, ", option->letter);
        }
        fputs("\\-\\-", stdout);
        print_escaped(option->name);
        printf("\\fR \\fI%s\\fR\n", option->value ? option->value : "");
        char help[CLI_HELP_SIZE];
        print_escaped(cli_option_help(option, help));
        putchar('\n');
    }
}

static void print_command(const cli_command *command, const char *path) {
    printf(".SS \"%s %s ", path, command->name);
    print_escaped(command->usage ? command->usage : "");
    puts("\"");
    print_paragraph(command->summary);
    print_paragraph(command->details);
    for (size_t group = 0; group < CLI_MAX_GROUPS; group++) {
        if (command->options[group] == cli_puzzle_options) {
            print_paragraph("Takes the puzzle options.");
        } else if (command->options[group] == cli_solver_options) {
            print_paragraph("Takes the solver options.");
        } else {
            print_options(command->options[group]);
        }
    }
    char longer_path[64];
    snprintf(longer_path, sizeof longer_path, "%s %s", path, command->name);
    for (const cli_command *const *next = command->subcommands; next && *next; next++) {
        print_command(*next, longer_path);
    }
}

int main(void) {
    cli_load_puzzle_options();
    printf(".TH LIGHTSOUT 1 \"\" \"lightsout %s\" \"User Commands\"\n", lightsout_version());
    printf(".SH NAME\nlightsout \\- %s\n", cli_program.summary);
    puts(".SH SYNOPSIS\n\\fBlightsout\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.SH COMMANDS");
    for (const cli_command *const *next = cli_program.subcommands; *next; next++) {
        print_command(*next, cli_program.name);
    }
    puts(".SH PUZZLE OPTIONS");
    print_options(cli_puzzle_options);
    puts(".SH SOLVER OPTIONS");
    print_options(cli_solver_options);
    puts(".SH OPTIONS OF EVERY COMMAND");
    print_options(cli_common_options);
    puts(".SH EXIT STATUS");
    print_paragraph(cli_program.details);
    puts(".SH SEE ALSO");
    print_paragraph("The full manual is installed in share/doc/lightsout.");
    return fflush(stdout) == 0 ? 0 : 1;
}
