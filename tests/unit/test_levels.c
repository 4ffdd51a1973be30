/* Generated levels, against searches that share nothing with the solver. */
#include "solve/solver.h"
#include "support/oracle.h"

#include <stdio.h>
#include <string.h>

enum { MAX_LIGHTS = 400, MAX_BOARDS = 1 << 16, UNREACHED = INT32_MAX };

static lightsout_puzzle *grid(size_t rows, size_t cols, unsigned states) {
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_puzzle_new_grid(rows, cols, states, &puzzle, NULL));
    return puzzle;
}

static unsigned value(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t light) {
    uint8_t found = 0;
    lightsout_puzzle_get(puzzle, layer, light, 1, &found);
    return found;
}

static bool counts(const lightsout_puzzle *puzzle, size_t light) {
    return !value(puzzle, LIGHTSOUT_HOLES, light) && !value(puzzle, LIGHTSOUT_IGNORED, light);
}

/* ---- Small puzzles: the distance of every board, by relaxing until nothing changes ---- */

typedef struct {
    const lightsout_puzzle *puzzle;
    size_t boards;
    size_t place[ORACLE_MAX_BUTTONS]; /* of a light's digit in a board's number; 0: no digit */
    int32_t distance[MAX_BOARDS];
} atlas;

static size_t number_of(const atlas *map, const lightsout_puzzle *puzzle, lightsout_layer layer) {
    size_t number = 0;
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        number += map->place[light] * value(puzzle, layer, light);
    }
    return number;
}

static size_t state_in(const atlas *map, size_t board, size_t light) {
    return map->place[light] ? board / map->place[light] % lightsout_puzzle_states(map->puzzle) : 0;
}

static bool relax(atlas *map, size_t button) {
    size_t lights[MAX_LIGHTS];
    size_t reached = lightsout_puzzle_reach(map->puzzle, button, lights, MAX_LIGHTS);
    size_t top = lightsout_puzzle_states(map->puzzle) - 1;
    int32_t cost = (int32_t)lightsout_puzzle_cost(map->puzzle, button);
    bool changed = false;
    for (size_t board = 0; board < map->boards; board++) {
        size_t next = board;
        for (size_t i = 0; i < reached; i++) {
            size_t place = map->place[lights[i]];
            next = state_in(map, next, lights[i]) == top ? next - top * place : next + place;
        }
        if (map->distance[next] < map->distance[board] - cost) {
            map->distance[board] = map->distance[next] + cost;
            changed = true;
        }
    }
    return changed;
}

/* NULL where there are more than `limit` boards. */
static atlas *chart(const lightsout_puzzle *puzzle, size_t limit) {
    atlas *map = calloc(1, sizeof *map);
    require(map);
    map->puzzle = puzzle;
    map->boards = 1;
    size_t ones = 0;
    for (size_t light = 0; light < lightsout_puzzle_lights(puzzle); light++) {
        map->place[light] = counts(puzzle, light) ? map->boards : 0;
        map->boards *= counts(puzzle, light) ? lightsout_puzzle_states(puzzle) : 1;
        ones += map->place[light];
        if (map->boards > limit) {
            free(map);
            return NULL;
        }
    }
    for (size_t board = 0; board < map->boards; board++) {
        bool won = lightsout_puzzle_same(puzzle)
                       ? ones == 0 || board % ones == 0
                       : board == number_of(map, puzzle, LIGHTSOUT_TARGET);
        map->distance[board] = won ? 0 : UNREACHED;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
            changed |= relax(map, button);
        }
    }
    return map;
}

static bool has_symmetry(const uint8_t *board, size_t rows, size_t cols, const char *name) {
    bool both = strcmp(name, "both") == 0;
    bool full = strcmp(name, "full") == 0;
    for (size_t cell = 0; cell < rows * cols; cell++) {
        size_t r = cell / cols;
        size_t c = cell % cols;
        if (((both || full || !strcmp(name, "left-right")) &&
             board[cell] != board[r * cols + cols - 1 - c]) ||
            ((both || full || !strcmp(name, "top-bottom")) &&
             board[cell] != board[(rows - 1 - r) * cols + c]) ||
            ((full || !strcmp(name, "diagonal")) && board[cell] != board[c * cols + r]) ||
            (!strcmp(name, "half-turn") && board[cell] != board[rows * cols - 1 - cell]) ||
            (!strcmp(name, "quarter-turn") && board[cell] != board[(rows - 1 - c) * cols + r])) {
            return false;
        }
    }
    return true;
}

