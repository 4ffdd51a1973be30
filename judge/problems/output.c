/* The output styles. */
#include "judge/problems/answer.h"

bool judge_counts_as_impossible(const judge_case *item) {
    unsigned max = item->problem->max_answer;
    return !item->answer.possible || (max > 0 && item->answer.value > max);
}

static void write_grid(const judge_case *item, judge_text *text) {
    for (size_t i = 0; i < item->answer.buttons; i++) {
        judge_text_put(text, item->answer.presses[i] ? "1" : "0");
        judge_text_put(text, (i + 1) % item->size.cols ? " " : "\n");
    }
}

static void write_cells(const judge_case *item, judge_text *text) {
    size_t cols = item->size.cols;
    for (size_t i = 0; i < item->answer.buttons; i++) {
        if (item->answer.presses[i]) {
            judge_text_print(text, "%zu %zu\n", i / cols + 1, i % cols + 1);
        }
    }
}

static void write_moves(const judge_case *item, const char *between, judge_text *text) {
    const char *before = "";
    for (size_t i = 0; i < item->answer.buttons; i++) {
        for (uint32_t time = 0; time < item->answer.presses[i]; time++, before = between) {
            judge_text_print(text, "%s%zu", before, i + 1);
        }
    }
    judge_text_put(text, "\n");
}

static void write_case(const judge_case *item, size_t index, judge_text *text) {
    const judge_problem *problem = item->problem;
    if (item->name) {
        judge_text_print(text, "%s ", item->name);
    }
    if (problem->style == JUDGE_PRESS_GRID && problem->batch != JUDGE_ONE_CASE) {
        judge_text_print(text, "PUZZLE #%zu\n", index + 1);
    }
    if (judge_counts_as_impossible(item)) {
        judge_text_print(text, "%s\n", problem->impossible ? problem->impossible : "-1");
    } else if (problem->style == JUDGE_PRESS_GRID) {
        write_grid(item, text);
    } else if (problem->style == JUDGE_SORTED_MOVES || problem->style == JUDGE_FREE_MOVES) {
        write_moves(item, problem->style == JUDGE_SORTED_MOVES ? " " : "", text);
    } else {
        judge_text_print(text, "%llu\n", (unsigned long long)item->answer.value);
        if (problem->style == JUDGE_PRESS_CELLS) {
            write_cells(item, text);
        }
    }
}

void judge_output_write(const judge_input *solved, judge_text *text) {
    unsigned long long sum = 0;
    for (size_t i = 0; i < solved->count; i++) {
        const judge_case *item = &solved->cases[i];
        sum += item->answer.value;
        if (item->problem->style != JUDGE_SUM) {
            write_case(item, i, text);
        } else if (i + 1 == solved->count) {
            judge_text_print(text, "%llu\n", sum);
        }
    }
}
