/* Writes a PNG a row at a time. */
#ifndef IO_PNG_WRITER_H
#define IO_PNG_WRITER_H

#include "lightsout.h"

#include <stdio.h>

typedef enum {
    IO_PNG_BITS, /* as a PBM row: high bit first, and 1 is dark */
    IO_PNG_GRAY, /* a byte a pixel */
    IO_PNG_RGB   /* three bytes a pixel */
} io_png_kind;

typedef struct io_png_writer io_png_writer;

lightsout_status io_png_open(FILE *stream, size_t rows, size_t cols, io_png_kind kind,
                             io_png_writer **writer, lightsout_error *error);
/* The last row also ends the picture. */
lightsout_status io_png_write_row(io_png_writer *writer, const uint8_t *row);
void io_png_close(io_png_writer *writer);

#endif
