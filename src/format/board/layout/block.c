#include "format/board/layout/block.h"

#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"

#include <string.h>

enum { FEWEST_SURE_CELLS = 9 };

/* Lines of one width, one after another. */
typedef struct {
    size_t width;
    size_t lines;
    size_t weight;
    unsigned symbols;
    bool fields;
    bool spelled;
    bool doubtful; /* the last of them may be a header or a title */
} candidate;

/* Whether the words before the cells end as an introduction does. */
static bool is_introduced(const lo_line *line) {
    return lo_is_filled(line->lead) && line->lead.end[-1] && strchr(":=?!.>-)", line->lead.end[-1]);
}

bool lo_is_named_board(const lo_line *line) {
    const lo_stretch *body = &line->body;
    if (line->kind != LO_LINE_DRESSED || line->comment) {
        return false;
    }
    bool many = body->cells >= FEWEST_SURE_CELLS;
    bool whole = body->listed ? lo_is_whole_board(body->text) : body->runs && body->tokens > 1;
    bool torn = line->rival && memchr(line->text.at, '/', lo_length(line->text)) &&
                (line->unnamed || memchr(line->text.at, ':', lo_length(line->text))) &&
                !body->invalid && body->symbols & ~(unsigned)(LO_DOT | LO_DASH);
    if (line->unnamed && line->unnamed <= body->text.at && !line->stroke) {
        return torn || (whole && body->cells >= 4) || many ||
               (is_introduced(line) && !body->invalid && body->cells > 2);
    }
    return torn ||
           (whole && body->cells >= 4 && (is_introduced(line) || many) && body->invalid <= many &&
            (body->listed || body->first.cells * body->tokens == body->cells));
}

bool lo_leads_rows(const lo_line *line, const lo_line *row) {
    const lo_stretch *body = &line->body;
    return !body->listed && !(body->runs && body->tokens > 1) && row->kind == LO_LINE_BARE &&
           row->body.cells == body->cells;
}

/* The first field may be an index. */
static bool has_states(const lo_line *line) {
    const lo_stretch *body = &line->body;
    return body->invalid == (body->tokens > 2 && !body->runs ? body->first.invalid : 0);
}

static bool may_be_row(const lo_line *line) {
    return line->kind == LO_LINE_BARE || (line->kind == LO_LINE_DRESSED && !line->comment &&
                                          has_states(line) && !(line->stroke && line->unnamed));
}

lo_block lo_find_block(lo_text text, const lo_alphabet *alphabet, const lo_board_rules *rules) {
    candidate best = {0};
    candidate current = {0};
    lo_line line;
    for (lo_text rest = text; lo_survey_line(alphabet, &rest, &line);) {
        const lo_stretch *body = &line.body;
        bool bare = line.kind == LO_LINE_BARE;
        if (!may_be_row(&line) || !body->cells ||
            (!bare && body->symbols & alphabet->rulers && line.stroke)) {
            continue;
        }
        if (body->width != current.width) {
            current = (candidate){.width = body->width};
        }
        /* Cells among words count for little until the next line agrees with them. */
        bool sure = bare ? !line.stroke : current.lines > 0 || lo_is_named_board(&line);
        current.weight += sure ? 4 * body->cells : bare ? 3 : 1 + (body->cells > 2);
        current.lines++;
        /* The digits of a header or a title say nothing of the cells below it. */
        current.symbols = current.lines == 2 && current.doubtful &&
                                  !lo_symbols_fit(current.symbols | body->symbols, rules->on)
                              ? 0
                              : current.symbols;
        current.doubtful = body->counts || !bare;
        if (bare || !current.symbols ||
            lo_symbols_fit(current.symbols | body->symbols, rules->on)) {
            current.symbols |= body->symbols;
        }
        current.fields = body->tokens > 1 && !body->runs;
        current.spelled = body->first.spelled;
        best = current.weight >= best.weight ? current : best;
    }
    lo_block block = {.text = text,
                      .alphabet = alphabet,
                      .rules = rules,
                      .width = best.width,
                      .symbols = best.symbols,
                      .fields = best.fields,
                      .spelled = best.spelled,
                      .to = SIZE_MAX};
    lo_count_rows(&block);
    return block;
}

