/* Rules of order: lit only, unlit only, and the two in turn. */
#include "explain/mechanism.h"

enum { MAX_PRESSES_DRAWN = 24, MAX_PRESSES_LISTED = 200 };

void lo_teach_rule(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "rule", N_("Here the order matters"));
    if (lesson->puzzle->rule == LIGHTSOUT_LIT_ONLY) {
        lo_say(tutor, N_("A button can be pressed only while its light is on."));
    } else if (lesson->puzzle->rule == LIGHTSOUT_UNLIT_ONLY) {
        lo_say(tutor, N_("A button can be pressed only while its light is off."));
    } else {
        lo_say(tutor, N_("The first press must be on a light that is on, the second on one that is "
                         "off, and so on in turn."));
    }
    lo_say(tutor, N_("So each press decides which presses may follow."));
    lo_say_line(tutor, N_("Where the lights end still depends only on which buttons were pressed "
                          "an odd number of times. So whatever solves the puzzle under the rule "
                          "solves it without the rule too, and the cheapest solution without the "
                          "rule is a lower bound."));
}

static void say_bound(const lo_lesson *lesson, const lightsout_result *simpler) {
    lo_tutor *tutor = lesson->tutor;
    lo_phrase bound = lo_amount(lesson, simpler->cost);
    lo_add_number(tutor, "bound", simpler->cost);
    if (lesson->result->cost == simpler->cost) {
        lo_say(tutor, N_("It meets the lower bound of %s, so nothing is cheaper."), bound.text);
    } else if (lesson->result->outcome == LIGHTSOUT_OPTIMAL) {
        lo_say(tutor,
               N_("It is above the lower bound of %s: the search showed that no cheaper solution "
                  "can be put in an order that the rule allows."),
               bound.text);
    }
}

static void list_order(const lo_lesson *lesson, const lo_wide_list *order) {
    lo_tutor *tutor = lesson->tutor;
    lo_lesson_restart(lesson);
    for (size_t turn = 0; turn < order->length; turn++) {
        size_t button = (size_t)order->values[turn];
        lo_phrase name = lo_button_name(lesson, button);
        if (lesson->lights[button]) {
            lo_say_line(tutor, N_("- Press %zu: %s, whose light is on."), turn + 1, name.text);
        } else {
            lo_say_line(tutor, N_("- Press %zu: %s, whose light is off."), turn + 1, name.text);
        }
        if (order->length <= MAX_PRESSES_DRAWN) {
            lesson->presses[button] = 1;
            lo_draw_board(lesson, "turn", lesson->lights, lesson->presses, NULL,
                          lo_phrase_of(tutor, N_("Press %zu"), turn + 1));
            lesson->presses[button] = 0;
        }
        lo_lesson_press(lesson, button, 1);
    }
}

void lo_teach_sequence(const lo_lesson *lesson, const lightsout_result *simpler) {
    lo_tutor *tutor = lesson->tutor;
    const lo_wide_list *order = &lesson->result->lists[LIGHTSOUT_ORDER];
    if (order->length == 0) {
        return;
    }
    lo_step(tutor, "sequence", N_("The presses in order"));
    lo_add_number(tutor, "cost", lesson->result->cost);
    lo_say(tutor, N_("A search through the orders that the rule allows finds one with %s."),
           lo_amount(lesson, lesson->result->cost).text);
    if (simpler) {
        say_bound(lesson, simpler);
    }
    if (lesson->held && order->length <= MAX_PRESSES_LISTED) {
        list_order(lesson, order);
    } else {
        lo_say(tutor, N_("It is too long to list here; the result holds it."));
    }
}
