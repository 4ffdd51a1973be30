#include "format/board/plain.h"

#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/text/decode.h"

enum { LONGEST_SIZE_LINE = 4096 };

typedef struct {
    lo_scanner scanner; /* at the first row */
    size_t rows;
    size_t cols;
    unsigned symbols;
    size_t line;
    size_t last_line;
} board_shape;

typedef struct {
    size_t second; /* the line where a second block may start, or 0 */
    bool packed;   /* some rows have no blank line between them */
    bool listed;   /* some list has held rows */
    size_t last_line;
    size_t last_list;
} block_finder;

static lightsout_status several_boards(size_t line, lightsout_error *error) {
    lo_describe(
        error, line, 0,
        "another block of rows starts here, which may be another board or more of this one");
    lo_suggest(error, "each", "1");
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "size", NULL);
}

static lightsout_status ragged(lo_scanner scanner, const lo_row *first, const lo_row *row,
                               size_t rows, lightsout_error *error) {
    /* Where the second and third rows agree, the first is the odd one. */
    lo_row third;
    if (rows == 1 && lo_scan_row(&scanner, &third, NULL) == LIGHTSOUT_OK &&
        third.cells == row->cells) {
        const lo_row *second = row;
        row = first;
        first = second;
    }
    if (row->text.line == first->text.line) {
        return LO_FAIL_IN(error, row->text,
                          "the rows differ in length: %zu here, and %zu elsewhere", row->cells,
                          first->cells);
    }
    return LO_FAIL_AT(error, row->text.line, 0,
                      "the rows differ in length: %zu here, and %zu on line %zu", row->cells,
                      first->cells, first->text.line);
}

static lightsout_status stray_symbol(lo_text row, unsigned symbols, unsigned on,
                                     lightsout_error *error) {
    while (row.at + 1 < row.end && lo_symbols_fit(symbols |= lo_class(*row.at), on)) {
        lo_advance(&row);
    }
    if (on) {
        return lo_remedy(
            LO_FAIL_IN(
                error, row,
                "there are too many symbols; with `on`, a board has that symbol and one other"),
            error, "on", NULL);
    }
    char shown[LO_CHARACTER_SIZE];
    return LO_FAIL_IN(error, row,
                      "the symbol '%s' does not go with those before it; use digits, or one pair "
                      "of symbols",
                      lo_show_character(row, shown));
}

/* Starts a scanner. `second_board` gets the line after one that holds a whole board, or 0. */
static lo_scanner start_scanner(lo_text text, unsigned states, size_t *second_board) {
    lo_scanner scanner = {.text = text, .states = states};
    lo_text first;
    lo_text second;
    *second_board = 0;
    if (lo_next_filled_line(&text, &first) && lo_next_filled_line(&text, &second)) {
        *second_board = lo_is_whole_board(first) ? second.line : 0;
        scanner.semicolons_part_cells = !*second_board && *first.at == '[' && first.end[-1] == ']';
    }
    return scanner;
}

/* Blank lines separate blocks, unless there is one between every two rows. So does the end of a
 * list of rows. */
static void note_gap(block_finder *blocks, const lo_row *row) {
    bool in_same_list = row->list && row->list == blocks->last_list;
    if (blocks->last_line && !in_same_list) {
        bool listed = blocks->listed || row->inner;
        bool apart = listed || row->rank > blocks->last_line + 1;
        blocks->second = apart && !blocks->second ? row->text.line : blocks->second;
        blocks->packed = blocks->packed || !apart || listed;
    }
    blocks->listed = blocks->listed || in_same_list || row->inner;
    blocks->last_line = row->rank;
    blocks->last_list = row->list;
}

static lightsout_status measure(lo_text text, const lo_board_rules *rules, board_shape *shape,
                                lightsout_error *error) {
    block_finder blocks = {0};
    lo_scanner scanner = start_scanner(text, rules->states, &blocks.second);
    *shape = (board_shape){.scanner = scanner};
    blocks.packed = blocks.second != 0;
    lo_row first;
    LO_TRY(lo_scan_row(&scanner, &first, error));
    for (lo_row row = first; row.cells > 0; shape->rows++) {
        note_gap(&blocks, &row);
        if (row.cells != first.cells) {
            return blocks.packed && blocks.second
                       ? several_boards(blocks.second, error)
                       : ragged(scanner, &first, &row, shape->rows, error);
        }
        if (row.indent != first.indent) {
            return lo_empty_cell(row.indent > first.indent ? row.text : first.text, error);
        }
        if (row.symbols & ~shape->symbols &&
            !lo_symbols_fit(shape->symbols | row.symbols, rules->on)) {
            return stray_symbol(row.text, shape->symbols, rules->on, error);
        }
        shape->symbols |= row.symbols;
        shape->last_line = row.text.line;
        LO_TRY(lo_scan_row(&scanner, &row, error));
    }
    shape->cols = first.cells;
    shape->line = first.text.line;
    bool expected = shape->rows == rules->rows && shape->cols == rules->cols;
    return blocks.packed && blocks.second && !expected ? several_boards(blocks.second, error)
                                                       : LIGHTSOUT_OK;
}

