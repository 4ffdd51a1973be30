/* The quarters method against the plain transform. */
#include "base/memory.h"
#include "search/journal.h"
#include "search/quarters.h"
#include "search/walsh.h"
#include "support/one_part.h"

typedef struct {
    size_t rows, cols;
    const char *pattern;
    bool wrap;
} shape;

/* Odd and even sides, unequal ranks, ranks that do not add up, and kernels of other patterns. */
static const shape SHAPES[] = {
    {4, 4, "plus", false},   {5, 5, "plus", false},   {9, 9, "plus", false},
    {11, 11, "plus", false}, {16, 16, "plus", false}, {19, 19, "plus", false},
    {23, 23, "plus", false}, {30, 30, "plus", false}, {33, 33, "plus", false},
    {11, 15, "plus", false}, {23, 15, "plus", false}, {19, 29, "plus", false},
    {10, 10, "plus", true},  {12, 12, "plus", true},  {15, 15, "plus", true},
    {17, 17, "plus", true},  {8, 8, "king", false},   {10, 10, "knight", true},
    {9, 9, "x", false},      {11, 11, "ring", false}, {32, 32, "plus", false}};
enum { SHAPE_COUNT = sizeof SHAPES / sizeof *SHAPES };

typedef struct {
    lightsout_puzzle *puzzle;
    lo_part part;
} board;

static void board_init(board *self, shape kind) {
    assert_ok(lightsout_puzzle_new_grid(kind.rows, kind.cols, 2, &self->puzzle, NULL));
    assert_ok(lightsout_puzzle_set_pattern(self->puzzle, kind.pattern, NULL));
    assert_ok(lightsout_puzzle_set_wrap(self->puzzle, kind.wrap, NULL));
    part_from_grid(&self->part, self->puzzle);
}

static void board_release(board *self) {
    part_release(&self->part);
    lightsout_puzzle_free(self->puzzle);
}