bool lo_is_long_stroke(const lo_line *line, size_t width) {
    return line->kind == LO_LINE_BARE && line->stroke && width > 0 && line->body.width > width + 1;
}

bool lo_is_row(const lo_block *block, const lo_line *line) {
    if (line->text.line < block->from || line->text.line > block->to) {
        return false;
    }
    if (line->kind == LO_LINE_BARE) {
        return !lo_is_long_stroke(line, block->width);
    }
    unsigned symbols = line->body.symbols;
    return lo_is_named_board(line) ||
           (may_be_row(line) && line->body.width == block->width &&
            (!(symbols & ~block->symbols) ||
             lo_symbols_fit(symbols | block->symbols, block->rules->on)));
}

static bool is_size_line(const lo_block *block, const lo_line *line) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    return line->kind == LO_LINE_BARE &&
           (line->body.width != block->width || line->body.symbols & LO_CROSS) &&
           *line->body.first.text.at != '0' && lo_is_size(line->text, &rows, &cols) &&
           !(line->body.counts && line->body.width + 1 == block->width && cols != block->width);
}

bool lo_next_row(const lo_block *block, lo_text *rest, lo_line *line) {
    while (lo_survey_line(block->alphabet, rest, line)) {
        if (line->text.line >= block->first.text.line && line->body.cells &&
            lo_is_row(block, line)) {
            return true;
        }
    }
    return false;
}

void lo_count_rows(lo_block *block) {
    block->rows = 0;
    block->packed = block->dressed = block->indented = false;
    block->above = block->first = block->last = (lo_line){0};
    bool sized = false;
    lo_line line;
    for (lo_text rest = block->text; lo_survey_line(block->alphabet, &rest, &line);) {
        bool row = line.body.cells && lo_is_row(block, &line);
        if (row && !block->rows && !sized && is_size_line(block, &line)) {
            sized = true;
        } else if (row) {
            block->packed |= block->rows && line.text.line == block->last.text.line + 1;
            block->dressed |= line.kind != LO_LINE_BARE;
            block->indented |= line.body.first.text.at != line.text.at;
            block->first = block->rows++ ? block->first : line;
            block->last = line;
        } else if (!block->rows && line.kind >= LO_LINE_PROSE) {
            block->above = line;
        }
    }
}

bool lo_is_expected(const lo_block *block, size_t rows, size_t cols) {
    return block->rules->rows == rows && block->rules->cols == cols;
}

lightsout_status lo_two_sizes(size_t rows, size_t cols, size_t other_rows, size_t other_cols,
                              lightsout_error *error) {
    lo_suggest_size(error, rows, cols);
    lo_suggest_size(error, other_rows, other_cols);
    return LIGHTSOUT_ERROR_INPUT;
}

typedef enum { SURELY_ROW, SURELY_TEXT, LIKELY_ROW, EITHER } verdict;

/* Marks under a title may underline it. */
static verdict judge_stroke(const lo_block *block) {
    const lo_line *line = &block->first;
    lo_text title = block->above.text;
    if (!title.at || (!lo_has_word(title, 0) && !line->body.delimiter) ||
        title.line + 1 != line->text.line || block->above.comment ||
        !(line->body.symbols & (LO_DASH | LO_HOLE | LO_STAR))) {
        return SURELY_ROW;
    }
    if (line->body.delimiter == '|' && memchr(title.at, '|', lo_length(title))) {
        return line->body.first.delimiter ? SURELY_TEXT : EITHER;
    }
    bool as_long = lo_column(lo_from(title, title.end)) == line->body.cells + 1;
    if (line->body.width != block->width) {
        return as_long || (line->body.cells > 2 && line->body.width + 1 < block->width)
                   ? SURELY_TEXT
                   : SURELY_ROW;
    }
    return line->body.tokens > 1 || line->body.symbols != LO_DASH ? SURELY_ROW
           : as_long                                              ? EITHER
                                                                  : LIKELY_ROW;
}