/* Flags the boards of one par, and gives their number and the highest par of all. */
static size_t flag_levels(const atlas *map, int32_t par, const char *symmetry, bool *wanted,
                          int32_t *highest) {
    size_t levels = 0;
    for (size_t board = 0; board < map->boards; board++) {
        uint8_t states[ORACLE_MAX_BUTTONS] = {0};
        for (size_t light = 0; light < lightsout_puzzle_lights(map->puzzle); light++) {
            states[light] = (uint8_t)state_in(map, board, light);
        }
        bool fits = map->distance[board] != UNREACHED &&
                    has_symmetry(states, lightsout_puzzle_rows(map->puzzle),
                                 lightsout_puzzle_cols(map->puzzle), symmetry);
        *highest = fits && map->distance[board] > *highest ? map->distance[board] : *highest;
        wanted[board] = fits && map->distance[board] == par;
        levels += wanted[board];
    }
    return levels;
}

/* The generator must give each level of the par once and then end, or refuse with the maximum. */
static int32_t check_par(const atlas *map, int32_t par, const char *symmetry) {
    static bool wanted[MAX_BOARDS];
    int32_t highest = 0;
    size_t levels = flag_levels(map, par, symmetry, wanted, &highest);
    lightsout_solver *solver = lightsout_solver_new();
    lightsout_error *error = lightsout_error_new();
    lightsout_generator *generator = NULL;
    lightsout_puzzle *level = NULL;
    assert_ok(lightsout_generator_new(map->puzzle, par, 1, symmetry, &generator, error));
    for (size_t i = 0; i < levels; i++) {
        assert_ok(lightsout_generator_next(generator, solver, &level, error));
        require(level && lightsout_puzzle_par(level) == par);
        require(wanted[number_of(map, level, LIGHTSOUT_START)]);
        wanted[number_of(map, level, LIGHTSOUT_START)] = false;
        lightsout_puzzle_free(level);
    }
    assert_int_equal(lightsout_generator_next(generator, solver, &level, error),
                     levels ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_ARGUMENT);
    assert_null(level);
    if (par > highest) {
        char ending[40];
        snprintf(ending, sizeof ending, "the maximum is %d", highest);
        const char *found = strstr(lightsout_error_message(error), "the maximum");
        require(found);
        assert_string_equal(found, ending);
    }
    lightsout_generator_free(generator);
    lightsout_error_free(error);
    lightsout_solver_free(solver);
    return highest;
}

static void any_small_puzzle_gives_exactly_its_levels(void **state) {
    (void)state;
    static const unsigned STATES[] = {2, 2, 3, 4, 6};
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(300);) {
        lightsout_puzzle *puzzle = random_small_puzzle(&random, STATES[round % 5], 4096);
        atlas *map = chart(puzzle, 1024);
        if (map) {
            int32_t highest = check_par(map, 0, "none");
            check_par(map, map->distance[lo_random_below(&random, map->boards)] % 4096, "none");
            check_par(map, (int32_t)lo_random_below(&random, (uint64_t)highest + 1), "none");
            check_par(map, highest, "none");
            check_par(map, highest + 1, "none");
            round++;
        }
        free(map);
        lightsout_puzzle_free(puzzle);
    }
}

