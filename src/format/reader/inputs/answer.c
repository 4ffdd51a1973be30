/* An answer to check: a JSON result, or a map of presses or weights. */
#include "base/memory.h"
#include "format/json/puzzle.h"
#include "format/reader/inputs/counts.h"
#include "format/reader/reader.h"
#include "model/puzzle.h"
#include "model/result.h"

/* `rows` is 0 where the answer states no size. */
static lightsout_status check_fit(const lightsout_puzzle *puzzle, const lightsout_result *answer,
                                  size_t rows, size_t cols, lightsout_error *error) {
    bool witness = answer->outcome == LIGHTSOUT_IMPOSSIBLE;
    const lo_wide_list *wide = &answer->lists[witness ? LIGHTSOUT_WEIGHTS : LIGHTSOUT_COUNTS];
    const lo_vector *packed = witness ? &answer->witness : &answer->solution;
    size_t given = wide->values ? wide->length : packed->length;
    size_t needed = witness ? puzzle->lights : puzzle->buttons;
    bool as_list = puzzle->kind == LO_WIRED && (rows == 1 || needed != puzzle->lights);
    if (puzzle->rows && rows && !as_list && (rows != puzzle->rows || cols != puzzle->cols)) {
        return LO_FAIL_AT(error, 0, 0, "the answer is %zux%zu, but the puzzle is %zux%zu", rows,
                          cols, puzzle->rows, puzzle->cols);
    }
    bool by_search = witness && !wide->values && !packed->words;
    if (given != needed && !by_search) {
        return LO_FAIL_AT(error, 0, 0, "the answer has %zu values, and this puzzle needs %zu",
                          given, needed);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_json(const lightsout_reader *reader, lo_document *document,
                                  const lightsout_puzzle *puzzle, lightsout_result *answer) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    LO_TRY(lo_decode_json(&reader->decoder, document));
    LO_TRY(lo_json_result(document, puzzle, answer, &rows, &cols));
    return check_fit(puzzle, answer, (size_t)rows, (size_t)cols, document->error);
}

static lightsout_status read_as_board(lightsout_reader *source, lo_options options,
                                      lightsout_puzzle **board, lightsout_error *error) {
    lightsout_reader reader = {.options = options};
    lightsout_status status =
        lightsout_reader_open(&reader, source->whole.at, lo_length(source->whole), error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_reader_next(&reader, board, error);
    }
    if (status == LIGHTSOUT_OK && *reader.notes.text) {
        source->notes = reader.notes;
    }
    lightsout_reader_close(&reader);
    return status;
}

static lightsout_status read_map(lightsout_reader *reader, const lightsout_puzzle *puzzle,
                                 bool witness, lightsout_result *answer, lightsout_error *error) {
    bool is_text = reader->format != LO_FORMAT_PBM && reader->format != LO_FORMAT_SOURCE;
    lo_options options = {.dials.states = puzzle->states,
                          .format = is_text ? LO_FORMAT_TEXT : reader->format};
    lightsout_puzzle *board = NULL;
    lightsout_status status = read_as_board(reader, options, &board, error);
    if (board && board->rows == 1 && puzzle->kind != LO_WIRED && puzzle->rows > 1 &&
        puzzle->cols > 1 && board->cols == puzzle->rows * puzzle->cols) {
        /* A flat list takes the puzzle's shape. */
        board->rows = puzzle->rows;
        board->cols = puzzle->cols;
    }
    if (status == LIGHTSOUT_ERROR_INPUT && puzzle->rows) {
        /* The puzzle's size may settle what was in doubt. If not, the first error stands. */
        options.rows = puzzle->rows;
        options.cols = puzzle->cols;
        status = read_as_board(reader, options, &board, NULL);
    }
    if (!board) {
        return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(error) : status;
    }
    answer->outcome = witness ? LIGHTSOUT_IMPOSSIBLE : LIGHTSOUT_FEASIBLE;
    *(witness ? &answer->witness : &answer->solution) = board->layers[LIGHTSOUT_START];
    board->layers[LIGHTSOUT_START] = (lo_vector){0};
    status = check_fit(puzzle, answer, board->rows, board->cols, error);
    lightsout_puzzle_free(board);
    return status;
}

/* The counts of a mechanism may be negative or large, which no board can show. */
static lightsout_status read_counts(lightsout_reader *reader, const lightsout_puzzle *puzzle,
                                    bool witness, lightsout_result *answer,
                                    lightsout_error *error) {
    size_t needed = witness ? puzzle->lights : puzzle->buttons;
    uint64_t modulus = lo_common_period(puzzle);
    size_t rows = 0;
    bool wide = witness ? lo_is_mixed(puzzle) : lo_is_mechanism(puzzle);
    if (wide && lo_read_counts(reader->whole, NULL, &rows, &modulus) == needed && needed > 0) {
        int64_t *values =
            lo_result_new_list(answer, witness ? LIGHTSOUT_WEIGHTS : LIGHTSOUT_COUNTS, needed);
        if (!values) {
            return lo_out_of_memory(error);
        }
        lo_read_counts(reader->whole, values, &rows, &modulus);
        answer->outcome = witness ? LIGHTSOUT_IMPOSSIBLE : LIGHTSOUT_FEASIBLE;
        LO_TRY(check_fit(puzzle, answer, rows, rows ? needed / rows : 0, error));
    } else {
        LO_TRY(read_map(reader, puzzle, witness, answer, error));
    }
    answer->modulus = witness && wide ? modulus : 0;
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_reader_answer(lightsout_reader *reader, const lightsout_puzzle *puzzle,
                                         bool witness, lightsout_result **answer,
                                         lightsout_error *error) {
    lo_document document;
    bool json = reader->format == LO_FORMAT_JSON;
    *answer = NULL;
    if (json && !lo_take_document(&reader->rest, reader->options.each, reader->count++ == 0,
                                  &document, error)) {
        return LIGHTSOUT_OK;
    }
    if (!puzzle) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the answer has no puzzle");
    }
    lightsout_result *read = lo_alloc(1, sizeof *read);
    if (!read) {
        return lo_out_of_memory(error);
    }
    read->presses = read->cost = read->lower_bound = UINT64_MAX;
    read->wrong = SIZE_MAX;
    lightsout_status status =
        json ? lo_close_document(&document, read_json(reader, &document, puzzle, read))
             : read_counts(reader, puzzle, witness, read, error);
    *answer = status == LIGHTSOUT_OK ? read : NULL;
    lightsout_result_free(*answer ? NULL : read);
    return status;
}
