#include "generate/hardest/windows.h"

#include "base/error.h"
#include "search/span/basis.h"

#include <string.h>

enum { TRIES = 128, MOST_BYTES = 1 << 18 };

/* Times the states, so that it is whole. */
static uint64_t highest_mean(const lo_bunches *bunches, const lo_bunch *bunch, unsigned stride) {
    uint64_t highest = 0;
    for (unsigned first = 0; first < stride; first++) {
        uint64_t sum = 0;
        for (unsigned count = first; count < bunches->states; count += stride) {
            sum += bunch->prices[count];
        }
        highest = sum > highest ? sum : highest;
    }
    return highest * stride * bunch->size;
}

/* The members are the bunches before `end` that the subgroup leaves alone. */
static lo_window outline(const lo_bunches *bunches, const lo_pattern_set *subgroup, size_t end) {
    lo_window window = {0};
    for (size_t i = 0; i < bunches->count; i++) {
        unsigned stride = lo_shift_stride(bunches, &bunches->list[i], subgroup);
        if (i < end && stride == bunches->states) {
            window.members[window.size++] = (uint8_t)i;
        } else {
            window.rest += highest_mean(bunches, &bunches->list[i], stride);
        }
    }
    window.rest /= bunches->states;
    return window;
}

uint64_t lo_mean_ceiling(const lo_bunches *bunches) {
    lo_pattern_set all = lo_all_patterns(bunches);
    return outline(bunches, &all, 0).rest;
}

/* A subgroup that leaves alone as many bunches as it can, taken in `order`, while it still moves
 * every later one that it moved at first. */
static lo_pattern_set narrow(const lo_bunches *bunches, size_t last, const uint32_t *order) {
    const lo_bunch *list = bunches->list;
    lo_pattern_set subgroup = list[last].unmoved;
    bool moves[LO_MOST_BUNCHES];
    for (size_t i = last + 1; i < bunches->count; i++) {
        moves[i] = !lo_is_unmoved(bunches, &list[i], &subgroup);
    }
    for (size_t place = 0; place < last; place++) {
        lo_pattern_set smaller = subgroup;
        lo_keep_unmoved(bunches, &list[order[place]], &smaller);
        size_t i = last + 1;
        while (i < bunches->count && !(moves[i] && lo_is_unmoved(bunches, &list[i], &smaller))) {
            i++;
        }
        subgroup = i == bunches->count ? smaller : subgroup;
    }
    return subgroup;
}

/* Keeps the list widest first. False when out of memory. */
static bool keep_if_wide(lo_windows *windows, const lo_window *window) {
    size_t place = 0;
    for (; place < windows->count && windows->list[place]->size >= window->size; place++) {
        if (memcmp(windows->list[place]->members, window->members, sizeof window->members) == 0) {
            return true;
        }
    }
    if (place == LO_MOST_WINDOWS) {
        return true;
    }
    lo_window *copy = lo_duplicate(window, 1, sizeof *window);
    if (!copy) {
        return false;
    }
    if (windows->count == LO_MOST_WINDOWS) {
        lo_free(windows->list[--windows->count]);
    }
    for (size_t i = windows->count++; i > place; i--) {
        windows->list[i] = windows->list[i - 1];
    }
    windows->list[place] = copy;
    return true;
}

/* Two patterns are in one coset when they shift every member alike. Each member in turn splits the
 * classes found so far. `heads` has a place for each class and shift. */
static bool list_cosets(lo_window *window, const lo_bunches *bunches) {
    uint16_t classes[LO_MOST_PATTERNS] = {0};
    uint16_t leaders[LO_MOST_PATTERNS];
    window->cosets = 1;
    for (size_t m = 0; m < window->size; m++) {
        const uint8_t *shifts = bunches->list[window->members[m]].shifts;
        uint16_t *heads = lo_alloc(window->cosets * bunches->states, sizeof *heads);
        if (!heads) {
            return false;
        }
        window->cosets = 0;
        for (size_t pattern = 0; pattern < bunches->patterns; pattern++) {
            uint16_t *head = &heads[(size_t)classes[pattern] * bunches->states + shifts[pattern]];
            if (*head == 0) {
                leaders[window->cosets] = (uint16_t)pattern;
                *head = (uint16_t)++window->cosets;
            }
            classes[pattern] = (uint16_t)(*head - 1);
        }
        lo_free(heads);
    }
    window->shifts = lo_alloc(window->size, window->cosets);
    for (size_t m = 0; window->shifts && m < window->size; m++) {
        for (size_t coset = 0; coset < window->cosets; coset++) {
            window->shifts[m * window->cosets + coset] =
                bunches->list[window->members[m]].shifts[leaders[coset]];
        }
    }
    return window->shifts != NULL;
}

lightsout_status lo_windows_find(lo_windows *windows, const lo_bunches *bunches, size_t last,
                                 lo_control *control) {
    uint32_t order[LO_MOST_BUNCHES];
    lo_random random = {last};
    for (size_t attempt = 0; attempt < lo_min(TRIES, last * last + 1); attempt++) {
        LO_TRY(lo_should_stop(control) ? LIGHTSOUT_STOPPED
                                       : lo_shuffle(order, last, &random, control));
        lo_pattern_set subgroup = narrow(bunches, last, order);
        lo_window window = outline(bunches, &subgroup, last + 1);
        LO_TRY(keep_if_wide(windows, &window) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    }
    size_t kept = 0;
    for (size_t bytes = 0; kept < windows->count && bytes < MOST_BYTES; kept++) {
        lo_window *window = windows->list[kept];
        LO_TRY(list_cosets(window, bunches) ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
        bytes += window->size * window->cosets;
    }
    while (windows->count > kept) {
        lo_free(windows->list[--windows->count]);
    }
    return LIGHTSOUT_OK;
}

void lo_windows_release(lo_windows *windows) {
    for (size_t i = 0; i < windows->count; i++) {
        lo_free(windows->list[i]->shifts);
        lo_free(windows->list[i]);
    }
}
