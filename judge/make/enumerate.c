/* Sizes in order, and every case of a size. */
#include "judge/make/make.h"

enum { MAX_BITS = 40, SMALL_COUNTER_BITS = 2, SPARE_FLIPS = 3 };

/* A prime that divides no count of cases. Steps of this length visit each case once, and vary all
 * its cells early, which helps when there is time for only some. */
#define STRIDE UINT64_C(1000003)

static size_t clamp(size_t value, size_t min, size_t max) {
    return judge_min(judge_max(value, min), max);
}

judge_size judge_fit_size(const judge_problem *problem, size_t rows, size_t cols) {
    return (judge_size){clamp(problem->square ? cols : rows, problem->min.rows, problem->max.rows),
                        clamp(cols, problem->min.cols, problem->max.cols)};
}

bool judge_next_size(const judge_problem *problem, judge_size *size) {
    size_t rows = size->rows + 1;
    for (size_t cells = judge_max(judge_cells(*size), judge_cells(problem->min));
         cells <= judge_cells(problem->max); cells++, rows = 1) {
        for (; rows <= judge_min(cells, problem->max.rows); rows++) {
            judge_size fit = judge_fit_size(problem, rows, cells / rows);
            if (fit.rows == rows && judge_cells(fit) == cells) {
                *size = fit;
                return true;
            }
        }
    }
    return false;
}

static size_t case_bits(const judge_problem *problem, size_t cells) {
    size_t board = cells * (judge_states(problem) / 2) * (problem->has_target ? 2 : 1);
    switch (problem->shape) {
    case JUDGE_ARCS:
        return board + cells * (cells - 1);
    case JUDGE_EDGES:
        return cells * (cells - 1) / 2;
    case JUDGE_MACHINE:
        return ((size_t)1 << judge_min(cells, 6)) - 1 +
               (problem->question == JUDGE_EXACT_COUNTERS ? SMALL_COUNTER_BITS * cells : board);
    default:
        return board;
    }
}

static uint64_t flip_choices(const judge_problem *problem, judge_size size, bool every_k) {
    return judge_min(problem->max_flips + 1, every_k ? SIZE_MAX : size.cols + SPARE_FLIPS);
}

uint64_t judge_count_cases(const judge_problem *problem, judge_size size, bool every_k) {
    size_t bits = case_bits(problem, judge_cells(size));
    return bits > MAX_BITS ? UINT64_MAX : flip_choices(problem, size, every_k) << bits;
}

static unsigned take_digit(uint64_t *number, uint64_t base) {
    unsigned digit = (unsigned)(*number % base);
    *number /= base;
    return digit;
}

static void take_board(const judge_case *item, uint8_t *cells, uint64_t *number) {
    for (size_t i = 0; cells && i < judge_cells(item->size); i++) {
        cells[i] = (uint8_t)take_digit(number, judge_states(item->problem));
    }
}

static void take_machine(judge_case *item, uint64_t number) {
    bool counting = item->problem->question == JUDGE_EXACT_COUNTERS;
    for (uint64_t reach = 1; reach >> item->size.cols == 0; reach++) {
        if (take_digit(&number, 2)) {
            item->wires[item->buttons++] = reach;
        }
    }
    for (size_t i = 0; i < item->size.cols; i++) {
        item->counters[i] = take_digit(&number, counting ? 1 << SMALL_COUNTER_BITS : 2);
        item->board[i] = item->counters[i] % 2;
    }
}

static void take_case(judge_case *item, uint64_t number, bool every_k) {
    judge_shape shape = item->problem->shape;
    if (shape == JUDGE_MACHINE) {
        take_machine(item, number);
        return;
    }
    item->flips = take_digit(&number, flip_choices(item->problem, item->size, every_k));
    take_board(item, shape == JUDGE_EDGES ? NULL : item->board, &number);
    take_board(item, item->target, &number);
    for (size_t from = 0; from < item->buttons; from++) {
        for (size_t to = shape == JUDGE_EDGES ? from : 0; to < item->buttons; to++) {
            if (to != from) {
                judge_case_link(item, from, to, take_digit(&number, 2));
            }
        }
    }
}

bool judge_nth_case(judge_input *input, const judge_problem *problem, uint64_t number, bool every_k,
                    uint64_t most, size_t max_cells) {
    judge_size size = {0};
    while (judge_next_size(problem, &size) && judge_cells(size) <= max_cells) {
        uint64_t count = judge_count_cases(problem, size, every_k);
        if (count > most) {
            break;
        }
        if (number < count) {
            take_case(judge_input_add(input, problem, size), number * STRIDE % count, every_k);
            return true;
        }
        number -= count;
    }
    return false;
}
