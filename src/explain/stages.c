/* A mechanism is taught as a row of puzzles. The first has only the wiring, and each later one
 * adds a trait, until it is the user's own. The solver gives the answer at every stage. */
#include "explain/mechanism.h"

typedef enum { WIRING, BACKWARDS, LIMITS, RULE, STAGE_COUNT } stage;

static bool has_stage(const lightsout_puzzle *puzzle, stage which) {
    switch (which) {
    case BACKWARDS:
        return puzzle->states > 2 && lo_goes_backwards(puzzle);
    case LIMITS:
        return lo_has_limits(puzzle);
    case RULE:
        return puzzle->rule != LIGHTSOUT_ANY_ORDER;
    default:
        /* With mixed states the reasoning is the same both ways, and forwards alone is slower. */
        return !lo_is_mixed(puzzle) || !lo_goes_backwards(puzzle);
    }
}

static bool has_stage_after(const lightsout_puzzle *puzzle, stage which) {
    while (++which < STAGE_COUNT) {
        if (has_stage(puzzle, which)) {
            return true;
        }
    }
    return false;
}

bool lo_needs_stages(const lightsout_puzzle *puzzle) {
    return lo_is_mixed(puzzle) || has_stage_after(puzzle, WIRING);
}

static lightsout_status simplify(const lightsout_puzzle *puzzle, stage last,
                                 lightsout_puzzle **simpler, lightsout_error *error) {
    LO_TRY(lightsout_puzzle_copy(puzzle, simpler, error));
    (*simpler)->rule = LIGHTSOUT_ANY_ORDER;
    if (last == WIRING) {
        (*simpler)->range_count = 0;
        (*simpler)->usual_range = (lo_press_range){0};
    }
    return last == BACKWARDS ? lightsout_puzzle_set_trait(*simpler, LIGHTSOUT_MAX_PRESSES,
                                                          LIGHTSOUT_EVERY, -1, error)
                             : LIGHTSOUT_OK;
}

static void teach_plan(const lo_lesson *lesson, stage first) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "simpler", N_("A simpler puzzle first"));
    lo_say(tutor, N_("We first solve a simpler puzzle, and come back to the real one afterwards. "
                     "For now:"));
    if (first < BACKWARDS && has_stage(lesson->puzzle, BACKWARDS)) {
        lo_say_line(tutor, N_("- Buttons go forwards only."));
    }
    if (has_stage(lesson->puzzle, LIMITS)) {
        lo_say_line(tutor, N_("- No button has a limit."));
    }
    if (has_stage(lesson->puzzle, RULE)) {
        lo_say_line(tutor, N_("- Any button may be pressed at any time."));
    }
}

static void teach_simpler_answer(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_phrase amount = lo_amount(lesson, lesson->result->cost);
    bool proven = lesson->result->outcome == LIGHTSOUT_OPTIMAL;
    lo_step(tutor, "simpler_answer", N_("The simpler puzzle: %s"), amount.text);
    lo_add_number(tutor, "cost", lesson->result->cost);
    lo_add_number(tutor, "proven", proven);
    if (proven) {
        lo_say(tutor, N_("This is the cheapest solution of the simpler puzzle."));
    } else {
        lo_say(tutor, N_("This solves the simpler puzzle, but may not be its cheapest solution."));
    }
    lo_list_presses(lesson);
    lo_draw_result(lesson, lesson->result);
}

static void list_backwards(const lo_lesson *lesson) {
    size_t listed = 0;
    lo_lesson_restart(lesson);
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        int64_t count = lo_result_count(lesson->result, button);
        if (count >= 0 || !lo_list_has_room(lesson->tutor, &listed)) {
            continue;
        }
        uint64_t period = lo_button_period(lesson->puzzle, button, lesson->reach, lesson->marks);
        lo_write(lesson->tutor, "\n- %s: %s", lo_button_name(lesson, button).text,
                 lo_times_name(lesson, count).text);
        if (period < UINT64_MAX && period > lo_count_size(count)) {
            lo_say(lesson->tutor, N_("(a full circle is %llu, so forwards it would take %llu)"),
                   (unsigned long long)period, (unsigned long long)(period - lo_count_size(count)));
        }
    }
}

static void teach_backwards(const lo_lesson *lesson, const lightsout_result *simpler) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_result *result = lesson->result;
    lo_step(tutor, "backwards", N_("Going backwards can be shorter"));
    lo_add_number(tutor, "cost", result->cost);
    lo_say(tutor, N_("Keep pressing a button, and its lights come full circle. So where a count is "
                     "more than half of that circle, it is shorter to go round the other way. Each "
                     "solution is now priced like this, and another one may win."));
    if (simpler && simpler->cost == result->cost && result->outcome == LIGHTSOUT_OPTIMAL) {
        lo_say(tutor, N_("Here that saves nothing."));
    } else if (simpler && simpler->cost > result->cost) {
        lo_say(tutor, N_("Here that brings %s down to %s."), lo_amount(lesson, simpler->cost).text,
               lo_amount(lesson, result->cost).text);
    }
    if (lesson->held) {
        list_backwards(lesson);
    }
}

