/* Every route of the reduction, against brute force and against the full matrix. */
#include "reduce/general/general.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/spans.h"

static const unsigned MANY_STATES[] = {16, 27, 30, 64, 127, 210, 251, 255, 256};

static unsigned pick_states(lo_random *random) {
    uint64_t choice = lo_random_below(random, 16);
    if (choice < 2) {
        return MANY_STATES[lo_random_below(random, sizeof MANY_STATES / sizeof *MANY_STATES)];
    }
    return choice > 12 ? 2 : (unsigned)choice;
}

static void step(lo_vector *row, size_t index) {
    lo_vector_set(row, index, (lo_vector_get(row, index) + 1) % row->states);
}

/* Both spans come from a matrix beside the identity. The common state is one more button. */
static void find_naive_spans(const lightsout_puzzle *puzzle, lo_span *kernel, lo_span *invariants) {
    size_t lights = puzzle->lights;
    size_t buttons = puzzle->buttons;
    lo_span by_button;
    lo_span by_light;
    require(lo_span_init(&by_button, buttons + 1, lights + buttons, puzzle->states));
    require(lo_span_init(&by_light, lights, buttons + 1 + lights, puzzle->states));
    uint32_t *reach = calloc(lo_max_reach(puzzle) + 1, sizeof *reach);
    require(reach);
    for (size_t button = 0; button < buttons; button++) {
        if (!lo_can_press(puzzle, button)) {
            continue;
        }
        step(&by_button.generators[button], lights + button);
        for (size_t i = 0, count = lo_reach(puzzle, button, reach); i < count; i++) {
            if (lo_light_counts(puzzle, reach[i])) {
                step(&by_button.generators[button], reach[i]);
                step(&by_light.generators[reach[i]], button);
            }
        }
    }
    for (size_t light = 0; light < lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            step(&by_light.generators[light], buttons + 1 + light);
            lo_vector_set(&by_light.generators[light], buttons, puzzle->same);
            lo_vector_set(&by_button.generators[buttons], light, puzzle->same);
        }
    }
    *kernel = naive_span(&by_button, lights + buttons, puzzle->states, lights);
    *invariants = naive_span(&by_light, buttons + 1 + lights, puzzle->states, buttons + 1);
    free(reach);
    lo_span_release(&by_button);
    lo_span_release(&by_light);
}

static bool solve_and_replay(lo_general *general, const lightsout_puzzle *puzzle,
                             lo_control *control) {
    lo_vector change;
    lo_vector answer;
    bool solvable = false;
    require(lo_needed_change(puzzle, &change));
    assert_ok(lo_general_solve(general, &change, control, &solvable, &answer));
    uint8_t *values = calloc(answer.length + 1, 1);
    require(values);
    lo_vector_read(&answer, 0, answer.length, values);
    size_t wrong = 0;
    bool valid = true;
    assert_ok(solvable ? lightsout_check_solution(puzzle, values, answer.length, &wrong, NULL)
                       : lightsout_check_witness(puzzle, values, answer.length, &valid, NULL));
    require(valid && wrong == 0);
    free(values);
    lo_vector_release(&change);
    lo_vector_release(&answer);
    return solvable;
}

static size_t power_in(const lo_span *span, unsigned prime) {
    size_t power = 0;
    for (size_t i = 0; i < span->count; i++) {
        for (unsigned order = span->orders[i]; order % prime == 0; order /= prime) {
            power++;
        }
    }
    return power;
}

static void check_spans(lo_general *general, lo_control *control, const lo_span *kernel,
                        const lo_span *invariants) {
    lo_span span;
    assert_ok(lo_general_kernel(general, control, &span));
    assert_same_span(&span, kernel);
    lo_span_release(&span);
    assert_ok(lo_general_invariants(general, control, &span));
    assert_same_span(&span, invariants);
    lo_span_release(&span);
    for (unsigned prime = 2, rest = general->ring.states; rest > 1; prime++) {
        for (; rest % prime == 0; rest /= prime) {
            require(lo_general_powers(general, prime).kernel == power_in(kernel, prime));
            require(lo_general_powers(general, prime).invariants == power_in(invariants, prime));
        }
    }
}

static void start_control(lo_random *random, lo_settings *settings, lo_control *control) {
    lo_settings_init(settings);
    do {
        settings->cpu = (lo_cpu)lo_random_below(random, LO_CPU_COUNT);
    } while (!lo_cpu_supported(settings->cpu));
    settings->time_limit = 0;
    settings->threads = 3;
    lo_control_init(control, settings, NULL);
}

/* Returns how many solutions there are, modulo 2^64. */
static uint64_t check_routes(lo_random *random, const lightsout_puzzle *puzzle) {
    lo_span kernel;
    lo_span invariants;
    find_naive_spans(puzzle, &kernel, &invariants);
    uint64_t solutions = 0;
    lo_route first = puzzle->kind == LO_WIRED ? LO_FULL_MATRIX : LO_PEEL;
    for (lo_route route = first; route <= LO_THIN_AND_PEEL; route++) {
        lo_settings settings;
        lo_control control;
        start_control(random, &settings, &control);
        lo_general general;
        assert_ok(lo_general_init(&general, puzzle, route, &control));
        solutions = solve_and_replay(&general, puzzle, &control);
        check_spans(&general, &control, &kernel, &invariants);
        require(solve_and_replay(&general, puzzle, &control) == solutions);
        lo_general_release(&general);
    }
    for (size_t i = 0; i < kernel.count; i++) {
        solutions *= kernel.orders[i];
    }
    lo_span_release(&kernel);
    lo_span_release(&invariants);
    return solutions;
}

