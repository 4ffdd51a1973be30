/* lightsout_check_fewest agrees with every list of counts, and on big grids with the solver. */
#include "support/census.h"
#include "support/oracle.h"
#include "support/states.h"
#include "support/trials.h"

/* Solves the puzzle as if the prices were others, which often gives a dearer solution. */
static lightsout_result *misled_answer(lo_random *random, const lightsout_puzzle *puzzle,
                                       uint32_t least, uint32_t most) {
    lightsout_puzzle *repriced = NULL;
    lightsout_result *answer = NULL;
    assert_ok(lightsout_puzzle_copy(puzzle, &repriced, NULL));
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        assert_ok(lightsout_puzzle_set_cost(repriced, button,
                                            (uint32_t)between(random, least, most), NULL));
    }
    assert_ok(lightsout_solve(NULL, repriced, &answer, NULL));
    lightsout_puzzle_free(repriced);
    return answer;
}

/* Gives whether the answer costs `least`, as the check must say too. */
static bool check_verdict(const lightsout_puzzle *puzzle, const lightsout_result *answer,
                          uint64_t least) {
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    int64_t *counts = calloc(buttons + 1, sizeof *counts);
    require(counts);
    lightsout_result_list(answer, LIGHTSOUT_COUNTS, 0, buttons, counts);
    uint64_t cost = 0;
    for (size_t button = 0; button < buttons; button++) {
        cost += (uint64_t)llabs(counts[button]) * lightsout_puzzle_cost(puzzle, button);
    }
    bool fewest = false;
    assert_ok(
        lightsout_check_fewest(NULL, puzzle, LIGHTSOUT_COUNTS, counts, buttons, &fewest, NULL));
    assert_int_equal(fewest, cost == least);
    free(counts);
    return fewest;
}

static void small_puzzles_of_every_kind(void **state) {
    (void)state;
    lo_random random = {1};
    size_t verdicts[2] = {0};
    for (size_t round = 0; round < test_rounds(2000); round++) {
        lightsout_puzzle *puzzle =
            round % 2 ? random_mechanism(&random, 6).puzzle
                      : random_small_puzzle(&random, (unsigned)between(&random, 2, 8), 5000);
        board_census census;
        if (take_board_census(&census, puzzle, 5000) && census.period <= 256 &&
            census_of(&census, puzzle).cost != UINT64_MAX) {
            lightsout_result *answer = misled_answer(&random, puzzle, 1, 50);
            verdicts[check_verdict(puzzle, answer, census_of(&census, puzzle).cost)]++;
            lightsout_result_free(answer);
        }
        free(census.entries);
        lightsout_puzzle_free(puzzle);
    }
    assert_true((verdicts[0] > 20 && verdicts[1] > 20) || test_rounds(2000) < 2000);
}

/* Prices a little off give solutions that miss by only a few presses. */
static void grids_by_transform_and_by_quarters(void **state) {
    (void)state;
    static const size_t SIZES[][2] = {{19, 19}, {30, 30}, {32, 32}, {23, 23}, {33, 33}, {39, 19},
                                      {47, 47}, {29, 39}, {39, 39}, {59, 59}, {61, 30}};
    lo_random random = {2};
    size_t verdicts[2] = {0};
    for (size_t round = 0; round < test_rounds(33); round++) {
        const size_t *size = SIZES[round % (sizeof SIZES / sizeof *SIZES)];
        lightsout_puzzle *puzzle = random_solvable_grid(&random, size[0], size[1], 2);
        if (round % 3 == 2) {
            give_random_costs(&random, puzzle);
        }
        lightsout_result *best = NULL;
        assert_ok(lightsout_solve(NULL, puzzle, &best, NULL));
        require(lightsout_result_outcome(best) == LIGHTSOUT_OPTIMAL);
        lightsout_result *other = misled_answer(&random, puzzle, 5, 8);
        assert_true(check_verdict(puzzle, best, lightsout_result_cost(best)));
        verdicts[check_verdict(puzzle, other, lightsout_result_cost(best))]++;
        lightsout_result_free(best);
        lightsout_result_free(other);
        lightsout_puzzle_free(puzzle);
    }
    assert_true(verdicts[0] > 5 || test_rounds(33) < 33);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_puzzles_of_every_kind),
        cmocka_unit_test(grids_by_transform_and_by_quarters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
