/* The streaming calls, against the solver and the checker that hold a whole board. */
#include "support/testing.h"

#include "solve/solver.h"

#include <string.h>

typedef struct {
    size_t rows;
    size_t cols;
    size_t row_bytes;
    uint8_t *board;
    uint8_t *answer;
    size_t board_at;
    size_t answer_at;
    bool witness;
    size_t calls;
    size_t failing_call; /* from 1 */
    bool change_on_rewind;
    lightsout_error *complain_to;
} files;

static bool succeeds(files *io) {
    bool fails = ++io->calls == io->failing_call;
    if (fails && io->complain_to) {
        lightsout_error_set(io->complain_to, 0, 0, "my own words");
    }
    return !fails;
}

static uint8_t *advance(const files *io, uint8_t *data, size_t *at, size_t count) {
    require(count > 0 && *at + count <= io->rows);
    *at += count;
    return data + (*at - count) * io->row_bytes;
}

/* Reading a file to just past the start of a page is slow. */
enum { PAGE_BYTES = 4096 };

static bool read_board(void *user, uint8_t *rows, size_t count) {
    files *io = user;
    assert_int_equal((uintptr_t)rows % PAGE_BYTES, 0);
    memcpy(rows, advance(io, io->board, &io->board_at, count), count * io->row_bytes);
    return succeeds(io);
}

static bool read_answer(void *user, uint8_t *rows, size_t count) {
    files *io = user;
    assert_int_equal((uintptr_t)rows % PAGE_BYTES, 0);
    memcpy(rows, advance(io, io->answer, &io->answer_at, count), count * io->row_bytes);
    return succeeds(io);
}

static bool rewind_board(void *user) {
    files *io = user;
    io->board_at = 0;
    io->board[0] ^= io->change_on_rewind ? 0x80 : 0;
    return succeeds(io);
}

static bool write_answer(void *user, bool witness, const uint8_t *rows, size_t count) {
    files *io = user;
    io->witness = witness;
    memcpy(advance(io, io->answer, &io->answer_at, count), rows, count * io->row_bytes);
    return succeeds(io);
}

/* The spare bits are random too. */
static files random_files(lo_random *random, size_t rows, size_t cols) {
    files io = {.rows = rows, .cols = cols, .row_bytes = (cols + 7) / 8};
    io.board = calloc(rows, io.row_bytes);
    io.answer = calloc(rows, io.row_bytes);
    require(io.board && io.answer);
    for (size_t i = 0; i < rows * io.row_bytes; i++) {
        io.board[i] = (uint8_t)lo_random_next(random);
    }
    return io;
}

static void release_files(files *io) {
    free(io->board);
    free(io->answer);
}

static files *reopen(files *io) {
    io->board_at = io->answer_at = io->calls = 0;
    return io;
}

static void flip(const files *io, uint8_t *data, size_t cell) {
    size_t col = cell % io->cols;
    data[cell / io->cols * io->row_bytes + col / 8] ^= (uint8_t)(0x80 >> col % 8);
}

static uint8_t *unpack(const files *io, const uint8_t *data) {
    uint8_t *cells = calloc(io->rows, io->cols);
    require(cells);
    for (size_t row = 0; row < io->rows; row++) {
        for (size_t col = 0; col < io->cols; col++) {
            cells[row * io->cols + col] = data[row * io->row_bytes + col / 8] >> (7 - col % 8) & 1;
        }
    }
    return cells;
}

static lightsout_puzzle *puzzle_of(const files *io) {
    lightsout_puzzle *puzzle = NULL;
    uint8_t *cells = unpack(io, io->board);
    assert_ok(lightsout_puzzle_new_grid(io->rows, io->cols, 2, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, io->rows * io->cols, cells, NULL));
    free(cells);
    return puzzle;
}

static lightsout_status solve(lightsout_solver *solver, files *io, lightsout_result **result,
                              lightsout_error *error) {
    return lightsout_stream_solve(solver, io->rows, io->cols, read_board, rewind_board,
                                  write_answer, reopen(io), result, error);
}

/* Both checkers must say the same of io->answer, as presses and as weights. */
static bool answer_holds(files *io, uint64_t *presses) {
    lightsout_puzzle *puzzle = puzzle_of(io);
    uint8_t *cells = unpack(io, io->answer);
    size_t length = io->rows * io->cols;
    size_t wrong = 0;
    uint64_t streamed_wrong = 0;
    bool valid = false;
    bool streamed_valid = false;
    assert_ok(lightsout_check_solution(puzzle, cells, length, &wrong, NULL));
    assert_ok(lightsout_check_witness(puzzle, cells, length, &valid, NULL));
    assert_ok(lightsout_stream_check_solution(NULL, io->rows, io->cols, read_board, read_answer,
                                              reopen(io), presses, &streamed_wrong, NULL));
    assert_ok(lightsout_stream_check_witness(NULL, io->rows, io->cols, read_board, read_answer,
                                             reopen(io), &streamed_valid, NULL));
    uint64_t ones = 0;
    for (size_t i = 0; i < length; i++) {
        ones += cells[i];
    }
    require(wrong == streamed_wrong && valid == streamed_valid && ones == *presses);
    free(cells);
    lightsout_puzzle_free(puzzle);
    return io->witness ? valid : wrong == 0;
}

