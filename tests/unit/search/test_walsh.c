/* The transform's kernels and its search, against loops over every choice. */
#include "base/memory.h"
#include "search/listing/walsh.h"
#include "search/run/journal.h"
#include "support/one_part.h"

#include <math.h>

/* Cheap, dear and dearest buttons need lanes of 16, 32 and, on long parts, 64 bits. */
static void give_costs(lo_random *random, lo_part *part, size_t kind) {
    static const uint32_t ranges[][2] = {{1, 3}, {1, 50000}, {990000, LO_MAX_COST}};
    if (kind > 0) {
        part_give_costs(random, part, ranges[kind - 1][0], ranges[kind - 1][1]);
    }
}

/* Sparse generators make many ties. */
static void random_part(lo_random *random, lo_part *part, size_t length, size_t rank,
                        uint64_t sparseness) {
    part_init(part, length, rank);
    for (size_t i = 0, next = 0; i < length; i++) {
        lo_vector_set(&part->offset, i, lo_random_next(random) & 1);
        if (next < rank && (length - i == rank - next || lo_random_below(random, 3) > 0)) {
            part->kernel.pivots[next] = i;
            lo_vector_set(&part->kernel.generators[next++], i, 1);
            continue;
        }
        for (size_t j = 0; j < next; j++) {
            lo_vector_set(&part->kernel.generators[j], i, lo_random_below(random, sparseness) == 0);
        }
    }
}

static lo_coset coset_of(const lo_part *part) {
    return (lo_coset){&part->offset, part->kernel.generators, (unsigned)part->kernel.count,
                      part->costs};
}

typedef struct {
    lo_sink sink;
    int64_t *scores;
    size_t count;
} recorder;

static void record(lo_sink *sink, uint64_t choice, int64_t score) {
    recorder *self = (recorder *)sink;
    require(self->scores[choice] == score && score >= sink->floor);
    self->scores[choice] += INT64_MAX / 2; /* so that a second delivery fails */
    self->count++;
}

/* The textbook transform, on one array. */
static int64_t *all_scores(const lo_part *part) {
    size_t count = (size_t)1 << part->kernel.count;
    int64_t *scores = lo_alloc(count, sizeof *scores);
    require(scores);
    for (size_t i = 0; i < part->length; i++) {
        size_t mask = 0;
        for (size_t j = 0; j < part->kernel.count; j++) {
            mask |= (size_t)lo_vector_get(&part->kernel.generators[j], i) << j;
        }
        int64_t cost = part->costs ? part->costs[i] : 1;
        scores[mask] += lo_vector_get(&part->offset, i) ? -cost : cost;
    }
    for (size_t bit = 1; bit < count; bit *= 2) {
        for (size_t low = 0; low < count; low = (low + bit + 1) & ~bit) {
            int64_t high = scores[low + bit];
            scores[low + bit] = scores[low] - high;
            scores[low] += high;
        }
    }
    return scores;
}

static void check_scan(const lo_part *part, lo_cpu cpu, unsigned unit_bits, const int64_t *scores,
                       int64_t floor) {
    lo_settings settings = {.threads = 1, .cpu = cpu};
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    size_t count = (size_t)1 << part->kernel.count;
    recorder seen = {{floor, record}, lo_duplicate(scores, count, sizeof *scores), 0};
    require(seen.scores);
    lo_coset coset = coset_of(part);
    lo_scan scan;
    assert_ok(lo_scan_init(&scan, &coset, unit_bits, &control));
    for (uint64_t unit = 0; unit < scan.unit_count; unit++) {
        require(lo_scan_unit(&scan, 0, unit, &seen.sink, NULL));
    }
    size_t expected = 0;
    for (size_t choice = 0; choice < count; choice++) {
        expected += scores[choice] >= floor;
    }
    assert_int_equal(seen.count, expected);
    lo_scan_release(&scan);
    lo_free(seen.scores);
}

static void every_kernel_gives_each_high_score_once(void **state) {
    (void)state;
    static const size_t shapes[][2] = {{1, 1},     {9, 4},     {70, 8},    {300, 12},  {2500, 15},
                                       {5000, 18}, {20000, 9}, {32767, 7}, {32768, 7}, {9000, 21}};
    lo_random random = {1};
    for (size_t round = 0; round < test_rounds(40); round++) {
        const size_t *shape = shapes[round % 10];
        lo_part part;
        random_part(&random, &part, shape[0], shape[1], 2);
        give_costs(&random, &part, round / 10 % 4);
        if (shape[1] == 7) {
            lo_vector_fill(&part.offset, round / 40 % 2); /* a score at the very end of a lane */
        }
        int64_t *scores = all_scores(&part);
        int64_t high = scores[0];
        for (size_t i = 0; i < (size_t)1 << (shape[1] - shape[1] / 3); i++) {
            high = scores[i] > high ? scores[i] : high;
        }
        for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
            if (lo_cpu_supported(cpu)) {
                check_scan(&part, cpu, 30, scores, high);
                check_scan(&part, cpu, (unsigned)shape[1] * 3 / 4, scores,
                           shape[1] < 20 ? INT64_MIN : INT64_MAX);
            }
        }
        lo_free(scores);
        part_release(&part);
    }
}

