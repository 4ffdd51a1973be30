/* Lamps from a board, or from the input of BOJ 1034: `N M`, the rows, and the number of presses. */
#include "base/memory.h"
#include "format/board/titles.h"
#include "format/reader/options/mechanism.h"
#include "format/reader/reader.h"
#include "lamps/lamps.h"

#include <string.h>

/* A line of this many digits is neither a size nor a number of presses. */
enum { NARROWEST_CLEAN_ROW = 32 };

static const uint64_t ASCII_ZEROS = 0x3030303030303030U;
static const uint64_t LOW_BITS = 0x0101010101010101U;

/* Packs up to 64 digits. Anything but 0 and 1 leaves bits other than LOW_BITS in `seen`. */
static uint64_t pack_word(const char *digits, size_t count, uint64_t *seen) {
    uint64_t word = 0;
    size_t done = 0;
    for (; done + 8 <= count; done += 8) {
        uint64_t eight = 0;
        memcpy(&eight, digits + done, sizeof eight);
        eight ^= ASCII_ZEROS;
        *seen |= eight;
        /* The product gathers the low bit of each byte in its top byte. */
        word |= eight * 0x0102040810204080U >> 56 << done;
    }
    for (; done < count; done++) {
        uint64_t digit = (unsigned char)digits[done] ^ (unsigned)'0';
        *seen |= digit;
        word |= digit << done;
    }
    return word;
}

static bool take_clean_row(lo_text *text, size_t cols, uint64_t *row) {
    if (lo_length(*text) < cols) {
        return false;
    }
    uint64_t seen = 0;
    size_t col = 0;
    for (; col + 64 <= cols; col += 64) {
        row[col / 64] = pack_word(text->at + col, 64, &seen);
    }
    if (col < cols) {
        row[col / 64] = pack_word(text->at + col, cols - col, &seen);
    }
    lo_text after = *text;
    after.at += cols;
    after.at += lo_peek(after) == '\r';
    if (seen & ~LOW_BITS || (after.at < after.end && *after.at++ != '\n')) {
        return false;
    }
    *text = after;
    return true;
}

/* Takes rows for as long as they are bare digits. */
static lightsout_status take_clean_rows(lo_text *text, size_t cols, lightsout_lamps *lamps,
                                        lightsout_error *error) {
    for (size_t taken = LO_LAMPS_BATCH; taken == LO_LAMPS_BATCH;) {
        size_t room = lo_min(LO_LAMPS_BATCH, lo_length(*text) / cols);
        uint64_t *rows = lo_lamps_reserve(lamps, room);
        if (!rows) {
            return lo_out_of_memory(error);
        }
        taken = 0;
        while (taken < room && take_clean_row(text, cols, rows + taken * ((cols + 63) / 64))) {
            taken++;
        }
        lo_lamps_commit(lamps, taken);
    }
    return LIGHTSOUT_OK;
}

/* Big files are nearly always clean, and one pass reads them. For anything else this gives no
 * lamps, and leaves the meaning and the messages to the general reader. */
static lightsout_status read_clean(lo_text text, lightsout_lamps **lamps, uint64_t *presses,
                                   lightsout_error *error) {
    lo_text rest = text;
    lo_text line;
    uint64_t rows = 0;
    uint64_t cols = 0;
    bool sized = lo_next_line(&rest, &line) && lo_length(line) < NARROWEST_CLEAN_ROW &&
                 lo_is_size(line, &rows, &cols);
    text = sized ? rest : text;
    rest = text;
    if (!lo_next_line(&rest, &line) || lo_length(line) < NARROWEST_CLEAN_ROW ||
        lo_check_size(1, lo_length(line), 0, NULL) != LIGHTSOUT_OK) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(lightsout_lamps_new(lo_length(line), lamps, error));
    LO_TRY(take_clean_rows(&text, lo_length(line), *lamps, error));
    size_t width = lo_length(line);
    uint64_t number = UINT64_MAX;
    bool clean = !sized || (rows == lightsout_lamps_rows(*lamps) && cols == width);
    if (lo_next_filled_line(&text, &line)) {
        clean = clean && sized && lo_is_number(line, &number) && number < UINT64_MAX &&
                lo_length(line) < NARROWEST_CLEAN_ROW && !lo_next_filled_line(&text, &line);
    }
    if (clean) {
        *presses = number;
    } else {
        lightsout_lamps_free(*lamps);
        *lamps = NULL;
    }
    return LIGHTSOUT_OK;
}