static void symmetric_levels_are_all_found(void **state) {
    (void)state;
    static const char *const NAMES[] = {"left-right", "top-bottom",   "both", "half-turn",
                                        "diagonal",   "quarter-turn", "full"};
    static const struct {
        size_t rows, cols;
        const char *pattern;
        unsigned states;
        bool same;
    } SHAPES[] = {{4, 4, "plus", 2, false}, {3, 3, "plus", 2, true},    {2, 3, "plus", 4, false},
                  {2, 2, "plus", 6, true},  {3, 3, "rowcol", 2, false}, {1, 5, "plus", 3, false}};
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        lightsout_puzzle *puzzle = grid(SHAPES[i].rows, SHAPES[i].cols, SHAPES[i].states);
        assert_ok(lightsout_puzzle_set_pattern(puzzle, SHAPES[i].pattern, NULL));
        lightsout_puzzle_set_same(puzzle, SHAPES[i].same);
        atlas *map = chart(puzzle, MAX_BOARDS);
        require(map);
        for (size_t name = 0; name < (SHAPES[i].rows == SHAPES[i].cols ? 7U : 4U); name++) {
            for (int32_t par = 0; par <= check_par(map, par, NAMES[name]);) {
                par++;
            }
        }
        free(map);
        lightsout_puzzle_free(puzzle);
    }
}

/* ---- Plain boards: the textbook chase from every first row ---- */

static int fewest_by_chasing(const uint8_t *board, size_t rows, size_t cols) {
    uint32_t lit[32] = {0};
    for (size_t cell = 0; cell < rows * cols; cell++) {
        lit[cell / cols] |= (uint32_t)board[cell] << cell % cols;
    }
    uint32_t all = (1U << cols) - 1;
    int fewest = UNREACHED;
    for (uint32_t first = 0; first <= all; first++) {
        uint32_t above = 0;
        uint32_t here = first;
        int presses = 0;
        for (size_t row = 0; row < rows; row++) {
            uint32_t below = (lit[row] ^ above ^ here ^ here << 1 ^ here >> 1) & all;
            presses += __builtin_popcount(here);
            above = here;
            here = below;
        }
        fewest = here == 0 && presses < fewest ? presses : fewest;
    }
    return fewest;
}

static int by_value(const void *left, const void *right) {
    return memcmp(left, right, sizeof(uint64_t));
}

/* Checks up to `wanted` levels, and gives how many there were. `digest` depends on their order. */
static size_t check_plain(lightsout_solver *solver, size_t side, int par, const char *symmetry,
                          size_t wanted, uint64_t *digest) {
    lightsout_puzzle *puzzle = grid(side, side, 2);
    lightsout_generator *generator = NULL;
    assert_ok(lightsout_generator_new(puzzle, par, 7, symmetry, &generator, NULL));
    uint64_t *hashes = calloc(wanted, sizeof *hashes);
    require(hashes);
    size_t made = 0;
    while (made < wanted) {
        lightsout_puzzle *level = NULL;
        lightsout_status status = lightsout_generator_next(generator, solver, &level, NULL);
        if (status == LIGHTSOUT_STOPPED && solver->settings.tuning.stop_at_poll > 0) {
            solver->settings.tuning.stop_at_poll += 1 + solver->settings.tuning.stop_at_poll / 8;
            continue;
        }
        assert_ok(status);
        if (!level) {
            break;
        }
        uint8_t board[MAX_LIGHTS];
        lightsout_puzzle_get(level, LIGHTSOUT_START, 0, side * side, board);
        assert_int_equal(fewest_by_chasing(board, side, side), lightsout_puzzle_par(level));
        assert_true(par < 0 ? lightsout_puzzle_par(level) > 1 : lightsout_puzzle_par(level) == par);
        assert_true(has_symmetry(board, side, side, symmetry));
        for (size_t cell = 0; cell < side * side; cell++) {
            hashes[made] = lo_hash_add(hashes[made], board[cell]);
        }
        *digest = lo_hash_add(*digest, hashes[made++]);
        solver->settings.tuning.stop_at_poll = solver->settings.tuning.stop_at_poll > 0;
        lightsout_puzzle_free(level);
    }
    qsort(hashes, made, sizeof *hashes, by_value);
    for (size_t i = 1; i < made; i++) {
        assert_true(hashes[i - 1] != hashes[i]);
    }
    free(hashes);
    lightsout_generator_free(generator);
    lightsout_puzzle_free(puzzle);
    return made;
}

