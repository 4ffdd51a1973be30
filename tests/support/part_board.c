#include "support/part_board.h"

#include "base/memory.h"

/* Odd and even sides, unequal ranks, ranks that do not add up, and kernels of other patterns. */
const board_shape BOARD_SHAPES[BOARD_SHAPE_COUNT] = {
    {4, 4, "plus", false},   {5, 5, "plus", false},   {9, 9, "plus", false},
    {11, 11, "plus", false}, {16, 16, "plus", false}, {19, 19, "plus", false},
    {23, 23, "plus", false}, {30, 30, "plus", false}, {33, 33, "plus", false},
    {11, 15, "plus", false}, {23, 15, "plus", false}, {19, 29, "plus", false},
    {10, 10, "plus", true},  {12, 12, "plus", true},  {15, 15, "plus", true},
    {17, 17, "plus", true},  {8, 8, "king", false},   {10, 10, "knight", true},
    {9, 9, "x", false},      {11, 11, "ring", false}, {32, 32, "plus", false}};

void board_init(part_board *self, board_shape kind) {
    assert_ok(lightsout_puzzle_new_grid(kind.rows, kind.cols, 2, &self->puzzle, NULL));
    assert_ok(lightsout_puzzle_set_pattern(self->puzzle, kind.pattern, NULL));
    assert_ok(lightsout_puzzle_set_wrap(self->puzzle, kind.wrap, NULL));
    part_from_grid(&self->part, self->puzzle);
}

void board_release(part_board *self) {
    part_release(&self->part);
    lightsout_puzzle_free(self->puzzle);
}

/* The same for all cells that the chosen mirrors, or the half turn, send to one another. */
static uint64_t noise(const part_board *self, size_t place, uint64_t seed, uint64_t mirrors) {
    size_t rows = self->puzzle->rows;
    size_t cols = self->puzzle->cols;
    size_t row = self->part.buttons[place] / cols;
    size_t col = self->part.buttons[place] % cols;
    if (mirrors == 8) {
        return lo_hash_add(seed, lo_min(row * cols + col, rows * cols - 1 - row * cols - col));
    }
    row = mirrors & 1 ? lo_min(row, rows - 1 - row) : row;
    col = mirrors & 2 ? lo_min(col, cols - 1 - col) : col;
    return lo_hash_add(seed,
                       mirrors & 4 ? lo_min(row, col) << 16 | lo_max(row, col) : row << 16 | col);
}

void board_deal(lo_random *random, part_board *self) {
    lo_part *part = &self->part;
    uint64_t seed = lo_random_next(random);
    uint64_t mirrors = lo_random_below(random, 2) ? lo_random_below(random, 9) : 0;
    uint64_t one_in = lo_random_below(random, 4) ? 2 : 2 + lo_random_below(random, 6);
    bool lopsided = lo_random_below(random, 8) == 0;
    lo_free(part->costs);
    part->costs = NULL;
    if (lo_random_below(random, 4) == 0) {
        part_give_costs(random, part, 1, 1);
    }
    uint64_t dearest = lo_random_below(random, 2) ? 3 : LO_MAX_COST;
    uint64_t cost_mirrors = lo_random_below(random, 3) ? mirrors : 0;
    for (size_t i = 0; i < part->length; i++) {
        bool spared = lopsided && part->buttons[i] % self->puzzle->cols % 2;
        lo_vector_set(&part->offset, i, !spared && noise(self, i, seed, mirrors) % one_in == 0);
        if (part->costs) {
            part->costs[i] = (uint32_t)(1 + noise(self, i, ~seed, cost_mirrors) % dearest);
        }
    }
    for (size_t j = 0; j < part->kernel.count; j++) {
        lo_vector_add(&part->offset, &part->kernel.generators[j], lo_random_next(random) & 1);
    }
}

lo_settings random_settings(lo_random *random, size_t list_limit) {
    lo_settings settings = {.threads = 1 + (unsigned)lo_random_below(random, 3),
                            .tuning.list_limit = list_limit};
    do {
        settings.cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(settings.cpu));
    return settings;
}
