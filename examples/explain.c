/* Prints the reasoning for a 3x3 board, with a drawing style of its own. */
#include <lightsout.h>

#include <stdio.h>

static void print_drawing(const lightsout_drawing *drawing) {
    const uint8_t *lights = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_LIGHTS);
    const uint8_t *presses = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_PRESSES);
    const uint8_t *marks = lightsout_drawing_layer(drawing, LIGHTSOUT_DRAWN_MARKS);
    size_t cols = lightsout_drawing_cols(drawing);
    printf("%s (! press, * marked):\n", lightsout_drawing_caption(drawing));
    for (size_t cell = 0; cell < lightsout_drawing_rows(drawing) * cols; cell++) {
        putchar(lights && lights[cell] ? '#' : '.');
        putchar(presses && presses[cell] ? '!' : marks && marks[cell] ? '*' : ' ');
        putchar((cell + 1) % cols ? ' ' : '\n');
    }
}

static void print_steps(const lightsout_explanation *explanation) {
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        printf("\n== %s\n%s\n", lightsout_step_title(step), lightsout_step_text(step));
        for (size_t j = 0; lightsout_step_drawing(step, j); j++) {
            print_drawing(lightsout_step_drawing(step, j));
        }
    }
}

int main(void) {
    static const uint8_t board[] = {0, 1, 0, 1, 1, 0, 0, 1, 1};
    lightsout_error *error = lightsout_error_new();
    lightsout_puzzle *puzzle = NULL;
    lightsout_explanation *explanation = NULL;

    bool explained =
        lightsout_puzzle_new_grid(3, 3, 2, &puzzle, error) == LIGHTSOUT_OK &&
        lightsout_puzzle_set(puzzle, LIGHTSOUT_START, 0, 9, board, error) == LIGHTSOUT_OK &&
        lightsout_explain(NULL, puzzle, NULL, NULL, &explanation, error) == LIGHTSOUT_OK;
    if (explained) {
        print_steps(explanation);
    } else {
        fprintf(stderr, "%s\n", lightsout_error_message(error));
    }

    lightsout_explanation_free(explanation);
    lightsout_puzzle_free(puzzle);
    lightsout_error_free(error);
    return !explained;
}
