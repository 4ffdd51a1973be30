#include "search/lattice/line.h"

typedef struct {
    size_t size;
    const lo_count_range *ranges;
    const int64_t *point;
    const int64_t *vector;
    int64_t first; /* the multiples that keep every count in range */
    int64_t last;
} line;

static int64_t divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static bool clip(line *self) {
    for (size_t i = 0; i < self->size && self->first <= self->last; i++) {
        int64_t above = self->ranges[i].most - self->point[i];
        int64_t below = self->point[i] - self->ranges[i].least;
        int64_t step = self->vector[i];
        if (step != 0) {
            int64_t last = divide_down(step > 0 ? above : below, lo_magnitude(step));
            int64_t first = -divide_down(step > 0 ? below : above, lo_magnitude(step));
            self->last = last < self->last ? last : self->last;
            self->first = first > self->first ? first : self->first;
        } else if (above < 0 || below < 0) {
            return false;
        }
    }
    return self->first <= self->last;
}

static int64_t cost_at(const line *self, int64_t multiple) {
    int64_t cost = 0;
    for (size_t i = 0; i < self->size; i++) {
        cost += self->ranges[i].cost * lo_magnitude(self->point[i] + multiple * self->vector[i]);
    }
    return cost;
}

/* The cost is convex, so bisection finds the first multiple after which it rises by `rise`. */
static int64_t first_to_rise(const line *self, int64_t rise) {
    int64_t low = self->first;
    for (int64_t high = self->last; low < high;) {
        int64_t middle = low + (high - low) / 2;
        if (cost_at(self, middle + 1) - cost_at(self, middle) >= rise) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/* No count changes its sign inside a run of ties, so the first of them is at one of its ends. */
void lo_offer_best_on_line(lo_lattice_problem *problem, const lo_count_range *ranges,
                           const int64_t *point, const int64_t *vector) {
    line self = {problem->length, ranges, point, vector, INT64_MIN, INT64_MAX};
    if (!clip(&self)) {
        return;
    }
    for (int64_t rise = 0; rise <= 1; rise++) {
        int64_t multiple = first_to_rise(&self, rise);
        int64_t counts[LO_MOST_LATTICE_BUTTONS];
        for (size_t i = 0; i < self.size; i++) {
            counts[i] = point[i] + multiple * vector[i];
        }
        lo_lattice_offer(problem, counts);
    }
}
