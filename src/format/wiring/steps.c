#include "format/wiring/steps.h"

#include "base/memory.h"

#include <stdlib.h>

static lightsout_status make_room(lo_steps *steps, size_t count, lightsout_error *error) {
    size_t *lights = lo_grow(steps->lights, &steps->light_capacity, count, sizeof *lights);
    steps->lights = lights ? lights : steps->lights;
    int32_t *sizes = lo_grow(steps->steps, &steps->step_capacity, count, sizeof *sizes);
    steps->steps = sizes ? sizes : steps->steps;
    return lights && sizes ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

lightsout_status lo_add_step(lo_steps *steps, size_t light, int32_t step, lightsout_error *error) {
    LO_TRY(make_room(steps, steps->count + 1, error));
    steps->lights[steps->count] = light;
    steps->steps[steps->count++] = step;
    return LIGHTSOUT_OK;
}

lightsout_status lo_make_button(lo_steps *steps, lightsout_puzzle *puzzle, lightsout_error *error) {
    size_t count = steps->count;
    steps->count = 0;
    return lightsout_puzzle_add_steps(puzzle, steps->lights, steps->steps, count, error);
}

static int compare_lights(const void *left, const void *right) {
    size_t first = *(const size_t *)left;
    size_t second = *(const size_t *)right;
    return (first > second) - (first < second);
}

lightsout_status lo_list_steps(const lightsout_puzzle *puzzle, size_t button, lo_steps *steps,
                               lightsout_error *error) {
    size_t room = lo_max_reach(puzzle) + 1;
    steps->count = 0;
    LO_TRY(make_room(steps, room, error));
    size_t reached = lightsout_puzzle_reach(puzzle, button, steps->lights, room);
    qsort(steps->lights, reached, sizeof *steps->lights, compare_lights);
    for (size_t first = 0, end = 0; first < reached; first = end) {
        size_t light = steps->lights[first];
        while (end < reached && steps->lights[end] == light) {
            end++;
        }
        int32_t states = (int32_t)lo_light_states(puzzle, light);
        int32_t step = (int32_t)((end - first) % (size_t)states);
        steps->lights[steps->count] = light;
        steps->steps[steps->count] = 2 * step > states ? step - states : step;
        steps->count += step != 0;
    }
    return LIGHTSOUT_OK;
}

void lo_release_steps(lo_steps *steps) {
    lo_free(steps->lights);
    lo_free(steps->steps);
    *steps = (lo_steps){0};
}
