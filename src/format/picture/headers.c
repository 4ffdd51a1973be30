#include "format/picture/headers.h"

#include <string.h>

/* A PNG is a signature and then chunks: a length, a type, the data and a checksum. */
enum { SIGNATURE = 8, CHUNK_DATA = 8, CHUNK_OVERHEAD = 12, BEST_DEFLATE_RATIO = 1032 };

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

bool lo_is_png(lo_text data) {
    return lo_length(data) >= 4 && memcmp(data.at, "\x89PNG", 4) == 0;
}

bool lo_is_jpeg(lo_text data) {
    return lo_length(data) >= 3 && memcmp(data.at, "\xFF\xD8\xFF", 3) == 0;
}

lightsout_status lo_check_screenshot_size(size_t width, size_t height, lightsout_error *error) {
    if (height && width > LO_MOST_SCREENSHOT_PIXELS / height) {
        return LO_FAIL_AT(error, 0, 0,
                          "the picture is %zu by %zu pixels, and a screenshot may have at most %d",
                          width, height, LO_MOST_SCREENSHOT_PIXELS);
    }
    return LIGHTSOUT_OK;
}

/* A JPEG is segments: 0xFF, a marker, and a length that counts itself. A frame header has the
 * size. After the start of a scan come the pixels, in which no marker can appear by chance. */
lightsout_status lo_check_jpeg(lo_text file, lightsout_error *error) {
    enum { SEGMENT = 9, FRAME = 0xC0, SCAN = 0xDA, END = 0xD9 };
    const uint8_t *bytes = (const uint8_t *)file.at;
    size_t size = lo_length(file);
    size_t at = 2;
    while (at + SEGMENT <= size && (bytes[at] != 0xFF || bytes[at + 1] != SCAN)) {
        uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0xFF) {
            at++;
            continue;
        }
        if ((marker & 0xF0) == FRAME && (marker == FRAME || marker % 4 != 0)) {
            uint32_t sides = big_endian(file.at + at + 5);
            LO_TRY(lo_check_screenshot_size(sides & 0xFFFF, sides >> 16, error));
        }
        at += 2 + (big_endian(file.at + at) & 0xFFFF);
    }
    for (; at + 1 < size; at++) {
        if (bytes[at] == 0xFF && bytes[at + 1] == END) {
            return LIGHTSOUT_OK;
        }
    }
    return LO_FAIL_AT(error, 0, 0, "the JPEG picture cannot be read: %s", "unexpected end of file");
}
