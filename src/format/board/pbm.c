/* Netpbm bitmaps, plain (P1) and raw (P4). In both, 1 is dark, and so lit. */
#include "format/board/board.h"

static void skip_comment(lo_text *text) {
    while (text->at < text->end && *text->at != '\n' && *text->at != '\r') {
        text->at++;
    }
}

static void skip_space_and_comments(lo_text *text) {
    for (lo_skip_space(text); lo_peek(*text) == '#'; lo_skip_space(text)) {
        skip_comment(text);
    }
}

/* Takes no blank after the number, since pixels may look like blanks. */
static bool take_side(lo_text *text, uint64_t *side) {
    skip_space_and_comments(text);
    lo_text digits = *text;
    while (lo_is_digit(lo_peek(*text))) {
        text->at++;
    }
    digits.end = text->at;
    return lo_is_number(digits, side);
}

static lightsout_status read_plain(lo_text *text, lo_board *board, lightsout_error *error) {
    for (size_t cell = 0; cell < board->values.length; cell++) {
        skip_space_and_comments(text);
        char pixel = lo_peek(*text);
        if (pixel != '0' && pixel != '1') {
            return LO_FAIL_IN(error, *text, "pixel %zu of %zu is missing, or is not 0 or 1",
                              cell + 1, board->values.length);
        }
        lo_vector_set(&board->values, cell, pixel == '1');
        text->at++;
    }
    return LIGHTSOUT_OK;
}

static uint8_t reverse_bits(uint8_t bits) {
    return (uint8_t)((bits * 0x80200802ULL & 0x0884422110ULL) * 0x0101010101ULL >> 32);
}

static void read_raw(lo_text *text, lo_board *board) {
    lo_vector *values = &board->values;
    for (size_t cell = 0; cell < values->length;) {
        for (size_t left = board->cols; left > 0;) {
            size_t count = left < 8 ? left : 8;
            uint64_t bits = reverse_bits((uint8_t)*text->at++) & ((1U << count) - 1);
            if (values->states == 2) {
                values->words[cell / 64] |= bits << cell % 64;
                values->words[cell / 64 + 1] |= bits >> 1 >> (63 - cell % 64);
            } else {
                for (size_t i = 0; i < count; i++) {
                    lo_vector_set(values, cell + i, bits >> i & 1);
                }
            }
            cell += count;
            left -= count;
        }
    }
}

lightsout_status lo_read_pbm(lo_text *text, unsigned states, lo_board *board,
                             lightsout_error *error) {
    *board = (lo_board){0};
    lo_skip_space(text);
    bool raw = lo_take(text, "p4");
    uint64_t cols = 0;
    uint64_t rows = 0;
    if ((!raw && !lo_take(text, "p1")) || !take_side(text, &cols) || !take_side(text, &rows)) {
        return LO_FAIL_AT(error, text->line, 0,
                          "a PBM picture starts with P1 or P4, its width and its height");
    }
    LO_TRY(lo_check_size(rows, cols, text->line, error));
    if (raw && lo_peek(*text) == '#') {
        skip_comment(text);
    }
    uint64_t needed = 1 + rows * (raw ? (cols + 7) / 8 : cols);
    if (needed > lo_length(*text)) {
        return LO_FAIL_AT(error, text->line, 0,
                          "the picture is cut short: its header promises %zu rows of %zu pixels",
                          (size_t)rows, (size_t)cols);
    }
    LO_TRY(lo_board_init(board, (size_t)rows, (size_t)cols, states, error));
    if (raw) {
        /* One blank ends the header. After CR LF, the pixels could start at either byte. */
        if ((*text->at != '\n' && !lo_is_blank(*text->at)) ||
            (text->at[0] == '\r' && text->at[1] == '\n' && needed < lo_length(*text))) {
            return LO_FAIL_AT(error, text->line, 0,
                              "one blank must end a P4 header; was the file saved as text?");
        }
        lo_advance(text);
        read_raw(text, board);
    } else {
        LO_TRY(read_plain(text, board, error));
    }
    skip_space_and_comments(text);
    if (text->at < text->end && *text->at != 'P') {
        return LO_FAIL_AT(error, raw ? 0 : text->line, 0,
                          "the picture has more pixels than its header promises");
    }
    return LIGHTSOUT_OK;
}
