#include "format/board/pack.h"

#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"

/* A spreadsheet's empty row is a line of commas, and counts as blank. */
static bool next_line(lo_text *text, lo_text *line) {
    while (lo_next_filled_line(text, line)) {
        for (const char *at = line->at; at < line->end; at++) {
            if (lo_class(*at) != LO_SEPARATOR) {
                return true;
            }
        }
    }
    return false;
}

/* `10/` is a board of one row. */
static bool stands_alone(lo_text line) {
    return lo_is_whole_board(line) || (line.end[-1] == '/' && lo_class(*line.at) & LO_CELLS);
}

/* With no two rows adjacent, a pack is either boards of one row or double-spaced. It counts as
 * double-spaced where taller boards are expected, or wider gaps part the rows into groups. */
size_t lo_row_spacing(lo_text text, size_t rows) {
    size_t narrowest = SIZE_MAX;
    size_t previous = 0;
    lo_text line;
    for (lo_text rest = text; next_line(&rest, &line);) {
        bool is_row = !lo_is_title(line);
        if (is_row && previous && line.line - previous - 1 < narrowest) {
            narrowest = line.line - previous - 1;
        }
        if (narrowest == 0 || (is_row && stands_alone(line))) {
            return 0;
        }
        previous = is_row ? line.line : 0;
    }
    if (rows > 0 || narrowest == SIZE_MAX) {
        return rows > 1 && narrowest != SIZE_MAX ? narrowest : 0;
    }
    size_t groups = 0;
    for (lo_text board; lo_next_board(&text, narrowest, 2, &board); groups++) {
        lo_take_titles(&board);
        size_t lines = 0;
        while (next_line(&board, &line)) {
            lines++;
        }
        if (lines < 2) {
            return 0;
        }
    }
    return groups > 1 ? narrowest : 0;
}

/* Whether a block of exactly `rows` lines comes next, each with room for `cols` cells. */
static bool block_follows(lo_text rest, uint64_t rows, uint64_t cols) {
    uint64_t count = 0;
    lo_text line;
    for (size_t last = 0; next_line(&rest, &line) && (!last || line.line == last + 1); count++) {
        if (count == rows || lo_length(line) < cols) {
            return false;
        }
        last = line.line;
    }
    return count == rows;
}

/* A size belongs to the board below it, even over a blank line: a small one if it cannot be a row,
 * and a larger one, such as `10`, if the board agrees. */
static bool is_surely_size(lo_text line, lo_text rest, unsigned states) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_is_size(line, &rows, &cols)) {
        return false;
    }
    if (rows < LO_MAX_DIGIT_STATES && cols < LO_MAX_DIGIT_STATES) {
        return lo_length(line) <= 3 && (rows >= states || cols >= states);
    }
    return *line.at != '0' && rows > 1 && block_follows(rest, rows, cols);
}

bool lo_next_board(lo_text *text, size_t row_spacing, unsigned states, lo_text *board) {
    *board = *text;
    bool any = false;
    size_t last_row = 0;
    lo_text line;
    for (lo_text rest = *text; next_line(&rest, &line);) {
        if (last_row && line.line > last_row + 1 + row_spacing) {
            break;
        }
        bool title = lo_is_title(line);
        if (last_row && title && line.line > last_row + 1) {
            break;
        }
        *text = rest;
        any = any || !title || !lo_is_comment(line);
        if (last_row) {
            last_row = line.line;
        } else if (!title && !is_surely_size(line, rest, states)) {
            last_row = line.line;
            if (stands_alone(line)) {
                break;
            }
        }
    }
    board->end = text->at;
    return any;
}

unsigned lo_pack_marks(lo_text text, size_t row_spacing, const lo_board_rules *rules) {
    unsigned marks = 0;
    for (lo_text board; lo_next_board(&text, row_spacing, rules->states, &board);) {
        marks |= lo_board_marks(board, rules);
    }
    return marks;
}
