#include "io/drawing/png_writer.h"

#include "io/failure.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

struct io_png_writer {
    png_structp png;
    png_infop info;
    FILE *stream;
    size_t rows_left;
    lightsout_error *error;
};

static void fail(png_structp png, png_const_charp cause) {
    const io_png_writer *writer = png_get_error_ptr(png);
    io_describe(writer->error, 0, 0, "cannot write: %s",
                ferror(writer->stream) ? strerror(errno) : cause);
    png_longjmp(png, 1);
}

static void ignore(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static lightsout_status write_header(io_png_writer *writer, size_t cols, io_png_kind kind) {
    if (setjmp(png_jmpbuf(writer->png))) {
        return LIGHTSOUT_ERROR_IO;
    }
    png_init_io(writer->png, writer->stream);
    png_set_user_limits(writer->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)cols, (png_uint_32)writer->rows_left,
                 kind == IO_PNG_BITS ? 1 : 8,
                 kind == IO_PNG_RGB ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (kind != IO_PNG_RGB) {
        /* Big solutions look like noise, so trying harder only takes longer. */
        png_set_compression_level(writer->png, 1);
    }
    if (kind != IO_PNG_BITS) {
        char key[] = LIGHTSOUT_PNG_DRAWING;
        png_set_text(writer->png, writer->info,
                     &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = key}, 1);
    }
    png_write_info(writer->png, writer->info);
    if (kind == IO_PNG_BITS) {
        png_set_invert_mono(writer->png);
    }
    return LIGHTSOUT_OK;
}

lightsout_status io_png_open(FILE *stream, size_t rows, size_t cols, io_png_kind kind,
                             io_png_writer **writer, lightsout_error *error) {
    *writer = NULL;
    io_png_writer *made = malloc(sizeof *made);
    if (!made) {
        return io_out_of_memory(error);
    }
    *made = (io_png_writer){.stream = stream, .rows_left = rows, .error = error};
    made->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, made, fail, ignore);
    made->info = made->png ? png_create_info_struct(made->png) : NULL;
    lightsout_status status = made->info ? write_header(made, cols, kind) : io_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        *writer = made;
    } else {
        io_png_close(made);
    }
    return status;
}

lightsout_status io_png_write_row(io_png_writer *writer, const uint8_t *row) {
    if (setjmp(png_jmpbuf(writer->png))) {
        return LIGHTSOUT_ERROR_IO;
    }
    png_write_row(writer->png, row);
    if (--writer->rows_left == 0) {
        png_write_end(writer->png, NULL);
    }
    return LIGHTSOUT_OK;
}

void io_png_close(io_png_writer *writer) {
    if (writer) {
        png_destroy_write_struct(&writer->png, &writer->info);
        free(writer);
    }
}
