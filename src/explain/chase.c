#include "explain/chase.h"

#include <string.h>

static bool is_classic(const lo_taught_chase *chase) {
    const lightsout_puzzle *puzzle = chase->lesson->puzzle;
    size_t width = puzzle->rows == 1 ? 1 : puzzle->cols;
    bool classic = puzzle->kind == LO_STENCIL_GRID &&
                   strcmp(lightsout_puzzle_pattern(puzzle), "plus") == 0 &&
                   chase->plan.free_count == width && chase->plan.left_count == width;
    for (size_t button = 0; classic && button < puzzle->buttons; button++) {
        classic = button < width ? chase->plan.is_free[button]
                                 : chase->plan.duties[button] == button - width;
    }
    return classic;
}

lo_taught_chase lo_plan_chase(const lo_lesson *lesson) {
    lo_taught_chase chase = {.lesson = lesson};
    lesson->tutor->failed |= !lo_chase_init(&chase.plan, lesson->puzzle, NULL);
    chase.classic = !lesson->tutor->failed && is_classic(&chase);
    return chase;
}

void lo_chase_buttons(const lo_taught_chase *chase, size_t first, size_t end) {
    const lo_lesson *lesson = chase->lesson;
    lo_chase_run(&chase->plan, first, end, lesson->goal, lesson->lights, lesson->presses);
}

void lo_chase_try(const lo_taught_chase *chase, uint64_t choice) {
    const lo_lesson *lesson = chase->lesson;
    lo_lesson_restart(lesson);
    for (size_t button = lesson->puzzle->buttons; choice > 0 && button-- > 0;) {
        if (chase->plan.is_free[button]) {
            lesson->presses[button] = (uint8_t)(choice % lesson->puzzle->states);
            choice /= lesson->puzzle->states;
        }
    }
    lo_chase_buttons(chase, 0, lesson->puzzle->buttons);
}

uint64_t lo_chase_choices(const lo_taught_chase *chase, uint64_t limit) {
    uint64_t choices = 1;
    for (size_t i = 0; i < chase->plan.free_count && choices <= limit; i++) {
        choices *= chase->lesson->puzzle->states;
    }
    return choices <= limit ? choices : 0;
}
