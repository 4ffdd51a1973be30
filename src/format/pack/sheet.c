#include "format/pack/sheet.h"

#include "format/board/symbols.h"
#include "format/syntax/lexer.h"
#include "format/syntax/xml.h"
#include "format/text/decode.h"

#include <string.h>

enum { FEWEST_CELLS = 4, SMALLEST_FLAT_BOARD = 9, LARGEST_STATE = 255, MOST_WRAPPERS = 3 };

static const char *const CELL_KEYS = " on lit ison islit active state value ";

size_t lo_square_side(size_t cells) {
    size_t side = 0;
    while ((side + 1) <= cells / (side + 1)) {
        side++;
    }
    return side * side == cells ? side : 0;
}

static lo_text text_of(lo_node node) {
    const char *text = lo_node_is(node, LIGHTSOUT_TOKEN_STRING) ? lo_node_text(node) : "";
    return lo_text_of(text, strlen(text));
}

bool lo_loose_number(lo_node node, uint64_t *number) {
    return lo_node_whole(node, 0, INT64_MAX, number) ||
           (lo_is_number(text_of(node), number) && *number <= INT64_MAX);
}

bool lo_loose_truth(lo_node node, bool *truth) {
    *truth =
        lo_node_is(node, LIGHTSOUT_TOKEN_TRUE) || lo_is_listed(text_of(node), " true on yes lit ");
    return *truth || lo_node_is(node, LIGHTSOUT_TOKEN_FALSE) ||
           lo_is_listed(text_of(node), " false off no unlit ");
}

/* The only value of a group, unless a key gives it a meaning of its own. */
static lo_node only_item(lo_node group) {
    lo_node item = lo_node_first(group);
    lo_node key = lo_node_is(item, LIGHTSOUT_TOKEN_KEY) ? item : NULL;
    item = key ? lo_node_value(key) : item;
    if (!item || lo_node_next(group, item)) {
        return NULL;
    }
    bool truth = false;
    uint64_t state = 0;
    bool is_cell = key && (lo_loose_truth(item, &truth) ||
                           (lo_loose_number(item, &state) && lo_length(text_of(item)) <= 1));
    const char *name = key ? lo_node_text(key) : "";
    bool plain =
        !key || lo_is_listed(lo_text_of(name, strlen(name)), is_cell ? CELL_KEYS : LO_ITEM_TAGS);
    return plain ? item : NULL;
}

lo_node lo_unwrap(lo_node node) {
    for (size_t depth = 0; depth < MOST_WRAPPERS; depth++) {
        lo_node item = only_item(node);
        if (!item) {
            break;
        }
        node = item;
    }
    return node;
}

static void add_cell(lo_sheet *sheet, uint32_t cell) {
    uint32_t code = cell - LO_CELL_SYMBOL;
    unsigned known = cell <= LARGEST_STATE ? (unsigned)(cell < 2 ? LO_ZERO << cell : LO_BIG_DIGIT)
                     : code < 0x80         ? lo_class((char)code) & LO_MARKS
                                           : 0;
    bool blank = cell == LO_CELL_HOLE || cell == LO_CELL_ANY;
    sheet->classes |= known;
    sheet->odd += !known && !blank;
    sheet->largest = cell <= LARGEST_STATE && cell > sheet->largest ? cell : sheet->largest;
    bool seen = blank;
    for (size_t i = 0; i < sheet->kind_count; i++) {
        seen = seen || sheet->kinds[i] == cell;
    }
    if (!seen && sheet->kind_count < sizeof sheet->kinds / sizeof *sheet->kinds) {
        sheet->kinds[sheet->kind_count++] = cell;
    }
    if (sheet->out) {
        sheet->out[sheet->cells] = cell;
    }
    sheet->cells++;
}

static void end_row(lo_sheet *sheet) {
    size_t cells = sheet->cells - sheet->row_start;
    sheet->row_start = sheet->cells;
    sheet->cols = sheet->rows++ ? sheet->cols : cells;
    sheet->square_rows += cells >= SMALLEST_FLAT_BOARD && lo_square_side(cells);
    if (cells != sheet->cols && !sheet->ragged_row) {
        sheet->ragged_row = sheet->rows;
        sheet->ragged_cells = cells;
    }
}

static uint32_t take_cell(lo_text *text, bool wide) {
    uint64_t state = 0;
    if (wide && lo_is_digit(*text->at)) {
        lo_text digits = *text;
        while (lo_is_digit(lo_peek(*text))) {
            text->at++;
        }
        lo_take_number(&digits, &state);
        return state <= LARGEST_STATE ? (uint32_t)state : LO_CELL_ODD;
    }
    uint32_t code = lo_take_character(text);
    if (code == '_' || code == '?') {
        return code == '_' ? LO_CELL_HOLE : LO_CELL_ANY;
    }
    code = code < 0x80 ? (uint32_t)lo_lower((char)code) : code;
    return code >= '0' && code <= '9' ? code - '0' : LO_CELL_SYMBOL + code;
}

static bool parts_rows(char letter) {
    return letter == '\n' || letter == '/' || letter == '|' || letter == ';' || letter == ']';
}

static bool parts_cells(char letter) {
    return lo_is_blank(letter) || letter == ',' || letter == '[';
}

static lo_text trimmed(lo_text text) {
    while (text.at < text.end && (parts_rows(*text.at) || parts_cells(*text.at))) {
        text.at++;
    }
    while (text.at < text.end && (parts_rows(text.end[-1]) || parts_cells(text.end[-1]))) {
        text.end--;
    }
    return text;
}

