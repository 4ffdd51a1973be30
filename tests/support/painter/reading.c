#include "support/painter/painter.h"

#include <stdio.h>
#include <stdlib.h>

lightsout_status decode_painting(void *user, const char *format, const void *data, size_t size,
                                 lightsout_sink *sink, lightsout_error *error) {
    const painting *picture = user;
    (void)format, (void)data, (void)size, (void)error;
    return lightsout_put_pixels(sink, picture->width, picture->height, 0, 1,
                                picture->width * picture->height, picture->rgba);
}

static painting_outcome compare(const painting *picture, const lightsout_reader *reader,
                                const lightsout_puzzle *puzzle) {
    enum { CELLS = PAINTED_SIDE * PAINTED_SIDE, SURE = 50 };
    uint8_t sureness[CELLS];
    uint8_t states[CELLS];
    uint8_t holes[CELLS];
    bool doubted = lightsout_reader_screenshot(reader, NULL, 0, sureness, CELLS) < SURE;
    if (lightsout_puzzle_rows(puzzle) != (size_t)picture->rows ||
        lightsout_puzzle_cols(puzzle) != (size_t)picture->cols) {
        return doubted && picture->rows ? READ_WRONG_BUT_UNSURE : READ_WRONG;
    }
    size_t count = (size_t)picture->rows * (size_t)picture->cols;
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, count, states);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, 0, count, holes);
    painting_outcome outcome = READ_EXACTLY;
    for (size_t n = 0; n < count && outcome != READ_WRONG; n++) {
        if ((holes[n] ? PAINTED_HOLE : states[n]) != picture->cells[n]) {
            outcome = doubted || sureness[n] < SURE ? READ_WRONG_BUT_UNSURE : READ_WRONG;
        }
    }
    return outcome;
}

painting_outcome read_painting(painting *picture, bool with_size) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", picture->rows ? picture->rows : 5,
             picture->rows ? picture->cols : 5);
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_puzzle *puzzle = NULL;
    if (!reader || lightsout_reader_set(reader, "format", "screenshot", NULL) != LIGHTSOUT_OK ||
        lightsout_reader_set(reader, "size", with_size ? size : NULL, NULL) != LIGHTSOUT_OK) {
        abort();
    }
    lightsout_reader_set_decoder(reader, decode_painting, picture);
    if (lightsout_reader_open(reader, "", 0, NULL) == LIGHTSOUT_OK) {
        lightsout_reader_next(reader, &puzzle, NULL);
    }
    painting_outcome outcome = puzzle          ? compare(picture, reader, puzzle)
                               : picture->rows ? READ_REFUSED
                                               : READ_EXACTLY;
    lightsout_puzzle_free(puzzle);
    lightsout_reader_free(reader);
    return outcome;
}
