#include "nearest/reachable.h"

#include "algebra/echelon.h"
#include "base/error.h"
#include "base/memory.h"
#include "search/run/pacer.h"
#include "search/span/basis.h"

static const double MAX_WORDS = 0x1p25;

bool lo_reachable_fits(size_t generators, const lo_vector *shape) {
    return (double)generators * (double)lo_vector_word_count(shape) <= MAX_WORDS;
}

static lightsout_status list_effects(const lightsout_puzzle *puzzle, lo_control *control,
                                     uint32_t *lights, lo_vector *effect, lo_basis *effects) {
    lo_pacer pacer = {control, 0};
    for (size_t light = 0; puzzle->same && light < puzzle->lights; light++) {
        lo_vector_set(effect, light, lo_light_counts(puzzle, light));
    }
    bool made = lo_basis_add(effects, effect);
    for (size_t button = 0; made && button < puzzle->buttons; button++) {
        if (!lo_can_press(puzzle, button)) {
            continue;
        }
        lo_vector_fill(effect, 0);
        size_t count = lo_reach(puzzle, button, lights);
        for (size_t i = 0; i < count; i++) {
            unsigned steps = lo_vector_get(effect, lights[i]) + lo_light_counts(puzzle, lights[i]);
            lo_vector_set(effect, lights[i], steps % puzzle->states);
        }
        made = lo_basis_add(effects, effect);
        LO_TRY(lo_pace(&pacer, count + lo_vector_word_count(effect)));
    }
    return made ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY;
}

lightsout_status lo_span_of_effects(const lightsout_puzzle *puzzle, const lo_ring *ring,
                                    lo_control *control, lo_span *effects) {
    lo_basis listed = {0};
    lo_vector effect = {0};
    uint32_t *lights = lo_alloc(lo_max_reach(puzzle), sizeof *lights);
    lightsout_status status = lights && lo_vector_init(&effect, puzzle->lights, puzzle->states)
                                  ? list_effects(puzzle, control, lights, &effect, &listed)
                                  : LIGHTSOUT_ERROR_MEMORY;
    *effects = listed.span;
    lo_vector_release(&effect);
    lo_free(lights);
    return status == LIGHTSOUT_OK ? lo_span_reduce(effects, ring, control) : status;
}

static lightsout_status list_passing(const lo_echelon *echelon, lo_control *control,
                                     lo_basis *passing) {
    lo_pacer pacer = {control, 0};
    lo_vector change;
    lightsout_status status = lo_vector_init(&change, echelon->columns, echelon->ring->states)
                                  ? LIGHTSOUT_OK
                                  : LIGHTSOUT_ERROR_MEMORY;
    for (size_t light = 0; status == LIGHTSOUT_OK && light < echelon->columns; light++) {
        if (lo_echelon_lead(echelon, light) != 1) {
            lo_vector_fill(&change, 0);
            lo_echelon_orthogonal(echelon, light, &change);
            status = lo_basis_add(passing, &change)
                         ? lo_pace(&pacer, echelon->rank * lo_vector_word_count(&change))
                         : LIGHTSOUT_ERROR_MEMORY;
        }
    }
    lo_vector_release(&change);
    return status;
}

lightsout_status lo_kernel_of_checks(lo_part *part, const lo_ring *ring, lo_control *control) {
    lo_basis checks = {0};
    lo_basis passing = {0};
    lo_echelon echelon = {0};
    lightsout_status status = lo_basis_copy(&checks, &part->checks, control);
    if (status == LIGHTSOUT_OK) {
        status = lo_echelon_init(&echelon, ring, &checks.span, part->length, control);
    }
    status = status == LIGHTSOUT_OK ? list_passing(&echelon, control, &passing) : status;
    part->kernel = passing.span;
    lo_echelon_release(&echelon);
    lo_basis_release(&checks);
    return status == LIGHTSOUT_OK ? lo_span_reduce(&part->kernel, ring, control) : status;
}
