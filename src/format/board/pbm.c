/* Netpbm bitmaps, plain (P1) and raw (P4), from memory or through a callback. In both, 1 is dark,
 * and so lit. */
#include "base/memory.h"
#include "format/board/board.h"

#include <string.h>

enum { WINDOW = 1 << 16, NO_BYTE = -1 };

struct lightsout_pbm {
    lightsout_read_fn read; /* NULL where the window holds the whole file */
    void *user;
    uint64_t size;
    const char *at; /* the window onto the file */
    const char *end;
    uint64_t end_offset;
    bool failed; /* the callback did */
    size_t line;

    bool raw;
    uint64_t rows;
    uint64_t cols;
    uint64_t header_size; /* without the blank that ends it */
    size_t header_line;
    size_t rows_read;
    char buffer[];
};

static uint64_t offset_of(const lightsout_pbm *pbm) {
    return pbm->end_offset - (uint64_t)(pbm->end - pbm->at);
}

static void seek(lightsout_pbm *pbm, uint64_t offset) {
    if (pbm->read) {
        pbm->end_offset = offset;
    }
    pbm->at = pbm->end - (pbm->end_offset - offset);
}

static int refill(lightsout_pbm *pbm) {
    uint64_t left = pbm->size - pbm->end_offset;
    size_t count = left < WINDOW ? (size_t)left : WINDOW;
    if (count == 0 || pbm->failed) {
        return NO_BYTE;
    }
    pbm->failed = !pbm->read(pbm->user, pbm->end_offset, pbm->buffer, count);
    if (pbm->failed) {
        return NO_BYTE;
    }
    pbm->at = pbm->buffer;
    pbm->end = pbm->buffer + count;
    pbm->end_offset += count;
    return (unsigned char)*pbm->at;
}

static inline int peek(lightsout_pbm *pbm) {
    return pbm->at < pbm->end ? (unsigned char)*pbm->at : refill(pbm);
}

static int take(lightsout_pbm *pbm) {
    int byte = peek(pbm);
    pbm->at += byte != NO_BYTE;
    pbm->line += byte == '\n';
    return byte;
}

static bool is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static void skip_comment(lightsout_pbm *pbm) {
    for (int byte = peek(pbm); byte != NO_BYTE && byte != '\n' && byte != '\r'; byte = peek(pbm)) {
        pbm->at++;
    }
}

/* Goes to the next byte that is no blank and in no comment, and returns it. */
static inline int peek_symbol(lightsout_pbm *pbm) {
    for (int byte = peek(pbm);; byte = peek(pbm)) {
        if (byte == '#') {
            skip_comment(pbm);
        } else if (is_space(byte)) {
            take(pbm);
        } else {
            return byte;
        }
    }
}

/* Takes no blank after the number, since pixels may look like blanks. */
static bool take_side(lightsout_pbm *pbm, uint64_t *side) {
    bool found = lo_is_digit((char)peek_symbol(pbm));
    for (*side = 0; lo_is_digit((char)peek(pbm));) {
        uint64_t digit = (uint64_t)(take(pbm) - '0');
        *side = *side > UINT32_MAX ? *side : *side * 10 + digit;
    }
    return found;
}

static lightsout_status read_header(lightsout_pbm *pbm, lightsout_error *error) {
    /* A row of '#' is a board's, so no comment may come first. */
    while (is_space(peek(pbm))) {
        take(pbm);
    }
    int kind = lo_lower((char)take(pbm)) == 'p' ? take(pbm) : NO_BYTE;
    pbm->raw = kind == '4';
    if ((kind != '1' && !pbm->raw) || !take_side(pbm, &pbm->cols) || !take_side(pbm, &pbm->rows)) {
        return LO_FAIL_AT(error, pbm->line, 0,
                          "a PBM picture starts with P1 or P4, its width and its height");
    }
    if (peek(pbm) == '#') {
        skip_comment(pbm);
    }
    pbm->header_size = offset_of(pbm);
    pbm->header_line = pbm->line;
    return LIGHTSOUT_OK;
}

static size_t row_size(const lightsout_pbm *pbm) {
    return (size_t)(pbm->cols + 7) / 8;
}

/* Where the pixels end, at the earliest. */
static uint64_t pixels_end(const lightsout_pbm *pbm) {
    return pbm->header_size + 1 + pbm->rows * (pbm->raw ? row_size(pbm) : pbm->cols);
}

static lightsout_status cut_short(const lightsout_pbm *pbm, lightsout_error *error) {
    return pbm->failed
               ? LIGHTSOUT_ERROR_IO
               : LO_FAIL_AT(error, pbm->read ? 0 : pbm->line, 0,
                            "the picture is cut short: its header promises %zu rows of %zu pixels",
                            (size_t)pbm->rows, (size_t)pbm->cols);
}

/* In memory another picture may follow, as in a pack. */
static lightsout_status check_end(lightsout_pbm *pbm, lightsout_error *error) {
    int next = peek_symbol(pbm);
    size_t line = pbm->raw ? 0 : pbm->line;
    if (next == NO_BYTE || (next == 'P' && !pbm->read)) {
        return pbm->failed ? LIGHTSOUT_ERROR_IO : LIGHTSOUT_OK;
    }
    return next == 'P'
               ? LO_FAIL_AT(error, line, 0, "the file holds more than one picture; keep only one")
               : LO_FAIL_AT(error, line, 0, "the picture has more pixels than its header promises");
}

