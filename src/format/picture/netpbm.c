#include "format/picture/netpbm.h"

#include <string.h>

enum { RUN = 256, RGBA = 4, MOST_LEVEL = 65535 };

typedef struct {
    lo_text rest;
    bool raw;
    size_t channels;
    uint64_t white;
} sample_source;

static lo_text without_mark(lo_text file) {
    lo_take(&file, "\xEF\xBB\xBF");
    lo_skip_space(&file);
    return file;
}

bool lo_is_pgm_or_ppm(lo_text file) {
    file = without_mark(file);
    lo_text rest = lo_length(file) > 2 ? lo_from(file, file.at + 2) : file;
    const char *gap = rest.at;
    lo_skip_space(&rest);
    return lo_peek(file) == 'P' && gap > file.at && file.at[1] && strchr("2356", file.at[1]) &&
           (lo_peek(rest) == '#' || (rest.at > gap && lo_is_digit(lo_peek(rest))));
}

static void skip_comments(lo_text *text) {
    for (lo_skip_space(text); lo_peek(*text) == '#'; lo_skip_space(text)) {
        while (text->at < text->end && *text->at != '\n' && *text->at != '\r') {
            text->at++;
        }
    }
}

/* Takes no blank after the number, since raw pixels may look like blanks. */
static bool take_value(lo_text *text, uint64_t *value) {
    skip_comments(text);
    lo_text digits = *text;
    while (lo_is_digit(lo_peek(*text))) {
        text->at++;
    }
    digits.end = text->at;
    return lo_take_number(&digits, value);
}

static bool take_sample(sample_source *source, uint8_t *sample) {
    uint64_t value = 0;
    size_t bytes = !source->raw ? 0 : source->white > UINT8_MAX ? 2 : 1;
    bool found = source->raw ? lo_length(source->rest) >= bytes : take_value(&source->rest, &value);
    for (; found && bytes > 0; bytes--) {
        value = value << 8 | (unsigned char)*source->rest.at++;
    }
    *sample = (uint8_t)((value * UINT8_MAX + source->white / 2) / source->white);
    return found && value <= source->white;
}

static lightsout_status bad_pixels(lightsout_error *error) {
    return LO_FAIL_AT(error, 0, 0, "the pixels do not agree with the picture's size and its white");
}

static lightsout_status put_pixels(sample_source *source, size_t cols, size_t rows,
                                   lo_picture *picture, lightsout_error *error) {
    uint8_t run[RUN * RGBA];
    memset(run, UINT8_MAX, sizeof run);
    for (size_t first = 0, count = 0; first < rows * cols; first += count) {
        count = cols - first % cols < RUN ? cols - first % cols : RUN;
        for (uint8_t *pixel = run; pixel < run + count * RGBA; pixel += RGBA) {
            for (size_t channel = 0; channel < RGBA - 1; channel++) {
                pixel[channel] = pixel[0];
                if (channel < source->channels && !take_sample(source, pixel + channel)) {
                    return bad_pixels(error);
                }
            }
        }
        LO_TRY(lo_picture_put(picture, cols, rows, first, 1, count, run, error));
    }
    skip_comments(&source->rest);
    return lo_length(source->rest) ? bad_pixels(error) : LIGHTSOUT_OK;
}

lightsout_status lo_read_pgm_or_ppm(lo_text file, lo_picture *picture, lightsout_error *error) {
    file = without_mark(file);
    char kind = file.at[1];
    sample_source source = {lo_from(file, file.at + 2), kind >= '5',
                            kind == '3' || kind == '6' ? 3 : 1, 0};
    uint64_t cols = 0;
    uint64_t rows = 0;
    if (!take_value(&source.rest, &cols) || !take_value(&source.rest, &rows) ||
        !take_value(&source.rest, &source.white) || source.white == 0 ||
        source.white > MOST_LEVEL) {
        return LO_FAIL_AT(error, source.rest.line, 0,
                          "a PGM or PPM picture starts with its kind, its width, its height and "
                          "the value of white");
    }
    LO_TRY(lo_check_size(rows, cols, 0, error));
    if (rows * cols >= lo_length(source.rest)) {
        return bad_pixels(error);
    }
    source.rest.at += source.raw;
    return put_pixels(&source, (size_t)cols, (size_t)rows, picture, error);
}
