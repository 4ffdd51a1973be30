/* Writes an input exactly as strict reading wants it. */
#include "judge/base/random.h"
#include "judge/problems/input.h"

#include <stdlib.h>

static void write_cells(const judge_case *item, const uint8_t *row, const char *between,
                        judge_text *text) {
    const char *const *symbols = item->problem->symbols;
    if (!*between) {
        char *bytes = judge_text_extend(text, item->size.cols);
        for (size_t i = 0; i < item->size.cols; i++) {
            bytes[i] = symbols[row[i]][0];
        }
        return;
    }
    for (size_t i = 0; i < item->size.cols; i++) {
        judge_text_put(text, i > 0 ? between : "");
        judge_text_put(text, symbols[row[i]]);
    }
}

static void write_board(const judge_case *item, const uint8_t *cells, judge_text *text) {
    for (size_t row = 0; cells && row < item->size.rows; row++) {
        write_cells(item, cells + row * item->size.cols, item->problem->spaced ? " " : "", text);
        judge_text_put(text, "\n");
    }
}

static void write_rows(const judge_case *item, judge_text *text) {
    if (!judge_size_is_fixed(item->problem)) {
        if (!judge_size_is_one_number(item->problem)) {
            judge_text_print(text, "%zu ", item->size.rows);
        }
        judge_text_print(text, "%zu\n", item->size.cols);
    }
    write_board(item, item->board, text);
    write_board(item, item->target, text);
    if (item->problem->max_flips > 0) {
        judge_text_print(text, "%u\n", item->flips);
    }
}

static void write_matrix(const judge_case *item, judge_text *text) {
    for (size_t row = 0; row < item->size.rows; row++) {
        judge_text_put(text, row == 0 ? "[[" : "],[");
        write_cells(item, item->board + row * item->size.cols, ",", text);
    }
    judge_text_put(text, "]]\n");
}

static void write_pairs(const judge_case *item, judge_text *text) {
    typedef struct {
        size_t from, to;
    } pair;
    pair *pairs = judge_zeroed(item->buttons * item->buttons, sizeof(pair));
    judge_random random = {item->shuffle};
    bool two_way = item->problem->shape == JUDGE_EDGES;
    size_t count = 0;
    for (size_t from = 0; from < item->buttons; from++) {
        for (size_t to = two_way ? from : 0; to < item->buttons; to++) {
            if (to != from && item->wires[from] >> to & 1) {
                size_t place = item->shuffle ? judge_random_below(&random, count + 1) : count;
                bool turned = item->shuffle && two_way && judge_random_chance(&random, 50);
                pairs[count++] = pairs[place];
                pairs[place] = turned ? (pair){to, from} : (pair){from, to};
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        judge_text_print(text, "%zu %zu\n", pairs[i].from + 1, pairs[i].to + 1);
    }
    free(pairs);
}

void judge_write_button(uint64_t lights, judge_text *text) {
    for (const char *before = "("; lights; lights &= lights - 1, before = ",") {
        judge_text_print(text, "%s%d", before, __builtin_ctzll(lights));
    }
    judge_text_put(text, ")");
}

static void write_machine(const judge_case *item, judge_text *text) {
    judge_text_put(text, "[");
    write_cells(item, item->board, "", text);
    judge_text_put(text, "]");
    for (size_t button = 0; button < item->buttons; button++) {
        judge_text_put(text, " ");
        judge_write_button(item->wires[button], text);
    }
    for (size_t i = 0; i < item->size.cols; i++) {
        judge_text_print(text, "%s%u", i == 0 ? " {" : ",", (unsigned)item->counters[i]);
    }
    judge_text_put(text, "}\n");
}

static void write_case(const judge_case *item, judge_text *text) {
    switch (item->problem->shape) {
    case JUDGE_ROWS:
        write_rows(item, text);
        break;
    case JUDGE_MATRIX:
        write_matrix(item, text);
        break;
    case JUDGE_ARCS:
        write_rows(item, text);
        write_pairs(item, text);
        judge_text_put(text, "0 0\n");
        break;
    case JUDGE_EDGES:
        judge_text_print(text, "%zu %zu\n", item->buttons, judge_case_links(item));
        write_pairs(item, text);
        break;
    case JUDGE_MACHINE:
        write_machine(item, text);
        break;
    }
}

void judge_input_write(const judge_input *input, judge_text *text) {
    for (size_t i = 0; i < input->count; i++) {
        const judge_case *item = &input->cases[i];
        if (i == 0 && item->problem->batch == JUDGE_COUNTED_CASES) {
            judge_text_print(text, "%zu\n", input->count);
        }
        if (i > 0 && item->problem->blank_between) {
            judge_text_put(text, "\n");
        }
        if (item->name) {
            judge_text_print(text, "%s\n", item->name);
        }
        write_case(item, text);
        if (i + 1 == input->count && item->problem->batch == JUDGE_NAMED_CASES) {
            judge_text_put(text, "end\n");
        }
    }
}
