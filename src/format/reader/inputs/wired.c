#include "format/reader/inputs/wired.h"

#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/reader/inputs/boards.h"
#include "format/reader/options/apply.h"
#include "format/text/words.h"
#include "format/wiring/names.h"
#include "format/wiring/outline.h"
#include "format/wiring/steps.h"
#include "format/wiring/wiring.h"

#include <stdio.h>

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
    lo_labels titles; /* the last is that of `block`, if it is `titled` */
    bool titled;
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
    const char *name = self->titled ? self->titles.texts[self->titles.count - 1] : block->name;
    return name ? lightsout_puzzle_set_label(puzzle, LIGHTSOUT_BUTTON_LABEL, puzzle->buttons - 1,
                                             name, error)
                : LIGHTSOUT_OK;
}

static size_t lines_before_gap(lo_text text) {
    size_t count = 0;
    for (lo_text line; lo_next_line(&text, &line) && line.at < line.end;) {
        count++;
    }
    return count;
}

/* Whether a line over a whole block names the next button, and is no row too many. */
static bool names_button(lo_text line, const lightsout_puzzle *puzzle) {
    const lo_labels *labels = &puzzle->labels[LIGHTSOUT_STATE_LABEL];
    char place[24];
    snprintf(place, sizeof place, "%zu", puzzle->buttons + 1);
    lo_text rest = line;
    lo_text word;
    uint64_t state = 0;
    lo_take(&rest, "#");
    if (puzzle->cols > lo_length(line) &&
        (lo_spells(rest, place) || lo_is_ascii_letter(*line.at))) {
        return true;
    }
    if (lo_is_comment(line) || !lo_next_word(&rest, " \t,;|/", &word)) {
        return false;
    }
    /* Labels can also be run together, as in NWE. */
    return line.end[-1] == ':' || (lo_take(&word, place) && lo_spells(word, ")")) ||
           (lo_has_word(line, LO_CELLS) && !lo_find_state(labels, word, &state) &&
            rest.at < rest.end);
}

/* Board text would take "Red lever" over two columns for their heading, and "2:" for a row. */
static lightsout_status take_title(lo_text *text, const lightsout_puzzle *puzzle,
                                   block_reader *self, lightsout_error *error) {
    lo_text rest = *text;
    lo_text title;
    self->titled = lo_next_filled_line(&rest, &title) && lines_before_gap(rest) == puzzle->rows &&
                   names_button(title, puzzle);
    if (!self->titled) {
        return LIGHTSOUT_OK;
    }
    *text = rest;
    bool closed = title.end[-1] == ':' || (title.end[-1] == ')' && !lo_has_any(title, "("));
    title.end -= closed && lo_length(title) > 1;
    return lo_add_label(&self->titles, lo_trim(title), error);
}

static lo_text read_since(lo_text unread, const lightsout_reader *reader) {
    unread.end = reader->rest.at;
    return unread;
}

/* Board text would pass over "Red: 1 1 0" as a remark, and the button would be lost. */
static lightsout_status check_passed_lines(lo_text text, const lo_board *block,
                                           const lightsout_puzzle *puzzle, lightsout_error *error) {
    for (lo_text line; puzzle->rows == 1 && lo_next_filled_line(&text, &line);) {
        lo_text word;
        size_t cells = 0;
        bool passed = line.line != block->line && !lo_is_comment(line);
        lo_next_word(&line, ":=>", &word);
        for (uint64_t state = 0; passed && lo_next_word(&line, ":=> \t,", &word);) {
            cells += lo_has_only_cells(word, 0)
                         ? lo_length(word)
                         : lo_find_state(&puzzle->labels[LIGHTSOUT_STATE_LABEL], word, &state);
        }
        if (cells >= puzzle->cols) {
            return LO_FAIL_AT(error, line.line, 0,
                              "put a button's name on a line of its own, over its block");
        }
    }
    return LIGHTSOUT_OK;
}

/* Where some lines touch, the text is not double-spaced, and every empty line ends a block. */
static lightsout_status open_blocks(lightsout_reader *reader, lightsout_error *error) {
    lo_board_rules rules = lo_start_rules(&reader->options);
    rules.notes = &reader->notes;
    LO_TRY(lo_open_pack(&reader->text_pack, &reader->whole, &reader->storage, &rules, error));
    reader->rest = reader->whole;
    lo_text text = reader->whole;
    for (lo_text line; rules.rows <= 1 && lo_next_filled_line(&text, &line);) {
        if (lines_before_gap(text) > 0) {
            reader->text_pack.row_spacing = 0;
            break;
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_blocks(lightsout_reader *reader, block_reader *self,
                                    lightsout_puzzle **puzzle, lightsout_error *error) {
    bool observed = reader->format == LO_FORMAT_OBSERVED;
    LO_TRY(open_blocks(reader, error));
    LO_TRY(lo_next_block(reader, NULL, &self->before, error));
    LO_TRY(make_lights(&reader->options, &self->before, puzzle, error));
    LO_TRY(check_passed_lines(read_since(reader->whole, reader), &self->before, *puzzle, error));
    for (;;) {
        lo_board_release(&self->block);
        self->block = (lo_board){0};
        LO_TRY(take_title(&reader->rest, *puzzle, self, error));
        lo_text unread = reader->rest;
        LO_TRY(lo_next_block(reader, &self->before, &self->block, error));
        LO_TRY(check_passed_lines(read_since(unread, reader), &self->block, *puzzle, error));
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
    lo_release_labels(&self.titles);
    lo_release_steps(&self.steps);
    return status;
}