/* The same for all cells that the chosen mirrors, or the half turn, send to one another. */
static uint64_t noise(const board *self, size_t place, uint64_t seed, uint64_t mirrors) {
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

/* Random, light, symmetric and lopsided scrambles, with and without costs. */
static void deal(lo_random *random, board *self) {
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

static lo_settings random_settings(lo_random *random, size_t list_limit) {
    lo_settings settings = {.threads = 1 + (unsigned)lo_random_below(random, 3),
                            .tuning.list_limit = list_limit};
    do {
        settings.cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(settings.cpu));
    return settings;
}

static part_result plain_answer(board *self) {
    lo_settings settings = {.cpu = lo_cpu_best()};
    return part_search(&self->part, self->puzzle, &settings, lo_walsh_search, NULL, NULL);
}

static part_result quarters_answer(board *self, const lo_settings *settings, lo_journal *journal,
                                   const lo_vector *start) {
    return part_search(&self->part, self->puzzle, settings, lo_quarters_search, journal, start);
}

static void expect_same(part_result found, const part_result *expected) {
    require(found.status == LIGHTSOUT_OK && found.proven);
    assert_int_equal(found.cost, expected->cost);
    assert_int_equal(lo_vector_compare(&found.best, &expected->best), 0);
    lo_vector_release(&found.best);
}

static void compare_on(lo_random *random, shape kind, size_t rounds) {
    board self;
    board_init(&self, kind);
    for (size_t round = 0; round < rounds; round++) {
        deal(random, &self);
        part_result expected = plain_answer(&self);
        size_t limits[] = {0, (size_t)4 << round % 7, 4 + (size_t)lo_random_below(random, 253)};
        for (size_t i = 0; i < 3; i++) {
            lo_settings settings = random_settings(random, limits[i]);
            expect_same(quarters_answer(&self, &settings, NULL, NULL), &expected);
        }
        lo_vector_release(&expected.best);
    }
    board_release(&self);
}

static void it_agrees_with_the_transform_under_any_list_limit(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t i = 0; i < SHAPE_COUNT; i++) {
        compare_on(&random, SHAPES[i], test_rounds(35));
    }
}

static void it_agrees_on_boards_where_most_pairs_are_pruned(void **state) {
    (void)state;
    lo_random random = {2};
    compare_on(&random, (shape){62, 62, "plus", false}, test_rounds(14));
    compare_on(&random, (shape){23, 31, "plus", false}, test_rounds(14));
    compare_on(&random, (shape){64, 64, "plus", false}, test_rounds(3));
}

static void a_stopped_search_tells_the_truth_and_resumes(void **state) {
    (void)state;
    lo_random random = {3};
    size_t bounded = 0;
    for (size_t round = 0; round < 2 + test_rounds(12); round++) {
        board self;
        board_init(&self, SHAPES[5 + round % 4]);
        deal(&random, &self);
        part_result expected = plain_answer(&self);
        size_t limit = round % 3 ? (size_t)4 << round % 7 : 0;
        for (long poll = 1;; poll += 1 + poll / 8) {
            lo_settings settings = random_settings(&random, limit);
            settings.tuning.stop_at_poll = poll;
            lo_journal journal = {0};
            part_result stopped = quarters_answer(&self, &settings, &journal, NULL);
            assert_true(stopped.lower_bound <= expected.cost);
            assert_int_equal(stopped.status, stopped.proven ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED);
            bounded += !stopped.proven && stopped.lower_bound > 0;
            settings = random_settings(&random, limit);
            expect_same(quarters_answer(&self, &settings, &journal, &stopped.best), &expected);
            lo_journal_release(&journal);
            if (stopped.proven) {
                expect_same(stopped, &expected);
                break;
            }
            lo_vector_release(&stopped.best);
        }
        lo_vector_release(&expected.best);
        board_release(&self);
    }
    assert_true(bounded > 0);
}

/* Forgets every stage but those that made lists, which come just before their units' notes. */
static size_t keep_only_lists(lo_journal *journal) {
    size_t kept = 0;
    for (size_t i = 0; i < journal->count; i++) {
        if (i + 1 < journal->count && journal->records[i + 1].notes) {
            kept += journal->records[i].done.count;
        } else {
            lo_ranges_release(&journal->records[i].done);
        }
    }
    return kept;
}

static void lists_come_back_from_their_notes(void **state) {
    (void)state;
    lo_random random = {4};
    board self;
    board_init(&self, (shape){39, 39, "plus", false});
    for (size_t round = 0; round < test_rounds(20); round++) {
        deal(&random, &self);
        lo_settings settings = random_settings(&random, round % 2 ? 4000 : 0);
        lo_journal journal = {0};
        part_result expected = quarters_answer(&self, &settings, &journal, NULL);
        assert_true(keep_only_lists(&journal) > 0);
        expect_same(quarters_answer(&self, &settings, &journal, NULL), &expected);
        lo_journal_release(&journal);
        lo_vector_release(&expected.best);
    }
    board_release(&self);
}

static void a_board_out_of_reach_gets_a_good_solution_and_no_proof(void **state) {
    (void)state;
    lo_random random = {5};
    board self;
    board_init(&self, (shape){123, 123, "plus", false});
    for (size_t i = 0; i < self.part.length; i++) {
        lo_vector_set(&self.part.offset, i, lo_random_next(&random) & 1);
    }
    lo_settings settings = {.threads = 1, .cpu = lo_cpu_best(), .tuning.stop_at_poll = 400};
    part_result result = quarters_answer(&self, &settings, NULL, NULL);
    assert_int_equal(result.status, LIGHTSOUT_STOPPED);
    assert_false(result.proven);
    /* The best of as many plain tries would press about 47.7% of the buttons. */
    assert_true(result.cost < self.part.length * 473 / 1000);
    lo_vector_release(&result.best);
    board_release(&self);
}

static lightsout_status quarters_is_far_quicker(lo_part *part) {
    assert_true(lo_quarters_estimate(part) * 100 < lo_walsh_estimate(part));
    return LIGHTSOUT_OK;
}

static lightsout_status quarters_is_no_quicker(lo_part *part) {
    assert_true(lo_quarters_estimate(part) >= lo_walsh_estimate(part));
    return LIGHTSOUT_OK;
}

static void the_estimate_follows_the_measured_ranks(void **state) {
    (void)state;
    static const struct {
        shape kind;
        part_method check;
    } cases[] = {{{61, 61, "plus", false}, quarters_is_far_quicker},
                 {{40, 40, "plus", true}, quarters_is_far_quicker},
                 {{31, 31, "plus", true}, quarters_is_no_quicker},
                 {{19, 19, "plus", false}, quarters_is_no_quicker}};
    lo_settings settings = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        board self;
        board_init(&self, cases[i].kind);
        part_result result =
            part_search(&self.part, self.puzzle, &settings, cases[i].check, NULL, NULL);
        lo_vector_release(&result.best);
        board_release(&self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_transform_under_any_list_limit),
        cmocka_unit_test(it_agrees_on_boards_where_most_pairs_are_pruned),
        cmocka_unit_test(a_stopped_search_tells_the_truth_and_resumes),
        cmocka_unit_test(lists_come_back_from_their_notes),
        cmocka_unit_test(a_board_out_of_reach_gets_a_good_solution_and_no_proof),
        cmocka_unit_test(the_estimate_follows_the_measured_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
