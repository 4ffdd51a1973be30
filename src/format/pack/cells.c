#include "format/pack/cells.h"

#include "base/memory.h"
#include "format/board/symbols.h"
#include "format/pack/sheet.h"

enum { MOST_DIGIT_STATES = 10 };

typedef struct {
    lo_sheet sheet;
    const lo_cell_rules *rules;
    size_t line;
    lightsout_error *error;
} cell_job;

size_t lo_count_cells(lo_node node, unsigned states) {
    lo_sheet sheet = {.wide = states > MOST_DIGIT_STATES};
    return lo_measure_sheet(node, &sheet) ? sheet.cells : 0;
}

static lightsout_status either_shape(const cell_job *job, size_t rows, size_t cols,
                                     size_t other_rows, size_t other_cols) {
    lo_describe(job->error, job->line, 0, "this flat list could be a %zux%zu or a %zux%zu board",
                rows, cols, other_rows, other_cols);
    lo_suggest_size(job->error, rows, cols);
    lo_suggest_size(job->error, other_rows, other_cols);
    return LIGHTSOUT_ERROR_INPUT;
}

/* Whether each number is above the last, as in a list of the lit places. */
static bool rises(const lo_sheet *sheet) {
    bool rising = sheet->largest > 1 && sheet->largest == sheet->out[sheet->cells - 1];
    for (size_t i = 1; rising && i < sheet->cells; i++) {
        rising = sheet->out[i] > sheet->out[i - 1];
    }
    return rising;
}

static lightsout_status guess_shape(cell_job *job) {
    lo_sheet *sheet = &job->sheet;
    size_t side = lo_square_side(sheet->cells);
    size_t cols = sheet->line_cells > 1 ? sheet->line_cells : side;
    if (cols == 0 || rises(sheet) || (side == 2 && job->rules->in_pack)) {
        lo_describe(job->error, job->line, 0,
                    "a flat list of %zu values has no size beside it, and may be no board",
                    sheet->cells);
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, job->error, "size", NULL);
    }
    if (side && cols != side) {
        return either_shape(job, side, side, sheet->cells / cols, cols);
    }
    sheet->cols = cols;
    sheet->rows = sheet->cells / cols;
    lo_note(job->rules->notes, job->error, N_("took a flat list of %zu cells as %zux%zu"),
            sheet->cells, sheet->rows, cols);
    return LIGHTSOUT_OK;
}

static lightsout_status shape_flat(cell_job *job) {
    lo_sheet *sheet = &job->sheet;
    lo_stated_size size = job->rules->size;
    if (!size.rows && !size.cols) {
        return guess_shape(job);
    }
    uint64_t rows = size.rows ? size.rows : sheet->cells / size.cols;
    uint64_t cols = size.cols ? size.cols : sheet->cells / size.rows;
    if (rows == 0 || sheet->cells % rows != 0 || sheet->cells / rows != cols) {
        return LO_FAIL_AT(job->error, job->line, 0, "%zu cells do not fill a board of %llux%llu",
                          sheet->cells, (unsigned long long)rows, (unsigned long long)cols);
    }
    sheet->rows = (size_t)rows;
    sheet->cols = (size_t)cols;
    return size.unordered ? either_shape(job, sheet->rows, sheet->cols, sheet->cols, sheet->rows)
                          : LIGHTSOUT_OK;
}

static lightsout_status check_rows(const cell_job *job) {
    const lo_sheet *sheet = &job->sheet;
    lo_stated_size size = job->rules->size;
    if (sheet->ragged_row) {
        return LO_FAIL_AT(job->error, job->line, 0,
                          "the rows differ in length: %zu in row %zu, and %zu in the first",
                          sheet->ragged_cells, sheet->ragged_row, sheet->cols);
    }
    bool fits =
        ((!size.rows || size.rows == sheet->rows) && (!size.cols || size.cols == sheet->cols)) ||
        (size.unordered && size.rows == sheet->cols && size.cols == sheet->rows);
    if (fits && (size.rows || size.cols || !job->rules->pairs)) {
        return LIGHTSOUT_OK;
    }
    if (fits) {
        lo_describe(job->error, job->line, 0,
                    "this could be a %zux2 board, or a list of coordinates", sheet->rows);
    } else {
        lo_describe(job->error, job->line, 0,
                    "the board is %zux%zu, but its size is given as %llux%llu", sheet->rows,
                    sheet->cols, (unsigned long long)(size.rows ? size.rows : sheet->rows),
                    (unsigned long long)(size.cols ? size.cols : sheet->cols));
    }
    lo_suggest_size(job->error, sheet->rows, sheet->cols);
    return LIGHTSOUT_ERROR_INPUT;
}

static uint32_t cell_of(uint32_t code) {
    code = code < 0x80 ? (uint32_t)lo_lower((char)code) : code;
    return code >= '0' && code <= '9' ? code - '0' : LO_CELL_SYMBOL + code;
}

