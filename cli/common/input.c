#include "cli/common/input.h"

#include "io/failure.h"
#include "io/system/system.h"

#include <lightsout_files.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 1000, TARGET_FILE = 1, BOARD_FILES = 2 };

static const char *const BOARD_FILE_OPTIONS[BOARD_FILES] = {"locked", "target"};

typedef struct {
    const char *path; /* or NULL */
    io_contents contents;
} source;

struct cli_input {
    const cli_args *args;
    lightsout_reader *reader;
    bool each;
    bool ended;
    bool guessed_text;
    size_t levels;
    source main;
    source files[BOARD_FILES];
    bool target_missing; /* as a file, so it may be in the puzzle's own labels */
};

/* A fault in an option is not the file's. */
static bool succeeded(const cli_args *args, const char *path, lightsout_status status) {
    if (status != LIGHTSOUT_OK) {
        bool of_option = status == LIGHTSOUT_ERROR_ARGUMENT && !lightsout_error_line(args->error);
        cli_fail_with(of_option ? NULL : path, args->error);
    }
    return status == LIGHTSOUT_OK;
}

lightsout_status cli_new_reader(lightsout_reader **reader, lightsout_error *error) {
    *reader = lightsout_reader_new();
    if (!*reader) {
        return io_out_of_memory(error);
    }
    lightsout_reader_set_decoder(*reader, lightsout_file_decode, NULL);
    return LIGHTSOUT_OK;
}

static lightsout_status new_reader(const cli_args *args, lightsout_reader **reader) {
    IO_CHECK(cli_new_reader(reader, args->error));
    for (const cli_option *option = cli_puzzle_options; option->name; option++) {
        const char *value = cli_value(args, option->name);
        if (value) {
            IO_CHECK(lightsout_reader_set(*reader, option->name, value, args->error));
        }
    }
    return LIGHTSOUT_OK;
}

static bool load(const cli_args *args, source *file) {
    return succeeded(args, file->path, io_read_file(file->path, &file->contents, args->error));
}

/* Scripts often leave standard input open and idle, so a board gets a second to start coming. */
static bool wait_for_board(void) {
    io_kind kind = io_os_kind(NULL);
    if (kind != IO_PIPE) {
        return kind == IO_ORDINARY && lseek(STDIN_FILENO, 0, SEEK_CUR) < io_os_size(STDIN_FILENO);
    }
    io_arrival arrival = io_os_await_input(PATIENCE_MS);
    if (arrival == IO_INPUT_SILENT) {
        cli_fail("%s",
                 _("nothing came on standard input, so the options alone give the board; give - as "
                   "the file to wait for one, or --start not to"));
    }
    return arrival == IO_INPUT_CAME;
}

bool cli_board_is_piped(const cli_args *args) {
    static int answer = -1;
    if (answer < 0) {
        answer = !cli_given(args, "start") && wait_for_board();
    }
    return answer;
}

