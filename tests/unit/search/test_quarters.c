/* The quarters method against the plain transform. */
#include "search/listing/walsh.h"
#include "search/quarters/classes.h"
#include "search/quarters/quarters.h"
#include "search/run/journal.h"
#include "support/part_board.h"

static part_result plain_answer(part_board *self) {
    lo_settings settings = {.cpu = lo_cpu_best()};
    return part_search(&self->part, self->puzzle, &settings, lo_walsh_search, NULL, NULL);
}

static part_result quarters_answer(part_board *self, const lo_settings *settings,
                                   lo_journal *journal, const lo_vector *start) {
    return part_search(&self->part, self->puzzle, settings, lo_quarters_search, journal, start);
}

static void expect_same(part_result found, const part_result *expected) {
    require(found.status == LIGHTSOUT_OK && found.proven);
    assert_int_equal(found.cost, expected->cost);
    assert_int_equal(lo_vector_compare(&found.best, &expected->best), 0);
    lo_vector_release(&found.best);
}

static lightsout_status note_use(lo_part *part) {
    lo_classes *classes = NULL;
    assert_ok(lo_classes_new(part, &classes));
    part->proven = classes != NULL;
    lo_classes_free(classes);
    return LIGHTSOUT_OK;
}

/* Uses the board up. Gives the number of deals that the method did not hand to the transform. */
static size_t compare(lo_random *random, part_board self, size_t rounds) {
    part_result use = part_search(&self.part, self.puzzle, &(lo_settings){0}, note_use, NULL, NULL);
    lo_vector_release(&use.best);
    for (size_t round = 0; round < rounds; round++) {
        board_deal(random, &self);
        part_result expected = plain_answer(&self);
        size_t limits[] = {0, (size_t)4 << round % 7, 4 + (size_t)lo_random_below(random, 253)};
        for (size_t i = 0; i < 3; i++) {
            lo_settings settings = random_settings(random, limits[i]);
            expect_same(quarters_answer(&self, &settings, NULL, NULL), &expected);
        }
        lo_vector_release(&expected.best);
    }
    board_release(&self);
    return use.proven ? rounds : 0;
}

static size_t compare_on(lo_random *random, board_shape kind, size_t rounds) {
    part_board self;
    board_init(&self, kind);
    return compare(random, self, rounds);
}

static void it_agrees_with_the_transform_under_any_list_limit(void **state) {
    (void)state;
    lo_random random = {1};
    size_t used = 0;
    for (size_t i = 0; i < BOARD_SHAPE_COUNT; i++) {
        used += compare_on(&random, BOARD_SHAPES[i], test_rounds(35));
    }
    assert_true(used >= 18 * test_rounds(35));
}

/* Ignored lights add kernel vectors that raise the ranks; locks and holes take some away. */
static void it_agrees_with_holes_locks_and_ignored_lights(void **state) {
    (void)state;
    static const lightsout_layer layers[] = {LIGHTSOUT_IGNORED, LIGHTSOUT_LOCKED, LIGHTSOUT_HOLES};
    lo_random random = {6};
    size_t used = 0;
    for (size_t round = 0; round < 3 + test_rounds(60); round++) {
        part_board self;
        board_init(&self, BOARD_SHAPES[5 + round % 4]);
        for (size_t marks = 1 + round % 5; marks > 0; marks--) {
            size_t light = (size_t)lo_random_below(&random, self.puzzle->lights);
            assert_ok(lightsout_puzzle_set(self.puzzle, layers[lo_random_below(&random, 3)], light,
                                           1, &(uint8_t){1}, NULL));
        }
        part_release(&self.part);
        part_from_grid(&self.part, self.puzzle);
        used += compare(&random, self, 2);
    }
    assert_true(used > 0);
}

static void it_agrees_on_boards_where_most_pairs_are_pruned(void **state) {
    (void)state;
    lo_random random = {2};
    compare_on(&random, (board_shape){62, 62, "plus", false}, test_rounds(14));
    compare_on(&random, (board_shape){23, 31, "plus", false}, test_rounds(14));
    compare_on(&random, (board_shape){64, 64, "plus", false}, test_rounds(3));
}

static void a_stopped_search_tells_the_truth_and_resumes(void **state) {
    (void)state;
    lo_random random = {3};
    size_t bounded = 0;
    for (size_t round = 0; round < 2 + test_rounds(12); round++) {
        part_board self;
        board_init(&self, BOARD_SHAPES[5 + round % 4]);
        board_deal(&random, &self);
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
    part_board self;
    board_init(&self, (board_shape){39, 39, "plus", false});
    for (size_t round = 0; round < test_rounds(20); round++) {
        board_deal(&random, &self);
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
    part_board self;
    board_init(&self, (board_shape){123, 123, "plus", false});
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
        board_shape kind;
        part_method check;
    } cases[] = {{{61, 61, "plus", false}, quarters_is_far_quicker},
                 {{40, 40, "plus", true}, quarters_is_far_quicker},
                 {{31, 31, "plus", true}, quarters_is_no_quicker},
                 {{19, 19, "plus", false}, quarters_is_no_quicker}};
    lo_settings settings = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        part_board self;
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
        cmocka_unit_test(it_agrees_with_holes_locks_and_ignored_lights),
        cmocka_unit_test(it_agrees_on_boards_where_most_pairs_are_pruned),
        cmocka_unit_test(a_stopped_search_tells_the_truth_and_resumes),
        cmocka_unit_test(lists_come_back_from_their_notes),
        cmocka_unit_test(a_board_out_of_reach_gets_a_good_solution_and_no_proof),
        cmocka_unit_test(the_estimate_follows_the_measured_ranks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
