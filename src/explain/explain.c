/* Solves a puzzle, and gives the lesson that arrives at that answer. */
#include "explain/mechanism.h"

static lightsout_status teach(const lo_lesson *lesson) {
    lo_teach_basics(lesson);
    if (lo_needs_stages(lesson->puzzle)) {
        LO_TRY(lo_teach_stages(lesson));
    } else {
        lo_teach_cancel(lesson);
        LO_TRY(lo_teach_solving(lesson));
    }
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