static lightsout_outcome check_board(lo_random *random, lightsout_solver *solver, files *io) {
    lightsout_result *result = NULL;
    uint64_t presses = 0;
    size_t nullity = 0;
    assert_ok(solve(solver, io, &result, NULL));
    assert_ok(lightsout_plain_nullity(solver, io->rows, io->cols, &nullity, NULL));
    lightsout_outcome outcome = lightsout_result_outcome(result);
    require(io->answer_at == io->rows && io->witness == (outcome == LIGHTSOUT_IMPOSSIBLE));
    require((io->answer[io->row_bytes - 1] & 0xFF >> ((io->cols - 1) % 8 + 1)) == 0);
    require(answer_holds(io, &presses));
    if (!io->witness) {
        require(presses == lightsout_result_presses(result));
        require(lightsout_result_lower_bound(result) <= presses);
        require((outcome == LIGHTSOUT_OPTIMAL) == (nullity == 0 || presses == 0));
    }
    size_t cell = (size_t)lo_random_below(random, io->rows * io->cols);
    flip(io, io->answer, cell);
    require(!answer_holds(io, &presses));
    flip(io, io->answer, cell);
    lightsout_result_free(result);
    return outcome;
}

static void check_shape(lo_random *random, size_t rows, size_t cols) {
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    do {
        solver->settings.cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(solver->settings.cpu));
    files io = random_files(random, rows, cols);
    if (check_board(random, solver, &io) == LIGHTSOUT_IMPOSSIBLE) {
        /* The all-on board is solvable at every size, and the old witness says nothing of it. */
        uint64_t presses = 0;
        memset(io.board, 0xFF, rows * io.row_bytes);
        require(!answer_holds(&io, &presses));
        assert_int_equal(check_board(random, solver, &io), LIGHTSOUT_FEASIBLE);
    }
    release_files(&io);
    lightsout_solver_free(solver);
}

static void answers_hold_at_every_shape(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t rows = 1; rows <= 17; rows++) {
        for (size_t cols = 1; cols <= 17; cols++) {
            check_shape(&random, rows, cols);
        }
    }
    const size_t widths[] = {63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513, 519};
    for (size_t i = 0; i < sizeof widths / sizeof widths[0]; i++) {
        for (size_t round = 0; round < test_rounds(6); round++) {
            check_shape(&random, 1 + (size_t)lo_random_below(&random, 40), widths[i]);
        }
    }
    /* Several blocks, and a row that is longer than a block. */
    check_shape(&random, 1279, 1279);
    check_shape(&random, 140000, 3);
    check_shape(&random, 2, 1100001);
}

static void every_callback_may_fail(void **state) {
    (void)state;
    lo_random random = {2};
    files io = random_files(&random, 1500, 1500);
    lightsout_error *error = lightsout_error_new();
    lightsout_result *result = NULL;
    for (io.failing_call = 1; !result; io.failing_call++) {
        io.complain_to = io.failing_call % 2 ? error : NULL;
        lightsout_status status = solve(NULL, &io, &result, error);
        if (!result) {
            require(status == LIGHTSOUT_ERROR_IO && io.calls == io.failing_call);
            const char *expected = io.complain_to ? "my own words" : "could not be read";
            require(strstr(lightsout_error_message(error), expected));
        }
    }
    require(io.failing_call > 8);
    lightsout_result_free(result);
    lightsout_error_free(error);
    release_files(&io);
}

static void a_board_that_changes_fails_the_replay(void **state) {
    (void)state;
    lo_random random = {3};
    files io = random_files(&random, 10, 10);
    lightsout_result *result = NULL;
    io.change_on_rewind = true;
    require(solve(NULL, &io, &result, NULL) == LIGHTSOUT_ERROR_INTERNAL && !result);
    release_files(&io);
}

static void every_poll_may_stop(void **state) {
    (void)state;
    lo_random random = {4};
    files io = random_files(&random, 5, 400001);
    lightsout_solver *solver = lightsout_solver_new();
    require(solver);
    lightsout_outcome outcome = LIGHTSOUT_UNKNOWN;
    while (outcome == LIGHTSOUT_UNKNOWN) {
        lightsout_result *result = NULL;
        solver->settings.tuning.stop_at_poll++;
        assert_ok(solve(solver, &io, &result, NULL));
        outcome = lightsout_result_outcome(result);
        lightsout_result_free(result);
    }
    uint64_t presses = 0;
    require(solver->settings.tuning.stop_at_poll > 6 && answer_holds(&io, &presses));
    size_t nullity = 0;
    solver->settings.tuning.stop_at_poll = 5;
    assert_int_equal(lightsout_plain_nullity(solver, 2000000, 2000000, &nullity, NULL),
                     LIGHTSOUT_STOPPED);
    lightsout_solver_free(solver);
    release_files(&io);
}

static void bad_sizes_are_refused_before_any_reading(void **state) {
    (void)state;
    lightsout_result *result = NULL;
    size_t nullity = 0;
    files empty = {.rows = 0, .cols = 5};
    files vast = {.rows = INT32_MAX, .cols = INT32_MAX};
    assert_int_equal(solve(NULL, &empty, &result, NULL), LIGHTSOUT_ERROR_ARGUMENT);
    assert_int_equal(solve(NULL, &vast, &result, NULL), LIGHTSOUT_ERROR_LIMIT);
    assert_int_equal(lightsout_stream_solve(NULL, 5, 5, NULL, NULL, NULL, NULL, &result, NULL),
                     LIGHTSOUT_ERROR_ARGUMENT);
    assert_int_equal(lightsout_plain_nullity(NULL, (size_t)INT32_MAX + 1, 1, &nullity, NULL),
                     LIGHTSOUT_ERROR_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_hold_at_every_shape),
        cmocka_unit_test(every_callback_may_fail),
        cmocka_unit_test(a_board_that_changes_fails_the_replay),
        cmocka_unit_test(every_poll_may_stop),
        cmocka_unit_test(bad_sizes_are_refused_before_any_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
