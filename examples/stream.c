/* Solves an all-on board of a hundred million lights that is never held in memory. */
#include <lightsout.h>

#include <stdio.h>
#include <string.h>

enum { SIDE = 10000, ROW_BYTES = (SIDE + 7) / 8 };

static bool read_rows(void *user, uint8_t *rows, size_t count) {
    (void)user;
    memset(rows, 0xFF, count * ROW_BYTES);
    return true;
}

/* Every row is the same, so there is no position to take back. */
static bool rewind_rows(void *user) {
    (void)user;
    return true;
}

/* A real program would save the rows. This one counts the presses down the left edge. */
static bool write_rows(void *user, bool witness, const uint8_t *rows, size_t count) {
    size_t *on_left_edge = user;
    for (size_t row = 0; row < count && !witness; row++) {
        *on_left_edge += rows[row * ROW_BYTES] >> 7;
    }
    return true;
}

int main(void) {
    lightsout_error *error = lightsout_error_new();
    lightsout_result *result = NULL;
    size_t nullity = 0;
    size_t on_left_edge = 0;
    bool solved = lightsout_plain_nullity(NULL, SIDE, SIDE, &nullity, error) == LIGHTSOUT_OK &&
                  lightsout_stream_solve(NULL, SIDE, SIDE, read_rows, rewind_rows, write_rows,
                                         &on_left_edge, &result, error) == LIGHTSOUT_OK;
    if (solved) {
        printf("Nullity %zu. Solved in %llu presses, %zu of them on the left edge.\n", nullity,
               (unsigned long long)lightsout_result_presses(result), on_left_edge);
    } else {
        fprintf(stderr, "%s\n", lightsout_error_message(error));
    }
    lightsout_result_free(result);
    lightsout_error_free(error);
    return solved ? 0 : 1;
}
