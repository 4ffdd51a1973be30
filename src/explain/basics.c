/* What every explanation starts with. */
#include "explain/mechanism.h"

#include "base/memory.h"

#include <string.h>

enum { MAX_REPEATS_DRAWN = 5, MAX_ENDINGS_LISTED = 8 };

/* The button that reaches the most lights, nearest the middle, other than `taken`; or SIZE_MAX. */
static size_t example_button(const lo_lesson *lesson, size_t taken) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    size_t middle = lo_buttons_on_lights(puzzle)
                        ? (puzzle->rows - 1) / 2 * puzzle->cols + (puzzle->cols - 1) / 2
                        : 0;
    size_t best = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; lesson->drawn && i < puzzle->buttons; i++) {
        size_t button = (middle + i) % puzzle->buttons;
        size_t reached = lo_can_press(puzzle, button) ? lo_reach(puzzle, button, lesson->reach) : 0;
        if (button != taken && reached > most) {
            best = button;
            most = reached;
        }
    }
    return best;
}

static void say_goal(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    if (puzzle->same) {
        lo_say(tutor, N_("The goal is to make all the lights alike."));
    } else if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        lo_say(tutor, N_("The goal is to make the lights match the target."));
    } else if (lo_has_labels(puzzle, LIGHTSOUT_STATE_LABEL)) {
        lo_say(tutor, N_("The goal is to bring every light to %s."), lo_state_name(lesson, 0).text);
    } else if (puzzle->states == 2) {
        lo_say(tutor, N_("The goal is to turn every light off."));
    } else {
        lo_say(tutor, N_("The goal is to bring every light to 0."));
    }
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED)) {
        lo_say(tutor, N_("Some lights do not count, and may end in any state."));
    }
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED)) {
        lo_say(tutor, N_("Some cells are locked, and cannot be pressed."));
    }
    if (puzzle->costs) {
        lo_say(tutor, N_("Each button has its own price, so we look for the lowest total cost."));
    }
}

static void draw_mask(const lo_lesson *lesson, lightsout_layer layer, const char *role,
                      lo_phrase caption) {
    if (lightsout_puzzle_uses(lesson->puzzle, layer)) {
        lightsout_puzzle_get(lesson->puzzle, layer, 0, lesson->puzzle->lights, lesson->marks);
        lo_draw_board(lesson, role, lesson->start, NULL, lesson->marks, caption);
    }
}

static void teach_puzzle(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lo_step(tutor, "puzzle", N_("The puzzle"));
    lo_add_number(tutor, "lights", puzzle->lights);
    lo_add_number(tutor, "buttons", puzzle->buttons);
    lo_add_number(tutor, "states", puzzle->states);
    if (puzzle->kind == LO_WIRED) {
        lo_say(tutor, N_("Lights: %zu. Buttons: %zu."), puzzle->lights, puzzle->buttons);
    } else if (puzzle->depth > 1) {
        lo_say(tutor, N_("The board has %zu layers of %zux%zu."), puzzle->depth,
               puzzle->rows / puzzle->depth, puzzle->cols);
    } else {
        lo_say(tutor, N_("The board is %zux%zu."), puzzle->rows, puzzle->cols);
    }
    say_goal(lesson);
    if (!lesson->drawn) {
        lo_say(tutor, N_("It is too large to draw, so this is a summary."));
    }
    lo_say_traits(lesson);
    if (!lesson->drawn) {
        return;
    }
    lo_draw_board(lesson, "start", lesson->start, NULL, NULL, lo_phrase_of(tutor, N_("Start")));
    if (!puzzle->same && lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        lo_draw_board(lesson, "target", lesson->goal, NULL, NULL,
                      lo_phrase_of(tutor, N_("Target")));
    }
    draw_mask(lesson, LIGHTSOUT_IGNORED, "ignored", lo_phrase_of(tutor, N_("Not counted")));
    draw_mask(lesson, LIGHTSOUT_LOCKED, "locked", lo_phrase_of(tutor, N_("Locked")));
}

