#include "format/reader/wired.h"

#include "format/board/symbols.h"
#include "format/reader/apply.h"
#include "format/reader/boards.h"
#include "format/text/words.h"
#include "format/wiring/names.h"
#include "format/wiring/outline.h"
#include "format/wiring/steps.h"
#include "format/wiring/wiring.h"

bool lo_holds_wiring(const lightsout_reader *reader) {
    return lo_is_wiring(reader->whole, lightsout_reader_states(reader));
}

lightsout_status lo_next_wiring(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                lightsout_error *error) {
    const lo_options *options = &reader->options;
    lo_text text = options->each ? lo_take_wiring(&reader->rest) : reader->whole;
    reader->ended = reader->ended || reader->rest.at == reader->rest.end;
    lo_wiring_rules rules = {.dials = lo_given_dials(options),
                             .board = options->texts[LO_BOARD],
                             .has_start = options->texts[LO_BOARD] || options->start_given,
                             .on = lo_on_class(options->on),
                             .notes = &reader->notes};
    LO_TRY(lo_read_wiring(text, &rules, puzzle, error));
    return lightsout_reader_apply(reader, *puzzle, error);
}

typedef struct {
    lo_board before; /* the first block, or under `observed` the last so far */
    lo_board block;
    lo_steps steps;
} block_reader;

static lightsout_status make_lights(const lo_options *options, lo_board *first,
                                    lightsout_puzzle **puzzle, lightsout_error *error) {
    lo_dials dials = lo_given_dials(options);
    if (first->rows == 0) {
        return LO_FAIL_AT(error, 0, 0, "there is no board: the input is empty");
    }
    LO_TRY(lightsout_puzzle_new_wired(first->values.length, first->values.states, puzzle, error));
    LO_TRY(lightsout_puzzle_set_layout(*puzzle, first->rows, first->cols, error));
    LO_TRY(lo_set_dials(*puzzle, &dials, error));
    return lo_check_own_states(*puzzle, &first->values, first->line, error);
}

static bool is_hole(const lo_board *board, size_t cell) {
    return board->holes.words && lo_vector_get(&board->holes, cell);
}

static lightsout_status add_button(block_reader *self, bool observed, lightsout_puzzle *puzzle,
                                   lightsout_error *error) {
    const lo_board *block = &self->block;
    if (block->rows != puzzle->rows || block->cols != puzzle->cols) {
        return LO_FAIL_AT(error, block->line, 0, "this board is %zux%zu, but the puzzle is %zux%zu",
                          block->rows, block->cols, puzzle->rows, puzzle->cols);
    }
    LO_TRY(lo_check_own_states(puzzle, &block->values, block->line, error));
    for (size_t light = 0; light < puzzle->lights; light++) {
        int32_t step = (int32_t)lo_vector_get(&block->values, light) -
                       (int32_t)(observed ? lo_vector_get(&self->before.values, light) : 0);
        if (is_hole(block, light) != is_hole(&self->before, light) &&
            (observed || is_hole(block, light) || step)) {
            return LO_FAIL_AT(error, block->line + light / block->cols, 0,
                              "the holes of this block are not those of the first");
        }
        LO_TRY(step ? lo_add_step(&self->steps, light, step, error) : LIGHTSOUT_OK);
    }
    LO_TRY(lo_make_button(&self->steps, puzzle, error));
    return block->name ? lightsout_puzzle_set_label(puzzle, LIGHTSOUT_BUTTON_LABEL,
                                                    puzzle->buttons - 1, block->name, error)
                       : LIGHTSOUT_OK;
}

static lightsout_status read_blocks(lightsout_reader *reader, block_reader *self,
                                    lightsout_puzzle **puzzle, lightsout_error *error) {
    bool observed = reader->format == LO_FORMAT_OBSERVED;
    LO_TRY(lo_next_block(reader, NULL, &self->before, error));
    LO_TRY(make_lights(&reader->options, &self->before, puzzle, error));
    for (;;) {
        lo_board_release(&self->block);
        self->block = (lo_board){0};
        LO_TRY(lo_next_block(reader, &self->before, &self->block, error));
        if (self->block.rows == 0) {
            break;
        }
        LO_TRY(add_button(self, observed, *puzzle, error));
        if (observed) {
            lo_vector_assign(&self->before.values, &self->block.values);
        }
    }
    if ((*puzzle)->buttons == 0) {
        return LO_FAIL_AT(
            error, self->before.line, 0,
            "there is only one block; each button needs one more, after an empty line");
    }
    lo_vector_assign(&(*puzzle)->layers[LIGHTSOUT_START], &self->before.values);
    return lightsout_reader_apply(reader, *puzzle, error);
}

/* Free wiring has no holes, so any final state will do there. */
static lightsout_status ignore_holes(const lo_board *board, lightsout_puzzle *puzzle,
                                     lightsout_error *error) {
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t light = 0; light < puzzle->lights && status == LIGHTSOUT_OK; light++) {
        if (is_hole(board, light)) {
            status =
                lightsout_puzzle_set(puzzle, LIGHTSOUT_IGNORED, light, 1, &(uint8_t){1}, error);
        }
    }
    return status;
}

lightsout_status lo_next_from_blocks(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                     lightsout_error *error) {
    block_reader self = {0};
    reader->ended = true;
    lightsout_status status = read_blocks(reader, &self, puzzle, error);
    if (status == LIGHTSOUT_OK) {
        status = ignore_holes(&self.before, *puzzle, error);
    }
    lo_board_release(&self.before);
    lo_board_release(&self.block);
    lo_release_steps(&self.steps);
    return status;
}
