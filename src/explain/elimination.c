/* Any wiring, as equations. */
#include "explain/equations.h"
#include "explain/names.h"

static const char OWN_LINE[] = "\n  ";

/* Writes `lead`, and then something like "x1 + 2x3 = 1". */
static void write_equation(lo_tutor *tutor, const char *lead, const lo_equation *equation) {
    lo_write(tutor, "%s", lead);
    bool empty = true;
    for (size_t i = 0; i < LO_MAX_UNKNOWNS; i++) {
        if (equation->terms[i] == 0) {
            continue;
        }
        lo_write(tutor, "%s", empty ? "" : " + ");
        if (equation->terms[i] > 1) {
            lo_write(tutor, "%u", equation->terms[i]);
        }
        lo_write(tutor, "x%zu", i + 1);
        empty = false;
    }
    lo_write(tutor, "%s = %u", empty ? "0" : "", equation->total);
}

static void write_open(lo_tutor *tutor, const lo_small_system *system) {
    for (size_t i = 0; i < system->count; i++) {
        write_equation(tutor, OWN_LINE, &system->open[i]);
    }
}

static lo_small_system set_up(const lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    unsigned states = puzzle->states;
    lo_small_system system = {.states = states};
    for (size_t light = 0; light < puzzle->lights; light++) {
        if (!lo_light_counts(puzzle, light)) {
            continue;
        }
        lo_equation *equation = &system.open[system.count++];
        equation->total = (uint8_t)((lesson->goal[light] + states - lesson->start[light]) % states);
        for (size_t button = 0; button < puzzle->buttons; button++) {
            size_t reached =
                lo_can_press(puzzle, button) ? lo_reach(puzzle, button, lesson->reach) : 0;
            size_t steps = 0;
            for (size_t i = 0; i < reached; i++) {
                steps += lesson->reach[i] == light;
            }
            equation->terms[button] = (uint8_t)(steps % states);
        }
    }
    return system;
}

static void name_unknowns(const lo_lesson *lesson) {
    const lo_lesson *named = lesson->whole ? lesson->whole : lesson;
    if (lo_has_labels(named->puzzle, LIGHTSOUT_BUTTON_LABEL)) {
        for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
            lo_write(lesson->tutor, "%sx%zu: %s", button ? ", " : "\n", button + 1,
                     lo_button_name(named, button).text);
        }
    }
}

static void introduce(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "equations", N_("One equation for each light"));
    lo_say(tutor, N_("Let x1, x2, ... be how many times we press each button, in order. For each "
                     "light, the presses that reach it must add up to the change that it needs."));
    if (lesson->stepped) {
        lo_say(tutor, N_("Each count is multiplied by its button's step for that light."));
    }
    if (lesson->puzzle->states == 2) {
        lo_say(tutor, N_("Only odd or even matters, so 1 + 1 = 0."));
    } else {
        lo_say(tutor, N_("Only the remainder on dividing by %u matters."), lesson->puzzle->states);
    }
}

static void say_pivot(lo_tutor *tutor, size_t unknown, const lo_pivot_equation *pivot) {
    if (pivot->factor == 0) {
        lo_say(tutor,
               N_("Subtract equations from one another until the factor of x%zu is as small as it "
                  "can be. Set the result aside for later:"),
               unknown + 1);
    } else if (pivot->factor == 1) {
        lo_say(tutor, N_("Set this equation aside. It will give x%zu later."), unknown + 1);
    } else {
        lo_say(tutor, N_("Take this equation:"));
        write_equation(tutor, OWN_LINE, &pivot->source);
        lo_say_line(
            tutor,
            N_("Multiply it by %u to make the factor of x%zu smaller, and set it aside for later:"),
            pivot->factor, unknown + 1);
    }
    write_equation(tutor, OWN_LINE, &pivot->equation);
}

