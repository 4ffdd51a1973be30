#include "format/reader/inputs/matrices.h"

#include "format/matrix/matrix.h"
#include "format/reader/options/apply.h"
#include "format/reader/options/place.h"

bool lo_holds_mtx(const lightsout_reader *reader) {
    return lo_is_matrix_market(reader->whole);
}

/* Board text would take a minus for a dark cell or a rule between cells, and pass over (1). */
static bool has_negative(lo_text text) {
    for (; text.at < text.end; text.at++) {
        lo_text rest = text;
        bool minus = lo_take(&rest, "-");
        uint64_t number = 0;
        if (minus ? lo_is_digit(lo_peek(rest)) && !lo_is_blank(rest.at[-1])
                  : lo_take(&rest, "(") && lo_take_number(&rest, &number) && lo_take(&rest, ")")) {
            return true;
        }
    }
    return false;
}

static lightsout_status copy_board(const lo_board *board, lo_matrix *matrix,
                                   lightsout_error *error) {
    LO_TRY(lo_size_matrix(matrix, board->rows, board->cols, board->line, error));
    for (size_t cell = 0; cell < board->values.length; cell++) {
        LO_TRY(lo_add_entry(matrix, cell / board->cols, cell % board->cols,
                            (int32_t)lo_vector_get(&board->values, cell), error));
    }
    return LIGHTSOUT_OK;
}

/* Takes the lines up to the next empty one. */
static lo_text take_block(lo_text *text) {
    const char *first = text->at;
    lo_skip_space(text);
    while (text->at > first && text->at[-1] == '\t') {
        text->at--; /* it may stand for an empty cell */
    }
    lo_text block = *text;
    for (lo_text line; lo_next_line(text, &line) && line.at < line.end;) {
    }
    block.end = text->at;
    lo_skip_space(text);
    return block;
}

/* A matrix of states comes in all the ways that a board does. Other entries need plain rows. */
static lightsout_status read_plain(lightsout_reader *reader, lo_matrix *matrix,
                                   lightsout_error *error) {
    lo_text block = take_block(&reader->rest);
    bool more = reader->rest.at < reader->rest.end;
    lo_text text = reader->options.each ? block : reader->whole;
    reader->ended = reader->ended || !more;
    if (has_negative(text)) {
        return more && !reader->options.each ? lo_several_puzzles(reader, reader->rest.line, error)
                                             : lo_read_number_rows(block, matrix, error);
    }
    lo_board_rules rules = {.states = lightsout_reader_states(reader), .notes = &reader->notes};
    lo_board board;
    lightsout_status status =
        lo_read_option_board(&reader->options, LO_BOARD, &text, &rules, &board, error);
    if (status == LIGHTSOUT_OK) {
        status = copy_board(&board, matrix, error);
    } else if (status == LIGHTSOUT_ERROR_INPUT && (!more || reader->options.each)) {
        lightsout_status as_numbers = lo_read_number_rows(block, matrix, NULL);
        status = as_numbers == LIGHTSOUT_ERROR_MEMORY             ? lo_out_of_memory(error)
                 : as_numbers == LIGHTSOUT_OK && matrix->cols > 1 ? LIGHTSOUT_OK
                                                                  : status;
    }
    lo_board_release(&board);
    return status;
}

static void note_large_entries(lightsout_reader *reader, const lo_matrix *matrix,
                               const lightsout_puzzle *puzzle, const lightsout_error *error) {
    bool wraps = false;
    for (size_t i = 0; i < matrix->count; i++) {
        int32_t states = (int32_t)lo_light_states(puzzle, matrix->entries[i].row);
        wraps = wraps || matrix->entries[i].value >= states || matrix->entries[i].value <= -states;
    }
    if (wraps) {
        lo_note(&reader->notes, error, N_("took the entries of a %zux%zu matrix modulo the states"),
                matrix->rows, matrix->cols);
    }
}

static lightsout_status read_matrix(lightsout_reader *reader, lo_matrix *matrix,
                                    lightsout_puzzle **puzzle, lightsout_error *error) {
    reader->ended = reader->ended || reader->format != LO_FORMAT_MATRIX;
    LO_TRY(reader->format == LO_FORMAT_MTX     ? lo_read_matrix_market(reader->whole, matrix, error)
           : reader->format == LO_FORMAT_ALIST ? lo_read_alist(reader->whole, matrix, error)
                                               : read_plain(reader, matrix, error));
    lo_dials dials = lo_given_dials(&reader->options);
    LO_TRY(lo_matrix_puzzle(matrix, &dials, puzzle, error));
    note_large_entries(reader, matrix, *puzzle, error);
    lo_vector_fill(&(*puzzle)->layers[LIGHTSOUT_START], lo_default_start(&reader->options));
    return lightsout_reader_apply(reader, *puzzle, error);
}

lightsout_status lo_next_matrix(lightsout_reader *reader, lightsout_puzzle **puzzle,
                                lightsout_error *error) {
    lo_matrix matrix = {0};
    lightsout_status status = read_matrix(reader, &matrix, puzzle, error);
    lo_matrix_release(&matrix);
    return status;
}
