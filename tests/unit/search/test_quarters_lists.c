/* The lists of the quarters method, against scoring every choice of each class. */
#include "base/memory.h"
#include "search/quarters/build.h"
#include "search/run/journal.h"
#include "support/part_board.h"

/* How often each order of symmetry came up. */
static size_t orders_seen[LO_MAX_MOTIONS + 2];

static int best_first(const void *left, const void *right) {
    const lo_entry *first = left;
    const lo_entry *second = right;
    if (first->score != second->score) {
        return first->score > second->score ? -1 : 1;
    }
    return first->choice < second->choice ? -1 : 1;
}

static void check_list(const lo_list *list, const lo_class *quarter, lo_list_request request) {
    size_t count = (size_t)1 << quarter->rank;
    lo_entry *all = lo_alloc(count, sizeof *all);
    lo_vector member;
    require(all && lo_vector_init(&member, quarter->length, 2));
    lo_coset coset = lo_class_coset(quarter);
    for (size_t choice = 0; choice < count; choice++) {
        lo_coset_member(&coset, choice, &member);
        all[choice] = (lo_entry){choice, quarter->total_cost -
                                             2 * (int64_t)lo_vector_cost(&member, quarter->costs)};
    }
    qsort(all, count, sizeof *all, best_first);
    bool cut = count > request.limit && all[request.limit].score >= request.floor;
    assert_int_equal(list->floor, cut ? all[request.limit].score + 1 : request.floor);
    require(list->count <= count && (list->count == count || all[list->count].score < list->floor));
    for (size_t i = 0; i < list->count; i++) {
        require(list->entries[i].choice == all[i].choice && list->entries[i].score == all[i].score);
        require(all[i].score >= list->floor);
    }
    lo_vector_release(&member);
    lo_free(all);
}

static lightsout_status build_and_check(lo_part *part) {
    lo_classes *classes = NULL;
    assert_ok(lo_classes_new(part, &classes));
    if (!classes) {
        return LIGHTSOUT_OK;
    }
    lo_symmetry symmetry = {0};
    lo_join join = {0};
    lo_list lists[LO_CLASSES] = {0};
    assert_ok(lo_symmetry_find(&symmetry, classes));
    assert_ok(lo_join_init(&join, part, classes, &symmetry));
    orders_seen[symmetry.count + 1]++;
    lo_list_request request = {-3, classes->control->settings->tuning.list_limit, LO_MAX_RANK};
    for (size_t index = 0; index < LO_CLASSES; index++) {
        assert_ok(lo_list_build(lists, index, &join, request));
        check_list(&lists[index], &classes->of[index], request);
    }
    for (size_t index = 0; index < LO_CLASSES; index++) {
        lo_list_release(&lists[index]);
    }
    lo_join_release(&join);
    lo_symmetry_release(&symmetry);
    lo_classes_free(classes);
    return LIGHTSOUT_OK;
}

static void a_list_holds_just_the_choices_above_its_floor(void **state) {
    (void)state;
    lo_random random = {1};
    for (size_t i = 0; i < BOARD_SHAPE_COUNT; i++) {
        part_board self;
        board_init(&self, BOARD_SHAPES[i]);
        for (size_t round = 0; round < 4 + test_rounds(10); round++) {
            board_deal(&random, &self);
            lo_journal journal = {0};
            /* With no journal; with one; and once more from its notes alone. */
            for (size_t run = 0; run < 3 && self.part.kernel.count <= 20; run++) {
                lo_settings settings = random_settings(&random, (size_t)4 << round % 9);
                part_result result = part_search(&self.part, self.puzzle, &settings,
                                                 build_and_check, run > 0 ? &journal : NULL, NULL);
                lo_vector_release(&result.best);
            }
            lo_journal_release(&journal);
        }
        board_release(&self);
    }
    require(orders_seen[1] && orders_seen[2] && orders_seen[4] && orders_seen[8]);
    require(!orders_seen[3] && !orders_seen[5] && !orders_seen[6] && !orders_seen[7]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_holds_just_the_choices_above_its_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
