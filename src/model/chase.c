#include "model/chase.h"

#include "base/memory.h"

#include <string.h>

/* The last button to reach a light is forced by the first such light that it steps just once. */
static void force_last_buttons(lo_chase *chase, uint8_t *reached_later) {
    const lightsout_puzzle *puzzle = chase->puzzle;
    enum { ONCE = 1, SPOILT = 2 };
    for (size_t button = puzzle->buttons; button-- > 0;) {
        size_t count = lo_can_press(puzzle, button) ? lo_reach(puzzle, button, chase->reach) : 0;
        for (size_t i = 0; i < count; i++) {
            reached_later[chase->reach[i]] = reached_later[chase->reach[i]] ? SPOILT : ONCE;
        }
        for (size_t i = 0; i < count; i++) {
            uint32_t light = chase->reach[i];
            if (reached_later[light] == ONCE && lo_light_counts(puzzle, light) &&
                light < chase->duties[button]) {
                chase->duties[button] = light;
            }
        }
    }
}

/* A step never wraps. On a torus the last presses reach the first lights, which are then left. */
static void force_by_step(lo_chase *chase, lo_offset step, uint8_t *reached_later) {
    const lightsout_puzzle *puzzle = chase->puzzle;
    for (size_t light = puzzle->lights; light-- > 0;) {
        size_t row = light / puzzle->cols + (size_t)step.down;
        size_t col = light % puzzle->cols + (size_t)step.right;
        size_t button = row * puzzle->cols + col;
        if (row < puzzle->rows && col < puzzle->cols && lo_can_press(puzzle, button) &&
            lo_light_counts(puzzle, light) && !reached_later[light]) {
            chase->duties[button] = (uint32_t)light;
            for (size_t i = lo_reach(puzzle, button, chase->reach); i-- > 0;) {
                reached_later[chase->reach[i]] = 1;
            }
        }
    }
}

static void find_free_and_left(lo_chase *chase) {
    const lightsout_puzzle *puzzle = chase->puzzle;
    for (size_t light = 0; light < puzzle->lights; light++) {
        chase->is_left[light] = lo_light_counts(puzzle, light);
        chase->left_count += chase->is_left[light];
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (chase->duties[button] != LO_NO_DUTY) {
            chase->is_left[chase->duties[button]] = 0;
            chase->left_count--;
            chase->forced_count++;
        } else if (lo_can_press(puzzle, button)) {
            chase->is_free[button] = 1;
            chase->free_count++;
        }
    }
}

bool lo_chase_init(lo_chase *chase, const lightsout_puzzle *puzzle, const lo_offset *step) {
    *chase = (lo_chase){.puzzle = puzzle,
                        .duties = lo_alloc(puzzle->buttons, sizeof *chase->duties),
                        .is_free = lo_alloc(puzzle->buttons, 1),
                        .is_left = lo_alloc(puzzle->lights, 1),
                        .reach = lo_alloc(lo_max_reach(puzzle), sizeof *chase->reach)};
    if (!chase->duties || !chase->is_free || !chase->is_left || !chase->reach) {
        return false;
    }
    memset(chase->duties, 0xFF, puzzle->buttons * sizeof *chase->duties);
    /* `is_left` is scratch until the duties are known. */
    if (step) {
        force_by_step(chase, *step, chase->is_left);
    } else {
        force_last_buttons(chase, chase->is_left);
    }
    find_free_and_left(chase);
    return true;
}

void lo_chase_release(lo_chase *chase) {
    lo_free(chase->duties);
    lo_free(chase->is_free);
    lo_free(chase->is_left);
    lo_free(chase->reach);
}

void lo_chase_run(const lo_chase *chase, size_t first, size_t end, const uint8_t *goal,
                  uint8_t *lights, uint8_t *presses) {
    unsigned states = chase->puzzle->states;
    for (size_t button = first; button < end; button++) {
        uint32_t light = chase->duties[button];
        if (light != LO_NO_DUTY) {
            presses[button] =
                (uint8_t)(((goal ? goal[light] : 0U) + states - lights[light]) % states);
        }
        lo_press_bytes(chase->puzzle, button, presses[button], chase->reach, lights);
    }
}
