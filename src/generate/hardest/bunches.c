#include "generate/hardest/bunches.h"

#include "base/gcd.h"
#include "search/span/keys.h"
#include "search/span/members.h"

/* The search recurses once for each count that a bunch can hold. */
enum { DEEPEST = 2048 };

lo_pattern_set lo_all_patterns(const lo_bunches *bunches) {
    lo_pattern_set set = {{0}};
    for (size_t pattern = 0; pattern < bunches->patterns; pattern++) {
        lo_flip_bit(set.words, pattern);
    }
    return set;
}

void lo_keep_unmoved(const lo_bunches *bunches, const lo_bunch *bunch, lo_pattern_set *set) {
    for (size_t word = 0; word * 64 < bunches->patterns; word++) {
        set->words[word] &= bunch->unmoved.words[word];
    }
}

bool lo_is_unmoved(const lo_bunches *bunches, const lo_bunch *bunch, const lo_pattern_set *set) {
    for (size_t word = 0; word * 64 < bunches->patterns; word++) {
        if (set->words[word] & ~bunch->unmoved.words[word]) {
            return false;
        }
    }
    return true;
}

unsigned lo_shift_stride(const lo_bunches *bunches, const lo_bunch *bunch,
                         const lo_pattern_set *subgroup) {
    unsigned stride = bunches->states;
    for (size_t word = 0; word * 64 < bunches->patterns && stride > 1; word++) {
        uint64_t moving = subgroup->words[word] & ~bunch->unmoved.words[word];
        for (; moving && stride > 1; moving &= moving - 1) {
            stride = lo_gcd(stride, bunch->shifts[word * 64 + (size_t)__builtin_ctzll(moving)]);
        }
    }
    return stride;
}

/* The limit on patterns leaves at most 12 generators, so a column and a price fit in two words. */
static bool number_bunches(lo_bunches *self, const lo_part *part) {
    lo_key_set keys = {.words = 2};
    bool numbered = true;
    for (size_t i = 0; numbered && i < part->length && keys.count <= LO_MOST_BUNCHES; i++) {
        uint64_t key[2] = {0, (uint64_t)(part->costs ? part->costs[i] : 0) << 32};
        for (size_t j = 0; j < part->kernel.count; j++) {
            key[j / 8] |= (uint64_t)lo_vector_get(&part->kernel.generators[j], i) << j % 8 * 8;
        }
        numbered = (self->bunch_of[i] = lo_keys_add(&keys, key)) != LO_NO_KEY;
    }
    self->count = keys.count <= LO_MOST_BUNCHES ? keys.count : 0;
    lo_keys_release(&keys);
    return numbered;
}

static void describe(lo_bunch *bunch, const lo_part *part, const lo_prices *prices, size_t button) {
    unsigned states = part->offset.states;
    for (unsigned count = 0; count < states; count++) {
        bunch->prices[count] = lo_price(prices, button, count);
    }
    size_t listed = 1;
    for (size_t j = 0; j < part->kernel.count; listed *= part->kernel.orders[j++]) {
        unsigned step = lo_vector_get(&part->kernel.generators[j], button);
        for (size_t pattern = listed; pattern < listed * part->kernel.orders[j]; pattern++) {
            unsigned sum = bunch->shifts[pattern - listed] + step;
            bunch->shifts[pattern] = (uint8_t)(sum < states ? sum : sum - states);
        }
    }
    for (size_t pattern = 0; pattern < listed; pattern++) {
        bunch->unmoved.words[pattern / 64] |= (uint64_t)!bunch->shifts[pattern] << pattern % 64;
    }
}

/* A bunch that cannot have each count equally often makes some solutions cheap, whatever we do. */
static bool is_uneven(const lo_bunches *self, const lo_bunch *bunch) {
    return bunch->size % self->states != 0;
}

static size_t lightest_mover(const lo_bunches *self, size_t end) {
    size_t lightest = 0;
    size_t least = SIZE_MAX;
    for (size_t pattern = 1; pattern < self->patterns; pattern++) {
        size_t weight = 0;
        for (size_t i = 0; i < end; i++) {
            weight += self->list[i].shifts[pattern] ? 2 + is_uneven(self, &self->list[i]) : 0;
        }
        lightest = weight > 0 && weight < least ? pattern : lightest;
        least = lightest == pattern ? weight : least;
    }
    return lightest;
}

/* The bunches that a light pattern moves go last, and so on with the rest. That way the early
 * bunches depend on each other closely, and a bad choice among them shows soon. */
static void put_in_order(lo_bunches *self) {
    for (size_t end = self->count; end > 0;) {
        size_t pattern = lightest_mover(self, end);
        for (int uneven = 0; uneven <= 1; uneven++) {
            for (size_t i = end; i-- > 0;) {
                if (self->list[i].shifts[pattern] && is_uneven(self, &self->list[i]) == uneven) {
                    lo_bunch moved = self->list[i];
                    self->list[i] = self->list[--end];
                    self->list[end] = moved;
                }
            }
        }
    }
}

bool lo_bunches_init(lo_bunches *bunches, const lo_part *part, const lo_prices *prices) {
    *bunches = (lo_bunches){.states = part->offset.states};
    if (lo_member_count(&part->kernel) > LO_MOST_PATTERNS) {
        return true;
    }
    bunches->patterns = (size_t)lo_exact_choices(&part->kernel, part->kernel.count);
    if (!(bunches->bunch_of = lo_alloc(part->length, sizeof *bunches->bunch_of)) ||
        !number_bunches(bunches, part) ||
        !(bunches->list = lo_alloc(bunches->count, sizeof *bunches->list))) {
        return false;
    }
    size_t depth = 0;
    for (size_t i = 0; bunches->count > 0 && i < part->length; i++) {
        lo_bunch *bunch = &bunches->list[bunches->bunch_of[i]];
        if (bunch->size++ == 0) {
            bunch->number = bunches->bunch_of[i];
            describe(bunch, part, prices, i);
        }
        depth += bunch->size <= bunches->states;
    }
    bunches->count = depth <= DEEPEST ? bunches->count : 0;
    put_in_order(bunches);
    return true;
}

void lo_bunches_release(lo_bunches *bunches) {
    lo_free(bunches->list);
    lo_free(bunches->bunch_of);
}