/* A gap ends a row where it has a row's end. So does any gap after a run of cells, as in
 * "010 110", which makes "0 10" ragged. An empty row or field is an odd cell. */
static void add_string(lo_sheet *sheet, lo_text text) {
    size_t run = 0;
    for (text = trimmed(text); text.at < text.end;) {
        size_t commas = 0;
        size_t bars = 0;
        size_t lines = 0;
        const char *gap = text.at;
        for (; parts_rows(*text.at) || parts_cells(*text.at); text.at++) {
            commas += *text.at == ',';
            lines += *text.at == '\n';
            bars += *text.at != '\n' && parts_rows(*text.at);
        }
        if (commas > 1 || lines > 1 || bars > 1 + lines) {
            add_cell(sheet, LO_CELL_ODD);
        }
        if (gap < text.at && (bars + lines > 0 || run > 1)) {
            end_row(sheet);
        }
        sheet->spaced = sheet->spaced || (*gap == ' ' && bars + lines == 0);
        run = gap < text.at ? 1 : run + 1;
        add_cell(sheet, take_cell(&text, sheet->wide));
    }
}

/* Whether a node is one cell. A string of several is a row. */
static bool as_cell(lo_node node, bool wide, uint32_t *cell) {
    uint64_t state = 0;
    bool truth = false;
    if (lo_node_whole(node, 0, LARGEST_STATE, &state) || lo_loose_truth(node, &truth)) {
        *cell = (uint32_t)state + truth;
        return true;
    }
    lo_text text = text_of(node);
    *cell = text.at < text.end                       ? take_cell(&text, wide)
            : lo_node_is(node, LIGHTSOUT_TOKEN_NULL) ? LO_CELL_HOLE
                                                     : LO_CELL_ODD;
    return text.at == text.end && !lo_node_is_group(node);
}

/* Adds a list of cells, with the rows that its marks make. The last row is left open. */
static bool add_cells(lo_sheet *sheet, lo_node list) {
    size_t line_start = sheet->cells;
    bool even = true;
    for (lo_node item = lo_node_first(list); item; item = lo_node_next(list, item)) {
        uint32_t cell = 0;
        if (lo_node_is_mark(item, LO_LINE_END)) {
            even = even && (!sheet->line_cells || sheet->line_cells == sheet->cells - line_start);
            sheet->line_cells = sheet->cells - line_start;
            line_start = sheet->cells;
        } else if (lo_node_is_mark(item, LO_ROW_END)) {
            if (sheet->cells > sheet->row_start && lo_node_next(list, item)) {
                end_row(sheet);
            }
        } else if (as_cell(lo_node_is(item, LIGHTSOUT_TOKEN_OBJECT) ? lo_unwrap(item) : item,
                           sheet->wide, &cell)) {
            add_cell(sheet, cell);
        } else {
            return false;
        }
    }
    even = even && sheet->line_cells == sheet->cells - line_start;
    sheet->line_cells = even ? sheet->line_cells : 0;
    return true;
}

static bool add_flat(lo_sheet *sheet, lo_node node) {
    bool is_string = lo_node_is(node, LIGHTSOUT_TOKEN_STRING);
    if (is_string) {
        add_string(sheet, text_of(node));
    } else if (!lo_node_is(node, LIGHTSOUT_TOKEN_LIST) || !add_cells(sheet, node)) {
        return false;
    }
    end_row(sheet);
    return true;
}

/* A number or a name among the rows is a row with one odd cell, so that it is not dropped. */
static bool add_rows(lo_sheet *sheet, lo_node list) {
    size_t strays = 0;
    for (lo_node item = lo_node_first(list); item; item = lo_node_next(list, item)) {
        size_t rows = sheet->rows;
        if (lo_node_is_mark(item, LO_LINE_END) || lo_node_is_mark(item, LO_ROW_END)) {
            continue;
        }
        if (!lo_node_is_group(item) && !lo_node_text(item)) {
            add_cell(sheet, LO_CELL_ODD);
            end_row(sheet);
            strays++;
        } else if (!add_flat(sheet, lo_unwrap(item)) || sheet->rows > rows + 1) {
            uint32_t cell = 0;
            if (sheet->rows > rows || !as_cell(lo_unwrap(item), sheet->wide, &cell)) {
                return false;
            }
            add_cell(sheet, cell);
            end_row(sheet);
        }
    }
    sheet->line_cells = 0;
    sheet->listed = true;
    return sheet->rows > 1 && 2 * strays < sheet->rows;
}

bool lo_measure_sheet(lo_node node, lo_sheet *sheet) {
    lo_sheet empty = *sheet;
    node = lo_node_is(node, LIGHTSOUT_TOKEN_OBJECT) &&
                   lo_node_is(lo_node_first(node), LIGHTSOUT_TOKEN_KEY)
               ? lo_unwrap(node)
               : node;
    if (add_flat(sheet, node)) {
        return true;
    }
    *sheet = empty;
    return lo_node_is(node, LIGHTSOUT_TOKEN_LIST) && add_rows(sheet, node);
}

bool lo_looks_like_board(const lo_sheet *sheet) {
    bool one_pair = sheet->kind_count == 2 && sheet->rows > 1 && sheet->kinds[0] != LO_CELL_ODD &&
                    sheet->kinds[1] != LO_CELL_ODD;
    return sheet->cells >= FEWEST_CELLS && (one_pair || sheet->odd * 4 <= sheet->cells);
}
