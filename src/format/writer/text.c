/* A puzzle as board text, which holds the start of a plus board and nothing else. Its reader must
 * be told the states, so a comment gives them. */
#include "format/writer/writers.h"

#include <string.h>

static const char *lost_trait(const lightsout_puzzle *puzzle) {
    bool aims = puzzle->same || lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET) ||
                lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED);
    return puzzle->kind == LO_WIRED                          ? N_("free wiring")
           : strcmp(puzzle->pattern, "plus") != 0            ? N_("a pattern other than plus")
           : puzzle->wrap || puzzle->cylinder                ? N_("joined edges")
           : puzzle->depth > 1                               ? N_("layers")
           : lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED) ? N_("locked cells")
           : aims                                            ? N_("a target other than all off")
           : lo_is_mixed(puzzle)                             ? N_("mixed states")
                                                             : lo_press_trait(puzzle);
}

lightsout_status lo_write_text(const lightsout_puzzle *puzzle, lo_output *out,
                               lightsout_error *error) {
    const char *lost = lost_trait(puzzle);
    LO_TRY(lost ? lo_cannot_hold("text", lost, error) : LIGHTSOUT_OK);
    lo_put_heading(out, puzzle);
    if (puzzle->states > 2) {
        lo_put_number(out, "# read with ", puzzle->states);
        lo_put(out, " states\n");
    }
    /* A first row of one or two numbers could pass for the size. */
    if (puzzle->cols <= (puzzle->states > 10 ? 2U : 1U)) {
        lo_put_number(out, "", puzzle->rows);
        lo_put_number(out, "x", puzzle->cols);
        lo_put(out, "\n");
    }
    for (size_t row = 0, light = 0; row < puzzle->rows; row++) {
        for (size_t col = 0; col < puzzle->cols; col++, light++) {
            bool hole = lo_layer_get(puzzle, LIGHTSOUT_HOLES, light);
            lo_put(out, col > 0 && puzzle->states > 10 ? " " : "");
            if (hole) {
                lo_put_byte(out, '_');
            } else {
                lo_put_number(out, "", lo_layer_get(puzzle, LIGHTSOUT_START, light));
            }
        }
        lo_put_byte(out, '\n');
    }
    return LIGHTSOUT_OK;
}
