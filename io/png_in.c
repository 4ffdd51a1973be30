#include "io/png_in.h"

#include "io/failure.h"
#include "io/png_writer.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIGNATURE_BYTES = 4,
    HEADER_CAPACITY = 32,
    MAX_PIXELS = 1 << 30,
    BEST_DEFLATE_RATIO = 1032,
    RGBA = 4
};

typedef struct {
    const io_contents *source;
    size_t offset;
    lightsout_error *error;
    png_bytep row;
    char *pbm;
    size_t pbm_size;
} decoding;

bool io_is_png(const io_contents *contents) {
    return contents->size >= SIGNATURE_BYTES &&
           png_sig_cmp((png_const_bytep)contents->data, 0, SIGNATURE_BYTES) == 0;
}

static void on_error(png_structp png, png_const_charp cause) {
    decoding *state = png_get_error_ptr(png);
    (void)IO_FAIL(state->error, LIGHTSOUT_ERROR_INPUT, "the PNG picture cannot be read: %s", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause) {
    (void)png;
    (void)cause;
}

static void on_read(png_structp png, png_bytep bytes, size_t count) {
    decoding *state = png_get_io_ptr(png);
    if (count > state->source->size - state->offset) {
        png_error(png, "unexpected end of file");
    }
    memcpy(bytes, state->source->data + state->offset, count);
    state->offset += count;
}

/* Below half of white's luma, once laid on white. */
static bool is_dark(const png_byte *pixel) {
    uint32_t luma = 299U * pixel[0] + 587U * pixel[1] + 114U * pixel[2];
    return 2 * (255000 - luma) * pixel[3] > 255000U * 255;
}

/* Each pass of an interlaced picture is a smaller picture, whose pixels go to their own places. */
static void read_pass(png_structp png, const decoding *state, size_t rows, size_t cols, int pass,
                      unsigned char *bits) {
    bool whole = pass < 0;
    size_t first_col = whole ? 0 : (size_t)PNG_PASS_START_COL(pass);
    size_t col_step = whole ? 1 : (size_t)1 << PNG_PASS_COL_SHIFT(pass);
    size_t row_step = whole ? 1 : (size_t)1 << PNG_PASS_ROW_SHIFT(pass);
    for (size_t row = whole ? 0 : (size_t)PNG_PASS_START_ROW(pass); row < rows && first_col < cols;
         row += row_step) {
        png_read_row(png, state->row, NULL);
        const png_byte *pixel = state->row;
        for (size_t col = first_col; col < cols; col += col_step, pixel += RGBA) {
            bits[row * ((cols + 7) / 8) + col / 8] |=
                (unsigned char)(is_dark(pixel) << (7 - col % 8));
        }
    }
}

static bool is_our_drawing(png_structp png, png_infop info) {
    png_textp texts = NULL;
    int count = png_get_text(png, info, &texts, NULL);
    for (int i = 0; i < count; i++) {
        if (strcmp(texts[i].key, IO_PNG_DRAWING_KEY) == 0) {
            return true;
        }
    }
    return false;
}

static lightsout_status read_picture(png_structp png, png_infop info, decoding *state) {
    png_set_read_fn(png, state, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    if (is_our_drawing(png, info)) {
        return IO_FAIL_AT(state->error, 0, 0,
                          "this PNG is a drawing of a result, and cannot be read back; write the "
                          "result as .txt or .json");
    }
    size_t cols = png_get_image_width(png, info);
    size_t rows = png_get_image_height(png, info);
    if (cols > MAX_PIXELS / rows) {
        return IO_FAIL(state->error, LIGHTSOUT_ERROR_LIMIT,
                       "this size is too big: the limit is %d cells", MAX_PIXELS);
    }
    if (rows * cols / 8 / BEST_DEFLATE_RATIO > state->source->size) {
        png_error(png, "unexpected end of file");
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    size_t bytes = rows * ((cols + 7) / 8);
    state->row = malloc(png_get_rowbytes(png, info));
    state->pbm = calloc(HEADER_CAPACITY + bytes, 1);
    if (!state->row || !state->pbm) {
        return io_out_of_memory(state->error);
    }
    size_t header = (size_t)snprintf(state->pbm, HEADER_CAPACITY, "P4\n%zu %zu\n", cols, rows);
    state->pbm_size = header + bytes;
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        read_pass(png, state, rows, cols, interlaced ? pass : -1,
                  (unsigned char *)state->pbm + header);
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

lightsout_status io_png_to_pbm(io_contents *contents, lightsout_error *error) {
    decoding state = {.source = contents, .error = error};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &state, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    lightsout_status status = info ? read_guarded(png, info, &state) : io_out_of_memory(error);
    png_destroy_read_struct(&png, &info, NULL);
    free(state.row);
    if (status != LIGHTSOUT_OK) {
        free(state.pbm);
        return status;
    }
    io_contents_release(contents);
    *contents = (io_contents){.data = state.pbm, .size = state.pbm_size, .storage = state.pbm};
    return LIGHTSOUT_OK;
}
