#include "cli/dispatch/complete.h"

#include "cli/dispatch/options.h"
#include "judge/problems/problem.h"

#include <stdio.h>
#include <string.h>

static void offer(const char *typed, const char *lead, const char *word, size_t length) {
    char whole[96];
    snprintf(whole, sizeof whole, "%s%.*s", lead, (int)length, word);
    if (strncmp(whole, typed, strlen(typed)) == 0) {
        puts(whole);
    }
}

/* `placeholder` is from the help: the first word of a usage line, or an option's value. */
static void offer_values(const char *typed, const char *placeholder) {
    size_t length = strcspn(placeholder, " ");
    if (length == 2 && strncmp(placeholder, "ID", 2) == 0) {
        for (size_t i = 0; judge_problem_at(i); i++) {
            offer(typed, "", judge_problem_at(i)->id, strlen(judge_problem_at(i)->id));
        }
    } else if (memchr(placeholder, '|', length)) {
        for (size_t at = 0; at < length; at += strcspn(placeholder + at, "| ") + 1) {
            offer(typed, "", placeholder + at, strcspn(placeholder + at, "| "));
        }
    }
}

static void offer_for_option(const char *typed, const cli_option *option) {
    const char *choices = cli_puzzle_option_field(option->name, "choices");
    for (size_t row = 0; lightsout_table(choices, row, "name"); row++) {
        const char *name = lightsout_table(choices, row, "name");
        offer(typed, "", name, strlen(name));
    }
    offer_values(typed, option->value);
}

/* Offers the options' names, or the values of the one that came just before, if it takes one. */
static bool offer_options(const cli_command *command, const char *previous, const char *typed) {
    for (size_t group = 0; group <= CLI_MAX_GROUPS; group++) {
        const cli_option *option =
            group < CLI_MAX_GROUPS ? command->options[group] : cli_common_options;
        for (; option && option->name; option++) {
            if (typed[0] == '-') {
                offer(typed, "--", option->name, strlen(option->name));
            } else if (option->value && strncmp(previous, "--", 2) == 0 &&
                       strcmp(previous + 2, option->name) == 0) {
                offer_for_option(typed, option);
                return true;
            }
        }
    }
    return typed[0] == '-';
}

void cli_complete(const cli_command *program, char *const *words, size_t count) {
    const cli_command *command = program;
    for (size_t i = 0; i + 1 < count && command->subcommands; i++) {
        const cli_command *named = cli_find_subcommand(command, words[i]);
        command = named ? named : command;
    }
    const char *typed = count > 0 ? words[count - 1] : "";
    const char *previous = count > 1 ? words[count - 2] : "";
    if (offer_options(command, previous, typed)) {
        return;
    }
    for (const cli_command *const *next = command->subcommands; next && *next; next++) {
        offer(typed, "", (*next)->name, strlen((*next)->name));
    }
    if (command->usage && strcmp(previous, command->name) == 0) {
        offer_values(typed, command->usage);
    }
}
