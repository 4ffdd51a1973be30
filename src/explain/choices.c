/* Which settings of the free buttons work: by trying them all, or by adding up their effects. */
#include "explain/chase.h"

#include <string.h>

enum { MAX_TRIED = 16, MAX_COUNTED = 1 << 20, TABLE_CELLS = LO_MAX_DRAWN_COLS * LO_MAX_DRAWN_COLS };

/* A line for each choice: the free buttons' counts, beside the lights that the chase leaves. */
typedef struct {
    size_t lines;
    uint8_t choices[TABLE_CELLS];
    uint8_t left[TABLE_CELLS];
    uint8_t marks[TABLE_CELLS];
} table;

static void gather(const uint8_t *values, const uint8_t *wanted, size_t count, uint8_t *gathered) {
    for (size_t i = 0; i < count; i++) {
        if (wanted[i]) {
            *gathered++ = values[i];
        }
    }
}

/* Adds the chase that the scratch holds. */
static void add_line(table *lines, const lo_taught_chase *chase, bool marked) {
    const lo_lesson *lesson = chase->lesson;
    size_t at = lines->lines * chase->plan.left_count;
    gather(lesson->presses, chase->plan.is_free, lesson->puzzle->buttons,
           &lines->choices[lines->lines * chase->plan.free_count]);
    gather(lesson->lights, chase->plan.is_left, lesson->puzzle->lights, &lines->left[at]);
    memset(&lines->marks[at], marked, chase->plan.left_count);
    lines->lines++;
}

static void draw_table(const table *lines, const lo_taught_chase *chase, const char *role,
                       lo_phrase caption) {
    lo_tutor *tutor = chase->lesson->tutor;
    lo_draw(
        tutor, "choices",
        (lo_scene){.rows = lines->lines, .cols = chase->plan.free_count, .presses = lines->choices},
        chase->classic ? lo_phrase_of(tutor, N_("First row"))
                       : lo_phrase_of(tutor, N_("Free buttons")));
    lo_draw(tutor, role,
            (lo_scene){.rows = lines->lines,
                       .cols = chase->plan.left_count,
                       .lights = lines->left,
                       .marks = lines->marks},
            caption);
}

static void teach_tries(const lo_taught_chase *chase, uint64_t choices) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    table lines = {0};
    size_t working = 0;
    for (uint64_t choice = 0; choice < choices; choice++) {
        lo_chase_try(chase, choice);
        bool works = lo_lesson_mark_wrong(lesson) == 0;
        add_line(&lines, chase, works);
        working += works;
    }
    lo_step(tutor, "tries", N_("Try every choice"));
    lo_add_number(tutor, "choices", choices);
    lo_add_number(tutor, "working", working);
    lo_say(tutor,
           N_("There are only %llu choices, so chase each of them. Each line shows one, beside "
              "the lights that it leaves at the end."),
           (unsigned long long)choices);
    if (working > 0) {
        lo_say(tutor, N_("A marked line leaves every light right."));
    } else {
        lo_say(tutor, N_("None of them leaves every light right."));
    }
    draw_table(&lines, chase, "left",
               chase->classic ? lo_phrase_of(tutor, N_("Last row"))
                              : lo_phrase_of(tutor, N_("Lights left")));
}

/* The chase is linear, so what a free button adds to the lights left is the same on any board. */
static void draw_effects(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    table lines = {0};
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (!chase->plan.is_free[button]) {
            continue;
        }
        lo_lesson_restart(lesson);
        memcpy(lesson->lights, lesson->goal, puzzle->lights);
        lesson->presses[button] = 1;
        lo_chase_buttons(chase, 0, puzzle->buttons);
        for (size_t light = 0; light < puzzle->lights; light++) {
            lesson->lights[light] =
                (uint8_t)((lesson->lights[light] + puzzle->states - lesson->goal[light]) %
                          puzzle->states);
        }
        add_line(&lines, chase, lesson->solution[button] != 0);
    }
    draw_table(&lines, chase, "effects",
               chase->classic ? lo_phrase_of(lesson->tutor, N_("Change in the last row"))
                              : lo_phrase_of(lesson->tutor, N_("Change in the lights left")));
}

/* Draws the change that the lights left by the first chase need. False if they need none. */
static bool draw_needed(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    unsigned states = lesson->puzzle->states;
    lo_chase_try(chase, 0);
    if (lo_lesson_mark_wrong(lesson) == 0) {
        return false;
    }
    for (size_t light = 0; light < lesson->puzzle->lights; light++) {
        lesson->lights[light] =
            (uint8_t)((lesson->goal[light] + states - lesson->lights[light]) % states);
    }
    uint8_t needed[LO_MAX_DRAWN_COLS] = {0};
    gather(lesson->lights, chase->plan.is_left, lesson->puzzle->lights, needed);
    lo_draw(lesson->tutor, "needed",
            (lo_scene){.rows = 1, .cols = chase->plan.left_count, .lights = needed},
            lo_phrase_of(lesson->tutor, N_("Change needed")));
    return true;
}

static void teach_effects(const lo_taught_chase *chase, bool drawn) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    uint64_t choices = lo_chase_choices(chase, MAX_COUNTED);
    lo_step(tutor, "effects", N_("Find the choices that work"));
    if (choices) {
        lo_add_number(tutor, "choices", choices);
        lo_say(tutor, N_("There are %llu choices, and a program can simply chase them all."),
               (unsigned long long)choices);
    } else {
        lo_say(tutor, N_("There are %u^%zu choices, too many to chase one by one."),
               lesson->puzzle->states, chase->plan.free_count);
    }
    lo_say_line(tutor,
                N_("There is a shortcut. One press at the start, with the presses that it "
                   "forces, always makes the same change at the end, whatever the board. These "
                   "changes add up, so we look for a set of them that makes the change needed."));
    if (!lesson->solvable) {
        lo_say(tutor, N_("But this board has no such set."));
    }
    if (drawn) {
        lo_say_line(tutor, N_("Each line shows one such press, beside its change."));
        draw_effects(chase);
        if (draw_needed(chase) && lesson->solvable) {
            if (lesson->puzzle->states == 2) {
                lo_say(tutor, N_("The marked lines together do it: two flips of a light cancel."));
            } else {
                lo_say(tutor, N_("The marked lines, each taken the right number of times, do it."));
            }
        }
    }
}

void lo_teach_choices(const lo_taught_chase *chase) {
    if (chase->plan.left_count == 0) {
        return;
    }
    bool drawn = chase->lesson->drawn && chase->plan.free_count <= LO_MAX_DRAWN_COLS &&
                 chase->plan.left_count <= LO_MAX_DRAWN_COLS;
    uint64_t choices = lo_chase_choices(chase, MAX_TRIED);
    if (drawn && choices) {
        teach_tries(chase, choices);
    } else {
        teach_effects(chase, drawn);
    }
}