static void teach_pivot(lo_tutor *tutor, const lo_small_system *system, size_t unknown,
                        const lo_pivot_equation *pivot) {
    unsigned divisor = pivot->equation.terms[unknown];
    lo_step(tutor, "eliminate", N_("Get rid of x%zu"), unknown + 1);
    lo_add_number(tutor, "button", unknown);
    say_pivot(tutor, unknown, pivot);
    if (divisor > 1) {
        lo_say_line(tutor, N_("We cannot divide by %u, since it shares a factor with %u."), divisor,
                    system->states);
    }
    if (pivot->implies) {
        lo_say(tutor,
               N_("But %u times this equation has no x%zu and must hold too, so that joins the "
                  "others."),
               system->states / divisor, unknown + 1);
    }
    if (!pivot->cancels) {
        lo_say_line(tutor, N_("No other equation has x%zu."), unknown + 1);
    } else if (system->states == 2) {
        lo_say_line(tutor, N_("Add it to each other equation that has x%zu, which then cancels."),
                    unknown + 1);
    } else {
        lo_say_line(tutor, N_("Subtract it from each other equation until x%zu is gone."),
                    unknown + 1);
    }
    if (system->count == 0) {
        lo_say(tutor, N_("No equation remains."));
    } else {
        lo_say(tutor, N_("These remain:"));
        write_open(tutor, system);
    }
}

static void teach_substitution(const lo_lesson *lesson, const lo_pivot_equation *pivots) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "substitute", N_("Work backwards"));
    lo_say(tutor, N_("Go through the equations set aside, from the last to the first. Each has "
                     "just one new unknown. Where there is a choice, we follow the solution that "
                     "wins in the end."));
    for (size_t button = lesson->puzzle->buttons; button-- > 0;) {
        unsigned divisor = pivots[button].equation.terms[button];
        unsigned count = lesson->solution[button];
        if (divisor > 0) {
            write_equation(tutor, "\n- ", &pivots[button].equation);
            lo_write(tutor, " => x%zu = %u", button + 1, count);
        }
        if (divisor > 1) {
            lo_say(tutor, N_("(one of %u values that fit)"), divisor);
        } else if (divisor == 0 &&
                   lo_can_press((lesson->whole ? lesson->whole : lesson)->puzzle, button)) {
            lo_say_line(tutor, N_("- x%zu = %u (a free choice: it has no equation)"), button + 1,
                        count);
        }
    }
}

static bool is_small(const lo_lesson *lesson) {
    size_t equations = 0;
    for (size_t light = 0; lesson->held && light < lesson->puzzle->lights; light++) {
        equations += lo_light_counts(lesson->puzzle, light);
    }
    return lesson->held && equations <= LO_MAX_EQUATIONS &&
           lesson->puzzle->buttons <= LO_MAX_UNKNOWNS;
}

void lo_teach_equations(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    introduce(lesson);
    if (!is_small(lesson)) {
        lo_say_line(tutor, N_("There are too many equations to show. They are solved as at school: "
                              "use one to cancel an unknown from the others, repeat, and then work "
                              "backwards."));
        if (!lesson->solvable) {
            lo_say(tutor, N_("Here they contradict one another."));
        }
        return;
    }
    lo_small_system system = set_up(lesson);
    name_unknowns(lesson);
    write_open(tutor, &system);
}

void lo_teach_elimination(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_teach_equations(lesson);
    if (!is_small(lesson)) {
        return;
    }
    lo_small_system system = set_up(lesson);
    lo_pivot_equation pivots[LO_MAX_UNKNOWNS] = {0};
    const lo_equation *absurd = lo_small_system_tidy(&system);
    for (size_t unknown = 0; !absurd && unknown < lesson->puzzle->buttons; unknown++) {
        if (lo_small_system_eliminate(&system, unknown, &pivots[unknown])) {
            absurd = lo_small_system_tidy(&system);
            teach_pivot(tutor, &system, unknown, &pivots[unknown]);
        }
    }
    if (absurd) {
        lo_step(tutor, "contradiction", N_("A contradiction"));
        lo_say(tutor, N_("One equation now says 0 = %u, which no presses can make true."),
               absurd->total);
    } else {
        teach_substitution(lesson, pivots);
    }
}
