/* The chase of a grid, row by row. */
#include "explain/chase.h"

#include "base/memory.h"

#include <string.h>

/* Taller boards show two rows, and then the rest at once. */
enum { MAX_ROWS_SHOWN = 10, ROWS_OF_TALL_BOARD = 2 };

static void teach_free_choice(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    if (chase->classic) {
        lo_step(tutor, "choose", N_("The first row decides everything"));
        lo_say(tutor, N_("Work from the top down. Once the presses in a row are done, only one "
                         "button can still change a light in that row: the one right below it. So "
                         "each row tells the next row exactly what to press."));
        lo_say_line(tutor, N_("Only the first row has no row above to tell it. It is our one real "
                              "choice. To see what happens, start by pressing nothing there."));
    } else {
        lo_step(tutor, "choose", N_("Which buttons are a real choice"));
        lo_say(tutor, N_("Take the buttons in reading order. When a button is the last one that "
                         "can reach some light, it is forced: it must put that light right."));
        if (chase->plan.free_count == 0) {
            lo_say_line(tutor, N_("Here every button is forced, so there is nothing to choose."));
        } else {
            lo_say_line(tutor,
                        N_("Buttons that nothing forces: %zu. These free buttons are our only real "
                           "choice. To see what happens, start by pressing none of them."),
                        chase->plan.free_count);
        }
    }
    lo_add_number(tutor, "free", chase->plan.free_count);
    if (chase->plan.free_count > 0) {
        lo_draw_board(lesson, "free", lesson->start, NULL, chase->plan.is_free,
                      lo_phrase_of(tutor, N_("Free to choose")));
    }
}

static void say_forced(const lo_taught_chase *chase, size_t row, size_t wrong) {
    lo_tutor *tutor = chase->lesson->tutor;
    if (wrong == 0 && chase->classic) {
        lo_say(tutor, N_("Row %zu is already right, and a press in row %zu would spoil it."), row,
               row + 1);
    } else if (wrong == 0) {
        lo_say(tutor, N_("The lights that have their last chance in this row are already right, so "
                         "we press nothing."));
    } else if (!chase->classic) {
        lo_say(tutor, N_("The marked lights have their last chance in this row. Going from left to "
                         "right, press just what puts them right."));
    } else if (chase->lesson->puzzle->states == 2) {
        lo_say(tutor, N_("Press below each wrong light in row %zu, and nowhere else."), row);
    } else {
        lo_say(tutor, N_("Press below each wrong light in row %zu until it is right."), row);
    }
}

/* Chases the rows from `row` up to `end` as one step. `before` is scratch. */
static void teach_forced_rows(const lo_taught_chase *chase, size_t row, size_t end,
                              uint8_t *before) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    size_t cells = lesson->puzzle->lights;
    size_t cols = lesson->puzzle->cols;
    memcpy(before, lesson->lights, cells);
    memset(lesson->presses, 0, cells);
    memset(lesson->marks, 0, cells);
    lo_chase_buttons(chase, row * cols, end * cols);
    size_t wrong = 0;
    for (size_t button = row * cols; end == row + 1 && button < end * cols; button++) {
        if (lesson->presses[button]) {
            lesson->marks[chase->plan.duties[button]] = 1;
            wrong++;
        }
    }
    if (end == row + 1) {
        lo_step(tutor, "chase", N_("Row %zu is forced"), row + 1);
        say_forced(chase, row, wrong);
    } else {
        lo_step(tutor, "chase", N_("Rows %zu to %zu are forced"), row + 1, end);
        lo_say(tutor, N_("Go down row by row, pressing just what the lights above require."));
    }
    lo_add_number(tutor, "first_row", row);
    lo_add_number(tutor, "rows", end - row);
    lo_add_number(tutor, "cost", lo_lesson_cost(lesson, lesson->presses));
    lo_draw_board(lesson, "before", before, lesson->presses, lesson->marks,
                  lo_phrase_of(tutor, N_("Before")));
    lo_draw_board(lesson, "after", lesson->lights, NULL, NULL, lo_phrase_of(tutor, N_("After")));
}

static bool row_is_forced(const lo_taught_chase *chase, size_t row) {
    size_t cols = chase->lesson->puzzle->cols;
    for (size_t button = row * cols; button < (row + 1) * cols; button++) {
        if (chase->plan.duties[button] != LO_NO_DUTY) {
            return true;
        }
    }
    return false;
}

static void teach_left(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    size_t wrong = lo_lesson_mark_wrong(lesson);
    lo_step(tutor, "left", N_("What is left"));
    lo_add_number(tutor, "wrong", wrong);
    if (chase->classic) {
        lo_say(tutor, N_("The last row has no row below to put it right."));
    }
    if (wrong == 0) {
        lo_say(tutor, N_("No light is left wrong, so these presses solve the puzzle."));
    } else {
        lo_say(tutor, N_("Lights still wrong: %zu."), wrong);
    }
    if (chase->plan.free_count == 0 && wrong > 0) {
        lo_say(tutor, N_("Every press was forced, so there was no other way to go."));
    } else if (wrong > 0) {
        lo_say(tutor, N_("Every later press was forced, so only another choice at the start can "
                         "change that."));
    } else if (chase->plan.free_count > 0) {
        lo_say(tutor, N_("But another choice at the start might be cheaper."));
    }
    lo_draw_board(lesson, "left", lesson->lights, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("After the chase")));
}

void lo_teach_rows(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    size_t rows = lesson->puzzle->rows;
    uint8_t *before = lo_tutor_alloc(lesson->tutor, lesson->puzzle->lights, 1);
    if (!before) {
        return;
    }
    teach_free_choice(chase);
    lo_lesson_restart(lesson);
    size_t singly = !lesson->drawn ? 0 : rows <= MAX_ROWS_SHOWN ? rows : ROWS_OF_TALL_BOARD;
    for (size_t row = 0; row < rows; row++) {
        if (!row_is_forced(chase, row)) {
            continue;
        }
        if (singly == 0) {
            teach_forced_rows(chase, row, rows, before);
            break;
        }
        teach_forced_rows(chase, row, row + 1, before);
        singly--;
    }
    teach_left(chase);
    lo_free(before);
}

void lo_teach_replay(const lo_taught_chase *chase) {
    const lo_lesson *lesson = chase->lesson;
    lo_tutor *tutor = lesson->tutor;
    size_t rows = lesson->puzzle->rows;
    size_t cols = lesson->puzzle->cols;
    if (!lesson->drawn || rows == 1 || rows > MAX_ROWS_SHOWN) {
        return;
    }
    lo_step(tutor, "replay", N_("Chase again with the winner"));
    lo_say(tutor, N_("Start again from the original board, make the winning choice, and let each "
                     "row force the next. This time nothing is left."));
    lo_lesson_restart(lesson);
    for (size_t row = 0; row < rows; row++) {
        memset(lesson->presses, 0, rows * cols);
        memcpy(&lesson->presses[row * cols], &lesson->solution[row * cols], cols);
        lo_draw_board(lesson, "row", lesson->lights, lesson->presses, NULL,
                      lo_phrase_of(tutor, N_("Row %zu"), row + 1));
        lo_lesson_press_all(lesson, lesson->presses);
    }
    lo_draw_board(lesson, "after", lesson->lights, NULL, NULL, lo_phrase_of(tutor, N_("After")));
}
