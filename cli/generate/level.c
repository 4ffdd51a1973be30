#include "cli/generate/level.h"

#include "io/json_out.h"
#include "io/shape.h"
#include "judge/base/memory.h"

#include <string.h>

static bool has_traits_or_labels(const lightsout_puzzle *level) {
    io_shape shape = io_shape_of(level);
    bool found = io_is_mechanism(level) || shape.cylinder || shape.layer_rows > 0 ||
                 lightsout_puzzle_trait(level, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY) != 0;
    for (lightsout_labelled kind = 0; kind <= LIGHTSOUT_BUTTON_LABEL; kind++) {
        found = found || io_widest_label(level, kind) > 0;
    }
    return found;
}

/* Board text carries no rules, so it serves only where they are all the defaults. Left out too are
 * the shapes whose text could be read as a size line and a board, or as one board spaced out. */
bool cli_text_is_enough(const lightsout_puzzle *level) {
    size_t rows = lightsout_puzzle_rows(level);
    size_t cols = lightsout_puzzle_cols(level);
    bool plain = lightsout_puzzle_is_grid(level) && lightsout_puzzle_states(level) == 2 &&
                 strcmp(lightsout_puzzle_pattern(level), "plus") == 0 &&
                 !lightsout_puzzle_wrap(level) && !lightsout_puzzle_same(level) && rows > 1 &&
                 cols > 1 && rows != cols + 1 && !has_traits_or_labels(level);
    for (int layer = LIGHTSOUT_TARGET; plain && layer <= LIGHTSOUT_LOCKED; layer++) {
        plain = !lightsout_puzzle_uses(level, (lightsout_layer)layer);
    }
    for (size_t button = 0; plain && button < rows * cols; button++) {
        plain = lightsout_puzzle_cost(level, button) == 1;
    }
    return plain;
}

void cli_write_level_text(FILE *stream, const lightsout_puzzle *level) {
    for (size_t cell = 0; cell < lightsout_puzzle_lights(level); cell++) {
        uint8_t state = 0;
        lightsout_puzzle_get(level, LIGHTSOUT_START, cell, 1, &state);
        fputc('0' + state, stream);
        if ((cell + 1) % lightsout_puzzle_cols(level) == 0) {
            fputc('\n', stream);
        }
    }
}

lightsout_status cli_write_level_json(FILE *stream, const lightsout_puzzle *level,
                                      const lightsout_result *answer, lightsout_error *error) {
    if (!answer) {
        return lightsout_puzzle_write(level, "json", io_write_text, stream, error);
    }
    judge_text line = {0};
    lightsout_status status = lightsout_puzzle_write(level, "json", judge_text_keep, &line, error);
    if (status == LIGHTSOUT_OK) {
        fwrite(line.data, 1, (size_t)(strrchr(line.data, '}') - line.data), stream);
        io_write_result_list(stream, "solution", answer, LIGHTSOUT_COUNTS);
        if (io_has_rule(level)) {
            io_write_result_list(stream, "order", answer, LIGHTSOUT_ORDER);
        }
        fputs("}\n", stream);
    }
    judge_text_free(&line);
    return status;
}
