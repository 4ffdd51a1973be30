/* A PBM file (P1 or P4) that is read row by row, in the form that the streaming calls take. */
#ifndef IO_PBM_ROWS_H
#define IO_PBM_ROWS_H

#include "lightsout.h"

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    FILE *stream;
    bool raw; /* P4 */
    size_t rows;
    size_t cols;
    off_t origin; /* where the file stood when it was opened */
    off_t pixels; /* the byte that ends the header */
    off_t size;
    size_t header_lines;
    size_t line;
    size_t rows_read;
} io_pbm_rows;

/* True for a regular file that starts with a PBM header. Otherwise nothing has been consumed. */
bool io_pbm_rows_open(io_pbm_rows *pbm, const char *path);
/* Leaves standard input where it was. Safe on a zeroed struct. */
void io_pbm_rows_close(io_pbm_rows *pbm);
/* Goes to the first row, and refuses a file whose length does not fit its header. */
lightsout_status io_pbm_rows_start(io_pbm_rows *pbm, lightsout_error *error);
lightsout_status io_pbm_rows_read(io_pbm_rows *pbm, uint8_t *rows, size_t count,
                                  lightsout_error *error);

#endif
