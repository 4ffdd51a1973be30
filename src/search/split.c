/* In reduced form, generators that are linked by no chain of shared buttons are independent. The
 * cost is a sum, and the tie rule decides at one button, so each part is minimised alone. */
#include "search/split.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"

static const uint32_t UNTOUCHED = UINT32_MAX;

typedef struct {
    const lo_span *span;
    lo_pacer pacer;
    size_t length;
    uint32_t *links;   /* by generator: an earlier one of its part, or itself; later, its part */
    uint32_t *touched; /* by button: a generator that touches it */
} splitter;

static uint32_t root_of(uint32_t *links, uint32_t generator) {
    while (links[generator] != generator) {
        generator = links[generator] = links[links[generator]];
    }
    return generator;
}

static void unite(uint32_t *links, uint32_t left, uint32_t right) {
    left = root_of(links, left);
    right = root_of(links, right);
    links[lo_max(left, right)] = (uint32_t)lo_min(left, right);
}

/* Which of the 64 values from 64 * block on are not 0. */
static uint64_t support(const lo_vector *vector, size_t block) {
    if (vector->states == 2) {
        return vector->words[block];
    }
    static const uint64_t LOW_BITS = 0x7F7F7F7F7F7F7F7FU;
    uint64_t bits = 0;
    for (size_t i = 0, words = lo_min(8, lo_vector_word_count(vector) - block * 8); i < words;
         i++) {
        uint64_t word = vector->words[block * 8 + i];
        uint64_t tops = (((word & LOW_BITS) + LOW_BITS) | word) & ~LOW_BITS;
        bits |= ((tops >> 7) * 0x0102040810204080U >> 56) << (8 * i);
    }
    return bits;
}

/* Keeps the block's buttons in disjoint groups, so a dense generator costs one step, not 64. */
static void link_block(splitter *self, size_t block) {
    uint64_t masks[64];
    uint32_t owners[64];
    size_t groups = 0;
    for (uint32_t j = 0; j < self->span->count; j++) {
        uint64_t mask = support(&self->span->generators[j], block);
        if (!mask) {
            continue;
        }
        for (size_t g = groups; g-- > 0;) {
            if (masks[g] & mask) {
                unite(self->links, owners[g], j);
                mask |= masks[g];
                masks[g] = masks[--groups];
                owners[g] = owners[groups];
            }
        }
        masks[groups] = mask;
        owners[groups++] = j;
    }
    for (size_t i = block * 64; i < lo_min(block * 64 + 64, self->length); i++) {
        self->touched[i] = UNTOUCHED;
    }
    for (size_t g = 0; g < groups; g++) {
        for (uint64_t bits = masks[g]; bits; bits &= bits - 1) {
            self->touched[block * 64 + (size_t)__builtin_ctzll(bits)] = owners[g];
        }
    }
}

static lightsout_status number_parts(splitter *self, size_t *count) {
    uint32_t *links = self->links;
    for (uint32_t j = 0; j < self->span->count; j++) {
        links[j] = j;
    }
    for (size_t block = 0; block * 64 < self->length; block++) {
        link_block(self, block);
        LO_TRY(lo_pace(&self->pacer, self->span->count + 64));
    }
    *count = 0;
    for (uint32_t j = 0; j < self->span->count; j++) {
        links[j] = links[j] == j ? (uint32_t)(*count)++ : links[links[j]];
    }
    return LIGHTSOUT_OK;
}

