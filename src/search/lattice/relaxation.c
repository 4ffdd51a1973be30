#include "search/lattice/relaxation.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

/* A held count is at a corner of its cost, and its price lies between the slopes on either side.
 * Any other count has the price of one slope, and is moved until it lies on that slope. */
enum { AT_LEAST, BACKWARDS, AT_ZERO, FORWARDS, AT_MOST };

static const double TOLERANCE = 1e-9;
static const double NO_GAP = 1e-6;
static const size_t NO_ROW = SIZE_MAX;

bool lo_relaxation_init(lo_relaxation *self, const lo_count_range *ranges, size_t size,
                        size_t free_rows) {
    /* A child starts with its parent's rows, and then drops one. */
    size_t rows = free_rows + 1;
    *self = (lo_relaxation){.size = size, .ranges = ranges};
    self->point = lo_alloc_aligned((rows + 1) * (size + rows), sizeof *self->point);
    self->directions = self->point ? self->point + size + rows : NULL;
    return self->point != NULL;
}

void lo_relaxation_release(lo_relaxation *self) {
    lo_free(self->point);
}

static double corner(const lo_count_range *range, int piece) {
    return (double)(piece == AT_LEAST ? range->least : piece == AT_MOST ? range->most : 0);
}

/* How far a count's price can rise (`way` 1) or fall (-1) from a corner, before the next slope. */
static double room_at(const lo_relaxation *self, size_t i, int piece, int way) {
    const lo_count_range *range = &self->ranges[i];
    if (corner(range, piece) == (double)(way > 0 ? range->most : range->least)) {
        return HUGE_VAL;
    }
    double slope = (double)(piece + way == FORWARDS ? range->cost : -range->cost);
    double room = way * (slope - self->prices[i]);
    return room > 0 ? room : 0;
}

static void add_multiple(double *restrict sum, const double *restrict term, double times,
                         size_t length) {
    for (size_t i = 0; i < length; i++) {
        sum[i] += times * term[i];
    }
}

/* Makes `row` the direction that holds `column`, and moves the point along it to `target`. */
static void pivot(lo_relaxation *self, size_t row, size_t column, double target) {
    size_t width = self->size + self->free_rows;
    double *direction = lo_direction(self, row);
    double scale = 1 / direction[column];
    for (size_t i = 0; i < width; i++) {
        direction[i] *= scale;
    }
    direction[column] = 1;
    for (size_t other = 0; other < self->free_rows; other++) {
        double *changed = lo_direction(self, other);
        if (other != row && changed[column] != 0) {
            add_multiple(changed, direction, -changed[column], width);
        }
    }
    add_multiple(self->point, direction, target - self->point[column], width);
    self->held[row] = (uint8_t)column;
}

void lo_relax_all(lo_relaxation *self, const lo_reduced_basis *lattice) {
    size_t size = self->free_rows = self->size;
    self->value = 0;
    for (size_t row = 0; row <= size; row++) {
        double *vector = row < size ? lo_direction(self, row) : self->point;
        for (size_t i = 0; i < size; i++) {
            vector[i] = (double)lo_lattice_row(lattice, row)[i];
            vector[size + i] = i == row;
        }
    }
    for (size_t row = 0; row < size; row++) {
        const double *direction = lo_direction(self, row);
        size_t largest = 0;
        for (size_t i = 1; i < size; i++) {
            if (__builtin_fabs(direction[i]) * lattice->weights[i] >
                __builtin_fabs(direction[largest]) * lattice->weights[largest]) {
                largest = i;
            }
        }
        pivot(self, row, largest, 0);
        self->prices[row] = 0;
        self->pieces[row] = AT_ZERO;
    }
}

static size_t largest_in(const lo_relaxation *self, size_t column) {
    size_t largest = 0;
    for (size_t row = 1; row < self->free_rows; row++) {
        if (__builtin_fabs(lo_direction(self, row)[column]) >
            __builtin_fabs(lo_direction(self, largest)[column])) {
            largest = row;
        }
    }
    return largest;
}

/* The ratio test: as the price of `column` moves in `way`, the row whose held count first meets a
 * slope, if that is within `step`, which it then shortens. The tolerance favours large pivots. */
static size_t first_to_yield(const lo_relaxation *self, size_t column, int way, double *step) {
    size_t first = NO_ROW;
    double nearest = *step;
    double noise = TOLERANCE * __builtin_fabs(lo_direction(self, largest_in(self, column))[column]);
    for (size_t row = 0; row < self->free_rows; row++) {
        size_t i = self->held[row];
        double rate = -way * lo_direction(self, row)[column];
        double room = room_at(self, i, self->pieces[i], rate > 0 ? 1 : -1);
        double padded = room + TOLERANCE * (double)self->ranges[i].cost;
        if (__builtin_fabs(rate) > noise && padded < nearest * __builtin_fabs(rate)) {
            nearest = padded / __builtin_fabs(rate);
            *step = room / __builtin_fabs(rate);
            first = row;
        }
    }
    return first;
}

