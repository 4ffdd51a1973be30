/* The reader's state, and the steps that turn options and a board into a puzzle. */
#ifndef LO_FORMAT_READER_H
#define LO_FORMAT_READER_H

#include "format/board/board.h"
#include "format/games/presets.h"
#include "format/reader/decoder.h"
#include "format/reader/detect.h"

/* Options that are kept as text. */
typedef enum { LO_BOARD, LO_TARGET, LO_LOCKED, LO_PATTERN, LO_TEXT_OPTIONS } lo_text_option;

typedef struct {
    char *texts[LO_TEXT_OPTIONS];
    bool claimed[LO_TEXT_OPTIONS]; /* as a file, by the caller */
    const lo_preset *preset;
    size_t rows; /* 0 where not given, as are the next four */
    size_t cols;
    unsigned states;
    uint32_t on;
    lo_format format;
    bool wrap_given;
    bool wrap;
    bool each;
} lo_options;

struct lightsout_reader {
    lo_options options;
    lo_decoder decoder;
    lo_format format; /* LO_FORMAT_NONE: the options alone give the puzzle */
    lo_text whole;
    lo_text rest;
    char *storage;
    size_t count; /* of the puzzles read, bad ones too */
    bool ended;
    size_t row_spacing; /* in a pack, the blank lines that part rows, not boards */
    bool pooled;
    unsigned marks; /* of the board or, once pooled, of the whole pack */
};

void lo_options_release(lo_options *options);
/* The states and size that the options or their preset give, for a board of start states. */
lo_board_rules lo_start_rules(const lo_options *options);
/* Reads the text of an option, or else its `file` (text or PBM). Release the board either way. */
lightsout_status lo_read_option_board(const lo_options *options, lo_text_option option,
                                      const lo_text *file, const lo_board_rules *rules,
                                      lo_board *board, lightsout_error *error);
lightsout_status lo_check_given_size(const lo_options *options, size_t rows, size_t cols,
                                     size_t line, lightsout_error *error);
/* The next board of text, PBM or the "board" option; it has no rows where there is none.
 * Release it even after a failure. */
lightsout_status lo_next_start(lightsout_reader *reader, lo_board *board, lightsout_error *error);
/* Makes the puzzle that starts as `board`, whose contents it takes, or with NULL from the size.
 * Free the puzzle even after a failure. */
lightsout_status lo_make_puzzle(lightsout_reader *reader, lo_board *board,
                                lightsout_puzzle **puzzle, lightsout_error *error);
/* With no board, lights start at 1 where the target is all off, and else at 0. */
unsigned lo_default_start(const lo_options *options);

/* Moves a board into the puzzle, as its start, its target or its locked cells. */
lightsout_status lo_place_board(lo_text_option option, lo_board *board, lightsout_puzzle *puzzle,
                                lightsout_error *error);
/* Reads and places the text of an option, or else its `file`. */
lightsout_status lo_apply_board(const lightsout_reader *reader, lo_text_option option,
                                const lo_text *file, lightsout_puzzle *puzzle,
                                lightsout_error *error);
/* The option's text, or its preset's, or NULL. */
const char *lo_option_text(const lo_options *options, lo_text_option option);
const char *lo_option_flag(lo_text_option option);
/* Whether a target is "off", "on" or a number, and which state that is. */
bool lo_is_one_state(const char *target, uint64_t *state);

#endif
