#include "search/quarters/symmetry.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

/* False unless every button goes to a button of the part with the same cost. */
static bool move_buttons(const lo_frame *frame, unsigned kind, uint32_t *places) {
    const lo_part *part = frame->part;
    for (size_t place = 0; place < part->length; place++) {
        uint32_t image = places[place] = lo_place_moved(frame, place, kind);
        if (image == LO_NO_PLACE || (part->costs && part->costs[image] != part->costs[place])) {
            return false;
        }
    }
    return true;
}

static void move_vector(const lo_motion *motion, const lo_vector *vector, lo_vector *image) {
    lo_vector_fill(image, 0);
    for (size_t word = 0; word < lo_vector_word_count(vector); word++) {
        for (uint64_t bits = vector->words[word]; bits; bits &= bits - 1) {
            lo_flip_bit(image->words, motion->places[word * 64 + (size_t)__builtin_ctzll(bits)]);
        }
    }
}

/* Uses `vector` up. False where it is not in the kernel. */
static bool locate(const lo_classes *classes, lo_vector *vector, lo_point *point) {
    *point = (lo_point){0};
    for (size_t j = 0; j < classes->nullity; j++) {
        if (lo_bit(vector->words, classes->part->kernel.pivots[j])) {
            lo_point_add(point, &classes->generators[j]);
        }
    }
    lo_classes_expand(classes, point, vector);
    return lo_vector_is_zero(vector);
}

/* Finds where the offset goes, in images[nullity], and each generator. False where one of them
 * leaves the solutions. */
static bool move_solutions(const lo_classes *classes, const lo_motion *motion, lo_vector *spare,
                           lo_point *images) {
    const lo_part *part = classes->part;
    move_vector(motion, &part->offset, spare);
    lo_vector_add(spare, &part->offset, 1);
    bool kept = locate(classes, spare, &images[classes->nullity]);
    for (size_t j = 0; kept && j < classes->nullity; j++) {
        move_vector(motion, &part->kernel.generators[j], spare);
        kept = locate(classes, spare, &images[j]);
    }
    return kept;
}

static bool map_choices(const lo_classes *classes, const lo_point *images, lo_motion *motion) {
    for (size_t index = 0; index < LO_CLASSES; index++) {
        const lo_class *quarter = &classes->of[index];
        size_t target = lo_class_of(classes->part, motion->places[quarter->members[0]]);
        motion->classes[index] = target;
        lo_affine *map = &motion->choices[index];
        if (!lo_affine_init(map, quarter->rank, 1)) {
            return false;
        }
        lo_affine_shift(map, &images[classes->nullity].words[target], 1);
        for (size_t t = 0; t < quarter->rank; t++) {
            uint64_t image = 0;
            for (size_t j = 0; j < classes->nullity; j++) {
                image ^=
                    lo_bit(quarter->basis[t].words + LO_CLASSES, j) ? images[j].words[target] : 0;
            }
            lo_affine_add(map, t, &image, 1);
        }
    }
    return true;
}