/* `--board` gives only the start of these, so their input is still needed. */
static bool format_holds_wiring(const cli_args *args) {
    static const char *const formats[] = {"wiring",   "masks",  "observed", "matrix",
                                          "mtx",      "alist",  "graph6",   "sparse6",
                                          "digraph6", "dimacs", "edges"};
    const char *format = cli_value(args, "format");
    for (size_t i = 0; format && i < sizeof formats / sizeof *formats; i++) {
        if (strcmp(format, formats[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* Leaves `main` with no path where the options alone give the puzzle. `optional` says that they
 * can. A pack is waited for, however slow it is. */
static bool load_main(const cli_args *args, const char *path, bool optional, source *main) {
    bool waits = !optional || (cli_given(args, "each") && !cli_given(args, "start"));
    bool has_board = cli_given(args, "board") && !format_holds_wiring(args);
    if (!path && (has_board || (!waits && !cli_board_is_piped(args)))) {
        return true;
    }
    main->path = path ? path : "-";
    bool loaded = load(args, main);
    main->path = !path && optional && main->contents.size == 0 ? NULL : main->path;
    return loaded;
}

void cli_print_note(const cli_args *args, const char *path, size_t level,
                    const lightsout_reader *reader) {
    const char *note = lightsout_reader_note(reader);
    if (note && !cli_given(args, "quiet")) {
        cli_tell(path, level, note);
    }
}

static const char *data_of(const source *main) {
    return !main->path ? NULL : main->contents.data ? main->contents.data : "";
}

static bool start(cli_input *input, const char *path, bool from_options) {
    const cli_args *args = input->args;
    bool optional = cli_given(args, "size") || cli_given(args, "preset");
    if (!succeeded(args, NULL, new_reader(args, &input->reader)) ||
        (!from_options && !load_main(args, path, optional, &input->main))) {
        return false;
    }
    for (size_t i = 0; i < BOARD_FILES; i++) {
        source *file = &input->files[i];
        file->path = lightsout_reader_claim_file(input->reader, BOARD_FILE_OPTIONS[i]);
        input->target_missing = i == TARGET_FILE && file->path && input->main.path &&
                                !strchr(file->path, '.') && strcmp(file->path, "-") != 0 &&
                                io_os_kind(file->path) == IO_ABSENT;
        if (file->path && !input->target_missing && !load(args, file)) {
            return false;
        }
    }
    lightsout_reader_set(input->reader, "each", input->each ? "1" : "0", NULL);
    if (!succeeded(args, input->main.path,
                   lightsout_reader_open(input->reader, data_of(&input->main),
                                         input->main.contents.size, args->error))) {
        return false;
    }
    const char *format = lightsout_reader_format(input->reader);
    input->guessed_text = !cli_given(args, "format") && format && strcmp(format, "text") == 0;
    return true;
}

bool cli_input_is_guessed_text(const cli_input *input) {
    return input->guessed_text;
}

static cli_input *open_input(const cli_args *args, const char *path, bool each, bool from_options) {
    cli_input *input = calloc(1, sizeof *input);
    if (!input) {
        succeeded(args, NULL, io_out_of_memory(args->error));
        return NULL;
    }
    input->args = args;
    input->each = each;
    if (!start(input, path, from_options)) {
        cli_input_close(input);
        return NULL;
    }
    return input;
}

cli_input *cli_input_open(const cli_args *args, const char *path, bool each) {
    return open_input(args, path, each, false);
}

cli_input *cli_input_from_options(const cli_args *args) {
    return open_input(args, NULL, false, true);
}

static bool apply_target_text(const cli_args *args, const char *target, lightsout_puzzle *puzzle) {
    lightsout_reader *reader = NULL;
    bool good =
        succeeded(args, NULL, cli_new_reader(&reader, args->error)) &&
        succeeded(args, NULL, lightsout_reader_set(reader, "target", target, args->error)) &&
        succeeded(args, NULL, lightsout_reader_apply(reader, puzzle, args->error));
    lightsout_reader_free(reader);
    return good;
}

static bool apply_file(cli_input *input, size_t which, lightsout_puzzle *puzzle) {
    const cli_args *args = input->args;
    source *file = &input->files[which];
    if (which == TARGET_FILE && input->target_missing) {
        if (lightsout_puzzle_label(puzzle, LIGHTSOUT_STATE_LABEL, 0)) {
            return apply_target_text(args, file->path, puzzle);
        }
        input->target_missing = false;
        if (!load(args, file)) {
            input->ended = true;
            return false;
        }
    }
    return succeeded(args, file->path,
                     lightsout_reader_apply_file(input->reader, BOARD_FILE_OPTIONS[which],
                                                 file->contents.data, file->contents.size, puzzle,
                                                 args->error));
}

bool cli_input_next(cli_input *input, lightsout_puzzle **puzzle) {
    const cli_args *args = input->args;
    *puzzle = NULL;
    if (input->ended) {
        return true;
    }
    bool good = succeeded(args, input->main.path,
                          lightsout_reader_next(input->reader, puzzle, args->error));
    input->levels += input->each;
    /* One file at a time is in memory, and none while the puzzle is solved. */
    if (!input->each) {
        input->ended = true;
        lightsout_reader_close(input->reader);
        io_contents_release(&input->main.contents);
    }
    for (size_t i = 0; good && *puzzle && i < BOARD_FILES; i++) {
        source *file = &input->files[i];
        good = !file->path || apply_file(input, i, *puzzle);
        if (!input->each) {
            io_contents_release(&file->contents);
        }
    }
    if (good) {
        cli_print_note(args, input->main.path, *puzzle ? input->levels : 0, input->reader);
    } else {
        lightsout_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return good;
}

void cli_input_close(cli_input *input) {
    if (input) {
        lightsout_reader_free(input->reader);
        io_contents_release(&input->main.contents);
        for (size_t i = 0; i < BOARD_FILES; i++) {
            io_contents_release(&input->files[i].contents);
        }
        free(input);
    }
}

lightsout_puzzle *cli_read_puzzle(const cli_args *args, const char *path) {
    lightsout_puzzle *puzzle = NULL;
    cli_input *input = cli_input_open(args, path, false);
    if (input) {
        cli_input_next(input, &puzzle);
    }
    cli_input_close(input);
    return puzzle;
}

bool cli_options_are_plain(const cli_args *args, size_t *rows, size_t *cols) {
    lightsout_reader *reader = NULL;
    bool plain =
        new_reader(args, &reader) == LIGHTSOUT_OK && lightsout_reader_is_plain(reader, rows, cols);
    lightsout_reader_free(reader);
    return plain;
}

bool cli_wants_nearest(const cli_args *args) {
    return cli_given(args, "nearest") ||
           (!cli_given(args, "any") &&
            lightsout_preset_goal(cli_value(args, "preset")) == LIGHTSOUT_GOAL_NEAREST);
}

/* Lamps have rules of their own, which these options cannot change. */
static bool has_grid_rules(const cli_args *args) {
    static const char *const rules[] = {"pattern", "wrap", "target", "locked", "preset"};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (cli_clash(args, "presses", rules[i])) {
            return true;
        }
    }
    return false;
}

lightsout_lamps *cli_read_lamps(const cli_args *args, const char *path, uint64_t *presses) {
    lightsout_reader *reader = NULL;
    lightsout_lamps *lamps = NULL;
    source main = {0};
    uint64_t held = UINT64_MAX;
    *presses = UINT64_MAX;
    bool good = !has_grid_rules(args) && cli_number(args, "presses", 0, INT64_MAX, presses) &&
                succeeded(args, NULL, new_reader(args, &reader)) &&
                load_main(args, path, false, &main) &&
                succeeded(args, main.path,
                          lightsout_reader_lamps(reader, data_of(&main), main.contents.size, &lamps,
                                                 &held, args->error));
    if (good) {
        cli_print_note(args, main.path, 0, reader);
    }
    lightsout_reader_free(reader);
    io_contents_release(&main.contents);
    *presses = *presses == UINT64_MAX ? held : *presses;
    if (good && *presses == UINT64_MAX) {
        cli_fail("%s", _("the number of flips is missing; give --presses P"));
        lightsout_lamps_free(lamps);
        return NULL;
    }
    return lamps;
}
