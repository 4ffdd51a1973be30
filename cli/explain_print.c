#include "cli/explain_print.h"

#include "i18n/translate.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PAGE_WIDTH = 80, INDENT = 3 };

/* Breaks one paragraph at its spaces. Later lines of a list item or an equation hang. */
static void print_paragraph(const char *text, size_t length, size_t width) {
    const char *end = text + length;
    size_t lead = strspn(text, " ");
    size_t hang = INDENT + (lead > 0 || *text == '-' ? lead + 2 : 0);
    size_t column = INDENT + lead;
    printf("%*s", (int)column, "");
    for (const char *word = text + lead; word < end;) {
        size_t size = strcspn(word, " \n");
        char copy[256];
        snprintf(copy, sizeof copy, "%.*s", (int)size, word);
        if (word > text + lead && column + 1 + i18n_width(copy) > width) {
            printf("\n%*s", (int)hang, "");
            column = hang;
        } else if (word > text + lead) {
            putchar(' ');
            column++;
        }
        fwrite(word, 1, size, stdout);
        column += i18n_width(copy);
        word += size + 1;
    }
    putchar('\n');
}

static void print_wrapped(const char *text, size_t width) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        print_paragraph(text, length, width < PAGE_WIDTH ? width : PAGE_WIDTH);
        text += length + (text[length] == '\n');
    }
}

static void print_legend(unsigned states, size_t width) {
    putchar('\n');
    print_wrapped(states == 2 ? _("Key: # on, . off, [#] or X press, (#) marked, {#} both")
                              : _("Key: [1] press, (1) marked, {1} both"),
                  width);
}

void cli_explain_text(const lightsout_explanation *explanation, unsigned states) {
    struct winsize size;
    size_t width =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : PAGE_WIDTH;
    bool keyed = false;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        printf("%s%zu. %s\n", i ? "\n" : "", i + 1, lightsout_step_title(step));
        print_wrapped(lightsout_step_text(step), width);
        cli_explain_drawings(step, states, width);
        if (!keyed && lightsout_step_drawing(step, 0)) {
            print_legend(states, width);
            keyed = true;
        }
    }
}

/* Each of these gives NULL when out of memory. Jansson's "_new" calls pass that on. */
static json_t *kept_if(bool whole, json_t *value) {
    if (!whole) {
        json_decref(value);
    }
    return whole ? value : NULL;
}

static json_t *drawing_json(const lightsout_drawing *drawing) {
    static const char *const LAYERS[] = {"lights", "presses", "marks", "holes"};
    size_t rows = lightsout_drawing_rows(drawing);
    size_t cols = lightsout_drawing_cols(drawing);
    json_t *object = json_pack("{s:s,s:s,s:I,s:I}", "role", lightsout_drawing_role(drawing),
                               "caption", lightsout_drawing_caption(drawing), "rows",
                               (json_int_t)rows, "cols", (json_int_t)cols);
    bool whole = true;
    for (unsigned layer = 0; layer < sizeof LAYERS / sizeof *LAYERS; layer++) {
        const uint8_t *values = lightsout_drawing_layer(drawing, (lightsout_drawn)layer);
        json_t *list = values ? json_array() : NULL;
        for (size_t cell = 0; values && cell < rows * cols; cell++) {
            whole &= json_array_append_new(list, json_integer(values[cell])) == 0;
        }
        whole &= !values || json_object_set_new(object, LAYERS[layer], list) == 0;
    }
    return kept_if(whole, object);
}

static json_t *step_json(const lightsout_step *step) {
    json_t *numbers = json_object();
    json_t *drawings = json_array();
    bool whole = true;
    const char *name = NULL;
    uint64_t value = 0;
    for (size_t i = 0; (name = lightsout_step_number(step, i, &value)); i++) {
        whole &= json_object_set_new(numbers, name, json_integer((json_int_t)value)) == 0;
    }
    for (size_t i = 0; lightsout_step_drawing(step, i); i++) {
        whole &=
            json_array_append_new(drawings, drawing_json(lightsout_step_drawing(step, i))) == 0;
    }
    return kept_if(whole,
                   json_pack("{s:s,s:s,s:s,s:o,s:o}", "kind", lightsout_step_kind(step), "title",
                             lightsout_step_title(step), "text", lightsout_step_text(step),
                             "numbers", numbers, "drawings", drawings));
}

json_t *cli_explain_json(const lightsout_explanation *explanation) {
    json_t *steps = json_array();
    bool whole = true;
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        whole &= json_array_append_new(steps, step_json(step)) == 0;
    }
    return kept_if(whole, steps);
}
