/* The lesson of a contest problem, cut to what a learner will read. */
#include "cli/explain/print.h"

#include "i18n/translate.h"

#include <stdio.h>
#include <string.h>

/* Steps of one kind that are shown before the rest are summed up, and rows that need no cutting. */
enum { EXAMPLES = 2, SHORT_BOARD = 5, TEXT_SIZE = 1024 };

static bool is_kind(const lightsout_step *step, const char *kind) {
    return step && strcmp(lightsout_step_kind(step), kind) == 0;
}

static bool row_matters(const lightsout_step *step, size_t row) {
    const uint8_t *first =
        lightsout_drawing_layer(lightsout_step_drawing(step, 0), LIGHTSOUT_DRAWN_LIGHTS);
    const lightsout_drawing *drawing = NULL;
    for (size_t i = 0; (drawing = lightsout_step_drawing(step, i)); i++) {
        const uint8_t *lights = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_LIGHTS);
        const uint8_t *presses = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_PRESSES);
        const uint8_t *marks = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_MARKS);
        size_t cols = lightsout_drawing_cols(drawing);
        for (size_t cell = row * cols; cell < (row + 1) * cols; cell++) {
            if (lights[cell] != first[cell] || (presses && presses[cell]) ||
                (marks && marks[cell])) {
                return true;
            }
        }
    }
    return false;
}

/* The rows of the step's drawings, or 0 unless all are whole boards. */
static size_t board_rows(const lightsout_step *step) {
    const lightsout_drawing *drawing = NULL;
    size_t rows = 0;
    for (size_t i = 0; (drawing = lightsout_step_drawing(step, i)); i++) {
        if (!lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_LIGHTS)) {
            return 0;
        }
        rows = lightsout_drawing_rows(drawing);
    }
    return rows;
}

/* Draws only the rows in which something changes, is pressed or is marked. */
static void draw_changes(cli_lesson *lesson, const lightsout_step *step) {
    size_t height = board_rows(step);
    if (height <= SHORT_BOARD) {
        cli_lesson_drawings(lesson, step, CLI_ALL_ROWS);
        return;
    }
    cli_row_range rows = {0, 0};
    for (size_t row = 0; row < height; row++) {
        if (row_matters(step, row)) {
            rows = (cli_row_range){rows.end ? rows.first : row, row + 1};
        }
    }
    if (rows.end == 0) {
        return;
    }
    char note[TEXT_SIZE] = "";
    if (rows.end - rows.first == 1) {
        snprintf(note, sizeof note, _("Only row %zu is drawn."), rows.end);
    } else if (rows.end - rows.first < height) {
        snprintf(note, sizeof note, _("Only rows %zu to %zu are drawn."), rows.first + 1, rows.end);
    }
    cli_lesson_prose(note);
    cli_lesson_drawings(lesson, step, rows);
}

/* In these steps, the later paragraphs give more examples, or a shortcut that is not needed. */
static bool first_paragraph_is_enough(const lightsout_step *step) {
    return is_kind(step, "press") || is_kind(step, "order") || is_kind(step, "effects");
}

static bool words_are_enough(const lightsout_step *step) {
    if (is_kind(step, "solutions")) {
        /* The text has each one's cost, and the answer draws the winner. */
        const lightsout_drawing *second = lightsout_step_drawing(step, 1);
        return !second || lightsout_drawing_rows(second) > SHORT_BOARD;
    }
    return is_kind(step, "order") || is_kind(step, "cancel") || is_kind(step, "choose") ||
           is_kind(step, "effects");
}

static void print_step(cli_lesson *lesson, const lightsout_step *step) {
    const char *text = lightsout_step_text(step);
    char paragraph[TEXT_SIZE];
    snprintf(paragraph, sizeof paragraph, "%.*s", (int)strcspn(text, "\n"), text);
    cli_lesson_title(lesson, lightsout_step_title(step));
    cli_lesson_prose(first_paragraph_is_enough(step) ? paragraph : text);
    if (is_kind(step, "press") || is_kind(step, "chase") || is_kind(step, "left")) {
        draw_changes(lesson, step);
    } else if (!words_are_enough(step)) {
        cli_lesson_drawings(lesson, step, CLI_ALL_ROWS);
    }
}

/* Sums up the chase from step `at`: all the rest, or only until a row has a press. Gives the step
 * after those. */
static size_t sum_up_rows(cli_lesson *lesson, const lightsout_explanation *explanation, size_t at,
                          bool all) {
    const lightsout_step *step = lightsout_explanation_step(explanation, at);
    size_t first = (size_t)cli_step_number(step, "first_row") + 1;
    size_t last = first;
    unsigned long long presses = 0;
    while (is_kind(step, "chase") && (all || cli_step_number(step, "cost") == 0)) {
        last = (size_t)(cli_step_number(step, "first_row") + cli_step_number(step, "rows"));
        presses += cli_step_number(step, "cost");
        step = lightsout_explanation_step(explanation, ++at);
    }
    char text[TEXT_SIZE];
    if (presses > 0) {
        snprintf(text, sizeof text, _("Rows %zu to %zu are forced"), first, last);
    } else if (first < last) {
        snprintf(text, sizeof text, _("Rows %zu to %zu need no press"), first, last);
    } else {
        snprintf(text, sizeof text, _("Row %zu needs no press"), first);
    }
    cli_lesson_title(lesson, text);
    if (presses > 0) {
        snprintf(text, sizeof text, _("They go the same way. Presses in these rows: %llu."),
                 presses);
        cli_lesson_prose(text);
    }
    return at;
}

void cli_explain_briefly(const lightsout_explanation *explanation, cli_lesson lesson) {
    size_t rows_shown = 0;
    size_t eliminations = 0;
    const lightsout_step *step = NULL;
    for (size_t at = 0; (step = lightsout_explanation_step(explanation, at));) {
        if (is_kind(step, "chase")) {
            bool several = cli_step_number(step, "rows") > 1 ||
                           is_kind(lightsout_explanation_step(explanation, at + 1), "chase");
            bool enough = rows_shown >= EXAMPLES && several;
            if (enough || cli_step_number(step, "cost") == 0) {
                at = sum_up_rows(&lesson, explanation, at, enough);
                continue;
            }
            rows_shown++;
        }
        if (is_kind(step, "eliminate") && eliminations++ >= EXAMPLES) {
            if (eliminations == EXAMPLES + 1) {
                cli_lesson_title(&lesson, _("Get rid of the other unknowns in the same way"));
            }
        } else if (!is_kind(step, "replay")) {
            print_step(&lesson, step);
        }
        at++;
    }
}
