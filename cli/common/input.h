/* The puzzles that a command was given: a file, standard input, or options alone. */
#ifndef CLI_COMMON_INPUT_H
#define CLI_COMMON_INPUT_H

#include "cli/common/command.h"
#include "io/file.h"

typedef struct cli_input cli_input;

/* Each call complains on failure, with the file, the line and the cause. */
/* `path` is the FILE operand or NULL. With `each`, the file may hold many puzzles. */
cli_input *cli_input_open(const cli_args *args, const char *path, bool each);
/* The same, but it never reads standard input. */
cli_input *cli_input_from_options(const cli_args *args);
/* Gives the next puzzle, or NULL at the end. False is a bad puzzle, and reading can go on. */
bool cli_input_next(cli_input *input, lightsout_puzzle **puzzle);
/* Whether the input was taken for board text, though no option said so. */
bool cli_input_is_guessed_text(const cli_input *input);
void cli_input_close(cli_input *input);
/* The one puzzle, or NULL. */
lightsout_puzzle *cli_read_puzzle(const cli_args *args, const char *path);
/* lightsout_reader_is_plain for the puzzle options. It never complains. */
bool cli_options_are_plain(const cli_args *args, size_t *rows, size_t *cols);
/* True under --nearest, and for a preset that is played that way. */
bool cli_wants_nearest(const cli_args *args);
/* The lamps in FILE or --board, or NULL. `presses` gets --presses, or else the file's number. */
lightsout_lamps *cli_read_lamps(const cli_args *args, const char *path, uint64_t *presses);
/* Prints the reader's note on what it last read from `path` (or NULL), if there is one. `level` is
 * its number in a pack, or 0. */
void cli_print_note(const cli_args *args, const char *path, size_t level,
                    const lightsout_reader *reader);
/* Whether standard input holds something, to be read although --size or --preset could give a board
 * alone. */
bool cli_board_is_piped(const cli_args *args);
/* A reader that decodes JSON and PNG, with no options set. It never complains. */
lightsout_status cli_new_reader(lightsout_reader **reader, lightsout_error *error);

#endif
