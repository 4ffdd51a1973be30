/* Describes a mechanism: its shape, its dials, its buttons' steps, and its names. */
#include "explain/mechanism.h"

#include <string.h>

enum { MAX_WIRING_LISTED = 16 };

bool lo_goes_backwards(const lightsout_puzzle *puzzle) {
    return lightsout_puzzle_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY) != 0;
}

static void say_shape(lo_tutor *tutor, const lightsout_puzzle *puzzle) {
    if (puzzle->tiling == LO_HEXAGONS) {
        lo_say(tutor, N_("Its cells are hexagons, and every second row lies half a cell to the "
                         "right."));
    } else if (puzzle->tiling == LO_TRIANGLES) {
        lo_say(tutor, N_("Its cells are triangles, which point up and down in turn."));
    }
    if (puzzle->cylinder) {
        lo_say(tutor, N_("Its left and right edges are joined."));
    }
    if (puzzle->depth > 1) {
        lo_say(tutor, N_("Rows are counted from the first layer to the last."));
    }
}

static void say_buttons(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    int64_t both_ways = lightsout_puzzle_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY);
    int64_t limit = lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY);
    if (both_ways != 0 && puzzle->states == 2) {
        lo_say(tutor, N_("With two states, a press backwards is the same as one forwards."));
    } else if (both_ways == 1) {
        lo_say(tutor, N_("Every button can be pressed backwards too."));
    } else if (both_ways != 0) {
        lo_say(tutor, N_("Some buttons can be pressed backwards too."));
    }
    if (limit >= 0) {
        lo_say(tutor, N_("The most presses allowed on any one button: %lld."), (long long)limit);
    } else if (limit == LIGHTSOUT_VARIES) {
        lo_say(tutor, N_("Some buttons have a limit on their presses."));
    }
}

static void say_state_names(const lo_lesson *lesson) {
    lo_say_line(lesson->tutor, N_("The states are numbered like this:"));
    for (unsigned state = 0; state < lesson->puzzle->states; state++) {
        lo_write(lesson->tutor, "%s %u = %s", state ? "," : "", state,
                 lo_state_name(lesson, state).text);
    }
}

static void list_lights(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    size_t listed = 0;
    for (size_t light = 0; light < puzzle->lights && listed <= LO_MAX_LISTED; light++) {
        if (!lo_light_counts(puzzle, light) || !lo_list_has_room(tutor, &listed)) {
            continue;
        }
        lo_say_line(tutor, N_("- %s has %u states, and starts at %s."),
                    lo_light_name(lesson, light).text, lo_light_states(puzzle, light),
                    lo_state_name(lesson, lo_layer_get(puzzle, LIGHTSOUT_START, light)).text);
        if (!puzzle->same) {
            lo_say(tutor, N_("It must end at %s."),
                   lo_state_name(lesson, lo_layer_get(puzzle, LIGHTSOUT_TARGET, light)).text);
        }
    }
}

void lo_say_traits(const lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    say_shape(lesson->tutor, puzzle);
    say_buttons(lesson);
    if (lo_has_labels(puzzle, LIGHTSOUT_STATE_LABEL)) {
        say_state_names(lesson);
    }
    if (lo_is_mixed(puzzle) || lo_has_labels(puzzle, LIGHTSOUT_LIGHT_LABEL)) {
        list_lights(lesson);
    }
}

static void say_range(const lo_lesson *lesson, size_t button) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lo_press_range range = lo_range_of(puzzle, button);
    if (range.both_ways &&
        lightsout_puzzle_trait(puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY) == LIGHTSOUT_VARIES) {
        lo_say(lesson->tutor, N_("(both ways)"));
    }
    if (range.limited && lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY) ==
                             LIGHTSOUT_VARIES) {
        lo_say(lesson->tutor, N_("(limit: %u)"), (unsigned)range.most);
    }
}

/* Each step is written the shorter way round. */
static void list_steps(const lo_lesson *lesson, size_t button) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    memset(lesson->lights, 0, puzzle->lights);
    lo_lesson_press(lesson, button, 1);
    lo_write(lesson->tutor, "\n- %s:", lo_button_name(lesson, button).text);
    bool any = false;
    for (size_t light = 0; light < puzzle->lights; light++) {
        int states = (int)lo_light_states(puzzle, light);
        int step = lesson->lights[light];
        if (step != 0) {
            lo_write(lesson->tutor, "%s %s (%+d)", any ? "," : "",
                     lo_light_name(lesson, light).text, 2 * step > states ? step - states : step);
            any = true;
        }
    }
    if (!any) {
        lo_say(lesson->tutor, N_("no change"));
    }
    say_range(lesson, button);
}

void lo_say_steps(const lo_lesson *lesson, size_t example) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    bool all = puzzle->kind == LO_WIRED && puzzle->buttons <= MAX_WIRING_LISTED &&
               puzzle->lights <= MAX_WIRING_LISTED;
    if (all && (lesson->stepped || lo_needs_words(puzzle))) {
        for (size_t button = 0; button < puzzle->buttons; button++) {
            list_steps(lesson, button);
        }
    } else if (lesson->stepped) {
        list_steps(lesson, example);
    }
}
