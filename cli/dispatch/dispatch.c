#include "cli/dispatch/dispatch.h"

#include "cli/dispatch/complete.h"
#include "cli/dispatch/help.h"
#include "cli/dispatch/options.h"
#include "cli/dispatch/overwrite.h"
#include "io/system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool is(const char *word, const char *text) {
    return strcmp(word, text) == 0;
}

/* Before anything else, so that even a complaint about another option is in that language. */
static bool choose_language(int argc, char **argv) {
    for (int i = 1; i < argc && !is(argv[i], "--"); i++) {
        const char *code = strncmp(argv[i], "--lang=", 7) == 0 ? argv[i] + 7 : NULL;
        code = is(argv[i], "--lang") && i + 1 < argc ? argv[++i] : code;
        if (code && !i18n_set_language(code)) {
            cli_fail(_("unknown language '%s': use en or ko"), code);
            return false;
        }
    }
    return true;
}

static bool is_common_option(const char *word) {
    return is(word, "--json") || is(word, "--quiet") || is(word, "--help") || is(word, "-h") ||
           is(word, "--lang") || strncmp(word, "--lang=", 7) == 0;
}

/* Takes out the first word that is not one of the common options. */
static const char *take_command_word(int *argc, char **argv) {
    for (int i = 1; i < *argc; i++) {
        const char *word = argv[i];
        if (!is_common_option(word)) {
            memmove(argv + i, argv + i + 1, (size_t)(*argc - i) * sizeof *argv);
            --*argc;
            return word;
        }
        i += is(word, "--lang");
    }
    return NULL;
}

static bool asks_for_help(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (is(argv[i], "--help") || is(argv[i], "-h")) {
            return true;
        }
    }
    return false;
}

static int run_command(const cli_command *command, const char *path, char **argv) {
    cli_args args = {.command = command, .error = lightsout_error_new()};
    if (!args.error) {
        return cli_out_of_memory();
    }
    lightsout_error_set_translator(args.error, i18n_library_translator, NULL);
    int bad_usage = command->usage_code ? command->usage_code : CLI_FAILED;
    int code = cli_parse(&args, path, argv) ? CLI_ANSWERED : bad_usage;
    if (code == CLI_ANSWERED && cli_given(&args, "help")) {
        cli_print_help(command, path);
    } else if (code == CLI_ANSWERED) {
        code = cli_would_overwrite_input(&args) ? bad_usage : command->run(&args);
    }
    lightsout_error_free(args.error);
    return code;
}

static int find_and_run(const cli_command *command, int argc, char **argv) {
    char path[64];
    snprintf(path, sizeof path, "%s", command->name);
    bool help = false;
    while (command->subcommands) {
        const char *word = take_command_word(&argc, argv);
        if (!word && !help && !asks_for_help(argc, argv)) {
            return cli_fail(_("a command is missing; '%s --help' lists them"), path);
        }
        if (!word) {
            break;
        }
        if (is(word, "--version")) {
            printf("lightsout %s\n", lightsout_version());
            return CLI_ANSWERED;
        }
        if (is(word, "help")) {
            help = true;
            continue;
        }
        if (word[0] == '-') {
            return cli_fail(_("a command must come before '%s'; '%s --help' lists them"), word,
                            path);
        }
        command = cli_find_subcommand(command, word);
        if (!command) {
            return cli_fail(_("unknown command '%s'; '%s --help' lists them"), word, path);
        }
        snprintf(path + strlen(path), sizeof path - strlen(path), " %s", command->name);
    }
    if (help || command->subcommands) {
        cli_print_help(command, path);
        return CLI_ANSWERED;
    }
    return run_command(command, path, argv);
}

int cli_dispatch(const cli_command *program, int argc, char **argv) {
    i18n_set_system_locale(io_os_start());
    cli_load_puzzle_options();
    if (argc > 1 && is(argv[1], "--complete")) {
        cli_complete(program, argv + 2, (size_t)argc - 2);
        return CLI_ANSWERED;
    }
    int code = choose_language(argc, argv) ? find_and_run(program, argc, argv) : CLI_FAILED;
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return code;
    }
    /* A reader that has seen enough, such as `head`, is no news. */
    return io_os_reader_left()
               ? CLI_FAILED
               : cli_fail(_("cannot write to standard output: %s"), strerror(errno));
}
