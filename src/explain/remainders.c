/* Dials of different sizes come apart into one puzzle for each prime. */
#include "explain/mechanism.h"

#include "model/uniform.h"

/* Each elimination takes a step for each button, so more than this are only described. */
enum { MAX_ELIMINATION_STEPS = 9 };

static void teach_period(const lo_lesson *lesson, const lo_period_factors *factors) {
    lo_tutor *tutor = lesson->tutor;
    uint64_t period = lo_common_period(lesson->puzzle);
    lo_step(tutor, "period", N_("The lights have a common period"));
    lo_say(tutor, N_("The lights come round after different numbers of steps. They all come round "
                     "together after the least common multiple of those numbers, so that many "
                     "presses of any button change nothing. It is:"));
    for (size_t i = 0; i < factors->count; i++) {
        lo_write(tutor, "%s %u", i ? " x" : "", factors->powers[i]);
    }
    if (period <= INT64_MAX) {
        lo_add_number(tutor, "period", period);
    }
    if (factors->count > 1 && period <= INT64_MAX) {
        lo_write(tutor, " = %llu", (unsigned long long)period);
    }
    if (factors->count > 1) {
        lo_say_line(tutor, N_("These factors share no divisor. By the Chinese remainder theorem, a "
                              "count can then have any remainder on dividing by one of them, "
                              "whatever it has for the others. So the puzzle comes apart into one "
                              "for each factor."));
    }
}

static void teach_factor(const lo_lesson *part, bool worked) {
    lo_tutor *tutor = part->tutor;
    unsigned power = part->puzzle->states;
    lo_step(tutor, "factor", N_("Remainders on dividing by %u"), power);
    lo_add_number(tutor, "modulus", power);
    lo_say(tutor, N_("Look only at the lights whose number of states shares a divisor with %u:"),
           power);
    size_t listed = 0;
    for (size_t light = 0; light < part->puzzle->lights; light++) {
        if (lo_light_counts(part->puzzle, light) && lo_list_has_room(tutor, &listed)) {
            unsigned scale = lo_uniform_scale(part->whole->puzzle, light, power);
            lo_write(tutor, "\n- %s", lo_light_name(part->whole, light).text);
            if (scale > 1) {
                lo_say(tutor, N_("(it shares only %u, so its equation is multiplied by %u)"),
                       power / scale, scale);
            }
        }
    }
    if (listed == 0) {
        lo_say_line(tutor, N_("None of them counts, so any remainders will do."));
    } else if (worked) {
        lo_teach_elimination(part);
    } else {
        lo_teach_equations(part);
    }
}

static lightsout_status lower(const lo_lesson *lesson, unsigned power, lightsout_puzzle **uniform) {
    lightsout_error *error = lesson->call->control.error;
    lightsout_puzzle *aimed = NULL;
    LO_TRY(lightsout_puzzle_copy(lesson->puzzle, &aimed, error));
    aimed->same = false;
    lightsout_status status =
        lightsout_puzzle_set(aimed, LIGHTSOUT_TARGET, 0, aimed->lights, lesson->goal, error);
    status = status == LIGHTSOUT_OK ? lo_uniform_puzzle(aimed, power, uniform, error) : status;
    lightsout_puzzle_free(aimed);
    for (size_t light = 0; status == LIGHTSOUT_OK && light < lesson->puzzle->lights; light++) {
        if (lo_uniform_scale(lesson->puzzle, light, power) == power) {
            status =
                lightsout_puzzle_set(*uniform, LIGHTSOUT_IGNORED, light, 1, &(uint8_t){1}, error);
        }
    }
    return status;
}

static lightsout_status teach_factors(const lo_lesson *lesson, const lo_period_factors *factors) {
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = 0; status == LIGHTSOUT_OK && i < factors->count; i++) {
        lightsout_puzzle *uniform = NULL;
        status = lower(lesson, factors->powers[i], &uniform);
        if (status == LIGHTSOUT_OK) {
            lo_lesson part = {.tutor = lesson->tutor,
                              .call = lesson->call,
                              .puzzle = uniform,
                              .result = lesson->result,
                              .whole = lesson};
            lo_lesson_prepare(&part);
            if (!lesson->tutor->failed) {
                teach_factor(&part, factors->count * uniform->buttons <= MAX_ELIMINATION_STEPS);
            }
            lo_lesson_release(&part);
        }
        lightsout_puzzle_free(uniform);
    }
    return status;
}

static void teach_combining(const lo_lesson *lesson, const lo_period_factors *factors) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "combine", N_("Put the remainders together"));
    lo_say(tutor, N_("For each button, take the count nearest to 0 that has all its remainders. "
                     "Where the equations leave a choice, the solver searches for the cheapest."));
    if (lo_goes_backwards(lesson->puzzle)) {
        lo_say(tutor, N_("A button that goes both ways may have a count below 0."));
    } else {
        lo_say(tutor, N_("No count may be below 0."));
    }
    size_t listed = 0;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        if (!lo_can_press(lesson->puzzle, button) || !lo_list_has_room(tutor, &listed)) {
            continue;
        }
        int64_t count = lo_result_count(lesson->result, button);
        lo_write(tutor, "\n- %s:", lo_button_name(lesson, button).text);
        for (size_t i = 0; i < factors->count; i++) {
            lo_write(tutor, "%s %u (mod %u)", i ? "," : "", lo_forwards(count, factors->powers[i]),
                     factors->powers[i]);
        }
        lo_write(tutor, " => %lld", (long long)count);
    }
}

lightsout_status lo_teach_remainders(const lo_lesson *lesson) {
    lo_period_factors factors = lo_factor_period(lesson->puzzle);
    teach_period(lesson, &factors);
    if (!lesson->solvable) {
        return LIGHTSOUT_OK;
    }
    if (lesson->puzzle->same) {
        LO_TRY(lo_teach_ending(lesson));
    }
    if (lesson->drawn) {
        LO_TRY(teach_factors(lesson, &factors));
    }
    teach_combining(lesson, &factors);
    return LIGHTSOUT_OK;
}
