/* The wiring alone, as Matrix Market. */
#include "format/writer/export/equations.h"

lightsout_status lo_write_mtx(const lightsout_puzzle *puzzle, lo_output *out,
                              lightsout_error *error) {
    lo_matrix matrix;
    lightsout_status status = lo_wiring_matrix(puzzle, &matrix, error);
    if (status == LIGHTSOUT_OK) {
        lo_put(out, "%%MatrixMarket matrix coordinate integer general\n"
                    "% A row is a light, a column is a button, and an entry is a step.\n");
        lo_put_number(out, "", matrix.rows);
        lo_put_number(out, " ", matrix.cols);
        lo_put_number(out, " ", matrix.count);
        for (size_t i = 0; i < matrix.count; i++) {
            lo_put_number(out, "\n", matrix.entries[i].row + 1);
            lo_put_number(out, " ", matrix.entries[i].col + 1);
            lo_put_signed(out, " ", matrix.entries[i].value);
        }
        lo_put(out, "\n");
    }
    lo_matrix_release(&matrix);
    return status;
}
