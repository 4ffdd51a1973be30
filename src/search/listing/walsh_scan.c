#include "search/listing/walsh_scan.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/threads.h"

enum {
    WORDS_A_POLL = 1024,
    MAX_ROW_BITS = 12,
    TERMS_A_ROW = 16, /* over all chunks; with more, filling costs more than another pass */
    FIRST_SLOTS = 64
};

void lo_coset_member(const lo_coset *coset, uint64_t choice, lo_vector *member) {
    lo_vector_assign(member, coset->offset);
    for (; choice; choice &= choice - 1) {
        lo_vector_add(member, &coset->generators[__builtin_ctzll(choice)], 1);
    }
}

int64_t lo_total_cost(const uint32_t *costs, size_t length) {
    int64_t total = costs ? 0 : (int64_t)length;
    for (size_t i = 0; costs && i < length; i++) {
        total += costs[i];
    }
    return total;
}

/* Open addressing by mask. A slot of weight 0 is free, so a term that cancels can hide a later
 * one; that only leaves two terms with one mask, whose sum is still right. */
typedef struct {
    lo_term *slots;
    size_t size;
    size_t used;
} term_set;

static void add_term(term_set *set, lo_term term) {
    size_t slot = (size_t)lo_scramble(term.mask) & (set->size - 1);
    while (set->slots[slot].weight != 0 && set->slots[slot].mask != term.mask) {
        slot = (slot + 1) & (set->size - 1);
    }
    set->used += set->slots[slot].weight == 0;
    set->slots[slot] = (lo_term){term.mask, set->slots[slot].weight + term.weight};
    set->used -= set->slots[slot].weight == 0;
}

static bool make_room(term_set *set, size_t more) {
    if (set->slots && 2 * (set->used + more) <= set->size) {
        return true;
    }
    term_set grown = {.size = lo_max(4 * set->size, 2 * FIRST_SLOTS)};
    grown.slots = lo_alloc(grown.size, sizeof *grown.slots);
    for (size_t i = 0; grown.slots && set->slots && i < set->size; i++) {
        if (set->slots[i].weight != 0) {
            add_term(&grown, set->slots[i]);
        }
    }
    lo_free(set->slots);
    *set = grown;
    return grown.slots != NULL;
}

static void add_word(term_set *set, const lo_coset *coset, size_t word, size_t count) {
    uint64_t masks[64] = {0};
    for (unsigned t = 0; t < coset->rank; t++) {
        for (uint64_t bits = coset->generators[t].words[word]; bits; bits &= bits - 1) {
            masks[__builtin_ctzll(bits)] |= (uint64_t)1 << t;
        }
    }
    for (size_t i = 0; i < count; i++) {
        size_t button = word * 64 + i;
        int64_t cost = coset->costs ? coset->costs[button] : 1;
        add_term(set, (lo_term){masks[i], lo_bit(coset->offset->words, button) ? -cost : cost});
    }
}

lightsout_status lo_coset_terms(const lo_coset *coset, lo_control *control, lo_term **terms,
                                size_t *count) {
    term_set set = {0};
    size_t length = coset->offset->length;
    *terms = NULL;
    *count = 0;
    for (size_t word = 0; word == 0 || word * 64 < length; word++) {
        if (word % WORDS_A_POLL == WORDS_A_POLL - 1 && lo_should_stop(control)) {
            lo_free(set.slots);
            return LIGHTSOUT_STOPPED;
        }
        size_t buttons = lo_min(64, length - word * 64);
        if (!make_room(&set, buttons)) {
            return lo_out_of_memory(control->error);
        }
        add_word(&set, coset, word, buttons);
    }
    for (size_t i = 0; i < set.size; i++) {
        if (set.slots[i].weight != 0) {
            set.slots[(*count)++] = set.slots[i];
        }
    }
    *terms = set.slots;
    return LIGHTSOUT_OK;
}

static unsigned width_for(int64_t reach) {
    return reach <= INT16_MAX ? 0 : reach <= INT32_MAX ? 1 : 2;
}

