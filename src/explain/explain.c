/* Solves a puzzle, and picks the line of reasoning that suits it. */
#include "explain/chase.h"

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
        lo_say_line(tutor, N_("- Light %zu has its last chance at button %zu. Presses needed: %u."),
                    (size_t)chase->plan.duties[button] + 1, button + 1, lesson->presses[button]);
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
    bool is_stencil = lesson->puzzle->kind == LO_STENCIL_GRID;
    bool suits = !lesson->tutor->failed &&
                 (is_stencil || (lesson->puzzle->kind == LO_WIRED && chase.plan.free_count == 0));
    if (suits && is_stencil) {
        *status = teach_grid(&chase);
    } else if (suits) {
        teach_forced(&chase);
    }
    lo_chase_release(&chase.plan);
    return suits;
}

static lightsout_status teach(const lo_lesson *lesson) {
    lo_teach_basics(lesson);
    if (lesson->puzzle->same) {
        LO_TRY(lo_teach_ending(lesson));
    }
    lightsout_status status = LIGHTSOUT_OK;
    if (!teach_chase(lesson, &status)) {
        lo_teach_elimination(lesson);
        status = lesson->solvable ? lo_teach_candidates(lesson, NULL, false) : LIGHTSOUT_OK;
    }
    LO_TRY(status);
    if (!lesson->solvable) {
        return lo_teach_impossible(lesson);
    }
    lo_teach_answer(lesson);
    return LIGHTSOUT_OK;
}

static lightsout_status solve_and_teach(lo_tutor *tutor, lo_call *call,
                                        const lightsout_puzzle *puzzle) {
    lightsout_result **result = &tutor->explanation->result;
    LO_TRY(lo_call_solve(call, puzzle, LIGHTSOUT_GOAL_CHEAPEST, result));
    if ((*result)->outcome == LIGHTSOUT_UNKNOWN) {
        return LIGHTSOUT_STOPPED;
    }
    lo_lesson lesson = {.tutor = tutor, .call = call, .puzzle = puzzle, .result = *result};
    lo_lesson_prepare(&lesson);
    lightsout_status status = tutor->failed ? LIGHTSOUT_OK : teach(&lesson);
    lo_lesson_release(&lesson);
    return status;
}

lightsout_status lightsout_explain(lightsout_solver *solver, const lightsout_puzzle *puzzle,
                                   lightsout_translate_fn translate, void *user,
                                   lightsout_explanation **explanation, lightsout_error *error) {
    lo_tutor tutor = lo_tutor_start(translate, user);
    lo_call call;
    lo_call_begin(&call, solver, error);
    lightsout_status status = tutor.failed ? LIGHTSOUT_OK : solve_and_teach(&tutor, &call, puzzle);
    return lo_tutor_finish(&tutor, lo_call_end(&call, status), explanation, error);
}
