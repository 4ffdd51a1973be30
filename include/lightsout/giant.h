/* ---- Giant boards: two states, plus, no holes and no wrap ---- */

/* The nullity of a board with sides below 2^31. No board is built. */
LIGHTSOUT_API lightsout_status lightsout_plain_nullity(lightsout_solver *solver, size_t rows,
                                                       size_t cols, size_t *nullity,
                                                       lightsout_error *error);

/* Boards of up to 2^48 lights go through callbacks, in memory for a few rows. The goal is all off.
 * A row is (cols + 7) / 8 bytes, as in a binary PBM: the top bit of a byte is its first cell, and 1
 * is lit or pressed. Spare bits are ignored when read, and 0 when written. Each call moves the
 * next `count` rows, on the calling thread. A callback that returns false, perhaps after
 * lightsout_error_set, ends the work with LIGHTSOUT_ERROR_IO. */
typedef bool (*lightsout_read_rows_fn)(void *user, uint8_t *rows, size_t count);
typedef bool (*lightsout_rewind_fn)(void *user);
typedef bool (*lightsout_write_rows_fn)(void *user, bool witness, const uint8_t *rows,
                                        size_t count);

/* Reads the board twice, and writes one solution or else a witness; `write` may be NULL. Rows are
 * replayed as they go, and count only if the call succeeds and the outcome is not
 * LIGHTSOUT_UNKNOWN. It does not search, whatever the goal. The result holds no lists. */
LIGHTSOUT_API lightsout_status lightsout_stream_solve(lightsout_solver *solver, size_t rows,
                                                      size_t cols, lightsout_read_rows_fn read,
                                                      lightsout_rewind_fn rewind,
                                                      lightsout_write_rows_fn write, void *user,
                                                      lightsout_result **result,
                                                      lightsout_error *error);
/* As lightsout_check_solution and lightsout_check_witness. The solver gives only progress and
 * cancellation. */
LIGHTSOUT_API lightsout_status lightsout_stream_check_solution(
    lightsout_solver *solver, size_t rows, size_t cols, lightsout_read_rows_fn read_board,
    lightsout_read_rows_fn read_presses, void *user, uint64_t *presses, uint64_t *wrong,
    lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_stream_check_witness(
    lightsout_solver *solver, size_t rows, size_t cols, lightsout_read_rows_fn read_board,
    lightsout_read_rows_fn read_weights, void *user, bool *valid, lightsout_error *error);
