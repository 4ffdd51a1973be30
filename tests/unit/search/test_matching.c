/* The lightest perfect matching, against the best way to match every subset. */
#include "support/trials.h"

#include "search/matching/blossoms.h"

#include <math.h>
#include <stdlib.h>

enum { MOST = 16 };

static int64_t lightest_by_subsets(const int64_t *weights, uint32_t count) {
    static int64_t least[1 << MOST];
    for (uint32_t set = 1; set < 1U << count; set++) {
        uint32_t first = (uint32_t)__builtin_ctz(set);
        least[set] = LO_NO_EDGE;
        for (uint32_t other = first + 1; other < count; other++) {
            int64_t weight = set >> other & 1 ? weights[first * count + other] : LO_NO_EDGE;
            uint32_t rest = set & ~(1U << first | 1U << other);
            if (weight != LO_NO_EDGE && least[rest] != LO_NO_EDGE &&
                weight + least[rest] < least[set]) {
                least[set] = weight + least[rest];
            }
        }
    }
    return least[(1U << count) - 1];
}

/* Points in clusters nest blossoms deeply, and open them again. */
static void fill_weights(lo_random *random, int64_t *weights, uint32_t count) {
    uint64_t range = (uint64_t)2 << lo_random_below(random, lo_random_below(random, 4) ? 8 : 52);
    bool clustered = lo_random_below(random, 2);
    uint64_t missing = lo_random_below(random, 3) ? 0 : between(random, 1, 7);
    int64_t places[MOST][2];
    for (uint32_t i = 0; i < count; i++) {
        for (size_t axis = 0; axis < 2; axis++) {
            places[i][axis] =
                (int64_t)(lo_random_below(random, range) >> lo_random_below(random, 4));
        }
        weights[i * count + i] = 0;
        for (uint32_t k = 0; k < i; k++) {
            int64_t weight =
                clustered ? llabs(places[i][0] - places[k][0]) + llabs(places[i][1] - places[k][1])
                          : (int64_t)lo_random_below(random, range);
            weights[i * count + k] = weights[k * count + i] =
                lo_random_below(random, 10) < missing ? LO_NO_EDGE : weight;
        }
    }
}

static void matches_the_best_of_all_subsets(void **state) {
    (void)state;
    lo_random random = {1};
    lo_settings settings = {.threads = 1};
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    for (size_t round = 0; round < test_rounds(4000); round++) {
        uint32_t count = 2 * (uint32_t)between(&random, 0, round % 8 ? 6 : MOST / 2);
        int64_t weights[MOST * MOST];
        uint32_t partners[MOST];
        fill_weights(&random, weights, count);
        int64_t expected = lightest_by_subsets(weights, count);
        if (expected == LO_NO_EDGE) {
            continue;
        }
        lo_attempt attempt = {.control = &control, .until = HUGE_VAL};
        assert_ok(lo_lightest_matching(weights, count, &attempt, partners));
        int64_t total = 0;
        for (uint32_t i = 0; i < count; i++) {
            require(partners[i] < count && partners[i] != i && partners[partners[i]] == i);
            require(weights[i * count + partners[i]] != LO_NO_EDGE);
            total += weights[i * count + partners[i]];
        }
        assert_int_equal(total, 2 * expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_the_best_of_all_subsets)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
