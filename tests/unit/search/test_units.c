/* A checkpoint names the units that are done, so a unit must cover the same solutions for as long
 * as LO_SEARCH_VERSION stays the same. Each method's units are run one at a time here, and what
 * they find is held against a recorded hash. */
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/trials.h"

#include "search/methods.h"
#include "search/scheduler.h"

#include <string.h>

/* If a hash below has to change, raise LO_SEARCH_VERSION and this with it. */
enum { RECORDED_VERSION = 3, SAMPLES = 4 };

typedef struct {
    const char *method;
    unsigned side;
    unsigned states;
    const char *pattern;
    uint64_t hash;
    bool sparse; /* few units hold a solution, so all are run, on a board too small to need them */
    bool wrap;
} record;

static const record RECORDS[] = {
    {"branch", 5, 3, "king", 0x978DC3A967C24567U, true, false},
    {"walk", 30, 2, "plus", 0x6E01F7159B2FEB0FU, false, false},
    {"walk", 11, 6, "king", 0xC8EAC0F54695EA89U, false, false},
    {"walsh", 47, 2, "plus", 0xF2A85322CA9304A5U, false, false},
    {"fold", 8, 3, "king", 0x4D6CC68A6790ABACU, false, false},
    {"lines", 17, 2, "rowcol", 0xEF70ACA9630DAB12U, false, false},
    {"thirds", 6, 4, "king", 0x60DE05C9AFBD5BFBU, true, true},
    {"quarters", 47, 2, "plus", 0x5BCC8E6FECA1FF60U, false, false},
    {"quarters", 61, 2, "plus", 0x8A64EB2FFA8DAE7U, false, false},
    {"infosets", 19, 2, "plus", 0xF95C4E0E07BA3D2CU, false, false},
};

typedef struct {
    lo_settings *settings;
    const lo_journal *journal;
    uint64_t stop_at; /* units done */
} watch;

static uint64_t units_done(const lo_journal *journal) {
    uint64_t done = 0;
    for (size_t i = 0; i < journal->count; i++) {
        done += lo_ranges_size(&journal->records[i].done);
    }
    return done;
}

static lightsout_status stop_when_done(void *context) {
    const watch *self = context;
    self->settings->cancelled = units_done(self->journal) >= self->stop_at;
    return LIGHTSOUT_OK;
}

/* Does up to so many of the units that the journal lacks, and hashes the best solution then. */
static uint64_t run_units(const trial *test, lo_settings settings, lo_journal *journal,
                          uint64_t units) {
    watch watcher = {&settings, journal, units_done(journal) + units};
    journal->save_when_due = stop_when_done;
    journal->context = &watcher;
    lo_control control;
    lo_control_init(&control, &settings, NULL);
    lo_vector best;
    require(lo_vector_clone(&best, &test->start));
    lo_search search = {.puzzle = test->puzzle,
                        .kernel = test->kernel,
                        .control = &control,
                        .journal = journal,
                        .solution = &best};
    assert_ok(lo_find_cheapest(&search));
    uint64_t hash = lo_vector_hash(&best, 0);
    lo_vector_release(&best);
    journal->context = NULL;
    return hash;
}

static uint64_t run_one_unit(const trial *test, const lo_settings *settings, const lo_journal *all,
                             const lo_record *stage, uint64_t unit) {
    lo_journal others = {0};
    for (const lo_record *each = all->records; each < all->records + all->count; each++) {
        require(each == stage || lo_journal_merge(&others, each));
    }
    lo_record *rest = lo_journal_record(&others, stage->part, stage->stage);
    require(rest && (unit == 0 || lo_ranges_add(&rest->done, (lo_range){0, unit})));
    uint64_t hash = run_units(test, *settings, &others, 1);
    lo_journal_release(&others);
    return hash;
}

/* 0 where the method has no units. */
static uint64_t hash_of_units(const record *sample, lo_cpu cpu) {
    lightsout_puzzle *puzzle =
        patterned_grid(sample->side, sample->side, sample->states, sample->pattern);
    assert_ok(lightsout_puzzle_set_wrap(puzzle, sample->wrap, NULL));
    scramble(&(lo_random){1}, puzzle);
    trial test;
    require(trial_init(&test, puzzle, false, 0));
    lo_settings settings = {.threads = 1,
                            .cpu = cpu,
                            .tuning = {.method = sample->method, .list_limit = sample->sparse}};
    lo_journal all = {0};
    run_units(&test, settings, &all, sample->sparse ? UINT32_MAX : 100);
    uint64_t hash = 0;
    for (size_t i = 0; i < all.count; i++) {
        const lo_record *stage = &all.records[i];
        uint64_t done = lo_ranges_size(&stage->done);
        hash = lo_hash_add(lo_hash_add(hash, stage->part), stage->stage);
        for (uint64_t unit = 0; unit < done; unit += sample->sparse ? 1 : 1 + done / SAMPLES) {
            hash = lo_hash_add(hash, run_one_unit(&test, &settings, &all, stage, unit));
        }
    }
    lo_journal_release(&all);
    trial_release(&test);
    return hash;
}

static void units_cover_what_they_did(void **state) {
    (void)state;
    assert_int_equal(LO_SEARCH_VERSION, RECORDED_VERSION);
    for (size_t i = 0; i < sizeof RECORDS / sizeof *RECORDS; i++) {
        for (lo_cpu cpu = 0; cpu < LO_CPU_COUNT; cpu++) {
            if (lo_cpu_supported(cpu)) {
                assert_int_equal(hash_of_units(&RECORDS[i], cpu), RECORDS[i].hash);
            }
        }
    }
}

static bool is_recorded(const char *method) {
    bool found = false;
    for (size_t i = 0; i < sizeof RECORDS / sizeof *RECORDS; i++) {
        found = found || strcmp(RECORDS[i].method, method) == 0;
    }
    return found;
}

/* The units of a method that proves nothing may cover what they like. */
static void every_method_with_units_is_recorded(void **state) {
    (void)state;
    for (size_t i = 0; i < lo_method_count; i++) {
        const record sample = {lo_methods[i].name, 6, 2, "king", 0, false, true};
        assert_true(lo_methods[i].only_improves || is_recorded(sample.method) ||
                    hash_of_units(&sample, lo_cpu_best()) == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_cover_what_they_did),
        cmocka_unit_test(every_method_with_units_is_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
