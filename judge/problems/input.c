#include "judge/problems/input.h"

#include <stdlib.h>
#include <string.h>

static judge_case *append(judge_input *input) {
    bool is_full = (input->count & (input->count - 1)) == 0; /* the room doubles */
    if (is_full) {
        input->cases = judge_resize(input->cases, 2 * input->count, sizeof(judge_case));
    }
    return &input->cases[input->count++];
}

judge_case *judge_input_add(judge_input *input, const judge_problem *problem, judge_size size) {
    judge_case *item = append(input);
    *item = (judge_case){.problem = problem, .size = size};
    item->board = judge_zeroed(judge_cells(size), 1);
    item->target = problem->has_target ? judge_zeroed(judge_cells(size), 1) : NULL;
    if (problem->shape == JUDGE_ARCS || problem->shape == JUDGE_EDGES) {
        item->buttons = size.cols;
        for (size_t i = 0; i < item->buttons; i++) {
            item->wires[i] = UINT64_C(1) << i;
        }
    }
    return item;
}

judge_case *judge_input_add_copy(judge_input *input, const judge_case *original) {
    judge_case *item = append(input);
    *item = *original;
    item->board = judge_duplicate(original->board, judge_cells(item->size));
    item->target = judge_duplicate(original->target, judge_cells(item->size));
    item->name = original->name ? judge_format("%s", original->name) : NULL;
    item->answer = (judge_answer){0};
    return item;
}

size_t judge_input_cells(const judge_input *input) {
    size_t cells = 0;
    for (size_t i = 0; i < input->count; i++) {
        cells += judge_cells(input->cases[i].size);
    }
    return cells;
}

void judge_input_free(judge_input *input) {
    for (size_t i = 0; i < input->count; i++) {
        free(input->cases[i].board);
        free(input->cases[i].target);
        free(input->cases[i].name);
        free(input->cases[i].answer.presses);
    }
    free(input->cases);
    *input = (judge_input){0};
}

size_t judge_case_lights(const judge_case *item) {
    size_t lights = 0;
    for (size_t i = 0; i < judge_cells(item->size); i++) {
        lights += item->board[i] != judge_case_goal(item, i);
    }
    return lights;
}

size_t judge_case_links(const judge_case *item) {
    size_t links = 0;
    for (size_t i = 0; i < item->buttons; i++) {
        links += (size_t)__builtin_popcountll(item->wires[i]);
    }
    if (item->problem->shape != JUDGE_MACHINE) {
        links -= item->buttons;
    }
    return item->problem->shape == JUDGE_EDGES ? links / 2 : links;
}

static void set_bit(uint64_t *word, size_t bit, bool value) {
    *word = (*word & ~(UINT64_C(1) << bit)) | (uint64_t)value << bit;
}

void judge_case_link(judge_case *item, size_t button, size_t light, bool joined) {
    if (button == light && item->problem->shape != JUDGE_MACHINE) {
        return; /* a switch always flips itself */
    }
    set_bit(&item->wires[button], light, joined);
    if (item->problem->shape == JUDGE_EDGES) {
        set_bit(&item->wires[light], button, joined);
    }
}
