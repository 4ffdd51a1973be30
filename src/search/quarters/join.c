#include "search/quarters/join.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

#include <string.h>

static bool make_planes(lo_join *join, size_t index) {
    const lo_class *quarter = &join->classes->of[index];
    size_t width = join->presses[index].width;
    uint32_t used = 1;
    for (size_t i = 0; i < quarter->length; i++) {
        used |= quarter->costs[i];
    }
    join->plane_counts[index] = 32 - (unsigned)__builtin_clz(used);
    uint64_t *planes = lo_alloc(join->plane_counts[index], width * sizeof *planes);
    for (size_t i = 0; planes && i < quarter->length; i++) {
        for (uint32_t bits = quarter->costs[i]; bits; bits &= bits - 1) {
            lo_flip_bit(planes + (size_t)__builtin_ctz(bits) * width, i);
        }
    }
    join->planes[index] = planes;
    return planes != NULL;
}

static bool map_class(lo_join *join, size_t index) {
    const lo_class *quarter = &join->classes->of[index];
    size_t words = lo_vector_word_count(&quarter->offset);
    size_t width = (words + LO_WEIGH_WORDS - 1) / LO_WEIGH_WORDS * LO_WEIGH_WORDS;
    if (!lo_affine_init(&join->lifts[index], quarter->rank, LO_POINT_WORDS) ||
        !lo_affine_init(&join->presses[index], quarter->rank, width)) {
        return false;
    }
    lo_affine_shift(&join->presses[index], quarter->offset.words, words);
    for (size_t t = 0; t < quarter->rank; t++) {
        lo_affine_add(&join->lifts[index], t, quarter->basis[t].words, LO_POINT_WORDS);
        lo_affine_add(&join->presses[index], t, quarter->generators[t].words, words);
    }
    return !quarter->costs || make_planes(join, index);
}

static bool link_classes(lo_join *join, size_t first, size_t second) {
    const lo_class *quarter = &join->classes->of[first];
    lo_link *link = &join->links[first][second];
    size_t count = join->classes->nullity - quarter->rank;
    lo_point fibre[LO_MAX_NULLITY];
    memcpy(fibre, quarter->basis + quarter->rank, count * sizeof *fibre);
    size_t rank = lo_eliminate(fibre, count, second);
    link->freedom = count - rank;
    link->free = lo_duplicate(fibre + rank, link->freedom, sizeof *fibre);
    if (!link->free ||
        !lo_affine_init(&link->steps, join->classes->of[second].rank, LO_POINT_WORDS)) {
        return false;
    }
    for (size_t t = 0; t < rank; t++) {
        lo_affine_add(&link->steps, (size_t)__builtin_ctzll(fibre[t].words[second]), fibre[t].words,
                      LO_POINT_WORDS);
    }
    return true;
}

/* A key is a linear hash of what is left of a choice once it is reduced by the kernel, seen in the
 * three classes. Nothing is left of three choices together just when they are one solution's. */
static bool make_keys(lo_join *join, size_t left_out) {
    const lo_classes *classes = join->classes;
    lo_point rows[LO_MAX_NULLITY];
    memcpy(rows, classes->generators, sizeof rows);
    size_t starts[LO_CLASSES + 1] = {0};
    for (size_t index = 0; index < LO_CLASSES; index++) {
        size_t done = starts[index];
        starts[index + 1] =
            done +
            (index == left_out ? 0 : lo_eliminate(rows + done, classes->nullity - done, index));
    }
    /* From the last class back: a pivot's hash is whatever makes its row's hash 0. */
    uint64_t hashes[LO_CLASSES][LO_MAX_RANK] = {{0}};
    lo_random random = {left_out};
    for (size_t index = LO_CLASSES; index-- > 0;) {
        for (size_t t = 0; index != left_out && t < LO_MAX_RANK; t++) {
            hashes[index][t] = lo_random_next(&random);
        }
        for (size_t r = starts[index]; r < starts[index + 1]; r++) {
            uint64_t hash = 0;
            for (size_t word = index; word < LO_CLASSES; word++) {
                for (uint64_t bits = rows[r].words[word]; bits; bits &= bits - 1) {
                    hash ^= hashes[word][__builtin_ctzll(bits)];
                }
            }
            hashes[index][__builtin_ctzll(rows[r].words[index])] ^= hash;
        }
        lo_affine *map = &join->keys[left_out][index];
        if (!lo_affine_init(map, classes->of[index].rank, 1)) {
            return false;
        }
        for (size_t t = 0; t < classes->of[index].rank; t++) {
            lo_affine_add(map, t, &hashes[index][t], 1);
        }
    }
    return true;
}

lightsout_status lo_join_init(lo_join *join, lo_part *part, const lo_classes *classes,
                              const lo_symmetry *symmetry) {
    join->part = part;
    join->classes = classes;
    join->symmetry = symmetry;
    join->kernels = lo_pair_kernels_for(classes->control->settings->cpu);
    bool made = true;
    for (size_t first = 0; first < LO_CLASSES; first++) {
        made = made && map_class(join, first) && make_keys(join, first);
        for (size_t second = 0; second < LO_CLASSES; second++) {
            made = made && (first == second || link_classes(join, first, second));
        }
    }
    return made ? LIGHTSOUT_OK : lo_out_of_memory(classes->control->error);
}

void lo_join_release(lo_join *join) {
    for (size_t first = 0; first < LO_CLASSES; first++) {
        lo_affine_release(&join->lifts[first]);
        lo_affine_release(&join->presses[first]);
        lo_free(join->planes[first]);
        for (size_t second = 0; second < LO_CLASSES; second++) {
            lo_affine_release(&join->links[first][second].steps);
            lo_free(join->links[first][second].free);
            lo_affine_release(&join->keys[first][second]);
        }
    }
}

int64_t lo_join_score(const lo_join *join, size_t index, uint64_t choice) {
    uint64_t cost = join->kernels->weigh(&join->presses[index], choice, join->planes[index],
                                         join->plane_counts[index]);
    return join->classes->of[index].total_cost - 2 * (int64_t)cost;
}

void lo_join_try(const lo_join *join, lo_order order, const lo_point *lifted, int64_t lead,
                 uint64_t choice, int64_t score, lo_vector *vectors) {
    const lo_classes *classes = join->classes;
    const lo_link *link = &join->links[order.first][order.second];
    lo_point point = *lifted;
    lo_affine_point(&link->steps, choice ^ point.words[order.second], &point);
    if (point.words[order.second] != choice) {
        return;
    }
    for (uint64_t step = 1;; step++) {
        int64_t missing = lo_best_score(classes) - lead - score -
                          lo_join_score(join, order.third, point.words[order.third]);
        if (missing <= score &&
            missing <= lo_join_score(join, order.fourth, point.words[order.fourth])) {
            lo_vector_assign(&vectors[0], &classes->part->offset);
            lo_classes_expand(classes, &point, &vectors[0]);
            lo_symmetry_offer(join->symmetry, join->part, &vectors[0], &vectors[1]);
        }
        if (step >> link->freedom) {
            return;
        }
        lo_point_add(&point, &link->free[__builtin_ctzll(step)]);
    }
}