static lightsout_status list_buttons(splitter *self, lo_split *split) {
    for (size_t i = 0; i < self->length; i++) {
        if (self->touched[i] != UNTOUCHED) {
            split->parts[self->links[self->touched[i]]].length++;
        }
        LO_TRY(lo_pace(&self->pacer, 1));
    }
    for (lo_part *part = split->parts; part < split->parts + split->count; part++) {
        part->buttons = lo_alloc(part->length, sizeof *part->buttons);
        part->length = 0;
        if (!part->buttons) {
            return LIGHTSOUT_ERROR_MEMORY;
        }
    }
    for (size_t i = 0; i < self->length; i++) {
        if (self->touched[i] != UNTOUCHED) {
            lo_part *part = &split->parts[self->links[self->touched[i]]];
            /* From here on, its place in the part. */
            self->touched[i] = (uint32_t)part->length;
            part->buttons[part->length++] = (uint32_t)i;
        }
        LO_TRY(lo_pace(&self->pacer, 1));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status gather(splitter *self, const lo_part *part, const lo_vector *source,
                               lo_vector *gathered) {
    if (!lo_vector_init(gathered, part->length, source->states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t first = 0; first < part->length; first += 64) {
        const uint32_t *buttons = part->buttons + first;
        size_t count = lo_min(64, part->length - first);
        if (source->states != 2) {
            for (size_t i = 0; i < count; i++) {
                lo_vector_bytes(gathered)[first + i] = lo_vector_bytes(source)[buttons[i]];
            }
        } else if (count == 64 && buttons[63] - buttons[0] == 63) {
            gathered->words[first / 64] = lo_bit_window(source->words, buttons[0]);
        } else {
            uint64_t word = 0;
            for (size_t i = 0; i < count; i++) {
                word |= (uint64_t)lo_bit(source->words, buttons[i]) << i;
            }
            gathered->words[first / 64] = word;
        }
        LO_TRY(lo_pace(&self->pacer, 16));
    }
    return LIGHTSOUT_OK;
}

/* On entry, the part's kernel.count tells how many generators to make room for. */
static lightsout_status fill_part(splitter *self, lo_part *part, const lo_vector *values,
                                  const uint32_t *costs) {
    lo_span *kernel = &part->kernel;
    kernel->generators = lo_alloc(kernel->count, sizeof *kernel->generators);
    kernel->orders = lo_alloc(kernel->count, sizeof *kernel->orders);
    kernel->pivots = lo_alloc(kernel->count, sizeof *kernel->pivots);
    kernel->count = 0;
    part->costs = costs ? lo_alloc(part->length, sizeof *costs) : NULL;
    if (!kernel->generators || !kernel->orders || !kernel->pivots || (costs && !part->costs)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t i = 0; costs && i < part->length; i++) {
        part->costs[i] = costs[part->buttons[i]];
    }
    return gather(self, part, values, &part->offset);
}

static lightsout_status make_parts(splitter *self, const lo_vector *values, const uint32_t *costs,
                                   lo_split *split) {
    const lo_span *span = self->span;
    size_t count = 0;
    LO_TRY(number_parts(self, &count));
    split->parts = lo_alloc(count, sizeof *split->parts);
    if (!split->parts) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    split->count = count;
    LO_TRY(list_buttons(self, split));
    for (size_t j = 0; j < span->count; j++) {
        split->parts[self->links[j]].kernel.count++;
    }
    for (size_t p = 0; p < count; p++) {
        LO_TRY(fill_part(self, &split->parts[p], values, costs));
    }
    for (size_t j = 0; j < span->count; j++) {
        lo_part *part = &split->parts[self->links[j]];
        size_t place = part->kernel.count++;
        part->kernel.orders[place] = span->orders[j];
        part->kernel.pivots[place] = self->touched[span->pivots[j]];
        LO_TRY(gather(self, part, &span->generators[j], &part->kernel.generators[place]));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_split_span(const lo_span *span, const lo_vector *values, const uint32_t *costs,
                               lo_control *control, lo_split *split) {
    *split = (lo_split){0};
    splitter self = {
        .span = span,
        .pacer = {control, 0},
        .length = values->length,
        .links = lo_alloc(span->count, sizeof *self.links),
        .touched = lo_alloc(values->length, sizeof *self.touched),
    };
    lightsout_status status = self.links && self.touched ? make_parts(&self, values, costs, split)
                                                         : LIGHTSOUT_ERROR_MEMORY;
    lo_free(self.links);
    lo_free(self.touched);
    return status;
}

void lo_split_release(lo_split *split) {
    for (size_t p = 0; p < split->count; p++) {
        lo_part *part = &split->parts[p];
        if (!part->kernel.generators) {
            part->kernel.count = 0;
        }
        lo_span_release(&part->kernel);
        lo_span_release(&part->checks);
        lo_vector_release(&part->offset);
        lo_free(part->buttons);
        lo_free(part->costs);
    }
    lo_free(split->parts);
    *split = (lo_split){0};
}
