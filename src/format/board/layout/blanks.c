#include "format/board/layout/blanks.h"

#include "base/memory.h"
#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/text/markup.h"

#include <string.h>

typedef struct {
    size_t top, bottom, left, right; /* one past the last, for the second and the fourth */
} area;

typedef struct {
    char delimiter;
    size_t fields; /* on each line */
    bool framed;   /* bars stand at both ends, so that the edges are known */
    size_t header; /* a line, or 0 */
    bool indexed;
    size_t first_line; /* of the rows */
    size_t last_line;
    size_t rows;
    size_t cells;
    area filled; /* the least that holds every cell */
} sheet;

static size_t count_of(lo_text text, char letter) {
    size_t count = 0;
    for (; text.at < text.end; text.at++) {
        count += *text.at == letter;
    }
    return count;
}

/* Takes a field, and gives how many tokens it has, up to 2. */
static size_t take_field(const lo_block *block, const sheet *table, lo_text *line,
                         lo_token *token) {
    lo_text field = *line;
    const char *end = memchr(line->at, table->delimiter, lo_length(*line));
    field.end = end ? end : line->end;
    line->at = end ? end + 1 : line->end;
    lo_token second;
    if (!lo_next_token(block->alphabet, false, &field, token)) {
        return 0;
    }
    return lo_next_token(block->alphabet, false, &field, &second) ? 2 : 1;
}

static bool is_in_table(const sheet *table, const lo_line *line) {
    return line->kind != LO_LINE_RULE && !(line->stroke && table->framed) &&
           count_of(line->text, table->delimiter) + 1 == table->fields + 2 * table->framed;
}

/* A header has a word or a number for each column, and in Markdown, it may have nothing. */
static bool take_header(const lo_block *block, sheet *table, const lo_line *line, lo_text below) {
    lo_line next;
    bool ruled = table->framed && lo_survey_line(block->alphabet, &below, &next) &&
                 !count_of(next.text, '+') && (next.kind == LO_LINE_RULE || next.stroke);
    lo_text rest = line->text;
    lo_token token;
    if (table->framed) {
        take_field(block, table, &rest, &token);
    }
    bool corner = take_field(block, table, &rest, &token) == 0;
    bool named = line->words + corner == table->fields &&
                 (line->kind == LO_LINE_PROSE || (line->body.counts && line->body.width > 2));
    table->indexed = named && corner;
    table->header = named || (ruled && line->kind == LO_LINE_EMPTY) ? line->text.line : 0;
    return table->header != 0;
}

/* The fields of a row, after any frame and index. */
static lo_text cells_of(const lo_block *block, const sheet *table, const lo_line *line) {
    lo_text rest = line->text;
    lo_token token;
    for (int skipped = table->framed + table->indexed; skipped > 0; skipped--) {
        take_field(block, table, &rest, &token);
    }
    return rest;
}

static bool add_row(const lo_block *block, sheet *table, const lo_line *line) {
    lo_text rest = cells_of(block, table, line);
    area *filled = &table->filled;
    for (size_t col = 0; col + table->indexed < table->fields; col++) {
        lo_token token;
        size_t tokens = take_field(block, table, &rest, &token);
        if (tokens && (tokens > 1 || token.cells != 1 || token.symbols & (LO_ZERO | LO_DARK))) {
            return false;
        }
        if (tokens) {
            *filled = table->cells++ ? *filled : (area){table->rows, 0, col, 0};
            *filled = (area){filled->top, table->rows + 1, lo_min(filled->left, col),
                             lo_max(filled->right, col + 1)};
        }
    }
    table->first_line = table->rows++ ? table->first_line : line->text.line;
    table->last_line = line->text.line;
    return true;
}

/* False unless the text is one table of single cells and blanks, with only prose around it. */
static bool survey_sheet(const lo_block *block, sheet *table) {
    lo_text model = block->last.text;
    for (const char *next = ",;\t|"; *next && !table->delimiter; next++) {
        table->delimiter = (char)(count_of(model, *next) ? *next : 0);
    }
    lo_skip_space(&model);
    table->framed = table->delimiter == '|' && lo_peek(model) == '|' && count_of(model, '|') > 1;
    table->fields = count_of(block->last.text, table->delimiter) + 1 - 2 * table->framed;
    bool ended = false;
    lo_line line;
    for (lo_text rest = block->text;
         table->delimiter && lo_survey_line(block->alphabet, &rest, &line);) {
        if (!is_in_table(table, &line)) {
            bool drawn = line.kind == LO_LINE_RULE || (line.stroke && table->framed);
            ended = ended || (table->rows && !drawn);
            if (!drawn &&
                (line.kind == LO_LINE_BARE || line.body.first.delimiter || line.body.delimiter)) {
                return false;
            }
        } else if (ended ||
                   ((table->rows || table->header || !take_header(block, table, &line, rest)) &&
                    !add_row(block, table, &line))) {
            return false;
        }
    }
    return table->cells > 0;
}

