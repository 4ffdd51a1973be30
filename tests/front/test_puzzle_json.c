/* Puzzles with every option mixed survive being written as JSON and read again. */
#include "io/puzzle_json.h"
#include "support/oracle.h"

#include <string.h>

static char *written(const lightsout_puzzle *puzzle) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    require(stream);
    assert_ok(io_write_puzzle_json(stream, puzzle, NULL));
    require(fclose(stream) == 0);
    require(strchr(text, '\n') == text + size - 1);
    return text;
}

static void round_trip_keeps_the_answers(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = test_rounds(1500); round > 0; round--) {
        lightsout_puzzle *puzzle = random_small_puzzle(&random, 2 + (unsigned)(round % 11), 500);
        if (lightsout_puzzle_same(puzzle)) {
            assert_ok(lightsout_puzzle_fill(puzzle, LIGHTSOUT_IGNORED, 0, NULL));
        }
        assert_ok(lightsout_puzzle_set_name(puzzle, "\"전구\"\n\\", NULL));
        lightsout_puzzle_set_par(puzzle, (int64_t)(round % 3) - 1);
        char *text = written(puzzle);
        lightsout_puzzle *copy = NULL;
        assert_ok(io_read_puzzle_json(text, strlen(text), 2, &copy, NULL));
        char *again = written(copy);
        assert_string_equal(text, again);
        assert_string_equal(lightsout_puzzle_name(copy), lightsout_puzzle_name(puzzle));
        assert_int_equal(lightsout_puzzle_par(copy), lightsout_puzzle_par(puzzle));
        assert_int_equal(lightsout_puzzle_rows(copy), lightsout_puzzle_rows(puzzle));
        oracle_answer before = oracle_solve(puzzle);
        oracle_answer after = oracle_solve(copy);
        assert_int_equal(before.solutions, after.solutions);
        assert_int_equal(before.cost, after.cost);
        assert_int_equal(before.fewest_wrong, after.fewest_wrong);
        assert_memory_equal(before.counts, after.counts, sizeof before.counts);
        free(text);
        free(again);
        lightsout_puzzle_free(puzzle);
        lightsout_puzzle_free(copy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(round_trip_keeps_the_answers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