static lo_vector first_cheapest(const lo_part *part) {
    lo_vector best;
    lo_vector current;
    require(lo_vector_clone(&best, &part->offset) && lo_vector_clone(&current, &part->offset));
    uint64_t best_cost = lo_vector_cost(&best, part->costs);
    for (uint64_t step = 1; step >> part->kernel.count == 0; step++) {
        lo_vector_add(&current, &part->kernel.generators[__builtin_ctzll(step)], 1);
        uint64_t cost = lo_vector_cost(&current, part->costs);
        if (cost < best_cost || (cost == best_cost && lo_vector_compare(&current, &best) < 0)) {
            lo_vector_assign(&best, &current);
            best_cost = cost;
        }
    }
    lo_vector_release(&current);
    return best;
}

static void expect_everywhere(lo_part *part, const lo_vector *expected) {
    for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
        for (unsigned threads = 1; threads <= 3 && lo_cpu_supported(cpu); threads += 2) {
            lo_settings settings = {.threads = threads, .cpu = cpu};
            part_result result = part_search(part, NULL, &settings, lo_walsh_search, NULL, NULL);
            require(result.status == LIGHTSOUT_OK && result.proven);
            assert_int_equal(lo_vector_compare(&result.best, expected), 0);
            lo_vector_release(&result.best);
        }
    }
}

static void the_search_finds_the_first_of_the_cheapest(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = 0; round < test_rounds(300); round++) {
        size_t rank = 1 + round % 15;
        lo_part part;
        random_part(&random, &part, rank + (size_t)lo_random_below(&random, round % 2 ? 20 : 200),
                    rank, 2 + lo_random_below(&random, 8));
        give_costs(&random, &part, (size_t)lo_random_below(&random, 4));
        lo_vector expected = first_cheapest(&part);
        expect_everywhere(&part, &expected);
        lo_vector_release(&expected);
        part_release(&part);
    }
}

/* Generator j flips buttons 2j and 2j + 1. Where they differ either choice ties, and 01 is first.
 */
static void ties_across_units_go_to_the_first(void **state) {
    (void)state;
    enum { RANK = 25 };
    lo_random random = {3};
    for (size_t round = 0; round < test_rounds(4); round++) {
        lo_part part;
        lo_vector expected;
        part_init(&part, 2 * RANK, RANK);
        require(lo_vector_init(&expected, 2 * RANK, 2));
        for (size_t j = 0; j < RANK; j++) {
            unsigned left = lo_random_next(&random) & 1;
            unsigned differ = round == 0 || lo_random_below(&random, 3) > 0;
            part.kernel.pivots[j] = 2 * j;
            lo_vector_set(&part.kernel.generators[j], 2 * j, 1);
            lo_vector_set(&part.kernel.generators[j], 2 * j + 1, 1);
            lo_vector_set(&part.offset, 2 * j, left);
            lo_vector_set(&part.offset, 2 * j + 1, left ^ differ);
            lo_vector_set(&expected, 2 * j + 1, differ);
        }
        expect_everywhere(&part, &expected);
        lo_vector_release(&expected);
        part_release(&part);
    }
}

static void a_search_from_another_solution_has_the_same_units(void **state) {
    (void)state;
    lo_random random = {5};
    lo_part part;
    random_part(&random, &part, 100, 12, 2);
    lo_settings settings = {.threads = 1};
    lo_journal journal = {0};
    for (size_t j = 0; j < part.kernel.count; j++) {
        lo_vector_add(&part.offset, &part.kernel.generators[j], 1);
        part_result result = part_search(&part, NULL, &settings, lo_walsh_search, &journal, NULL);
        lo_vector_release(&result.best);
    }
    assert_int_equal(journal.count, 1);
    lo_journal_release(&journal);
    part_release(&part);
}

static lightsout_status estimate_and_search(lo_part *part) {
    assert_int_equal(lo_walsh_estimate(part) == HUGE_VAL, part->kernel.count > LO_MAX_RANK);
    return lo_walsh_search(part);
}

static void what_cannot_finish_is_not_proven(void **state) {
    (void)state;
    lo_random random = {4};
    for (size_t rank = 63; rank <= 65; rank++) {
        lo_part part;
        random_part(&random, &part, 500, rank, 2);
        lo_settings settings = {.threads = 2, .tuning.stop_at_poll = 9};
        part_result result = part_search(&part, NULL, &settings, estimate_and_search, NULL, NULL);
        assert_false(result.proven);
        assert_int_equal(result.status, rank > LO_MAX_RANK ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED);
        lo_vector_release(&result.best);
        part_release(&part);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_each_high_score_once),
        cmocka_unit_test(the_search_finds_the_first_of_the_cheapest),
        cmocka_unit_test(ties_across_units_go_to_the_first),
        cmocka_unit_test(a_search_from_another_solution_has_the_same_units),
        cmocka_unit_test(what_cannot_finish_is_not_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
