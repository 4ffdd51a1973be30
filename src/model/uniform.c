#include "model/uniform.h"

#include "base/error.h"
#include "base/gcd.h"
#include "base/memory.h"

unsigned lo_uniform_scale(const lightsout_puzzle *puzzle, size_t light, unsigned modulus) {
    return modulus / lo_gcd(lo_light_states(puzzle, light), modulus);
}

static lightsout_status copy_light(const lightsout_puzzle *puzzle, size_t light,
                                   lightsout_puzzle *uniform, lightsout_error *error) {
    unsigned scale = lo_uniform_scale(puzzle, light, uniform->states);
    for (lightsout_layer layer = LIGHTSOUT_START; layer <= LIGHTSOUT_TARGET; layer++) {
        uint8_t value = (uint8_t)(lo_layer_get(puzzle, layer, light) * scale % uniform->states);
        LO_TRY(lightsout_puzzle_set(uniform, layer, light, 1, &value, error));
    }
    uint8_t ignored = !lo_light_counts(puzzle, light);
    return lightsout_puzzle_set(uniform, LIGHTSOUT_IGNORED, light, 1, &ignored, error);
}

static lightsout_status copy_button(const lightsout_puzzle *puzzle, size_t button, size_t *lights,
                                    int32_t *steps, lightsout_puzzle *uniform,
                                    lightsout_error *error) {
    size_t reached = lightsout_puzzle_reach(puzzle, button, lights, lo_max_reach(puzzle));
    size_t count = 0;
    for (size_t i = 0; i < reached; i++) {
        if (count == 0 || lights[count - 1] != lights[i]) {
            lights[count] = lights[i];
            steps[count++] = 0;
        }
        unsigned scale = lo_uniform_scale(puzzle, lights[i], uniform->states);
        steps[count - 1] = (int32_t)(((unsigned)steps[count - 1] + scale) % uniform->states);
    }
    LO_TRY(lightsout_puzzle_add_steps(uniform, lights, steps, count, error));
    for (lightsout_trait trait = LIGHTSOUT_BOTH_WAYS; trait <= LIGHTSOUT_MAX_PRESSES; trait++) {
        LO_TRY(lightsout_puzzle_set_trait(uniform, trait, button,
                                          lightsout_puzzle_trait(puzzle, trait, button), error));
    }
    return lightsout_puzzle_set_cost(uniform, button, lightsout_puzzle_cost(puzzle, button), error);
}

lightsout_status lo_uniform_puzzle(const lightsout_puzzle *puzzle, unsigned modulus,
                                   lightsout_puzzle **uniform, lightsout_error *error) {
    LO_TRY(lightsout_puzzle_new_wired(puzzle->lights, modulus, uniform, error));
    /* Each button has a range of its own, and this marks a mechanism that has no buttons. */
    (*uniform)->usual_range.both_ways = true;
    for (size_t light = 0; light < puzzle->lights; light++) {
        LO_TRY(copy_light(puzzle, light, *uniform, error));
    }
    size_t *lights = lo_alloc(lo_max_reach(puzzle), sizeof *lights);
    int32_t *steps = lo_alloc(lo_max_reach(puzzle), sizeof *steps);
    lightsout_status status = lights && steps ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t button = 0; status == LIGHTSOUT_OK && button < puzzle->buttons; button++) {
        status = copy_button(puzzle, button, lights, steps, *uniform, error);
    }
    lo_free(lights);
    lo_free(steps);
    return status;
}
