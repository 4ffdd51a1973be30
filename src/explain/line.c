/* A line of bulbs: one case for each setting of the first switch. */
#include "explain/chase.h"

#include <string.h>

enum { MAX_TIMELINE = LO_MAX_DRAWN_ROWS - 1, TIMELINE_CELLS = (MAX_TIMELINE + 1) * MAX_TIMELINE };

static void teach_first_switch(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "choose", N_("The first switch decides everything"));
    lo_add_number(tutor, "free", 1);
    lo_say(tutor, N_("Work from left to right. Once a switch is behind us, only the next switch "
                     "can still change its light. So each light tells the switch on its right "
                     "exactly what to do."));
    lo_say_line(tutor,
                N_("Only the first switch has no light on its left to tell it. We cannot know in "
                   "advance what is right for it, so we try each case."));
    lo_draw_board(lesson, "free", lesson->start, NULL, chase->plan.is_free,
                  lo_phrase_of(tutor, N_("Free to choose")));
}

static lo_phrase case_name(const lo_lesson *lesson, unsigned first) {
    if (lesson->puzzle->states > 2) {
        return lo_phrase_of(lesson->tutor, N_("First switch: %u"), first);
    }
    return first ? lo_phrase_of(lesson->tutor, N_("Press the first"))
                 : lo_phrase_of(lesson->tutor, N_("Skip the first"));
}

/* One line for the turn of each switch, and one for the end. */
static void draw_timeline(const lo_taught_chase *chase, unsigned first) {
    const lo_lesson *lesson = chase->lesson;
    size_t length = lesson->puzzle->lights;
    uint8_t lights[TIMELINE_CELLS];
    uint8_t presses[TIMELINE_CELLS] = {0};
    uint8_t marks[TIMELINE_CELLS] = {0};
    lo_lesson_restart(lesson);
    lesson->presses[0] = (uint8_t)first;
    for (size_t turn = 0; turn <= length; turn++) {
        memcpy(&lights[turn * length], lesson->lights, length);
        if (turn > 0) {
            marks[turn * length + turn - 1] = 1;
        }
        if (turn < length) {
            lo_chase_buttons(chase, turn, turn + 1);
            presses[turn * length + turn] = lesson->presses[turn];
        }
    }
    lo_draw(lesson->tutor, "timeline", (lo_scene){length + 1, length, lights, presses, marks, NULL},
            case_name(lesson, first));
}

static void say_verdict(const lo_lesson *lesson, size_t working) {
    lo_tutor *tutor = lesson->tutor;
    if (working == 0) {
        lo_say_line(tutor, N_("No case works, and there are no others."));
    } else if (working == 1) {
        lo_say_line(tutor, N_("Only one case works."));
    } else {
        lo_say_line(tutor, N_("More than one case works, so we must compare them and keep the "
                              "cheapest. Stopping at the first that works is a common mistake."));
    }
}

void lo_teach_line(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    bool timeline = lesson->puzzle->lights <= MAX_TIMELINE;
    teach_first_switch(chase);
    lo_step(tutor, "cases", N_("Follow each case to the end"));
    if (timeline) {
        lo_say(tutor, N_("Read each drawing downwards: a line is the turn of one switch, and the "
                         "marked light decides it."));
    }
    lo_say(tutor, N_("The last light has no switch on its right, so a case works only if that "
                     "light comes out right by itself."));
    size_t working = 0;
    for (unsigned first = 0; first < lesson->puzzle->states; first++) {
        if (timeline) {
            draw_timeline(chase, first);
        }
        lo_chase_try(chase, first);
        if (!timeline) {
            lo_draw_board(lesson, "case", lesson->start, lesson->presses, NULL,
                          case_name(lesson, first));
        }
        lo_phrase amount = lo_amount(lesson, lo_lesson_cost(lesson, lesson->presses));
        if (lo_lesson_mark_wrong(lesson) == 0) {
            lo_say_line(tutor, N_("- %s. It works, with %s."), case_name(lesson, first).text,
                        amount.text);
            working++;
        } else {
            lo_say_line(tutor, N_("- %s. After %s, the last light is wrong."),
                        case_name(lesson, first).text, amount.text);
        }
    }
    lo_add_number(tutor, "choices", lesson->puzzle->states);
    lo_add_number(tutor, "working", working);
    say_verdict(lesson, working);
}
