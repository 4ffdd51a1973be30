/* A two-state map that is written row by row, as .pbm, .png or .txt, and never left half done. */
#ifndef IO_ROW_OUTPUT_H
#define IO_ROW_OUTPUT_H

#include "io/drawing/png_writer.h"
#include "io/file.h"

typedef struct {
    io_output file;
    char *buffer; /* the stream's */
    size_t cols;
    io_png_writer *png;
    bool text;
} io_row_output;

bool io_row_output_takes(const char *path);
/* Discard the output whether or not this succeeds. */
lightsout_status io_row_output_open(io_row_output *output, const char *path, size_t rows,
                                    size_t cols, lightsout_error *error);
/* Rows are packed as in a binary PBM. */
lightsout_status io_row_output_write(io_row_output *output, const uint8_t *rows, size_t count,
                                     lightsout_error *error);
lightsout_status io_row_output_commit(io_row_output *output, lightsout_error *error);
/* Safe after a commit, and on a zeroed struct. */
void io_row_output_discard(io_row_output *output);

#endif