/* Checks all that can be known without reading the pixels. A raw picture is left at its end. */
static lightsout_status check_length(lightsout_pbm *pbm, lightsout_error *error) {
    seek(pbm, pbm->header_size);
    pbm->line = pbm->header_line;
    pbm->rows_read = 0;
    if (pixels_end(pbm) > pbm->size) {
        return cut_short(pbm, error);
    }
    if (!pbm->raw) {
        return LIGHTSOUT_OK;
    }
    /* One blank ends the header. After CR LF the pixels could start at either byte, unless the
     * length settles it. */
    int blank = take(pbm);
    if (!is_space(blank) || (blank == '\r' && peek(pbm) == '\n' && pixels_end(pbm) < pbm->size)) {
        return pbm->failed
                   ? LIGHTSOUT_ERROR_IO
                   : LO_FAIL_AT(error, pbm->header_line, 0,
                                "one blank must end a P4 header; was the file saved as text?");
    }
    seek(pbm, pixels_end(pbm));
    return check_end(pbm, error);
}

static lightsout_status read_plain_row(lightsout_pbm *pbm, uint8_t *row, lightsout_error *error) {
    memset(row, 0, row_size(pbm));
    for (size_t col = 0, cols = (size_t)pbm->cols; col < cols; col++) {
        int pixel = peek_symbol(pbm);
        if (pixel == NO_BYTE) {
            return cut_short(pbm, error);
        }
        if ((pixel | 1) != '1') {
            return LO_FAIL_AT(
                error, pbm->line, 0, "the pixel in row %zu, column %zu (pixel %llu) is not 0 or 1",
                pbm->rows_read + 1, col + 1, (unsigned long long)pbm->rows_read * cols + col + 1);
        }
        pbm->at++;
        row[col / 8] |= (uint8_t)((pixel & 1) << (7 - col % 8));
    }
    return ++pbm->rows_read == pbm->rows ? check_end(pbm, error) : LIGHTSOUT_OK;
}

lightsout_status lightsout_pbm_open(lightsout_read_fn read, void *user, uint64_t size,
                                    lightsout_pbm **pbm, size_t *rows, size_t *cols,
                                    lightsout_error *error) {
    lightsout_pbm *file = lo_alloc(1, sizeof *file + WINDOW);
    *pbm = NULL;
    if (!file) {
        return lo_out_of_memory(error);
    }
    *file = (lightsout_pbm){read, user, size, file->buffer, file->buffer, .line = 1};
    lightsout_status status = read_header(file, error);
    if (status == LIGHTSOUT_OK && (file->rows - 1 >= INT32_MAX || file->cols - 1 >= INT32_MAX)) {
        status = lo_check_size(file->rows, file->cols, file->line, error);
    }
    status = file->failed ? LIGHTSOUT_ERROR_IO : status;
    *rows = (size_t)file->rows;
    *cols = (size_t)file->cols;
    *pbm = status == LIGHTSOUT_OK ? file : NULL;
    lo_free(*pbm ? NULL : file);
    return status;
}

void lightsout_pbm_free(lightsout_pbm *pbm) {
    lo_free(pbm);
}

lightsout_status lightsout_pbm_read(lightsout_pbm *pbm, size_t first, size_t count, uint8_t *rows,
                                    lightsout_error *error) {
    if (first == 0) {
        LO_TRY(check_length(pbm, error));
    }
    if (first != pbm->rows_read || count > pbm->rows - first) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a picture's rows must be read in order");
    }
    if (pbm->raw) {
        uint64_t offset = pbm->header_size + 1 + (uint64_t)first * row_size(pbm);
        pbm->rows_read += count;
        return count == 0 || pbm->read(pbm->user, offset, rows, count * row_size(pbm))
                   ? LIGHTSOUT_OK
                   : LIGHTSOUT_ERROR_IO;
    }
    for (size_t row = 0; row < count; row++) {
        LO_TRY(read_plain_row(pbm, rows + row * row_size(pbm), error));
    }
    return LIGHTSOUT_OK;
}

static uint8_t reverse_bits(uint8_t bits) {
    return (uint8_t)((bits * 0x80200802ULL & 0x0884422110ULL) * 0x0101010101ULL >> 32);
}

static void place_row(const uint8_t *row, size_t cell, lo_board *board) {
    lo_vector *values = &board->values;
    for (size_t left = board->cols; left > 0;) {
        size_t count = left < 8 ? left : 8;
        uint64_t bits = reverse_bits(*row++) & ((1U << count) - 1);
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

static lightsout_status read_board(lightsout_pbm *pbm, const char *file, unsigned states,
                                   lo_board *board, lightsout_error *error) {
    LO_TRY(read_header(pbm, error));
    LO_TRY(lo_check_size(pbm->rows, pbm->cols, pbm->line, error));
    LO_TRY(check_length(pbm, error));
    LO_TRY(lo_board_init(board, (size_t)pbm->rows, (size_t)pbm->cols, states, error));
    const uint8_t *pixels = (const uint8_t *)file + pbm->header_size + 1;
    uint8_t *plain = lo_alloc(pbm->raw ? 0 : row_size(pbm), 1);
    lightsout_status status = plain ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t row = 0; row < board->rows && status == LIGHTSOUT_OK; row++) {
        status = pbm->raw ? LIGHTSOUT_OK : read_plain_row(pbm, plain, error);
        place_row(pbm->raw ? pixels + row * row_size(pbm) : plain, row * board->cols, board);
    }
    lo_free(plain);
    return status;
}

lightsout_status lo_read_pbm(lo_text *text, unsigned states, lo_board *board,
                             lightsout_error *error) {
    size_t size = lo_length(*text);
    lightsout_pbm pbm = {
        .size = size, .at = text->at, .end = text->end, .end_offset = size, .line = text->line};
    *board = (lo_board){0};
    lightsout_status status = read_board(&pbm, text->at, states, board, error);
    *text = (lo_text){pbm.at, pbm.end, pbm.at, pbm.line};
    return status;
}