static void choose_shape(lo_scan *scan, const lo_term *terms, size_t count) {
    lo_walsh_plan *plan = &scan->plan;
    for (size_t i = 0; i < count; i++) {
        plan->reach += terms[i].weight < 0 ? -terms[i].weight : terms[i].weight;
    }
    const lo_walsh_kernels *kernels = lo_walsh_kernels_for(scan->control->settings->cpu);
    unsigned width = width_for(plan->reach);
    scan->block = kernels->block[width];
    scan->block_bits =
        (unsigned)__builtin_ctzll(kernels->vector_bytes) - 1 - width + LO_WALSH_CHUNK_BITS;
    while (plan->row_bits < MAX_ROW_BITS && count > (size_t)TERMS_A_ROW << plan->row_bits &&
           scan->block_bits + LO_WALSH_PASS_BITS <= scan->unit_bits) {
        plan->row_bits += LO_WALSH_PASS_BITS;
        scan->block_bits += LO_WALSH_PASS_BITS;
    }
    scan->table_bytes = (((size_t)1 << plan->row_bits) + LO_WALSH_PADDING) * LO_WALSH_CHUNKS *
                        kernels->vector_bytes;
}

static void sort_by_chunk(lo_scan *scan, const lo_term *terms, size_t count) {
    unsigned shift = scan->block_bits - LO_WALSH_CHUNK_BITS;
    size_t *starts = scan->plan.starts;
    for (size_t i = 0; i < count; i++) {
        starts[(terms[i].mask >> shift) % LO_WALSH_CHUNKS]++;
    }
    for (size_t chunk = 0; chunk < LO_WALSH_CHUNKS; chunk++) {
        starts[chunk + 1] += starts[chunk];
    }
    for (size_t i = 0; i < count; i++) {
        scan->plan.terms[--starts[(terms[i].mask >> shift) % LO_WALSH_CHUNKS]] = terms[i];
    }
}

lightsout_status lo_scan_init(lo_scan *scan, const lo_coset *coset, unsigned unit_bits,
                              lo_control *control) {
    *scan = (lo_scan){.control = control, .unit_bits = (unsigned)lo_min(unit_bits, coset->rank)};
    scan->unit_count = (uint64_t)1 << (coset->rank - scan->unit_bits);
    unsigned threads = scan->unit_count > 1 ? lo_thread_count(control) : 1;
    scan->workers = threads < scan->unit_count ? threads : (unsigned)scan->unit_count;
    lo_term *terms = NULL;
    size_t count = 0;
    LO_TRY(lo_coset_terms(coset, control, &terms, &count));
    choose_shape(scan, terms, count);
    scan->plan.terms = lo_alloc_aligned(count, sizeof *terms);
    scan->tables = lo_alloc_aligned(scan->workers, scan->table_bytes);
    bool made = scan->plan.terms && scan->tables;
    if (made) {
        sort_by_chunk(scan, terms, count);
    }
    lo_free(terms);
    return made ? LIGHTSOUT_OK : lo_out_of_memory(control->error);
}

void lo_scan_release(lo_scan *scan) {
    lo_free(scan->plan.terms);
    lo_free(scan->tables);
}

bool lo_scan_unit(const lo_scan *scan, unsigned worker, uint64_t unit, lo_sink *sink,
                  void (*after_block)(lo_sink *sink)) {
    enum { POLL_BITS = 18 };
    uint64_t step = (uint64_t)1 << lo_min(scan->block_bits, scan->unit_bits);
    for (uint64_t done = 0; done >> scan->unit_bits == 0; done += step) {
        if (done > 0 && done % (1U << POLL_BITS) == 0 && lo_should_stop(scan->control)) {
            return false;
        }
        scan->block(&scan->plan, (unit << scan->unit_bits) + done, step,
                    scan->tables + worker * scan->table_bytes, sink);
        if (after_block) {
            after_block(sink);
        }
    }
    return true;
}

double lo_power_of_two(int exponent) {
    double power = 1;
    for (int i = 0; i < exponent || i < -exponent; i++) {
        power *= exponent < 0 ? 0.5 : 2;
    }
    return power;
}

double lo_scan_seconds(unsigned rank, size_t length, int64_t total_cost) {
    double a_choice = (2.2e-10 + 2e-15 * (double)length) * (1 << width_for(total_cost));
    return 1e-6 + 1e-9 * (double)length * (rank + 10) + a_choice * lo_power_of_two((int)rank);
}
