/* What a press reaches on hexagons, triangles, cylinders and layers, against plain geometry. */
#include "support/trials.h"

#include <stdlib.h>

enum { MOST_CELLS = 4 * 6 * 6 };

typedef struct {
    const char *pattern;
    int layers;
    int rows;
    int cols;
    bool wrap;
    bool cylinder;
} shape;

/* Whether the cell that is so far from (row, col) on an endless board is reached from there. */
static bool touches(const shape *board, int row, int col, int deeper, int down, int right) {
    int distance = abs(deeper) + abs(down) + abs(right);
    if (board->pattern[0] == 'h') {
        int half_cells = 2 * right + (row + down + 2) % 2 - row % 2;
        return deeper == 0 && half_cells * half_cells + 3 * down * down <= 4;
    }
    if (board->pattern[0] == 't') {
        int base = (row + col) % 2 == 0 ? 1 : -1;
        return deeper == 0 && distance <= 1 && down != -base;
    }
    return board->pattern[0] == 'n' ? distance == 1 : distance <= 1;
}

static int along(int position, int side, bool joined) {
    return joined ? (position + side) % side : position < side ? position : -1;
}

static void check_cell(const shape *board, const lightsout_puzzle *puzzle, int cell) {
    int expected[MOST_CELLS] = {0};
    int found[MOST_CELLS] = {0};
    int row = cell / board->cols % board->rows;
    int col = cell % board->cols;
    for (int i = 0; i < 27; i++) {
        int deeper = i / 9 - 1;
        int down = i / 3 % 3 - 1;
        int right = i % 3 - 1;
        int z = along(cell / board->cols / board->rows + deeper, board->layers,
                      board->wrap && board->layers > 1);
        int y = along(row + down, board->rows, board->wrap);
        int x = along(col + right, board->cols, board->wrap || board->cylinder);
        if (z >= 0 && y >= 0 && x >= 0 && touches(board, row, col, deeper, down, right)) {
            expected[(z * board->rows + y) * board->cols + x] = 1;
        }
    }
    size_t lights[16];
    for (size_t i = lightsout_puzzle_reach(puzzle, (size_t)cell, lights, 16); i-- > 0;) {
        found[lights[i]]++;
    }
    assert_memory_equal(found, expected, sizeof found);
}

static void presses_reach_the_cells_that_touch(void **state) {
    (void)state;
    static const char *const PATTERNS[] = {"plus", "neighbours", "hex", "triangle"};
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(2000); round++) {
        bool square = round % 4 < 2;
        shape board = {.pattern = PATTERNS[round % 4],
                       .layers = square ? (int)between(&random, 1, 4) : 1};
        board.rows = (int)between(&random, 1, 6);
        board.cols = (int)between(&random, 1, 6);
        board.wrap = between(&random, 0, 2) == 0 && (square || (board.rows | board.cols) % 2 == 0);
        board.cylinder = between(&random, 0, 2) == 0 && (round % 4 < 3 || board.cols % 2 == 0);
        lightsout_puzzle *puzzle = NULL;
        int rows = board.layers * board.rows;
        assert_ok(lightsout_puzzle_new_grid((size_t)rows, (size_t)board.cols, 3, &puzzle, NULL));
        assert_ok(lightsout_puzzle_set_pattern(puzzle, board.pattern, NULL));
        assert_ok(lightsout_puzzle_set_wrap(puzzle, board.wrap, NULL));
        assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_CYLINDER, LIGHTSOUT_EVERY,
                                             board.cylinder, NULL));
        assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_LAYERS, LIGHTSOUT_EVERY,
                                             board.layers, NULL));
        for (int cell = 0; cell < rows * board.cols; cell++) {
            check_cell(&board, puzzle, cell);
        }
        lightsout_puzzle_free(puzzle);
    }
}

static void a_stencil_has_signed_steps(void **state) {
    (void)state;
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(3, 3, 7, &puzzle, NULL));
    assert_ok(lightsout_puzzle_set_trait(puzzle, LIGHTSOUT_LIGHT_STATES, 7, 4, NULL));
    assert_ok(lightsout_puzzle_set_pattern(puzzle, "0,-1,0/1,2,+3/0,-1,0", NULL));
    assert_ok(lightsout_puzzle_press(puzzle, 4, 1, NULL));
    uint8_t board[9];
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, 9, board);
    assert_memory_equal(board, ((uint8_t[]){0, 6, 0, 1, 2, 3, 0, 3, 0}), 9);
    static const char *const BAD[] = {"1,,1", "1,1/1,1", "0,-,0", "0,256,0", "010/11/010"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        assert_int_equal(lightsout_puzzle_set_pattern(puzzle, BAD[i], NULL),
                         LIGHTSOUT_ERROR_ARGUMENT);
    }
    lightsout_puzzle_free(puzzle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presses_reach_the_cells_that_touch),
        cmocka_unit_test(a_stencil_has_signed_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
