/* PNG, through libpng, a row at a time. */
#include "io/files/decoders.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *data; /* what is left */
    size_t size;
    const io_pixel_sink *sink;
    lightsout_error *error;
    png_bytep row;
} decoding;

static void on_error(png_structp png, png_const_charp cause) {
    decoding *state = png_get_error_ptr(png);
    lightsout_error_set(state->error, 0, 0, cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

static void on_read(png_structp png, png_bytep bytes, size_t count) {
    decoding *state = png_get_io_ptr(png);
    if (count > state->size) {
        png_error(png, "unexpected end of file");
    }
    memcpy(bytes, state->data, count);
    state->data += count;
    state->size -= count;
}

/* Each pass of an interlaced picture is a smaller picture, whose pixels go to their own places. */
static void read_pass(png_structp png, const decoding *state, size_t rows, size_t cols, int pass) {
    bool whole = pass < 0;
    size_t first_col = whole ? 0 : (size_t)PNG_PASS_START_COL(pass);
    size_t col_step = whole ? 1 : (size_t)1 << PNG_PASS_COL_SHIFT(pass);
    size_t row_step = whole ? 1 : (size_t)1 << PNG_PASS_ROW_SHIFT(pass);
    for (size_t row = whole ? 0 : (size_t)PNG_PASS_START_ROW(pass); row < rows && first_col < cols;
         row += row_step) {
        png_read_row(png, state->row, NULL);
        state->sink->put(state->sink->user, cols, rows, row * cols + first_col, col_step,
                         (cols - first_col + col_step - 1) / col_step, state->row);
    }
}

static lightsout_status read_picture(png_structp png, png_infop info, decoding *state) {
    png_set_read_fn(png, state, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    size_t cols = png_get_image_width(png, info);
    size_t rows = png_get_image_height(png, info);
    lightsout_status status = state->sink->put(state->sink->user, cols, rows, 0, 1, 0, NULL);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    state->row = malloc(png_get_rowbytes(png, info));
    if (!state->row) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        read_pass(png, state, rows, cols, interlaced ? pass : -1);
    }
    png_read_end(png, NULL);
    return LIGHTSOUT_OK;
}

static lightsout_status read_guarded(png_structp png, png_infop info, decoding *state) {
    if (setjmp(png_jmpbuf(png))) {
        return LIGHTSOUT_ERROR_INPUT;
    }
    return read_picture(png, info, state);
}

lightsout_status io_decode_png(const uint8_t *data, size_t size, const io_pixel_sink *sink,
                               lightsout_error *error) {
    decoding state = {data, size, sink, error, NULL};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &state, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    lightsout_status status = info ? read_guarded(png, info, &state) : LIGHTSOUT_ERROR_MEMORY;
    png_destroy_read_struct(&png, &info, NULL);
    free(state.row);
    return status;
}