static lightsout_status try_motions(lo_symmetry *symmetry, const lo_classes *classes,
                                    lo_vector *spare) {
    const lo_part *part = classes->part;
    lo_frame frame = lo_part_frame(part);
    lo_point images[LO_MAX_NULLITY + 1];
    for (unsigned kind = 1; kind <= LO_MAX_MOTIONS; kind++) {
        lo_motion *motion = &symmetry->motions[symmetry->count];
        if (lo_should_stop(classes->control)) {
            return LIGHTSOUT_STOPPED;
        }
        if (!motion->places && !(motion->places = lo_alloc(part->length, sizeof(uint32_t)))) {
            return lo_out_of_memory(classes->control->error);
        }
        if (move_buttons(&frame, kind, motion->places) &&
            move_solutions(classes, motion, spare, images)) {
            if (!map_choices(classes, images, motion)) {
                return lo_out_of_memory(classes->control->error);
            }
            symmetry->count++;
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_symmetry_find(lo_symmetry *symmetry, const lo_classes *classes) {
    lo_vector spare;
    if (!lo_vector_init(&spare, classes->part->length, 2)) {
        return lo_out_of_memory(classes->control->error);
    }
    lightsout_status status = try_motions(symmetry, classes, &spare);
    lo_vector_release(&spare);
    return status;
}

void lo_symmetry_release(lo_symmetry *symmetry) {
    for (size_t m = 0; m < LO_MAX_MOTIONS; m++) {
        lo_free(symmetry->motions[m].places);
        for (size_t index = 0; index < LO_CLASSES; index++) {
            lo_affine_release(&symmetry->motions[m].choices[index]);
        }
    }
}

/* Scrambling is one to one, and spreads the leading choices evenly over a sorted list. */
bool lo_symmetry_leads(const lo_symmetry *symmetry, size_t index, uint64_t choice) {
    for (size_t m = 0; m < symmetry->count; m++) {
        const lo_motion *motion = &symmetry->motions[m];
        if (motion->classes[index] < index ||
            (motion->classes[index] == index &&
             lo_scramble(lo_affine_word(&motion->choices[index], choice)) < lo_scramble(choice))) {
            return false;
        }
    }
    return true;
}

void lo_symmetry_offer(const lo_symmetry *symmetry, lo_part *part, const lo_vector *solution,
                       lo_vector *spare) {
    lo_part_offer(part, solution);
    for (size_t m = 0; m < symmetry->count; m++) {
        move_vector(&symmetry->motions[m], solution, spare);
        lo_part_offer(part, spare);
    }
}

/* Each basis vector is 0 at the lowest bits of those before it. */
static uint64_t reduce(const lo_flag *flag, uint64_t choice, uint64_t *number) {
    *number = 0;
    for (unsigned t = 0; t < flag->rank; t++) {
        if (choice & flag->basis[t] & -flag->basis[t]) {
            choice ^= flag->basis[t];
            *number |= (uint64_t)1 << t;
        }
    }
    return choice;
}

/* Outside the span so far, finds a vector that every motion keeps modulo that span. Replacing v by
 * motion(v) + v must come to an end: for a group of 2^k elements in characteristic 2, every long
 * enough product of maps (motion + 1) is 0. */
static uint64_t kept_vector(const lo_flag *flag, const lo_symmetry *symmetry, size_t index,
                            uint64_t vector) {
    for (size_t m = 0; m < symmetry->count; m++) {
        const lo_affine *map = &symmetry->motions[m].choices[index];
        uint64_t number = 0;
        uint64_t change = lo_affine_word(map, vector) ^ lo_affine_word(map, 0) ^ vector;
        if (symmetry->motions[m].classes[index] == index && reduce(flag, change, &number)) {
            return kept_vector(flag, symmetry, index, reduce(flag, change, &number));
        }
    }
    return vector;
}

void lo_flag_init(lo_flag *flag, const lo_symmetry *symmetry, size_t index, unsigned rank) {
    flag->rank = 0;
    for (unsigned bit = 0; bit < rank;) {
        uint64_t number = 0;
        uint64_t outside = reduce(flag, (uint64_t)1 << bit, &number);
        if (outside) {
            uint64_t kept = kept_vector(flag, symmetry, index, outside);
            flag->basis[flag->rank++] = kept;
        } else {
            bit++;
        }
    }
}

uint64_t lo_flag_choice(const lo_flag *flag, uint64_t number) {
    uint64_t choice = 0;
    for (; number; number &= number - 1) {
        choice ^= flag->basis[__builtin_ctzll(number)];
    }
    return choice;
}

uint64_t lo_flag_number(const lo_flag *flag, uint64_t choice) {
    uint64_t number = 0;
    reduce(flag, choice, &number);
    return number;
}