static void list_barred(const lo_lesson *lesson, const lightsout_result *simpler) {
    size_t barred = 0;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        lo_press_range range = lo_range_of(lesson->puzzle, button);
        int64_t count = lo_result_count(simpler, button);
        if (!range.limited || lo_count_size(count) <= range.most) {
            continue;
        }
        if (barred == 0) {
            lo_say(lesson->tutor, N_("They bar the solution that we have so far:"));
        }
        if (lo_list_has_room(lesson->tutor, &barred)) {
            lo_say_line(lesson->tutor, N_("- %s: %s, but its limit is %u."),
                        lo_button_name(lesson, button).text, lo_times_name(lesson, count).text,
                        (unsigned)range.most);
        }
    }
    lo_add_number(lesson->tutor, "barred", barred);
    if (barred == 0) {
        lo_say(lesson->tutor, N_("The solution that we have so far keeps within them."));
    }
}

static void teach_limits(const lo_lesson *lesson, const lightsout_result *simpler) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "limits", N_("What the limits bar"));
    lo_say(tutor, N_("Limits only take solutions away, so they never make a puzzle cheaper."));
    if (simpler) {
        list_barred(lesson, simpler);
    }
    if (lesson->result->outcome == LIGHTSOUT_OPTIMAL) {
        lo_add_number(tutor, "cost", lesson->result->cost);
        lo_say_line(tutor, N_("Of all the solutions within the limits, the cheapest needs %s."),
                    lo_amount(lesson, lesson->result->cost).text);
    }
}

static stage first_stage(const lightsout_puzzle *puzzle) {
    return has_stage(puzzle, WIRING) ? WIRING : BACKWARDS;
}

/* `simpler` is the proven answer of an earlier stage, or NULL. */
static lightsout_status teach_stage(const lo_lesson *whole, const lo_lesson *lesson, stage which,
                                    const lightsout_result *simpler) {
    bool first = which == first_stage(whole->puzzle);
    if (first && lo_is_mixed(whole->puzzle)) {
        LO_TRY(lo_teach_remainders(lesson));
    } else if (first) {
        lo_teach_cancel(lesson);
        LO_TRY(lo_teach_solving(lesson));
    }
    if (which == BACKWARDS && lesson->solvable) {
        teach_backwards(lesson, simpler);
    } else if (which == LIMITS) {
        teach_limits(lesson, simpler);
    } else if (which == RULE && lesson->solvable) {
        lo_teach_sequence(lesson, simpler);
    }
    if (first && lesson != whole && lesson->solvable) {
        teach_simpler_answer(lesson);
    }
    return LIGHTSOUT_OK;
}

/* Says nothing where the simpler puzzle is beyond the solver or the time limit, since the real
 * answer stands without it. */
static lightsout_status teach_simpler(const lo_lesson *whole, stage which,
                                      const lightsout_result *simpler, lightsout_result **result) {
    lightsout_puzzle *puzzle = NULL;
    lightsout_status status = simplify(whole->puzzle, which, &puzzle, whole->call->control.error);
    if (status == LIGHTSOUT_OK) {
        status = lo_call_solve(whole->call, puzzle, LIGHTSOUT_GOAL_CHEAPEST, result);
    }
    if (status == LIGHTSOUT_OK && (*result)->outcome != LIGHTSOUT_UNKNOWN) {
        lo_lesson lesson = {
            .tutor = whole->tutor, .call = whole->call, .puzzle = puzzle, .result = *result};
        lo_lesson_prepare(&lesson);
        if (which == first_stage(whole->puzzle)) {
            teach_plan(whole, which);
        }
        status = whole->tutor->failed ? LIGHTSOUT_OK : teach_stage(whole, &lesson, which, simpler);
        lo_lesson_release(&lesson);
    }
    lightsout_puzzle_free(puzzle);
    return status == LIGHTSOUT_ERROR_LIMIT ? LIGHTSOUT_OK : status;
}

lightsout_status lo_teach_stages(const lo_lesson *lesson) {
    lightsout_result *last = NULL;
    lightsout_status status = LIGHTSOUT_OK;
    for (stage which = WIRING; status == LIGHTSOUT_OK && which < STAGE_COUNT; which++) {
        if (!has_stage(lesson->puzzle, which) || (last && last->outcome == LIGHTSOUT_IMPOSSIBLE)) {
            continue;
        }
        const lightsout_result *simpler = last && last->outcome == LIGHTSOUT_OPTIMAL ? last : NULL;
        lightsout_result *result = NULL;
        status = has_stage_after(lesson->puzzle, which)
                     ? teach_simpler(lesson, which, simpler, &result)
                     : teach_stage(lesson, lesson, which, simpler);
        lightsout_result_free(last);
        last = result;
    }
    lightsout_result_free(last);
    return status;
}
