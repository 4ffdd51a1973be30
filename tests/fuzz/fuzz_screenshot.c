/* The recogniser. Random pixels seldom hold a grid, so the input is a plan of one: a header, and
 * then a byte for each cell, which gives its colour and how much of the cell it fills. */
#include "fuzz/fuzz.h"

#include <string.h>

enum { WIDTH, HEIGHT, PITCH_X, PITCH_Y, SLANT, COLS, NOISE, GROUND, HEADER, MOST_SIDE = 96 };

static lightsout_status paint(void *user, const char *format, const void *data, size_t size,
                              lightsout_sink *sink, lightsout_error *error) {
    (void)user, (void)format, (void)error;
    const uint8_t *plan = data;
    size_t width = 1 + plan[WIDTH] % MOST_SIDE;
    size_t height = 1 + plan[HEIGHT] % MOST_SIDE;
    size_t pitch_x = 1 + plan[PITCH_X] % 24;
    size_t pitch_y = 1 + plan[PITCH_Y] % 24;
    uint8_t row[MOST_SIDE][4];
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            size_t across = x + y * (plan[SLANT] % 16) / 64;
            size_t cell = HEADER + y / pitch_y * plan[COLS] + across / pitch_x;
            size_t gap = cell < size && across / pitch_x < plan[COLS] ? plan[cell] >> 6 : MOST_SIDE;
            unsigned colour =
                across % pitch_x >= gap && y % pitch_y >= gap ? plan[cell] : plan[GROUND];
            size_t noise = (x * 7919 + y * y * 31) % (1 + plan[NOISE] % 32U);
            for (size_t c = 0; c < 3; c++) {
                row[x][c] = (uint8_t)(size_t)((colour >> 2 * c & 3) * 74 + noise);
            }
            row[x][3] = 255;
        }
        lightsout_put_pixels(sink, width, height, y * width, 1, width, *row);
    }
    return LIGHTSOUT_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_input input = fuzz_split(data, size);
    lightsout_error *error = lightsout_error_new();
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_reader_set_decoder(reader, paint, NULL);
    if (input.size >= HEADER && fuzz_set_options(reader, input.options, error) &&
        fuzz_succeeded(lightsout_reader_set(reader, "format", "screenshot", error), error) &&
        fuzz_succeeded(lightsout_reader_open(reader, input.file, input.size, error), error) &&
        fuzz_succeeded(lightsout_reader_next(reader, &puzzle, error), error)) {
        double corners[8];
        fuzz_assert(puzzle && strlen(lightsout_reader_note(reader)) > 0);
        fuzz_assert(lightsout_reader_screenshot(reader, corners, 8, NULL, 0) >= 0);
        for (size_t i = 0; i < 8; i++) {
            fuzz_assert(corners[i] > -1e6 && corners[i] < 1e6);
        }
        lightsout_puzzle_free(puzzle);
    }
    lightsout_reader_free(reader);
    lightsout_error_free(error);
    return 0;
}