static void lists_run_out_where_the_levels_do(void **state) {
    (void)state;
    lightsout_solver *solver = lightsout_solver_new();
    uint64_t digest = 0;
    assert_int_equal(check_plain(solver, 5, 15, "none", 8000, &digest), 7350);
    assert_int_equal(check_plain(solver, 5, 3, "none", 8000, &digest), 2300);
    assert_int_equal(check_plain(solver, 6, 35, "none", 100, &digest), 36);
    assert_int_equal(check_plain(solver, 9, 1, "none", 100, &digest), 81);
    lightsout_solver_free(solver);
}

static uint64_t digest_of_levels(lightsout_solver *solver) {
    static const struct {
        size_t side;
        int par;
        const char *symmetry;
    } CASES[] = {{5, 9, "none"},  {5, -1, "full"},       {7, 20, "none"},          {9, 20, "none"},
                 {9, 33, "none"}, {9, 27, "left-right"}, {11, 41, "quarter-turn"}, {9, -1, "none"}};
    uint64_t digest = 0;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_true(
            check_plain(solver, CASES[i].side, CASES[i].par, CASES[i].symmetry, 5, &digest) > 1);
    }
    return digest;
}

/* The number pins the levels across platforms. It may change with a release. */
static void a_seed_means_the_same_everywhere(void **state) {
    (void)state;
    static const uint64_t PINNED = 0xf1e6b729eb824d70U;
    lightsout_solver *solver = lightsout_solver_new();
    assert_int_equal(digest_of_levels(solver), PINNED);
    lightsout_solver_set_threads(solver, 3);
    assert_ok(lightsout_solver_set_cpu(solver, "portable", NULL));
    solver->settings.tuning.stop_at_poll = 1;
    assert_int_equal(digest_of_levels(solver), PINNED);
    lightsout_solver_free(solver);
}

static void large_levels_have_their_par(void **state) {
    (void)state;
    lightsout_solver *solver = lightsout_solver_new();
    uint64_t digest = 0;
    assert_int_equal(check_plain(solver, 19, 100, "none", 2, &digest), 2);
    assert_int_equal(check_plain(solver, 16, 112, "none", 2, &digest), 2);
    lightsout_solver_free(solver);
}

static void refuses(lightsout_puzzle *puzzle, int64_t par, const char *symmetry, const char *why) {
    lightsout_error *error = lightsout_error_new();
    lightsout_generator *generator = NULL;
    lightsout_puzzle *level = NULL;
    lightsout_status status = lightsout_generator_new(puzzle, par, 0, symmetry, &generator, error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_generator_next(generator, NULL, &level, error);
    }
    assert_int_equal(status, LIGHTSOUT_ERROR_ARGUMENT);
    assert_non_null(strstr(lightsout_error_message(error), why));
    lightsout_generator_free(generator);
    lightsout_error_free(error);
    lightsout_puzzle_free(puzzle);
}

static void what_cannot_exist_is_refused(void **state) {
    (void)state;
    refuses(grid(5, 5, 2), 16, NULL, "the maximum is 15");
    refuses(grid(10, 10, 2), INT64_MAX, NULL, "the maximum is 100");
    refuses(grid(9, 9, 2), 60, NULL, "the maximum is at most");
    refuses(grid(10, 10, 2), 7, "left-right", "no level with this symmetry has par 7");
    refuses(grid(3, 4, 2), 2, "diagonal", "square");
    refuses(grid(3, 3, 2), 2, "round", "unknown symmetry");
    lightsout_puzzle *lopsided = grid(3, 3, 2);
    assert_ok(lightsout_puzzle_set_pattern(lopsided, "000/011/010", NULL));
    refuses(lopsided, 2, "left-right", "lack the symmetry");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_small_puzzle_gives_exactly_its_levels),
        cmocka_unit_test(symmetric_levels_are_all_found),
        cmocka_unit_test(lists_run_out_where_the_levels_do),
        cmocka_unit_test(a_seed_means_the_same_everywhere),
        cmocka_unit_test(large_levels_have_their_par),
        cmocka_unit_test(what_cannot_exist_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