/* With `on`, a board has that symbol and one other. */
static lightsout_status read_named_symbol(cell_job *job) {
    lo_sheet *sheet = &job->sheet;
    uint32_t lit = cell_of(job->rules->on);
    if (sheet->kind_count > 2 ||
        (sheet->kind_count == 2 && sheet->kinds[0] != lit && sheet->kinds[1] != lit)) {
        lo_describe(job->error, job->line, 0,
                    "there are too many symbols; with `on`, a board has that symbol and one other");
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, job->error, "on", NULL);
    }
    for (uint32_t *cell = sheet->out; cell < sheet->out + sheet->cells; cell++) {
        *cell = *cell >= LO_CELL_HOLE && *cell <= LO_CELL_ODD ? *cell : *cell == lit;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_symbols(cell_job *job) {
    lo_sheet *sheet = &job->sheet;
    if (sheet->spaced && sheet->kind_count == 1 && sheet->kinds[0] >= LO_CELL_SYMBOL &&
        !(job->rules->pooled & LO_MARKS & ~sheet->classes)) {
        return LO_FAIL_AT(job->error, job->line, 0,
                          "a space here may part cells or be one; write . for a cell that is off");
    }
    if (job->rules->on && (job->rules->on == '0' || sheet->odd || sheet->classes & LO_MARKS)) {
        return read_named_symbol(job);
    }
    if (!(sheet->classes & LO_MARKS) || sheet->classes & LO_DIGITS) {
        return LIGHTSOUT_OK;
    }
    unsigned lit = 0;
    LO_TRY(lo_choose_lit((sheet->classes | job->rules->pooled) & LO_MARKS, 0, job->line, &lit,
                         job->error));
    for (uint32_t *cell = sheet->out; cell < sheet->out + sheet->cells; cell++) {
        uint32_t code = *cell - LO_CELL_SYMBOL;
        unsigned found = code < 0x80 ? lo_class((char)code) & LO_MARKS : 0;
        *cell = found ? found == lit : *cell;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status bad_cell(const cell_job *job, size_t index) {
    uint32_t cell = job->sheet.out[index];
    size_t row = index / job->sheet.cols + 1;
    size_t col = index % job->sheet.cols + 1;
    if (cell < LO_CELL_HOLE) {
        lo_describe(job->error, job->line, 0,
                    "row %zu, column %zu holds %u, but the states go from 0 to %u", row, col,
                    (unsigned)cell, job->rules->states - 1);
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, job->error, "states", NULL);
    }
    lo_describe(job->error, job->line, 0, "row %zu, column %zu holds no state", row, col);
    if (cell >= LO_CELL_SYMBOL && job->sheet.kind_count <= 2) {
        lo_suggest(job->error, "on", NULL);
    }
    return LIGHTSOUT_ERROR_INPUT;
}

static lightsout_status fill_board(const cell_job *job, lo_board *board) {
    const lo_sheet *sheet = &job->sheet;
    LO_TRY(lo_board_init(board, sheet->rows, sheet->cols, job->rules->states, job->error));
    board->line = job->line;
    board->marks = sheet->classes & LO_MARKS;
    for (size_t i = 0; i < sheet->cells; i++) {
        uint32_t cell = sheet->out[i];
        bool any = job->rules->is_target && (cell == LO_CELL_ANY || cell == LO_CELL_HOLE);
        lo_vector *mask = any ? &board->ignored : cell == LO_CELL_HOLE ? &board->holes : NULL;
        if (mask && !mask->words && !lo_vector_init(mask, sheet->cells, 2)) {
            return lo_out_of_memory(job->error);
        }
        if (!mask && cell >= job->rules->states) {
            return bad_cell(job, i);
        }
        lo_vector_set(mask ? mask : &board->values, i, mask ? 1 : cell);
    }
    if (board->holes.words) {
        lo_note(job->rules->notes, job->error, N_("took null or _ as a hole"));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status convert(cell_job *job, lo_board *board) {
    LO_TRY(job->sheet.rows == 1 ? shape_flat(job) : check_rows(job));
    LO_TRY(read_symbols(job));
    return fill_board(job, board);
}

lightsout_status lo_board_of_node(lo_node node, const lo_cell_rules *rules, lo_board *board,
                                  lightsout_error *error) {
    *board = (lo_board){0};
    size_t cells = lo_count_cells(node, rules->states);
    if (cells == 0) {
        return LO_FAIL_AT(error, lo_node_line(node), 0, "no board is here");
    }
    cell_job job = {{.wide = rules->states > MOST_DIGIT_STATES}, rules, lo_node_line(node), error};
    /* A first try, as a flat list, may write more cells than the rows have: one for each item. */
    uint32_t *out =
        lo_alloc(cells + lo_node_length(lo_unwrap(node)) + lo_node_length(node), sizeof *out);
    if (!out) {
        return lo_out_of_memory(error);
    }
    job.sheet.out = out;
    lo_measure_sheet(node, &job.sheet);
    lightsout_status status = convert(&job, board);
    lo_free(out);
    return status;
}
