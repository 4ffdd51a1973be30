#include "explain/chase.h"

#include "base/memory.h"

#include <string.h>

enum { MAX_LINE_CASES = 6, MAX_FORCED_LISTED = 16 };

/* Gives each light the last button that reaches it, if that steps it exactly once. */
static void find_last_buttons(const lo_lesson *lesson, uint32_t *last) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    memset(lesson->marks, 0, puzzle->lights);
    for (size_t button = 0; button < puzzle->buttons; button++) {
        size_t reached = lo_can_press(puzzle, button) ? lo_reach(puzzle, button, lesson->reach) : 0;
        for (size_t i = 0; i < reached; i++) {
            size_t light = lesson->reach[i];
            lesson->marks[light] = last[light] != button + 1;
            last[light] = (uint32_t)button + 1;
        }
    }
    for (size_t light = 0; light < puzzle->lights; light++) {
        last[light] = lesson->marks[light] ? last[light] - 1 : LO_NO_DUTY;
    }
}

static void assign_duties(lo_chase *chase, const uint32_t *last) {
    const lightsout_puzzle *puzzle = chase->lesson->puzzle;
    memset(chase->duties, 0xFF, puzzle->buttons * sizeof *chase->duties);
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (!lo_light_counts(puzzle, light)) {
            continue;
        }
        if (last[light] != LO_NO_DUTY && chase->duties[last[light]] == LO_NO_DUTY) {
            chase->duties[last[light]] = (uint32_t)light;
        } else {
            chase->is_left[light] = 1;
            chase->left_count++;
        }
    }
    for (size_t button = 0; button < puzzle->buttons; button++) {
        chase->is_free[button] =
            lo_can_press(puzzle, button) && chase->duties[button] == LO_NO_DUTY;
        chase->free_count += chase->is_free[button];
    }
}

static bool is_classic(const lo_chase *chase) {
    const lightsout_puzzle *puzzle = chase->lesson->puzzle;
    size_t width = puzzle->rows == 1 ? 1 : puzzle->cols;
    bool classic = puzzle->kind == LO_STENCIL_GRID &&
                   strcmp(lightsout_puzzle_pattern(puzzle), "plus") == 0 &&
                   chase->free_count == width && chase->left_count == width;
    for (size_t button = 0; classic && button < puzzle->buttons; button++) {
        classic = button < width ? chase->is_free[button] : chase->duties[button] == button - width;
    }
    return classic;
}

lo_chase lo_chase_plan(const lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lo_chase chase = {.lesson = lesson};
    chase.duties = lo_tutor_alloc(lesson->tutor, puzzle->buttons, sizeof *chase.duties);
    chase.is_free = lo_tutor_alloc(lesson->tutor, puzzle->buttons, 1);
    chase.is_left = lo_tutor_alloc(lesson->tutor, puzzle->lights, 1);
    uint32_t *last = lo_tutor_alloc(lesson->tutor, puzzle->lights, sizeof *last);
    if (!lesson->tutor->failed) {
        find_last_buttons(lesson, last);
        assign_duties(&chase, last);
        chase.classic = is_classic(&chase);
    }
    lo_free(last);
    return chase;
}

void lo_chase_release(lo_chase *chase) {
    lo_free(chase->duties);
    lo_free(chase->is_free);
    lo_free(chase->is_left);
}

void lo_chase_run(const lo_chase *chase, size_t first, size_t end) {
    const lo_lesson *lesson = chase->lesson;
    unsigned states = lesson->puzzle->states;
    for (size_t button = first; button < end; button++) {
        uint32_t light = chase->duties[button];
        if (light != LO_NO_DUTY) {
            lesson->presses[button] =
                (uint8_t)((lesson->goal[light] + states - lesson->lights[light]) % states);
        }
        lo_lesson_press(lesson, button, lesson->presses[button]);
    }
}

void lo_chase_try(const lo_chase *chase, uint64_t choice) {
    const lo_lesson *lesson = chase->lesson;
    lo_lesson_restart(lesson);
    for (size_t button = lesson->puzzle->buttons; choice > 0 && button-- > 0;) {
        if (chase->is_free[button]) {
            lesson->presses[button] = (uint8_t)(choice % lesson->puzzle->states);
            choice /= lesson->puzzle->states;
        }
    }
    lo_chase_run(chase, 0, lesson->puzzle->buttons);
}

uint64_t lo_chase_choices(const lo_chase *chase, uint64_t limit) {
    uint64_t choices = 1;
    for (size_t i = 0; i < chase->free_count && choices <= limit; i++) {
        choices *= chase->lesson->puzzle->states;
    }
    return choices <= limit ? choices : 0;
}

/* Wiring in which nothing is left to choose. */
static void teach_forced(const lo_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    size_t buttons = lesson->puzzle->buttons;
    lo_step(tutor, "forced", N_("Every button is forced"));
    lo_say(tutor, N_("Take the buttons in order. Each is the last one to reach some light, so it "
                     "has no choice: it must put that light right."));
    lo_chase_try(chase, 0);
    for (size_t button = 0; button < buttons && buttons <= MAX_FORCED_LISTED; button++) {
        lo_say_line(tutor, N_("- Light %zu has its last chance at button %zu. Presses needed: %u."),
                    (size_t)chase->duties[button] + 1, button + 1, lesson->presses[button]);
    }
    lo_draw_outcome(lesson, lesson->presses);
    size_t wrong = lo_lesson_mark_wrong(lesson);
    lo_note(tutor, "wrong", wrong);
    if (wrong == 0) {
        lo_say_line(tutor, N_("That leaves every light right."));
    } else {
        lo_say_line(tutor, N_("Lights still wrong after that: %zu. There was no other way to go."),
                    wrong);
    }
}

static lightsout_status teach_grid(const lo_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    bool line = lesson->puzzle->rows == 1;
    if (chase->classic && line && lesson->puzzle->states <= MAX_LINE_CASES) {
        lo_teach_line(chase);
        return LIGHTSOUT_OK;
    }
    lo_chase general = *chase;
    general.classic &= !line;
    lo_teach_rows(&general);
    if (chase->free_count == 0) {
        return LIGHTSOUT_OK;
    }
    lo_teach_choices(&general);
    if (lesson->solvable) {
        LO_TRY(lo_teach_candidates(lesson, chase->is_free, general.classic));
        lo_teach_replay(&general);
    }
    return LIGHTSOUT_OK;
}

bool lo_teach_chase(const lo_lesson *lesson, lightsout_status *status) {
    if (!lesson->held) {
        return false;
    }
    lo_chase chase = lo_chase_plan(lesson);
    bool is_stencil = lesson->puzzle->kind == LO_STENCIL_GRID;
    bool suits = !lesson->tutor->failed &&
                 (is_stencil || (lesson->puzzle->kind == LO_WIRED && chase.free_count == 0));
    if (suits && is_stencil) {
        *status = teach_grid(&chase);
    } else if (suits) {
        teach_forced(&chase);
    }
    lo_chase_release(&chase);
    return suits;
}