static void teach_press(const lo_lesson *lesson, size_t button) {
    lo_tutor *tutor = lesson->tutor;
    unsigned states = lesson->puzzle->states;
    lo_step(tutor, "press", N_("What a press does"));
    if (states == 2) {
        lo_say(tutor, N_("A press flips every light that its button reaches."));
    } else if (lesson->stepped || lo_is_mixed(lesson->puzzle) ||
               lo_has_labels(lesson->puzzle, LIGHTSOUT_STATE_LABEL)) {
        lo_say(tutor, N_("A press moves every light that its button reaches by a fixed step. After "
                         "a light's last state comes its first again."));
    } else {
        lo_say(tutor,
               N_("A press adds 1 to every light that its button reaches, and after %u "
                  "comes 0 again."),
               states - 1);
    }
    if (button == SIZE_MAX) {
        return;
    }
    lo_say(tutor, N_("For example, %s reaches the marked lights."),
           lo_button_name(lesson, button).text);
    lo_say_steps(lesson, button);
    lo_lesson_restart(lesson);
    lesson->presses[button] = 1;
    lo_lesson_press(lesson, button, 1);
    for (size_t i = lo_reach(lesson->puzzle, button, lesson->reach); i-- > 0;) {
        lesson->marks[lesson->reach[i]] = 1;
    }
    lo_draw_board(lesson, "before", lesson->start, lesson->presses, NULL,
                  lo_phrase_of(tutor, N_("Before")));
    lo_draw_board(lesson, "after", lesson->lights, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("After")));
}

/* Draws the board after `done`, with `next` about to be pressed, and then presses that too. */
static void draw_halfway(const lo_lesson *lesson, size_t done, size_t next, lo_phrase caption) {
    lo_lesson_restart(lesson);
    lo_lesson_press(lesson, done, 1);
    lesson->presses[next] = 1;
    lo_draw_board(lesson, "halfway", lesson->lights,
                  lo_buttons_on_lights(lesson->puzzle) ? lesson->presses : NULL, NULL, caption);
    lo_lesson_press(lesson, next, 1);
}

static void teach_order(const lo_lesson *lesson, size_t first) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "order", N_("Order does not matter"));
    lo_say(tutor, N_("A light's final state depends only on how many presses reach it, not on "
                     "when they come. So we may press the buttons in whatever order suits us."));
    size_t second = example_button(lesson, first);
    if (second == SIZE_MAX) {
        return;
    }
    lo_phrase one = lo_button_name(lesson, first);
    lo_phrase other = lo_button_name(lesson, second);
    /* The user's own names may well be A and B. */
    if (lo_has_labels(lesson->puzzle, LIGHTSOUT_BUTTON_LABEL) ||
        lo_has_labels(lesson->puzzle, LIGHTSOUT_LIGHT_LABEL)) {
        draw_halfway(lesson, first, second, lo_phrase_of(tutor, N_("%s first"), one.text));
        draw_halfway(lesson, second, first, lo_phrase_of(tutor, N_("%s first"), other.text));
    } else {
        lo_say_line(tutor, N_("Here A is %s, and B is %s."), one.text, other.text);
        draw_halfway(lesson, first, second, lo_phrase_of(tutor, N_("A first")));
        draw_halfway(lesson, second, first, lo_phrase_of(tutor, N_("B first")));
    }
    lo_draw_board(lesson, "after", lesson->lights, NULL, NULL,
                  lo_phrase_of(tutor, N_("Both, either way")));
}