static void move_prices(lo_relaxation *self, size_t column, double change) {
    for (size_t row = 0; row < self->free_rows; row++) {
        self->prices[self->held[row]] -= change * lo_direction(self, row)[column];
    }
    if (column < self->size) {
        self->prices[column] += change;
    }
}

/* Frees the row's count onto the slope that its price has met, and holds `column` instead. */
static void exchange(lo_relaxation *self, size_t row, size_t column, int way, double target) {
    size_t freed = self->held[row];
    int onwards = way * lo_direction(self, row)[column] < 0 ? 1 : -1;
    bool forwards = self->pieces[freed] + onwards > AT_ZERO;
    self->pieces[freed] = forwards ? FORWARDS : BACKWARDS;
    pivot(self, row, column, target);
}

static double step_to_reach(const lo_relaxation *self, double enough, double gap) {
    return enough <= self->value ? 0 : gap < NO_GAP ? HUGE_VAL : (enough - self->value) / gap;
}

/* Drops a row, and the last multiple with it. */
static void drop_row(lo_relaxation *self, size_t dropped) {
    size_t width = self->size + self->free_rows--;
    for (size_t row = 0; row < self->free_rows; row++) {
        size_t from = row + (row >= dropped);
        memmove(lo_direction(self, row), self->directions + from * width,
                (width - 1) * sizeof *self->directions);
        self->held[row] = self->held[from];
    }
}

static void copy_state(lo_relaxation *self, const lo_relaxation *parent) {
    self->free_rows = parent->free_rows;
    self->value = parent->value;
    size_t width = self->size + self->free_rows;
    memcpy(self->point, parent->point, width * sizeof *self->point);
    memcpy(self->directions, parent->directions, self->free_rows * width * sizeof *self->point);
    memcpy(self->prices, parent->prices, self->size * sizeof *self->prices);
    memcpy(self->held, parent->held, self->free_rows);
    memcpy(self->pieces, parent->pieces, self->size);
}

static bool fix_last_multiple(lo_relaxation *self, double multiple, double enough) {
    size_t column = self->size + self->free_rows - 1;
    int way = self->point[column] > multiple ? 1 : -1;
    double gap = way * (self->point[column] - multiple);
    double step = step_to_reach(self, enough, gap);
    size_t row = first_to_yield(self, column, way, &step);
    if (row == NO_ROW && step == HUGE_VAL && gap < NO_GAP) {
        /* The point is already there, so the price may as well move the other way. */
        way = -way;
        row = first_to_yield(self, column, way, &step);
    }
    if (row == NO_ROW && (step == HUGE_VAL || enough == HUGE_VAL)) {
        step = 0;
        row = largest_in(self, column);
    }
    move_prices(self, column, way * step);
    if (row == NO_ROW) {
        return false;
    }
    self->value += step * gap;
    exchange(self, row, column, way, multiple);
    drop_row(self, row);
    return true;
}

/* How far the count that is furthest off its slope lies past it, with the sign of that side. */
static double worst_excess(const lo_relaxation *self, size_t *column) {
    double worst = 0;
    for (size_t i = 0; i < self->size; i++) {
        int piece = self->pieces[i];
        if (piece == BACKWARDS || piece == FORWARDS) {
            double above = self->point[i] - corner(&self->ranges[i], piece + 1);
            double below = self->point[i] - corner(&self->ranges[i], piece - 1);
            double excess = above > 0 ? above : below < 0 ? below : 0;
            if (__builtin_fabs(excess) > __builtin_fabs(worst)) {
                worst = excess;
                *column = i;
            }
        }
    }
    return worst;
}

bool lo_relax_child(lo_relaxation *self, const lo_relaxation *parent, double multiple,
                    double enough) {
    copy_state(self, parent);
    if (!fix_last_multiple(self, multiple, enough)) {
        return false;
    }
    /* The turns are counted, since the simplex method can go in a circle. */
    for (size_t turn = 0; turn < 4 * self->size; turn++) {
        size_t column = 0;
        double excess = worst_excess(self, &column);
        double gap = __builtin_fabs(excess);
        if (gap < NO_GAP + 1e-13 * self->value) {
            break;
        }
        int way = excess > 0 ? 1 : -1;
        int piece = self->pieces[column] + way;
        double to_next_slope = room_at(self, column, piece, way);
        double to_enough = step_to_reach(self, enough, gap);
        double step = to_next_slope < to_enough ? to_next_slope : to_enough;
        size_t row = first_to_yield(self, column, way, &step);
        if (step == HUGE_VAL) {
            break;
        }
        move_prices(self, column, way * step);
        self->value += step * gap;
        if (row != NO_ROW) {
            self->pieces[column] = (uint8_t)piece;
            exchange(self, row, column, way, corner(&self->ranges[column], piece));
        } else if (to_next_slope < to_enough) {
            self->pieces[column] = way > 0 ? FORWARDS : BACKWARDS;
        } else {
            return false;
        }
    }
    return true;
}
