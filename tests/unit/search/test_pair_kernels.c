/* The kernels that try pairs of choices, against plain loops. */
#include "base/vector.h"
#include "search/quarters/linear.h"
#include "support/testing.h"

enum { KEYS = 300, BITS = 37, WIDTH = 3 * LO_WEIGH_WORDS, PLANES = 20 };

static void probe_stops_at_just_the_keys_that_the_filter_holds(void **state) {
    (void)state;
    lo_random random = {1};
    size_t held = 0;
    for (size_t round = 0; round < test_rounds(100); round++) {
        uint32_t slice[1 << LO_SLICE_BITS];
        uint32_t keys[KEYS + LO_PROBE_KEYS];
        for (size_t i = 0; i < 1 << LO_SLICE_BITS; i++) {
            slice[i] = (uint32_t)lo_random_next(&random);
        }
        for (size_t i = 0; i < KEYS + LO_PROBE_KEYS; i++) {
            keys[i] = (uint32_t)lo_random_next(&random);
        }
        uint32_t key = (uint32_t)lo_random_next(&random);
        size_t end = (size_t)lo_random_below(&random, KEYS + 1);
        for (size_t begin = end + 1, next = end; begin-- > 0;) {
            uint32_t sum = keys[begin] ^ key;
            if (begin < end && (lo_filter_bits(sum) & ~slice[lo_filter_word(sum)]) == 0) {
                next = begin;
                held++;
            }
            for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
                require(!lo_cpu_supported(cpu) ||
                        lo_pair_kernels_for(cpu)->probe(slice, keys, begin, end, key) == next);
            }
        }
    }
    assert_true(held > 0);
}

static void weigh_adds_up_the_costs_of_the_bits(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(100); round++) {
        lo_affine map;
        require(lo_affine_init(&map, BITS, WIDTH));
        uint64_t choice = lo_random_next(&random) >> (64 - BITS);
        uint64_t sum[WIDTH] = {0};
        for (size_t bit = 0; bit < BITS; bit++) {
            uint64_t image[WIDTH];
            for (size_t i = 0; i < WIDTH; i++) {
                image[i] = lo_random_next(&random);
                sum[i] ^= choice >> bit & 1 ? image[i] : 0;
            }
            lo_affine_add(&map, bit, image, WIDTH);
        }
        unsigned plane_count = (unsigned)(round % (PLANES + 1));
        uint64_t planes[PLANES * WIDTH] = {0};
        uint64_t expected = 0;
        for (size_t bit = 0; bit < 64 * WIDTH; bit++) {
            uint64_t cost = plane_count ? lo_random_below(&random, 1U << plane_count) : 1;
            for (size_t plane = 0; plane < plane_count; plane++) {
                planes[plane * WIDTH + bit / 64] |= (cost >> plane & 1) << bit % 64;
            }
            expected += lo_bit(sum, bit) ? cost : 0;
        }
        for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
            require(!lo_cpu_supported(cpu) ||
                    lo_pair_kernels_for(cpu)->weigh(&map, choice, planes, plane_count) == expected);
        }
        lo_affine_release(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probe_stops_at_just_the_keys_that_the_filter_holds),
        cmocka_unit_test(weigh_adds_up_the_costs_of_the_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