void lo_teach_cancel(const lo_lesson *lesson) {
    size_t button = example_button(lesson, SIZE_MAX);
    lo_tutor *tutor = lesson->tutor;
    unsigned states = lesson->puzzle->states;
    if (states == 2) {
        lo_step(tutor, "cancel", N_("A second press cancels the first"));
        lo_say(tutor, N_("Pressing a button twice puts every light back, so it never helps. For "
                         "each button there is just one question: press it, or not?"));
    } else {
        lo_step(tutor, "cancel", N_("%u presses cancel out"), states);
        lo_say(tutor,
               N_("Pressing a button %u times puts every light back, so it never helps. For each "
                  "button there is just one question: how many presses, from 0 to %u?"),
               states, states - 1);
    }
    if (button == SIZE_MAX || states > MAX_REPEATS_DRAWN) {
        return;
    }
    lo_lesson_restart(lesson);
    lesson->presses[button] = 1;
    for (unsigned times = 0; times <= states; times++) {
        bool again = times < states && lo_buttons_on_lights(lesson->puzzle);
        lo_draw_board(lesson, "repeat", lesson->lights, again ? lesson->presses : NULL, NULL,
                      times == 0   ? lo_phrase_of(tutor, N_("Start"))
                      : times == 1 ? lo_phrase_of(tutor, N_("Pressed once"))
                      : times == 2 ? lo_phrase_of(tutor, N_("Pressed twice"))
                                   : lo_phrase_of(tutor, N_("Pressed %u times"), times));
        lo_lesson_press(lesson, button, 1);
    }
}

void lo_teach_basics(const lo_lesson *lesson) {
    size_t button = example_button(lesson, SIZE_MAX);
    teach_puzzle(lesson);
    teach_press(lesson, button);
    if (lesson->puzzle->rule == LIGHTSOUT_ANY_ORDER) {
        teach_order(lesson, button);
    } else {
        lo_teach_rule(lesson);
    }
}

static lightsout_status list_endings(const lo_lesson *lesson, lightsout_puzzle *aimed) {
    lo_tutor *tutor = lesson->tutor;
    lightsout_puzzle_set_same(aimed, false);
    for (unsigned state = 0; state < lo_shared_states(aimed); state++) {
        lightsout_result *result = NULL;
        for (size_t light = 0; light < aimed->lights; light++) {
            lesson->marks[light] = (uint8_t)(lo_light_counts(aimed, light) ? state : 0);
        }
        LO_TRY(lightsout_puzzle_set(aimed, LIGHTSOUT_TARGET, 0, aimed->lights, lesson->marks,
                                    lesson->call->control.error));
        LO_TRY(lo_call_solve(lesson->call, aimed, LIGHTSOUT_GOAL_CHEAPEST, &result));
        if (result->outcome == LIGHTSOUT_OPTIMAL) {
            lo_say_line(tutor, N_("- All to %s: %s at best."), lo_state_name(lesson, state).text,
                        lo_amount(lesson, result->cost).text);
        } else if (result->outcome == LIGHTSOUT_IMPOSSIBLE) {
            lo_say_line(tutor, N_("- All to %s: impossible."), lo_state_name(lesson, state).text);
        }
        lightsout_result_free(result);
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_teach_ending(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lo_step(tutor, "ending", N_("Which state to end in"));
    lo_say(tutor,
           N_("The lights may end in any one of the %u states, so this is really that many "
              "puzzles, each solved in the same way."),
           lo_shared_states(puzzle));
    lightsout_status status = LIGHTSOUT_OK;
    if (lesson->drawn && lo_shared_states(puzzle) <= MAX_ENDINGS_LISTED &&
        lesson->result->outcome != LIGHTSOUT_FEASIBLE) {
        lightsout_puzzle *aimed = NULL;
        LO_TRY(lightsout_puzzle_copy(puzzle, &aimed, lesson->call->control.error));
        status = list_endings(lesson, aimed);
        lightsout_puzzle_free(aimed);
    }
    for (size_t light = 0; lesson->held && light < puzzle->lights; light++) {
        if (lo_light_counts(puzzle, light)) {
            lo_add_number(tutor, "state", lesson->goal[light]);
            lo_say_line(tutor, N_("From here on, we aim for all lights in state %s."),
                        lo_state_name(lesson, lesson->goal[light]).text);
            break;
        }
    }
    return status;
}