/* Where `text` is a size, that many rows and a number, cuts the number off and gives its line. */
static bool cut_presses(lo_text *text, lo_text *last, uint64_t *presses) {
    lo_text rest = *text;
    lo_text before = *text;
    lo_text line;
    uint64_t rows = 0;
    uint64_t cols = 0;
    uint64_t number = 0;
    lo_take_titles(&rest);
    /* A lone number may be a row; the form has two. */
    if (!lo_next_filled_line(&rest, &line) || !lo_is_size(line, &rows, &cols) ||
        lo_is_number(line, &number) || !lo_last_filled_line(&before, last) ||
        !lo_is_number(*last, &number) || (lo_length(*last) > 1 && *last->at == '0')) {
        return false;
    }
    uint64_t lines = 0;
    for (; lo_next_filled_line(&rest, last); lines++) {
    }
    if (lines < 2 || lines - 1 != rows) {
        return false;
    }
    *text = before;
    *presses = number;
    return true;
}

static lightsout_status add_rows(const lo_board *board, lightsout_lamps **lamps,
                                 lightsout_error *error) {
    if (board->holes.words) {
        return LO_FAIL_AT(error, 0, 0, "a table of lamps cannot have holes");
    }
    LO_TRY(lightsout_lamps_new(board->cols, lamps, error));
    for (size_t first = 0; first < board->values.length; first += board->cols) {
        uint64_t *row = lo_lamps_reserve(*lamps, 1);
        if (!row) {
            return lo_out_of_memory(error);
        }
        for (size_t col = 0; col < board->cols; col += 64) {
            size_t past = col + 64 > board->cols ? col + 64 - board->cols : 0;
            row[col / 64] = lo_bit_window(board->values.words, first + col) << past >> past;
        }
        lo_lamps_commit(*lamps, 1);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_lamps(lightsout_reader *reader, const void *data, size_t size,
                                   lo_board *board, lightsout_lamps **lamps, uint64_t *presses,
                                   lightsout_error *error) {
    const lo_options *options = &reader->options;
    if (lo_start_rules(options).states != 2 || options->each) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "lamps are one board, with two states");
    }
    const char *mechanism = lo_mechanism_option(options);
    if (mechanism) {
        lo_describe(error, 0, 0, "`%s` does not apply to lamps", mechanism);
        return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, mechanism, NULL);
    }
    if (data && !options->on && !options->texts[LO_BOARD] && options->format <= LO_FORMAT_TEXT) {
        LO_TRY(read_clean(lo_text_of(data, size), lamps, presses, error));
    }
    if (*lamps) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(lightsout_reader_open(reader, data, size, error));
    if (reader->format != LO_FORMAT_NONE && reader->format != LO_FORMAT_TEXT &&
        reader->format != LO_FORMAT_PBM && reader->format != LO_FORMAT_SOURCE) {
        return LO_FAIL_AT(error, 0, 0, "lamps come as board text or a picture, but this is %s",
                          lo_format_name(reader->format));
    }
    lo_text last;
    if (reader->format == LO_FORMAT_TEXT && cut_presses(&reader->whole, &last, presses) &&
        *presses == UINT64_MAX) {
        return LO_FAIL_AT(error, last.line, 0, "the number of presses is too big");
    }
    LO_TRY(lo_next_start(reader, board, error));
    return add_rows(board, lamps, error);
}

lightsout_status lightsout_reader_lamps(lightsout_reader *reader, const void *data, size_t size,
                                        lightsout_lamps **lamps, uint64_t *presses,
                                        lightsout_error *error) {
    lo_board board = {0};
    *lamps = NULL;
    *presses = UINT64_MAX;
    lightsout_status status = read_lamps(reader, data, size, &board, lamps, presses, error);
    if (status == LIGHTSOUT_OK) {
        status = lo_check_given_size(&reader->options, lightsout_lamps_rows(*lamps),
                                     lightsout_lamps_cols(*lamps), board.line, error);
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_lamps_free(*lamps);
        *lamps = NULL;
    }
    lo_board_release(&board);
    lightsout_reader_close(reader);
    return status;
}
