#include "format/picture/picture.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* A PNG is a signature and then chunks: a length, a type, the data and a checksum. */
enum { SIGNATURE = 8, CHUNK_DATA = 8, CHUNK_OVERHEAD = 12, BEST_DEFLATE_RATIO = 1032 };
enum { HEADER_CAPACITY = 32, RGBA = 4 };

static uint32_t big_endian(const char *at) {
    const uint8_t *bytes = (const uint8_t *)at;
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The types of the three text chunks end in "Xt", and their data starts with the key. */
static bool marks_a_drawing(const char *chunk, size_t length) {
    return memcmp(chunk + 6, "Xt", 2) == 0 && length >= sizeof LIGHTSOUT_PNG_DRAWING &&
           memcmp(chunk + CHUNK_DATA, LIGHTSOUT_PNG_DRAWING, sizeof LIGHTSOUT_PNG_DRAWING) == 0;
}

/* Some decoders give what they have of a file that was cut short, which would be a wrong board. */
lightsout_status lo_check_png(lo_text file, lightsout_error *error) {
    size_t size = lo_length(file);
    for (size_t at = SIGNATURE; at + CHUNK_OVERHEAD <= size;) {
        const char *chunk = file.at + at;
        size_t length = big_endian(chunk);
        if (length > size - at - CHUNK_OVERHEAD) {
            break;
        }
        if (memcmp(chunk + 4, "IEND", 4) == 0) {
            return LIGHTSOUT_OK;
        }
        if (marks_a_drawing(chunk, length)) {
            return LO_FAIL_AT(error, 0, 0,
                              "this PNG is a drawing of a result, and cannot be read back; write "
                              "the result as .txt or .json");
        }
        if (memcmp(chunk + 4, "IHDR", 4) == 0 && length >= 8) {
            uint64_t cols = big_endian(chunk + CHUNK_DATA);
            uint64_t rows = big_endian(chunk + CHUNK_DATA + 4);
            LO_TRY(lo_check_size(rows, cols, 0, error));
            if (rows * cols / 8 / BEST_DEFLATE_RATIO > size) {
                break;
            }
        }
        at += CHUNK_OVERHEAD + length;
    }
    return LO_FAIL_AT(error, 0, 0, "the PNG picture cannot be read: %s", "unexpected end of file");
}

/* Below half of white's luma, once laid on white. */
static bool is_dark(const uint8_t *pixel) {
    uint32_t luma = 299U * pixel[0] + 587U * pixel[1] + 114U * pixel[2];
    return 2 * (255000 - luma) * pixel[3] > 255000U * 255;
}

static lightsout_status start(lo_picture *picture, size_t rows, size_t cols,
                              lightsout_error *error) {
    size_t bytes = rows * ((cols + 7) / 8);
    *picture = (lo_picture){rows, cols, .pbm = lo_alloc(HEADER_CAPACITY + bytes, 1)};
    if (!picture->pbm) {
        return lo_out_of_memory(error);
    }
    picture->header_size =
        (size_t)snprintf(picture->pbm, HEADER_CAPACITY, "P4\n%zu %zu\n", cols, rows);
    picture->size = picture->header_size + bytes;
    return LIGHTSOUT_OK;
}

lightsout_status lo_picture_put(lo_picture *picture, size_t width, size_t height, size_t first,
                                size_t step, size_t count, const uint8_t *rgba,
                                lightsout_error *error) {
    LO_TRY(lo_check_size(height, width, 0, error));
    if (count == 0) {
        return LIGHTSOUT_OK;
    }
    if (!picture->pbm) {
        LO_TRY(start(picture, height, width, error));
    }
    size_t pixels = width * height;
    if (width != picture->cols || height != picture->rows || first >= pixels || step == 0 ||
        count - 1 > (pixels - 1 - first) / step) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the decoder did not give each pixel once");
    }
    uint8_t *bits = (uint8_t *)picture->pbm + picture->header_size;
    size_t row = 0;
    for (size_t i = 0, col = first; i < count; i++, col += step) {
        if (col >= width) {
            row += col / width;
            col %= width;
        }
        bits[row * ((width + 7) / 8) + col / 8] |=
            (uint8_t)(is_dark(rgba + i * RGBA) << (7 - col % 8));
    }
    picture->given += count;
    return LIGHTSOUT_OK;
}
