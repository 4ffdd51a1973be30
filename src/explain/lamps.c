/* Lamps: the groups of equal rows, their dark lamps, and the parity test. */
#include "base/memory.h"
#include "explain/tutor.h"

#include <string.h>

enum { MAX_GROUPS_LISTED = 12, MAX_CELLS = LO_MAX_DRAWN_ROWS * LO_MAX_DRAWN_COLS };

typedef struct {
    size_t rows;
    size_t first_row;
    size_t dark;
} group;

typedef struct {
    lo_tutor *tutor;
    const lightsout_lamps *lamps;
    uint64_t presses;
    size_t cols;
    uint8_t *lit;    /* scratch for one row */
    uint64_t *flips; /* the solver's answer */
    size_t lit_rows;
    bool drawn;
    uint8_t board[MAX_CELLS]; /* where drawn: equal rows together */
} lamp_lesson;

static group read_group(const lamp_lesson *lesson, size_t index) {
    group found = {0};
    found.rows = lightsout_lamps_group(lesson->lamps, index, &found.first_row, lesson->lit);
    for (size_t col = 0; col < lesson->cols; col++) {
        found.dark += !lesson->lit[col];
    }
    return found;
}

static void draw_rows(const lamp_lesson *lesson, const char *role, const uint8_t *lights,
                      const uint8_t *marks, lo_phrase caption) {
    lo_scene scene = {.rows = lightsout_lamps_rows(lesson->lamps), .cols = lesson->cols};
    scene.lights = lights;
    scene.marks = marks;
    lo_draw(lesson->tutor, role, scene, caption);
}

static void teach_rules(const lamp_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    size_t rows = lightsout_lamps_rows(lesson->lamps);
    lo_step(tutor, "lamps", N_("The puzzle"));
    lo_add_number(tutor, "rows", rows);
    lo_add_number(tutor, "cols", lesson->cols);
    lo_add_number(tutor, "presses", lesson->presses);
    lo_say(tutor,
           N_("The lamps stand in a %zux%zu table, and each switch flips a whole column. The "
              "number of flips must be exactly %llu, and a switch may be used again. The goal is "
              "to have as many rows as possible fully lit."),
           rows, lesson->cols, (unsigned long long)lesson->presses);
    if (!lesson->drawn) {
        lo_say(tutor, N_("It is too large to draw, so this is a summary."));
    }
}

static void teach_groups(lamp_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    size_t groups = lightsout_lamps_groups(lesson->lamps);
    lo_step(tutor, "groups", N_("Only equal rows can be lit together"));
    lo_add_number(tutor, "groups", groups);
    lo_say(tutor,
           N_("A flip does the same to every row. So equal rows stay equal, and rows that differ "
              "always differ. We can light one group of equal rows, and never two. Groups here: "
              "%zu."),
           groups);
    uint8_t *next = lesson->board;
    for (size_t index = 0; lesson->drawn && index < groups; index++) {
        group found = read_group(lesson, index);
        lo_scene scene = {.rows = found.rows, .cols = lesson->cols, .lights = next};
        for (size_t row = 0; row < found.rows; row++, next += lesson->cols) {
            memcpy(next, lesson->lit, lesson->cols);
        }
        lo_draw(tutor, "group", scene,
                lo_phrase_of(tutor, N_("Like row %zu"), found.first_row + 1));
    }
}

static void say_test(const lamp_lesson *lesson, group found) {
    lo_tutor *tutor = lesson->tutor;
    unsigned long long presses = lesson->presses;
    lo_say_line(tutor, N_("- Like row %zu (a group of %zu). Dark lamps: %zu."), found.first_row + 1,
                found.rows, found.dark);
    if (found.dark > presses) {
        lo_say(tutor, N_("There are not enough flips."));
        return;
    }
    lo_say(tutor,
           (presses - found.dark) % 2
               ? N_("Spare flips: %llu - %zu = %llu, odd, so it cannot be lit.")
               : N_("Spare flips: %llu - %zu = %llu, even, so it can be lit."),
           presses, found.dark, presses - found.dark);
}

/* Whether the answer's flips light the row that was read last. */
static bool is_winner(const lamp_lesson *lesson) {
    for (size_t col = 0; col < lesson->cols; col++) {
        if (lesson->lit[col] == lesson->flips[col] % 2) {
            return false;
        }
    }
    return true;
}

