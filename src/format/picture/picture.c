/* A picture of two colours costs a bit a pixel. Until it is finished, a bit says whether the pixel
 * is on the other side of grey from the first. If a third colour turns up, those bits still hold
 * all that came before, so the scaled copy can start late and one decoding is enough. */
#include "format/picture/picture.h"

#include "base/memory.h"
#include "format/picture/headers.h"

#include <stdio.h>
#include <string.h>

enum { HEADER_CAPACITY = 32, RGBA = 4 };

/* Below half of white's luma, once laid on white. */
static bool is_dark(const uint8_t *pixel) {
    uint32_t luma = 299U * pixel[0] + 587U * pixel[1] + 114U * pixel[2];
    return 2 * (255000 - luma) * pixel[3] > 255000U * 255;
}

static lightsout_status bad_decoder(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the decoder did not give each pixel once");
}

static uint8_t *row_of(const lo_picture *picture, size_t row) {
    return (uint8_t *)picture->pbm + picture->header_size + row * ((picture->cols + 7) / 8);
}

bool lo_picture_exceeds_board(const lo_picture *picture) {
    return picture->board_rows && picture->board_rows < picture->rows &&
           picture->board_cols < picture->cols;
}

lightsout_status lo_outside_picture(const lo_picture *picture, lightsout_error *error) {
    lo_describe(error, 0, 0, "`%s` lies outside the picture, which is %zu by %zu pixels",
                picture->crop_option, picture->cols, picture->rows);
    return lo_remedy(LIGHTSOUT_ERROR_ARGUMENT, error, picture->crop_option, NULL);
}

static lightsout_status start_shrinking(lo_picture *picture, lightsout_error *error) {
    lo_region region =
        picture->crop.width ? picture->crop : (lo_region){0, 0, picture->cols, picture->rows};
    if (region.x >= picture->cols || region.y >= picture->rows) {
        return lo_outside_picture(picture, error);
    }
    region.width = lo_min(region.width, picture->cols - region.x);
    region.height = lo_min(region.height, picture->rows - region.y);
    if (!lo_shrinker_start(&picture->shrinker, region, lo_on_white(picture->colours[0]))) {
        return lo_out_of_memory(error);
    }
    for (size_t row = 0; picture->colour_count > 2 && row < picture->rows; row++) {
        const uint8_t *bits = row_of(picture, row);
        for (size_t col = 0; col < picture->cols; col += bits[col / 8] ? 1 : 8) {
            if (bits[col / 8] >> (7 - col % 8) & 1) {
                lo_shrinker_add(&picture->shrinker, col, row, 1, 1, picture->colours[1]);
            }
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status start(lo_picture *picture, size_t rows, size_t cols, const uint8_t *rgba,
                              lightsout_error *error) {
    picture->rows = rows;
    picture->cols = cols;
    picture->colour_count = 1;
    memcpy(picture->colours[0], rgba, RGBA);
    if (picture->use == LO_AS_SCREENSHOT) {
        return start_shrinking(picture, error);
    }
    size_t bytes = rows * ((cols + 7) / 8);
    picture->pbm = lo_alloc(HEADER_CAPACITY + bytes, 1);
    if (!picture->pbm) {
        return lo_out_of_memory(error);
    }
    picture->header_size =
        (size_t)snprintf(picture->pbm, HEADER_CAPACITY, "P4\n%zu %zu\n", cols, rows);
    picture->size = picture->header_size + bytes;
    picture->use = rows * cols > LO_MOST_SCREENSHOT_PIXELS ? LO_AS_PIXELS : picture->use;
    return picture->use == LO_AS_EITHER && lo_picture_exceeds_board(picture)
               ? start_shrinking(picture, error)
               : LIGHTSOUT_OK;
}

static bool is_same_colour(const uint8_t *one, const uint8_t *other) {
    return memcmp(one, other, RGBA) == 0 || (one[3] == 0 && other[3] == 0);
}

/* Starts the scaled copy once the bits can no longer tell the colours apart. */
static lightsout_status count_colours(lo_picture *picture, size_t count, const uint8_t *rgba,
                                      lightsout_error *error) {
    for (size_t i = 0; i < count && picture->colour_count < 3; i++, rgba += RGBA) {
        bool second = picture->colour_count == 2;
        bool known = is_same_colour(rgba, picture->colours[0]);
        known |= second & is_same_colour(rgba, picture->colours[1]);
        if (known) {
            continue;
        }
        picture->colour_count++;
        if (!second) {
            memcpy(picture->colours[1], rgba, RGBA);
        }
        if (!picture->shrinker.sums && (second || is_dark(rgba) == is_dark(picture->colours[0]))) {
            LO_TRY(start_shrinking(picture, error));
        }
    }
    return LIGHTSOUT_OK;
}

static void put_in_row(lo_picture *picture, size_t row, size_t col, size_t step, size_t count,
                       const uint8_t *rgba) {
    if (picture->shrinker.sums) {
        lo_shrinker_add(&picture->shrinker, col, row, step, count, rgba);
    }
    if (picture->pbm) {
        uint8_t *bits = row_of(picture, row);
        bool first = is_dark(picture->colours[0]);
        for (size_t i = 0; i < count; i++, col += step) {
            bits[col / 8] |= (uint8_t)((is_dark(rgba + i * RGBA) != first) << (7 - col % 8));
        }
    }
}

lightsout_status lo_picture_put(lo_picture *picture, size_t width, size_t height, size_t first,
                                size_t step, size_t count, const uint8_t *rgba,
                                lightsout_error *error) {
    if (picture->use == LO_AS_SCREENSHOT) {
        LO_TRY(lo_check_screenshot_size(width, height, error));
    }
    LO_TRY(lo_check_size(height, width, 0, error));
    if (count == 0) {
        return LIGHTSOUT_OK;
    }
    if (!picture->rows) {
        LO_TRY(start(picture, height, width, rgba, error));
    }
    size_t pixels = width * height;
    if (width != picture->cols || height != picture->rows || first >= pixels || step == 0 ||
        count - 1 > (pixels - 1 - first) / step || count > pixels - picture->given) {
        return bad_decoder(error);
    }
    if (picture->use == LO_AS_EITHER) {
        LO_TRY(count_colours(picture, count, rgba, error));
    }
    picture->given += count;
    for (size_t done = 0; done < count;) {
        size_t at = first + done * step;
        size_t in_row = lo_min(count - done, (width - 1 - at % width) / step + 1);
        put_in_row(picture, at / width, at % width, step, in_row, rgba + done * RGBA);
        done += in_row;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_picture_finish(lo_picture *picture, bool invert, lightsout_error *error) {
    if (!picture->given || picture->given != picture->rows * picture->cols) {
        return bad_decoder(error);
    }
    size_t bytes = (picture->cols + 7) / 8;
    bool flip = picture->pbm && is_dark(picture->colours[0]) != invert;
    for (size_t row = 0; flip && row < picture->rows; row++) {
        uint8_t *bits = row_of(picture, row);
        for (size_t i = 0; i < bytes; i++) {
            bits[i] ^= 0xFF;
        }
        bits[bytes - 1] &= (uint8_t)(0xFF << (8 * bytes - picture->cols));
    }
    return LIGHTSOUT_OK;
}

void lo_picture_release(lo_picture *picture) {
    lo_free(picture->pbm);
    lo_free(picture->shrinker.sums);
}