/* The first row of `text`, with no cells where it cannot be read. */
static lo_row first_row(lo_text text, unsigned states) {
    lo_scanner scanner = {.text = text, .states = states};
    lo_row row;
    return lo_scan_row(&scanner, &row, NULL) == LIGHTSOUT_OK ? row : (lo_row){0};
}

/* Whether every cell of a line of numbers is a state. */
static bool holds_states(lo_text line, unsigned states) {
    while (line.at < line.end) {
        uint64_t value = lo_is_digit(*line.at) ? (uint64_t)(*line.at - '0') : 0;
        if (states <= LO_MAX_DIGIT_STATES || !lo_take_number(&line, &value)) {
            line.at++;
        }
        if (value >= states) {
            return false;
        }
    }
    return true;
}

static lightsout_status measure_below_size(lo_text text, const lo_board_rules *rules,
                                           board_shape *shape, lightsout_error *error) {
    lo_text rest = text;
    lo_text line;
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_next_filled_line(&rest, &line) || lo_length(line) > LONGEST_SIZE_LINE ||
        *line.at == '0' || !lo_is_size(line, &rows, &cols)) {
        return measure(text, rules, shape, error);
    }
    lo_row own = first_row(line, rules->states);
    lo_row below = first_row(rest, rules->states);
    lo_text after = rest;
    lo_skip_space(&after);
    bool is_row = holds_states(line, rules->states) && !(own.symbols & LO_CROSS);
    /* `2 3` over rows such as `10` is a wrong size, not a row with wrong states. */
    bool spaced_alone = lo_length(own.text) > own.cells && lo_length(below.text) == below.cells;
    bool fits = own.cells == below.cells && !(own.symbols & LO_CROSS) && (is_row || !spaced_alone);
    if (after.at == after.end || ((fits || is_row) && below.cells && cols != below.cells)) {
        return measure(text, rules, shape, error);
    }
    LO_TRY(measure(rest, rules, shape, error));
    if (rows != shape->rows || cols != shape->cols) {
        if (fits || shape->rows == 0) {
            return measure(text, rules, shape, error);
        }
        return LO_FAIL_AT(error, line.line, 0,
                          "this line is neither a row of length %zu nor the size of the %zux%zu "
                          "board below it",
                          shape->cols, shape->rows, shape->cols);
    }
    if (!fits || !is_row || rules->rows == rows ||
        !lo_symbols_fit(own.symbols | shape->symbols, rules->on)) {
        return LIGHTSOUT_OK;
    }
    if (rules->rows) {
        return measure(text, rules, shape, error);
    }
    lo_describe(error, line.line, 0,
                "this line could be the size or the first row, of a %zux%zu or a %zux%zu board",
                shape->rows, shape->cols, shape->rows + 1, shape->cols);
    lo_suggest_size(error, shape->rows, shape->cols);
    lo_suggest_size(error, shape->rows + 1, shape->cols);
    return LIGHTSOUT_ERROR_INPUT;
}

static lightsout_status choose_lit(const board_shape *shape, const lo_board_rules *rules,
                                   unsigned *lit, lightsout_error *error) {
    unsigned symbols = shape->symbols | (shape->symbols & LO_MARKS ? rules->pooled : 0);
    if (rules->hinted && lo_choose_lit(symbols, rules->on, 0, lit, NULL) != LIGHTSOUT_OK &&
        lo_choose_lit(symbols | rules->hinted, rules->on, 0, lit, NULL) == LIGHTSOUT_OK) {
        return LIGHTSOUT_OK;
    }
    return lo_choose_lit(symbols, rules->on, shape->line, lit, error);
}

lightsout_status lo_read_plain_board(lo_text text, const lo_board_rules *rules, lo_board *board,
                                     lightsout_error *error) {
    *board = (lo_board){0};
    board_shape shape;
    lo_cell_sink sink = {.board = board, .is_target = rules->is_target};
    LO_TRY(measure_below_size(text, rules, &shape, error));
    if (shape.rows == 0) {
        return LO_FAIL_AT(error, 0, 0, "there is no board: the input is empty");
    }
    board->marks = shape.symbols & LO_MARKS;
    LO_TRY(choose_lit(&shape, rules, &sink.lit, error));
    LO_TRY(lo_board_init(board, shape.rows, shape.cols, rules->states, error));
    board->marks = shape.symbols & LO_MARKS;
    board->line = shape.line;
    board->last_line = shape.last_line;
    size_t cells = board->values.length;
    if ((shape.symbols & LO_HOLE && !lo_vector_init(&board->holes, cells, 2)) ||
        (shape.symbols & LO_ANY && !lo_vector_init(&board->ignored, cells, 2))) {
        return lo_out_of_memory(error);
    }
    shape.scanner.sink = &sink;
    for (size_t done = 0; done < shape.rows; done++) {
        lo_row row;
        LO_TRY(lo_scan_row(&shape.scanner, &row, error));
    }
    return LIGHTSOUT_OK;
}
