/* One puzzle being explained, and the parts that an explanation is made of. */
#ifndef LO_EXPLAIN_LESSON_H
#define LO_EXPLAIN_LESSON_H

#include "explain/tutor.h"
#include "model/effect.h"
#include "solve/solve.h"

typedef struct lo_lesson {
    lo_tutor *tutor;
    lo_call *call;
    const lightsout_puzzle *puzzle;
    const lightsout_result *result;
    const struct lo_lesson
        *whole; /* for one factor of mixed states, the lesson that it is part of */
    bool solvable;
    bool stepped; /* some press moves a light by more than 1 */
    bool drawn;   /* small enough to draw */
    bool held;    /* small enough to work through; else the arrays below are NULL */
    /* One value a light. Under `same`, the goal is where the solution ends. */
    uint8_t *start;
    uint8_t *goal;
    uint8_t *holes;    /* NULL where there are none */
    uint8_t *solution; /* the counts, modulo the states */
    /* Scratch, each with room for a value a light or a button. */
    uint8_t *lights;
    uint8_t *presses;
    uint8_t *marks;
    uint32_t *reach;
} lo_lesson;

/* Fills in the rest from the first five members. Memory that runs out shows in the tutor. */
void lo_lesson_prepare(lo_lesson *lesson);
void lo_lesson_release(lo_lesson *lesson);
/* Resets the scratch: the start in `lights`, no presses and no marks. */
void lo_lesson_restart(const lo_lesson *lesson);
/* Both change the scratch lights. */
void lo_lesson_press(const lo_lesson *lesson, size_t button, int64_t count);
void lo_lesson_press_all(const lo_lesson *lesson, const uint8_t *counts);
/* Restarts, and makes a result's presses. Gives them in the scratch too, or NULL where some count
 * is no byte. */
const uint8_t *lo_lesson_play(const lo_lesson *lesson, const lightsout_result *result);
/* Marks the scratch lights that differ from the goal, and counts them. */
size_t lo_lesson_mark_wrong(const lo_lesson *lesson);
uint64_t lo_lesson_cost(const lo_lesson *lesson, const uint8_t *counts);

/* Whether button i is drawn on light i. */
bool lo_buttons_on_lights(const lightsout_puzzle *puzzle);
/* Draws the puzzle, if it is small enough. Any layer may be NULL. Presses that have no place on
 * the lights follow in a drawing of their own, whose role is "buttons". */
void lo_draw_board(const lo_lesson *lesson, const char *role, const uint8_t *lights,
                   const uint8_t *presses, const uint8_t *marks, lo_phrase caption);
/* Draws the start with `counts` on it, then what they leave, which stays in the scratch lights. */
void lo_draw_outcome(const lo_lesson *lesson, const uint8_t *counts);
/* Where a result goes backwards, draws its counts in each direction, if they are bytes. */
void lo_draw_directions(const lo_lesson *lesson, const lightsout_result *result);
/* As lo_draw_outcome. Counts that are no bytes are left to lo_draw_directions, or to the words. */
void lo_draw_result(const lo_lesson *lesson, const lightsout_result *result);
/* "7 presses", or "cost 7" where presses have prices. */
lo_phrase lo_amount(const lo_lesson *lesson, uint64_t cost);

/* The rules, and whether order matters. */
void lo_teach_basics(const lo_lesson *lesson);
void lo_teach_cancel(const lo_lesson *lesson);
/* Finds the solutions of a puzzle with equal states and no traits, by chasing or elimination. */
lightsout_status lo_teach_solving(const lo_lesson *lesson);
/* Under `same`: which state to end in. */
lightsout_status lo_teach_ending(const lo_lesson *lesson);
/* The equations alone, and the same with their elimination. */
void lo_teach_equations(const lo_lesson *lesson);
void lo_teach_elimination(const lo_lesson *lesson);
/* Lists the solutions with their costs. `choices` marks the buttons that tell them apart, or is
 * NULL; `first_row` says that those are the first row. */
lightsout_status lo_teach_candidates(const lo_lesson *lesson, const uint8_t *choices,
                                     bool first_row);
void lo_teach_answer(const lo_lesson *lesson);
/* The witness and the nearest solvable board, or else that a search is the proof. */
lightsout_status lo_teach_impossible(const lo_lesson *lesson);

#endif
