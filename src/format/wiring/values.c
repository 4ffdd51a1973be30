#include "format/wiring/values.h"

#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/text/decode.h"
#include "format/text/words.h"

static const char BETWEEN_ROWS[] = "/\n";
static const char BETWEEN_VALUES[] = ",;[]() \t\r";

bool lo_is_state_for_all(lo_text body, const lo_labels *labels, bool is_target, uint64_t *state) {
    lo_text rest = body;
    lo_text word;
    bool all = lo_next_word(&rest, " ", &word) && lo_is_one_of(word, "all 모두") &&
               lo_find_label(labels, word) == SIZE_MAX;
    body = all ? lo_trim(rest) : body;
    bool is_any = lo_spells(body, "?");
    body = lo_unquote(body);
    bool is_row = lo_is_digit(lo_peek(body)) && lo_find_label(labels, body) == SIZE_MAX && !all &&
                  (!is_target || lo_length(body) > 1);
    return !is_any && !is_row && lo_find_state(labels, body, state);
}

bool lo_says_same(lo_text body) {
    lo_take(&body, "all ");
    lo_take(&body, "the ");
    return lo_is_one_of(body, "same equal");
}

typedef struct {
    const lo_labels *labels;
    const lo_board_rules *rules;
    lo_board *board; /* its values are NULL while they are being counted */
    size_t count;
} value_reader;

static lightsout_status add_value(value_reader *reader, lo_text word, lightsout_error *error) {
    lo_board *board = reader->board;
    uint64_t state = 0;
    bool any = reader->rules->is_target && lo_spells(word, "?");
    word = lo_unquote(word);
    if (!any && !lo_find_state(reader->labels, word, &state)) {
        return LO_FAIL_IN(error, word, "'%.*s' is not a state; a 'labels:' line names the states",
                          LO_SHOWN(word));
    }
    if (state >= reader->rules->states) {
        return LO_FAIL_IN(error, word,
                          "%.*s is not a state from 0 to %u; a 'states:' line gives their number",
                          LO_SHOWN(word), reader->rules->states - 1);
    }
    if (any && board->values.words) {
        if (!board->ignored.words && !lo_vector_init(&board->ignored, board->values.length, 2)) {
            return lo_out_of_memory(error);
        }
        lo_vector_set(&board->ignored, reader->count, 1);
    } else if (board->values.words) {
        lo_vector_set(&board->values, reader->count, (unsigned)state);
    }
    reader->count++;
    return LIGHTSOUT_OK;
}

/* Whether a row is one word, with a character for each light. */
static bool is_packed(const value_reader *reader, lo_text row) {
    uint64_t state = 0;
    if (lo_has_any(row, BETWEEN_VALUES) || lo_find_label(reader->labels, row) != SIZE_MAX ||
        (reader->rules->states > 10 && lo_is_number(row, &state))) {
        return false;
    }
    lo_text first = row;
    lo_take_character(&row);
    first.end = row.at;
    return lo_spells(first, "?") ||
           (lo_find_state(reader->labels, first, &state) && !lo_is_one_of(row, "n ff"));
}

static lightsout_status read_row(value_reader *reader, lo_text row, lightsout_error *error) {
    lo_text word = row;
    if (!is_packed(reader, row)) {
        while (lo_next_word(&row, BETWEEN_VALUES, &word)) {
            bool joins = lo_is_word(word, "and") && lo_find_label(reader->labels, word) == SIZE_MAX;
            LO_TRY(joins ? LIGHTSOUT_OK : add_value(reader, word, error));
        }
    }
    for (word = row; row.at < row.end; word = row) {
        lo_take_character(&row);
        word.end = row.at;
        LO_TRY(add_value(reader, word, error));
    }
    return LIGHTSOUT_OK;
}

/* Rows of unequal length count as one. */
static lightsout_status read_rows(value_reader *reader, lo_text body, size_t *rows,
                                  lightsout_error *error) {
    size_t width = 0;
    bool even = true;
    *rows = reader->count = 0;
    for (lo_text row; lo_next_word(&body, BETWEEN_ROWS, &row);) {
        LO_TRY(read_row(reader, row, error));
        width = ++*rows == 1 ? reader->count : width;
        even = even && reader->count == *rows * width;
    }
    *rows = even ? *rows : 1;
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_values(lo_text body, const lo_labels *labels, const lo_board_rules *rules,
                                lo_board *board, lightsout_error *error) {
    *board = (lo_board){0};
    if (labels->count == 0 && lo_classes_in(body) & LO_MARKS && lo_has_only_cells(body, 0)) {
        return lo_read_board_text(body, rules, board, error);
    }
    value_reader reader = {labels, rules, board, 0};
    size_t rows = 0;
    LO_TRY(read_rows(&reader, body, &rows, error));
    if (reader.count == 0) {
        return LO_FAIL_AT(error, body.line, 0, "this line needs a state for each light");
    }
    LO_TRY(lo_board_init(board, rows, reader.count / rows, rules->states, error));
    board->line = body.line;
    return read_rows(&reader, body, &rows, error);
}
