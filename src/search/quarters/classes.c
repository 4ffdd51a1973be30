#include "search/quarters/classes.h"

#include "base/error.h"
#include "base/memory.h"
#include "search/span/places.h"

#include <string.h>

enum {
    MAX_LENGTH = 1 << 18, /* keeps each step of the set-up within a polling interval or two */
    MAX_FREEDOM = 10      /* a pair of choices is tried once for each of 2^freedom completions */
};

bool lo_classes_possible(const lo_part *part) {
    return lo_grid_width(part->search) > 0 && part->offset.states == 2 &&
           !part->search->tariff.barred && part->kernel.count <= LO_MAX_NULLITY &&
           part->length <= MAX_LENGTH;
}

size_t lo_class_of(const lo_part *part, size_t place) {
    size_t cols = lo_grid_width(part->search);
    return part->buttons[place] / cols % 2 * 2 + part->buttons[place] % cols % 2;
}

lo_coset lo_class_coset(const lo_class *quarter) {
    return (lo_coset){&quarter->offset, quarter->generators, quarter->rank, quarter->costs};
}

size_t lo_classes_freedom(const lo_classes *classes, size_t first, size_t second) {
    const lo_class *quarter = &classes->of[first];
    size_t count = classes->nullity - quarter->rank;
    lo_point fibre[LO_MAX_NULLITY];
    memcpy(fibre, quarter->basis + quarter->rank, count * sizeof *fibre);
    return count - lo_eliminate(fibre, count, second);
}

void lo_classes_expand(const lo_classes *classes, const lo_point *point, lo_vector *vector) {
    for (size_t j = 0; j < classes->nullity; j++) {
        if (lo_bit(point->words + LO_CLASSES, j)) {
            lo_vector_add(vector, &classes->part->kernel.generators[j], 1);
        }
    }
}

static bool gather_members(const lo_part *part, size_t index, lo_class *quarter) {
    for (size_t place = 0; place < part->length; place++) {
        quarter->length += lo_class_of(part, place) == index;
    }
    quarter->members = lo_alloc(quarter->length, sizeof *quarter->members);
    quarter->costs = part->costs ? lo_alloc(quarter->length, sizeof *quarter->costs) : NULL;
    if (!quarter->members || (part->costs && !quarter->costs) ||
        !lo_vector_init(&quarter->offset, quarter->length, 2)) {
        return false;
    }
    for (size_t place = 0, i = 0; place < part->length; place++) {
        if (lo_class_of(part, place) == index) {
            if (part->costs) {
                quarter->costs[i] = part->costs[place];
            }
            lo_vector_set(&quarter->offset, i, lo_bit(part->offset.words, place));
            quarter->members[i++] = (uint32_t)place;
        }
    }
    quarter->total_cost = lo_total_cost(quarter->costs, quarter->length);
    return true;
}

static void restrict_to(const lo_class *quarter, const lo_vector *whole, lo_vector *vector) {
    for (size_t word = 0; word * 64 < quarter->length; word++) {
        uint64_t bits = 0;
        for (size_t i = 0; i < lo_min(64, quarter->length - word * 64); i++) {
            bits |= (uint64_t)lo_bit(whole->words, quarter->members[word * 64 + i]) << i;
        }
        vector->words[word] = bits;
    }
}

/* Brings the kernel's generators, cut down to the class, to echelon form, and notes their choices.
 * Past LO_MAX_RANK it leaves the rank at 0. */
static bool find_basis(lo_classes *classes, size_t index) {
    lo_class *quarter = &classes->of[index];
    size_t pivots[LO_MAX_RANK] = {0};
    lo_vector vector = {0};
    for (size_t j = 0; j < classes->nullity; j++) {
        if (!vector.words && !lo_vector_init(&vector, quarter->length, 2)) {
            return false;
        }
        restrict_to(quarter, &classes->part->kernel.generators[j], &vector);
        for (size_t t = 0; t < quarter->rank; t++) {
            if (lo_bit(vector.words, pivots[t])) {
                lo_vector_add(&vector, &quarter->generators[t], 1);
                classes->generators[j].words[index] |= (uint64_t)1 << t;
            }
        }
        if (lo_vector_is_zero(&vector)) {
            continue;
        }
        if (quarter->rank == LO_MAX_RANK) {
            quarter->rank = 0;
            break;
        }
        size_t word = 0;
        while (!vector.words[word]) {
            word++;
        }
        pivots[quarter->rank] = word * 64 + (size_t)__builtin_ctzll(vector.words[word]);
        classes->generators[j].words[index] |= (uint64_t)1 << quarter->rank;
        quarter->generators[quarter->rank++] = vector;
        vector = (lo_vector){0};
    }
    lo_vector_release(&vector);
    return true;
}

static lightsout_status measure_variance(lo_class *quarter, lo_control *control) {
    lo_coset coset = lo_class_coset(quarter);
    lo_term *terms = NULL;
    size_t count = 0;
    LO_TRY(lo_coset_terms(&coset, control, &terms, &count));
    for (size_t i = 0; i < count; i++) {
        quarter->variance += (double)terms[i].weight * (double)terms[i].weight;
    }
    lo_free(terms);
    return LIGHTSOUT_OK;
}

static lightsout_status measure(lo_classes *classes) {
    for (size_t j = 0; j < classes->nullity; j++) {
        lo_flip_bit(classes->generators[j].words + LO_CLASSES, j);
    }
    for (size_t index = 0; index < LO_CLASSES; index++) {
        lo_class *quarter = &classes->of[index];
        if (!gather_members(classes->part, index, quarter) || !find_basis(classes, index)) {
            return lo_out_of_memory(classes->control->error);
        }
        LO_TRY(measure_variance(quarter, classes->control));
        classes->mean_variance += quarter->variance / LO_CLASSES;
        classes->total_cost += quarter->total_cost;
    }
    for (size_t index = 0; index < LO_CLASSES; index++) {
        memcpy(classes->of[index].basis, classes->generators, sizeof classes->generators);
        lo_eliminate(classes->of[index].basis, classes->nullity, index);
    }
    return LIGHTSOUT_OK;
}

static bool useful(const lo_classes *classes) {
    for (size_t i = 0; i < LO_CLASSES; i++) {
        if (classes->of[i].rank == 0 || classes->nullity - classes->of[i].rank > LO_MAX_RANK) {
            return false;
        }
        for (size_t j = 0; j < i; j++) {
            if (lo_classes_freedom(classes, i, j) > MAX_FREEDOM) {
                return false;
            }
        }
    }
    return true;
}

lightsout_status lo_classes_new(const lo_part *part, lo_classes **classes) {
    *classes = NULL;
    if (!lo_classes_possible(part)) {
        return LIGHTSOUT_OK;
    }
    lo_classes *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(part->search->control->error);
    }
    made->part = part;
    made->control = part->search->control;
    made->nullity = part->kernel.count;
    lightsout_status status = measure(made);
    if (status == LIGHTSOUT_OK && useful(made)) {
        *classes = made;
    } else {
        lo_classes_free(made);
    }
    return status;
}

void lo_classes_free(lo_classes *classes) {
    for (size_t index = 0; classes && index < LO_CLASSES; index++) {
        lo_class *quarter = &classes->of[index];
        lo_free(quarter->members);
        lo_free(quarter->costs);
        lo_vector_release(&quarter->offset);
        for (size_t t = 0; t < LO_MAX_RANK; t++) {
            lo_vector_release(&quarter->generators[t]);
        }
    }
    lo_free(classes);
}