/* Words beside the cells of one line alone may be a sentence that has a number in it. */
static verdict judge_dressed(const lo_block *block, const lo_line *line, const lo_line *neighbour) {
    const lo_stretch *body = &line->body;
    bool led = lo_is_filled(line->lead);
    bool alike = neighbour->kind == LO_LINE_DRESSED && lo_is_filled(neighbour->lead) == led &&
                 neighbour->body.width == body->width;
    bool number = body->tokens == 1 && body->first.is_number && *body->first.text.at != '0';
    if (line->kind == LO_LINE_DRESSED && number && body->cells == 2 && !alike && block->rows > 2 &&
        lo_has_word(led ? line->lead : line->tail, 0) &&
        (led ? line->lead.end[-1] != '?'
             : lo_is_ascii_letter(*line->tail.at) && block->rows == 3)) {
        return SURELY_TEXT;
    }
    bool mid_sentence = line->kind == LO_LINE_DRESSED && !alike && lo_has_word(line->lead, 0) &&
                        lo_is_ascii_letter(lo_peek(line->tail)) && !number;
    if (mid_sentence && !lo_is_named_board(line) && !body->listed) {
        return EITHER;
    }
    if (line->kind != LO_LINE_DRESSED || lo_is_named_board(line) || body->listed ||
        lo_class(*body->text.at) == LO_STRUCTURE ||
        (led && !lo_has_word(line->lead, 0) && !line->stroke) ||
        (alike && (block->rows > 2 || !led || is_introduced(line) == is_introduced(neighbour)))) {
        return SURELY_ROW;
    }
    bool marked = led ? is_introduced(line) : !lo_is_ascii_letter(lo_peek(line->tail));
    size_t gap = line->text.line > neighbour->text.line ? line->text.line - neighbour->text.line
                                                        : neighbour->text.line - line->text.line;
    if ((number || line->stroke) && gap > 1 && (block->packed || neighbour->body.listed) &&
        !(led && marked)) {
        return SURELY_TEXT;
    }
    if (line->stroke || (number && !marked) || (led && line == &block->last)) {
        return EITHER;
    }
    return led && !body->delimiter ? LIKELY_ROW : SURELY_ROW;
}

static void drop_edge(lo_block *block, bool top) {
    if (top) {
        block->from = block->first.text.line + 1;
    } else {
        block->to = block->last.text.line - 1;
    }
    lo_count_rows(block);
}

/* The rows next to the first and the last. */
static void find_neighbours(const lo_block *block, lo_line *second, lo_line *last_but_one) {
    lo_line line;
    size_t row = 0;
    for (lo_text rest = block->text; lo_next_row(block, &rest, &line); row++) {
        *second = row == 1 ? line : *second;
        *last_but_one = row + 2 == block->rows ? line : *last_but_one;
    }
}

lightsout_status lo_settle_edges(lo_block *block, lightsout_error *error) {
    verdict top = SURELY_ROW;
    verdict bottom = SURELY_ROW;
    if (block->rows > 1 &&
        (block->first.kind != LO_LINE_BARE || block->last.kind != LO_LINE_BARE)) {
        lo_line second = {0};
        lo_line last_but_one = {0};
        find_neighbours(block, &second, &last_but_one);
        top = judge_dressed(block, &block->first, &second);
        bottom = judge_dressed(block, &block->last, &last_but_one);
    }
    if (block->rows > 1 && block->first.kind == LO_LINE_BARE && block->first.stroke) {
        top = judge_stroke(block);
    }
    size_t cols = block->width;
    size_t rows = block->rows - (top == SURELY_TEXT) - (bottom == SURELY_TEXT);
    bool settled = lo_is_expected(block, rows, cols) || (rows == cols && !block->rules->rows);
    if (!settled && lo_is_expected(block, rows - 1, cols)) {
        *(top == EITHER || (top == LIKELY_ROW && bottom != EITHER) ? &top : &bottom) =
            top >= LIKELY_ROW || bottom >= LIKELY_ROW ? SURELY_TEXT : bottom;
    } else if (!settled &&
               (top == EITHER || bottom == EITHER || (top == LIKELY_ROW && rows == cols + 1))) {
        lo_describe(error, bottom == EITHER ? block->last.text.line : block->first.text.line, 0,
                    "this line could be text or a row, of a %zux%zu or a %zux%zu board", rows - 1,
                    cols, rows, cols);
        return lo_two_sizes(rows - 1, cols, rows, cols, error);
    }
    if (top == SURELY_TEXT) {
        drop_edge(block, true);
    }
    if (bottom == SURELY_TEXT && block->rows > 1) {
        drop_edge(block, false);
    }
    return LIGHTSOUT_OK;
}