/* Returns the winning group, which has no rows if there is none. */
static group teach_parity(const lamp_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    size_t groups = lightsout_lamps_groups(lesson->lamps);
    lo_step(tutor, "parity", N_("Spare flips must come in pairs"));
    lo_say(tutor, N_("To light a row, flip each of its dark columns once. Any flips left over must "
                     "change nothing, and only flipping a column twice does that. So the number "
                     "of spare flips must be even; how large it is does not matter."));
    group winner = {0};
    size_t listed = 0;
    for (size_t index = 0; index < groups; index++) {
        group found = read_group(lesson, index);
        bool wins = is_winner(lesson);
        winner = wins ? found : winner;
        if (wins || lesson->drawn || index < MAX_GROUPS_LISTED) {
            say_test(lesson, found);
            listed++;
        }
    }
    if (listed < groups) {
        lo_say_line(tutor, N_("The other groups (%zu more) are tested in the same way."),
                    groups - listed);
    }
    return winner;
}

static void draw_answer(const lamp_lesson *lesson) {
    size_t cells = lightsout_lamps_rows(lesson->lamps) * lesson->cols;
    uint8_t flipped[MAX_CELLS];
    uint8_t after[MAX_CELLS];
    uint8_t whole[MAX_CELLS];
    for (size_t cell = 0; cell < cells; cell++) {
        flipped[cell] = lesson->flips[cell % lesson->cols] % 2;
        after[cell] = lesson->board[cell] ^ flipped[cell];
    }
    for (size_t cell = 0; cell < cells; cell += lesson->cols) {
        memset(&whole[cell], !memchr(&after[cell], 0, lesson->cols), lesson->cols);
    }
    lo_say_line(lesson->tutor, N_("The drawings keep equal rows together."));
    draw_rows(lesson, "before", lesson->board, flipped,
              lo_phrase_of(lesson->tutor, N_("Columns to flip")));
    draw_rows(lesson, "after", after, whole, lo_phrase_of(lesson->tutor, N_("After")));
}

static void teach_answer(const lamp_lesson *lesson, group winner) {
    lo_tutor *tutor = lesson->tutor;
    if (lesson->lit_rows == 1) {
        lo_step(tutor, "answer", N_("The answer: 1 row"));
    } else {
        lo_step(tutor, "answer", N_("The answer: %zu rows"), lesson->lit_rows);
    }
    lo_add_number(tutor, "lit_rows", lesson->lit_rows);
    if (lesson->lit_rows == 0) {
        lo_say(tutor, N_("No group passes the test, so no row can end up fully lit."));
        return;
    }
    lo_add_number(tutor, "first_row", winner.first_row);
    lo_add_number(tutor, "dark", winner.dark);
    lo_say(tutor, N_("No group that passes is larger than that of row %zu."), winner.first_row + 1);
    if (winner.dark > 0) {
        lo_say(tutor, N_("Flip each of its dark columns once."));
    }
    if (lesson->presses > winner.dark) {
        lo_say(tutor, N_("Spend the %llu spare flips on column 1, where they cancel out."),
               (unsigned long long)(lesson->presses - winner.dark));
    }
    if (lesson->drawn) {
        draw_answer(lesson);
    }
}

lightsout_status lightsout_explain_lamps(const lightsout_lamps *lamps, uint64_t presses,
                                         lightsout_translate_fn translate, void *user,
                                         lightsout_explanation **explanation,
                                         lightsout_error *error) {
    lo_tutor tutor = lo_tutor_start(translate, user);
    lamp_lesson lesson = {.tutor = &tutor, .lamps = lamps, .presses = presses};
    lesson.cols = lightsout_lamps_cols(lamps);
    lesson.drawn =
        lightsout_lamps_rows(lamps) <= LO_MAX_DRAWN_ROWS && lesson.cols <= LO_MAX_DRAWN_COLS;
    lesson.lit = lo_tutor_alloc(&tutor, lesson.cols, 1);
    lesson.flips = lo_tutor_alloc(&tutor, lesson.cols, sizeof *lesson.flips);
    lightsout_status status =
        lesson.lit && lesson.flips
            ? lightsout_lamps_solve(lamps, presses, &lesson.lit_rows, lesson.flips, error)
            : lo_out_of_memory(error);
    if (status == LIGHTSOUT_OK) {
        teach_rules(&lesson);
        teach_groups(&lesson);
        teach_answer(&lesson, teach_parity(&lesson));
    }
    lo_free(lesson.lit);
    lo_free(lesson.flips);
    return lo_tutor_finish(&tutor, status, explanation, error);
}