static void transcribe_area(const lo_block *block, const sheet *table, area kept,
                            lo_transcript *transcript) {
    size_t row = 0;
    lo_line line;
    for (lo_text text = block->text; lo_survey_line(block->alphabet, &text, &line);) {
        if (line.text.line < table->first_line || !is_in_table(table, &line) || row++ < kept.top ||
            row > kept.bottom) {
            continue;
        }
        lo_go_to_line(transcript, line.text.line, row > kept.top + 1);
        lo_text rest = cells_of(block, table, &line);
        for (size_t col = 0; col < kept.right; col++) {
            lo_token token;
            if (take_field(block, table, &rest, &token) == 0 && col >= kept.left) {
                transcript->blank = line.text;
                *transcript->end++ = (char)LO_BLANK_BYTE;
            } else if (col >= kept.left) {
                lo_transcribe_token(transcript, block->alphabet, &token);
            }
            *transcript->end++ = ' ';
        }
    }
}

static unsigned passed_around(const lo_block *block, const sheet *table) {
    unsigned passed =
        (table->header ? LO_PASSED_HEADER : 0U) | (table->indexed ? LO_PASSED_INDEX : 0U);
    lo_line line;
    for (lo_text rest = block->text; lo_survey_line(block->alphabet, &rest, &line);) {
        if (line.kind != LO_LINE_EMPTY && !line.comment && !is_in_table(table, &line)) {
            passed |= line.kind < LO_LINE_PROSE || line.stroke ? LO_PASSED_RULES
                      : line.text.line < table->first_line     ? LO_PASSED_ABOVE
                                                               : LO_PASSED_BELOW;
        }
    }
    return passed;
}

lightsout_status lo_transcribe_sheet(lo_block *block, bool in_pack, lo_transcript *transcript,
                                     lightsout_error *error) {
    sheet table = {0};
    if (!survey_sheet(block, &table)) {
        return LIGHTSOUT_OK;
    }
    area whole = {0, table.rows, 0, table.fields - table.indexed};
    size_t rows = table.filled.bottom - table.filled.top;
    size_t cols = table.filled.right - table.filled.left;
    bool trimmed = lo_is_expected(block, rows, cols);
    bool known = lo_is_expected(block, whole.bottom, whole.right) || table.framed || table.indexed;
    bool holes = table.cells < rows * cols;
    if (table.cells == whole.bottom * whole.right ||
        (!holes && (trimmed || (!known && (in_pack || whole.bottom != whole.right))))) {
        return LIGHTSOUT_OK;
    }
    if (!known && !trimmed && (rows != whole.bottom || cols != whole.right)) {
        lo_describe(error, table.first_line, 0,
                    "the empty fields at the edges could be a margin or cells, of a %zux%zu or a "
                    "%zux%zu board",
                    rows, cols, whole.bottom, whole.right);
        return lo_two_sizes(rows, cols, whole.bottom, whole.right, error);
    }
    if (in_pack && !known && !trimmed) {
        lo_describe(error, table.first_line, 0,
                    "cells are empty here, so an empty row could be part of this board or its end");
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "size", NULL);
    }
    transcribe_area(block, &table, trimmed ? table.filled : whole, transcript);
    transcript->blank_fields = true;
    block->header = table.header;
    block->passed |= passed_around(block, &table);
    return LIGHTSOUT_OK;
}

lightsout_status lo_check_indents(const lo_block *block, lightsout_error *error) {
    const lo_line *first = &block->first;
    size_t indents[2] = {0, 0};
    bool alternate = true;
    bool same_length = true;
    bool same_tabs = true;
    lo_text uneven = {0};
    size_t row = 0;
    lo_line line;
    for (lo_text rest = block->text; block->indented && lo_next_row(block, &rest, &line); row++) {
        size_t indent = (size_t)(line.body.first.text.at - line.text.at);
        if (line.kind != LO_LINE_BARE || line.body.width != block->width ||
            lo_classes_in(line.text) & LO_STRUCTURE) {
            return LIGHTSOUT_OK;
        }
        alternate = alternate && (row < 2 || indent == indents[row % 2]);
        indents[row % 2] = row < 2 ? indent : indents[row % 2];
        same_length = same_length && lo_length(line.text) == lo_length(first->text);
        same_tabs = same_tabs && count_of(line.text, '\t') == count_of(first->text, '\t');
        if (indent != indents[0] && !uneven.at) {
            uneven = indent > indents[0] ? line.body.first.text : first->body.first.text;
        }
    }
    unsigned symbols = block->symbols & (LO_DIGITS | LO_MARKS);
    bool one_symbol = (symbols & (symbols - 1)) == 0 && !(symbols & (LO_ZERO | LO_DARK));
    bool tabs = first->body.delimiter == '\t' && uneven.at && uneven.at[-1] == '\t';
    bool shifted =
        same_length || tabs || (symbols & LO_MARKS && (!alternate || indents[0] > indents[1]));
    return uneven.at && !block->indexed && ((one_symbol && shifted) || (tabs && same_tabs))
               ? lo_empty_cell(uneven, error)
               : LIGHTSOUT_OK;
}
