#include "judge/mistakes/algorithms.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1 << 20, REACH = 5 };

typedef struct {
    uint32_t slips;
    bool is_line;
    int rows, cols;
    unsigned mask;  /* the states, less 1 */
    uint8_t *start; /* how far each cell is past its goal */
    uint8_t *cells; /* and one more, for the steps that reach nothing */
    int (*reach)[REACH];
    uint32_t *presses;
    uint64_t count;
} chase;

/* Moves along one axis. False if the program would take that for outside the board. */
static bool move(uint32_t slips, int *at, int step, int length) {
    *at += step;
    if ((*at < 0 && slips & CHASE_WRAPS_BACK) || (*at == length && slips & CHASE_WRAPS_ON)) {
        *at = (*at + length) % length;
    }
    bool always = slips & CHASE_GUARDS_EVERY_STEP;
    int first = slips & CHASE_GUARDS_FIRST && (always || step < 0);
    int end = length - (slips & CHASE_GUARDS_LAST && (always || step > 0));
    return *at >= first && *at < end;
}

static void list_reach(const chase *self, int row, int col, int reach[REACH]) {
    static const int steps[REACH][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    uint32_t slips = self->slips;
    uint32_t down = slips & CHASE_RIGHT_DOWN ? 0 : slips;
    uint32_t across = slips & CHASE_RIGHT_ACROSS || self->is_line ? 0 : slips;
    bool last = row == self->rows - 1;
    bool alone = (row == 0 && slips & CHASE_FIRST_ALONE) || (last && slips & CHASE_LAST_ALONE);
    int cells = self->rows * self->cols;
    for (int i = 0; i < REACH; i++) {
        int y = row;
        int x = col;
        bool wanted = i == 0 ? !(last && slips & CHASE_LAST_NOT_ITSELF) : !alone;
        bool inside = move(down, &y, steps[i][0], self->rows) &&
                      (move(across, &x, steps[i][1], self->cols) || across & CHASE_SPILLS);
        int cell = y * self->cols + x;
        reach[i] = wanted && inside && cell >= 0 && cell < cells ? cell : cells;
    }
}

static void flip(chase *self, int cell, unsigned times) {
    uint8_t *cells = self->cells;
    const int *reach = self->reach[cell];
    unsigned mask = self->mask;
    for (int i = 0; times > 0 && i < REACH; i++) {
        cells[reach[i]] = (uint8_t)((cells[reach[i]] + times) & mask);
    }
}

static bool seems_solved(const chase *self) {
    int cells = self->rows * self->cols;
    int end = self->slips & CHASE_CHECKS_NOTHING ? 0 : cells - !!(self->slips & CHASE_CHECK_SHORT);
    for (int cell = self->slips & CHASE_CHECKS_ALL ? 0 : cells - self->cols; cell < end; cell++) {
        if (self->cells[cell]) {
            return false;
        }
    }
    return true;
}

/* The digits of `choice` are the first row's presses. */
static bool try_first_row(chase *self, size_t choice) {
    uint32_t slips = self->slips;
    if (!(slips & CHASE_NO_COPY)) {
        memcpy(self->cells, self->start, (size_t)self->rows * (size_t)self->cols);
    }
    uint64_t before = self->count = slips & CHASE_KEEPS_COUNT ? self->count : 0;
    for (int i = 0; i < self->cols; i++, choice /= self->mask + 1) {
        int col = slips & CHASE_LOW_BIT_FIRST ? i : self->cols - 1 - i;
        unsigned times = (unsigned)choice & self->mask;
        unsigned made = slips & CHASE_PRESSED_EARLY  ? times
                        : slips & CHASE_BY_RECURSION ? self->presses[col]
                                                     : 0;
        flip(self, col, (times - made) & self->mask);
        self->count += self->presses[col] = times;
    }
    self->count = slips & CHASE_FIRST_UNCOUNTED ? before : self->count;
    int rows = slips & CHASE_NEVER_PRESSES ? 1 : self->rows - !!(slips & CHASE_STOPS_EARLY);
    for (int cell = self->cols; cell < rows * self->cols; cell++) {
        unsigned above = self->cells[cell - self->cols];
        unsigned times = slips & CHASE_PRESSES_IF_RIGHT ? !above : -above & self->mask;
        flip(self, cell, times);
        self->count += self->presses[cell] = times;
    }
    return seems_solved(self);
}

static void try_each(chase *self, size_t choices, judge_answer *best) {
    uint32_t slips = self->slips;
    size_t first = !!(slips & CHASE_FROM_ONE);
    size_t end = slips & CHASE_ONE_TRY          ? 1
                 : slips & CHASE_ONE_CELL_SHORT ? choices / (self->mask + 1)
                                                : choices - !!(slips & CHASE_ONE_TRY_SHORT);
    memcpy(self->cells, self->start, best->buttons);
    flip(self, 0, !!(slips & CHASE_PRESSED_EARLY));
    for (size_t i = first; i < end && !(best->possible && slips & CHASE_TAKES_FIRST); i++) {
        bool works = try_first_row(self, slips & CHASE_TRIES_BACKWARDS ? choices - 1 - i : i);
        if (!works && slips & CHASE_FAILURE_WINS) {
            best->possible = false;
            return;
        }
        if (works && (!best->possible || self->count < best->value)) {
            best->possible = true;
            best->value = self->count;
            memcpy(best->presses, self->presses, best->buttons * sizeof *self->presses);
        }
    }
}

bool judge_chase(judge_case *item, uint32_t slips) {
    size_t cells = judge_cells(item->size);
    unsigned states = judge_states(item->problem);
    bool is_line = item->problem->max.rows == 1;
    size_t cols = is_line ? 1 : item->size.cols;
    size_t choices = 1;
    for (size_t col = 0; col < cols; col++) {
        if ((choices *= states) * cells > MOST_STEPS) {
            return false;
        }
    }
    chase self = {.slips = slips,
                  .is_line = is_line,
                  .rows = (int)(is_line ? cells : item->size.rows),
                  .cols = (int)cols,
                  .mask = states - 1,
                  .start = judge_zeroed(cells, 1),
                  .cells = judge_zeroed(cells + 1, 1),
                  .reach = judge_zeroed(cells, sizeof *self.reach),
                  .presses = judge_zeroed(cells, sizeof(uint32_t))};
    item->answer =
        (judge_answer){.buttons = cells, .presses = judge_zeroed(cells, sizeof(uint32_t))};
    for (int row = 0; row < self.rows; row++) {
        for (int col = 0; col < self.cols; col++) {
            list_reach(&self, row, col, self.reach[row * self.cols + col]);
        }
    }
    for (unsigned other = 0; other <= item->problem->any_one_state; other++) {
        for (size_t i = 0; i < cells; i++) {
            self.start[i] = (uint8_t)((item->board[i] + other - judge_case_goal(item, i)) % states);
        }
        try_each(&self, choices, &item->answer);
    }
    free(self.start);
    free(self.cells);
    free(self.reach);
    free(self.presses);
    return true;
}