static void test_small_puzzles_against_brute_force(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(5000); round++) {
        lightsout_puzzle *puzzle = random_small_puzzle(&random, pick_states(&random), 3000);
        assert_int_equal(check_routes(&random, puzzle), oracle_solve(puzzle).solutions);
        lightsout_puzzle_free(puzzle);
    }
}

/* Scrambles the puzzle, perhaps spoils it, and frees it after the check. */
static void check_shape(lo_random *random, lightsout_puzzle *puzzle) {
    scramble(random, puzzle);
    if (lo_random_below(random, 2)) {
        sprinkle(random, puzzle, LIGHTSOUT_TARGET, 20);
    }
    check_routes(random, puzzle);
    lightsout_puzzle_free(puzzle);
}

static size_t up_to(lo_random *random, size_t most) {
    return 1 + (size_t)lo_random_below(random, most);
}

static void test_grids_with_every_option(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(500); round++) {
        unsigned states = pick_states(&random);
        size_t side = states == 2 ? 26 : 13;
        size_t rows = up_to(&random, side);
        check_shape(&random, random_mixed_grid(&random, rows, up_to(&random, side), states));
    }
}

static void test_wiring_and_trees(void **state) {
    (void)state;
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(300); round++) {
        unsigned states = pick_states(&random);
        size_t lights = up_to(&random, states == 2 ? 600 : 140);
        size_t buttons = up_to(&random, 2 * lights) - 1;
        size_t reach = up_to(&random, round % 4 ? 6 : lights);
        lightsout_puzzle *puzzle = round % 3
                                       ? random_wiring(&random, lights, buttons, reach, states)
                                       : random_tree_puzzle(&random, lights, reach * reach, states);
        lightsout_puzzle_set_same(puzzle, round % 5 == 0);
        check_shape(&random, puzzle);
    }
}

static void test_widths_around_words_and_registers(void **state) {
    (void)state;
    static const size_t WIDTHS[] = {63, 64, 65, 127, 128, 129, 511, 512, 513};
    lo_random random = {4};
    for (size_t round = 0; round < test_rounds(18); round++) {
        size_t width = WIDTHS[round % (sizeof WIDTHS / sizeof *WIDTHS)];
        unsigned states = width < 200 && round % 2 ? pick_states(&random) : 2;
        /* Rowcol takes a symbol for each column. */
        check_shape(&random, patterned_grid(1 + round % 3, width, states, "rowcol"));
        check_shape(&random, random_mixed_grid(&random, 2, width, states));
        check_shape(&random, random_wiring(&random, width, width, width, states));
    }
}

/* Returns the size of the dense parts, after solving a scramble and a spoilt one. */
static size_t dense_values_of(lo_random *random, lightsout_puzzle *puzzle) {
    lo_settings settings;
    lo_control control;
    start_control(random, &settings, &control);
    lo_general general;
    assert_ok(lo_general_init(&general, puzzle, LO_CHOOSE, &control));
    scramble(random, puzzle);
    require(solve_and_replay(&general, puzzle, &control));
    sprinkle(random, puzzle, LIGHTSOUT_TARGET, 500);
    solve_and_replay(&general, puzzle, &control);
    size_t values = 0;
    for (size_t i = 0; i < general.part_count; i++) {
        values += general.parts[i].symbols.length * general.parts[i].checks.length;
    }
    lo_general_release(&general);
    lightsout_puzzle_free(puzzle);
    return values;
}

static void test_symbols_span_the_short_side(void **state) {
    (void)state;
    static const size_t SIDES[][2] = {{150, 150}, {7, 3000}, {3000, 7}, {1, 20000}};
    lo_random random = {5};
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++) {
        size_t side = SIDES[i][0] < SIDES[i][1] ? SIDES[i][0] : SIDES[i][1];
        lightsout_puzzle *grid =
            patterned_grid(SIDES[i][0], SIDES[i][1], 2 + (unsigned)i % 3, "plus");
        assert_int_equal(dense_values_of(&random, shuffled_wiring(&random, grid)), side * side);
        assert_ok(lightsout_puzzle_set_wrap(grid, true, NULL));
        assert_in_range(dense_values_of(&random, grid), 1, 6 * side * side);
    }
}

static void test_big_shapes_leave_small_dense_parts(void **state) {
    (void)state;
    lo_random random = {6};
    for (unsigned states = 2; states <= 4; states++) {
        size_t most = states == 4 ? 5000000 : 10000;
        assert_in_range(dense_values_of(&random, random_tree_puzzle(&random, 30000, 30000, states)),
                        0, most);
        assert_in_range(dense_values_of(&random, random_tree_puzzle(&random, 30000, 1, states)), 0,
                        most);
        assert_in_range(dense_values_of(&random, patterned_grid(100, 100, states, "rowcol")), 1,
                        201 * 201);
        lightsout_puzzle *islands = patterned_grid(200, 200, states, "plus");
        sprinkle(&random, islands, LIGHTSOUT_HOLES, 600);
        assert_in_range(dense_values_of(&random, islands), 0, 200000);
        lightsout_puzzle *holed = patterned_grid(400, 400, states, "plus");
        sprinkle(&random, holed, LIGHTSOUT_HOLES, 10);
        assert_in_range(dense_values_of(&random, holed), 1, 2100 * 2100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_small_puzzles_against_brute_force),
        cmocka_unit_test(test_grids_with_every_option),
        cmocka_unit_test(test_wiring_and_trees),
        cmocka_unit_test(test_widths_around_words_and_registers),
        cmocka_unit_test(test_symbols_span_the_short_side),
        cmocka_unit_test(test_big_shapes_leave_small_dense_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
