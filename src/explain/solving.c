/* Picks the line of reasoning that suits a puzzle's wiring. */
#include "explain/chase.h"
#include "explain/names.h"

enum { MAX_LINE_CASES = 6, MAX_FORCED_LISTED = 16 };

/* Wiring in which nothing is left to choose. */
static void teach_forced(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    size_t buttons = lesson->puzzle->buttons;
    lo_step(tutor, "forced", N_("Every button is forced"));
    lo_say(tutor, N_("Take the buttons in order. Each is the last one to reach some light, so it "
                     "has no choice: it must put that light right."));
    lo_chase_try(chase, 0);
    for (size_t button = 0; button < buttons && buttons <= MAX_FORCED_LISTED; button++) {
        size_t light = chase->plan.duties[button];
        if (lo_needs_words(lesson->puzzle)) {
            lo_say_line(tutor, N_("- %s has its last chance at %s. Presses needed: %u."),
                        lo_light_name(lesson, light).text, lo_button_name(lesson, button).text,
                        lesson->presses[button]);
        } else {
            lo_say_line(tutor,
                        N_("- Light %zu has its last chance at button %zu. Presses needed: %u."),
                        light + 1, button + 1, lesson->presses[button]);
        }
    }
    lo_draw_outcome(lesson, lesson->presses);
    size_t wrong = lo_lesson_mark_wrong(lesson);
    lo_add_number(tutor, "wrong", wrong);
    if (wrong == 0) {
        lo_say_line(tutor, N_("That leaves every light right."));
    } else {
        lo_say_line(tutor, N_("Lights still wrong after that: %zu. There was no other way to go."),
                    wrong);
    }
}

static lightsout_status teach_grid(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    bool line = lesson->puzzle->rows == 1;
    if (chase->classic && line && lesson->puzzle->states <= MAX_LINE_CASES) {
        lo_teach_line(chase);
        return LIGHTSOUT_OK;
    }
    lo_taught_chase general = *chase;
    general.classic &= !line;
    lo_teach_rows(&general);
    if (chase->plan.free_count == 0) {
        return LIGHTSOUT_OK;
    }
    lo_teach_choices(&general);
    if (lesson->solvable) {
        LO_TRY(lo_teach_candidates(lesson, chase->plan.is_free, general.classic));
        lo_teach_replay(&general);
    }
    return LIGHTSOUT_OK;
}

/* False, with nothing said, where chasing does not suit the puzzle. */
static bool teach_chase(const lo_lesson *lesson, lightsout_status *status) {
    if (!lesson->held) {
        return false;
    }
    lo_taught_chase chase = lo_plan_chase(lesson);
    /* With other steps, a light's last button may have several ways to put it right, or none. */
    bool by_rows = lesson->puzzle->kind == LO_STENCIL_GRID ||
                   (lesson->puzzle->kind == LO_TILED_GRID && !lesson->stepped);
    bool suits = !lesson->tutor->failed &&
                 (by_rows || (lesson->puzzle->kind == LO_WIRED && chase.plan.free_count == 0));
    if (suits && by_rows) {
        *status = teach_grid(&chase);
    } else if (suits) {
        teach_forced(&chase);
    }
    lo_chase_release(&chase.plan);
    return suits;
}

lightsout_status lo_teach_solving(const lo_lesson *lesson) {
    if (lesson->puzzle->same) {
        LO_TRY(lo_teach_ending(lesson));
    }
    lightsout_status status = LIGHTSOUT_OK;
    if (teach_chase(lesson, &status)) {
        return status;
    }
    lo_teach_elimination(lesson);
    return lesson->solvable ? lo_teach_candidates(lesson, NULL, false) : LIGHTSOUT_OK;
}
