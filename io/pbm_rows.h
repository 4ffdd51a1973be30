/* A PBM file (P1 or P4) that is read row by row, in the form that the streaming calls take. */
#ifndef IO_PBM_ROWS_H
#define IO_PBM_ROWS_H

#include "lightsout.h"

typedef struct {
    lightsout_pbm *picture; /* NULL unless it is open */
    size_t rows;
    size_t cols;
    size_t rows_read;
    int file;
    int64_t origin; /* where the file stood when it was opened */
    lightsout_error *error;
} io_pbm_rows;

/* True for a regular file that starts with a PBM header. Standard input is never moved, and
 * `pbm` must not be while it is open. */
bool io_pbm_rows_open(io_pbm_rows *pbm, const char *path);
/* Safe on a zeroed struct. */
void io_pbm_rows_close(io_pbm_rows *pbm);
/* Goes to the first row, and refuses a file whose length does not fit its header. */
lightsout_status io_pbm_rows_start(io_pbm_rows *pbm, lightsout_error *error);
lightsout_status io_pbm_rows_read(io_pbm_rows *pbm, uint8_t *rows, size_t count,
                                  lightsout_error *error);

#endif
