#include "format/board/layout/table.h"

#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/text/decode.h"

#include <string.h>

/* Numbers that may go up or down by one. */
typedef struct {
    size_t count;
    size_t invalid; /* as states */
    uint64_t first;
    uint64_t last;
    size_t slip; /* the line of the first that is out of step, or 0 */
} numbering;

static void add_number(numbering *numbers, uint64_t number, size_t line) {
    bool up = number == numbers->last + 1 && numbers->last >= numbers->first;
    bool down = number + 1 == numbers->last && numbers->last <= numbers->first;
    if (numbers->count++ == 0) {
        numbers->first = number;
    } else if (!up && !down && !numbers->slip) {
        numbers->slip = line;
    }
    numbers->last = number;
}

/* The first fields of the rows below line `after`. It has no count unless they are in step. */
static numbering first_column(const lo_block *block, size_t after) {
    numbering numbers = {0};
    lo_line line;
    for (lo_text rest = block->text; block->fields && lo_next_row(block, &rest, &line);) {
        const lo_token *field = &line.body.first;
        if (line.text.line > after) {
            add_number(&numbers, field->number, line.text.line);
            numbers.invalid += field->number >= block->rules->states || field->cells > 1;
            if (!field->is_number || numbers.slip || line.body.listed) {
                return (numbering){0};
            }
        }
    }
    return numbers.count > 1 ? numbers : (numbering){0};
}

/* Whether a line is a name for each of so many columns: words that differ, and are no cells. */
static bool names_columns(const lo_block *block, const lo_line *line, size_t cols) {
    if (line->kind < LO_LINE_PROSE || line->broken || cols < 2) {
        return false;
    }
    if (line->body.counts && line->body.width == cols) {
        return cols > 2 || line->kind == LO_LINE_BARE || line->body.invalid;
    }
    lo_token previous = {0};
    size_t cells = 0;
    bool worded = false; /* without delimiters, that makes it a title */
    bool delimited = false;
    lo_text rest = line->text;
    for (lo_token token; lo_next_token(block->alphabet, false, &rest, &token); previous = token) {
        size_t length = lo_length(token.text);
        cells += token.cells && !(token.symbols & (LO_CROSS | LO_CIRCLE) && cols > 8);
        bool is_word = lo_has_word(token.text, 0) && !lo_is_digit(token.text.end[-1]);
        worded = worded || is_word;
        delimited = delimited || token.delimiter;
        if (previous.text.at && length == lo_length(previous.text) &&
            memcmp(token.text.at, previous.text.at, length) == 0) {
            return false;
        }
    }
    return line->words == cols && cells == 0 && (!worded || (delimited && block->fields));
}

/* Whether the first row, which counts up, is a header. */
static lightsout_status judge_header(lo_block *block, bool *header, lightsout_error *error) {
    const lo_stretch *top = &block->first.body;
    size_t rows = block->rows - 1;
    size_t cols = block->width;
    numbering index = first_column(block, block->first.text.line);
    if (top->width + 1 == cols) {
        *header = index.count > 2 || top->width > 2 || index.invalid ||
                  lo_is_expected(block, rows, cols - 1);
        *header = *header && index.count;
        return LIGHTSOUT_OK;
    }
    bool numbered = lo_is_filled(block->last.lead) && !lo_is_filled(block->first.lead) &&
                    !lo_has_word(block->last.lead, 0);
    size_t invalid = top->invalid;
    if (top->width != cols || lo_is_expected(block, block->rows, cols)) {
        return LIGHTSOUT_OK;
    }
    bool square = rows == cols || (index.count && rows + 1 == cols && index.invalid);
    *header = numbered ||
              !lo_symbols_fit(top->symbols | block->last.body.symbols, block->rules->on) ||
              invalid > 1 || (invalid && square && cols > 2) || lo_is_expected(block, rows, cols) ||
              (index.count && lo_is_expected(block, rows, cols - 1));
    if (*header || invalid || cols < 3) {
        return LIGHTSOUT_OK;
    }
    if (rows == cols && top->delimiter) {
        lo_describe(error, block->first.text.line, 0,
                    "this line could be a header or a row, of a %zux%zu or a %zux%zu board", rows,
                    cols, rows + 1, cols);
        return lo_two_sizes(rows, cols, rows + 1, cols, error);
    }
    block->counting = block->fields && (rows == cols || cols > 3);
    return LIGHTSOUT_OK;
}

static lightsout_status judge_index(lo_block *block, lightsout_error *error) {
    size_t rows = block->rows;
    size_t cols = block->width - 1;
    numbering index = first_column(block, 0);
    if (!index.count || lo_is_expected(block, rows, cols + 1)) {
        return LIGHTSOUT_OK;
    }
    const lo_line *above = &block->above;
    bool corner = names_columns(block, above, cols) &&
                  (rows > 2 || above->body.counts || index.invalid ||
                   memchr(above->text.at, block->first.body.delimiter, lo_length(above->text)));
    bool rising = index.first <= 1 && index.last > index.first;
    bool usual = rising || (index.last <= 1 && index.invalid > 1);
    bool square = rows == cols && rows > 2;
    /* As in `Row 1`, `Row 2`. */
    lo_text label = block->first.lead;
    bool named = lo_is_filled(label) && lo_length(label) == lo_length(block->last.lead) &&
                 lo_has_word(label, 0) &&
                 memcmp(label.at, block->last.lead.at, lo_length(label)) == 0;
    block->indexed =
        corner || (named && rising && !block->first.body.first.delimiter) ||
        (usual &&
         (index.invalid > 1 || lo_is_expected(block, rows, cols) || (square && index.invalid) ||
          ((square || (rows > 2 && index.invalid)) && names_columns(block, above, cols + 1))));
    if (block->indexed || !rising || index.invalid || rows < 3) {
        return LIGHTSOUT_OK;
    }
    if (square && block->first.body.delimiter) {
        lo_describe(
            error, block->first.text.line, 0,
            "the first column could be row numbers or cells, of a %zux%zu or a %zux%zu board", rows,
            cols, rows, cols + 1);
        return lo_two_sizes(rows, cols, rows, cols + 1, error);
    }
    block->counting = block->counting || square || rows > 3;
    return LIGHTSOUT_OK;
}

lightsout_status lo_find_headings(lo_block *block, lightsout_error *error) {
    bool header = false;
    if (block->rows > 1 && block->first.body.counts) {
        LO_TRY(judge_header(block, &header, error));
    }
    if (header) {
        block->header = block->first.text.line;
        block->from = block->first.text.line + 1;
        lo_count_rows(block);
    }
    LO_TRY(judge_index(block, error));
    size_t cols = block->width - block->indexed;
    bool labelled = block->indexed || lo_is_filled(block->last.lead);
    if (!header && (names_columns(block, &block->above, cols) ||
                    (labelled && names_columns(block, &block->above, cols + 1)))) {
        block->header = block->above.text.line;
    }
    const lo_line *row = &block->last;
    lo_text end = lo_is_filled(row->text) ? lo_from(row->text, row->text.end - 1) : row->text;
    if (!labelled && !block->header && row->body.delimiter && row->body.delimiter != '|' &&
        lo_peek(end) == row->body.delimiter && names_columns(block, &block->above, cols + 1)) {
        return lo_empty_cell(lo_from(end, end.end), error);
    }
    block->passed |=
        (block->header ? LO_PASSED_HEADER : 0U) | (block->indexed ? LO_PASSED_INDEX : 0U);
    return LIGHTSOUT_OK;
}

/* What stands beside the rows. */
typedef struct {
    size_t leads;
    size_t unlike;   /* the line of a lead with other words than the first one's, or 0 */
    size_t repeats;  /* leads that are the same as the first */
    size_t odd_ends; /* rows that end in what could be one more cell, or the start of a comment */
    lo_text first;
    lo_text sign; /* a lead with no word */
    numbering numbers;
} margin_survey;

static size_t common_start(lo_text one, lo_text other) {
    size_t common = 0;
    while (common < lo_length(one) && common < lo_length(other) &&
           one.at[common] == other.at[common]) {
        common++;
    }
    return common;
}

static lo_text after_digits(lo_text text) {
    while (lo_is_digit(lo_peek(text))) {
        text.at++;
    }
    return text;
}

static void add_lead(margin_survey *survey, const lo_line *line) {
    lo_text lead = line->lead;
    survey->first = survey->leads++ ? survey->first : lead;
    survey->repeats += common_start(lead, survey->first) == lo_length(lead);
    bool worded = lo_has_word(lead, 0);
    survey->sign = worded || survey->sign.at ? survey->sign : lead;
    size_t common = common_start(after_digits(lead), after_digits(survey->first));
    if (worded && common < 3 && common < lo_length(after_digits(lead)) && !line->body.delimiter) {
        survey->unlike = lead.line;
    }
    while (lo_is_filled(lead) && !lo_is_digit(*lead.at)) {
        lead.at++;
    }
    uint64_t number = 0;
    lo_text next = after_digits(lead);
    bool is_time = lo_length(next) > 1 && *next.at == ':' && lo_is_digit(next.at[1]);
    if (!is_time && lo_take_number(&lead, &number)) {
        add_number(&survey->numbers, number, lead.line);
    }
}

static bool has_odd_end(const lo_line *line) {
    lo_text tail = line->tail;
    if (!lo_is_filled(tail) || line->body.runs) {
        return false;
    }
    char last = line->body.text.end[-1];
    lo_take_character(&tail);
    return !lo_is_filled(tail) || last == '#' || last == '-';
}

static lightsout_status not_a_cell(lo_text place, lightsout_error *error) {
    if (lo_class(*place.at)) {
        return LO_FAIL_IN(error, place,
                          "this could be a cell or a label; give every row a label, or none");
    }
    return lo_unknown_symbol(place, error);
}

static lightsout_status check_leads(const lo_block *block, const margin_survey *survey,
                                    lightsout_error *error) {
    const numbering *numbers = &survey->numbers;
    if (numbers->count == block->rows && numbers->slip && !lo_is_named_board(&block->first)) {
        return LO_FAIL_AT(error, numbers->slip, 0,
                          "the rows seem to be numbered, but this number is out of step");
    }
    bool flat = block->rows == 1 && block->width == block->rules->rows * block->rules->cols &&
                lo_is_filled(survey->sign) && strchr(":=.)", survey->sign.end[-1]);
    if (survey->sign.at && !lo_is_named_board(&block->first) && !flat) {
        bool bullets = !lo_is_ascii_letter(*survey->sign.at) && survey->repeats == block->rows;
        bool distinct =
            survey->repeats == 1 && (numbers->count == 0 || numbers->count == block->rows);
        bool in_corner = survey->leads == 1 && block->first.body.delimiter &&
                         survey->sign.line == block->first.text.line &&
                         lo_length(survey->sign) > 1 && !lo_class(*survey->sign.at);
        if (block->rows < 2 ||
            (!in_corner && (survey->leads < block->rows || !(bullets || distinct)))) {
            return not_a_cell(survey->sign, error);
        }
    }
    bool some = survey->leads > 1 && survey->leads < block->rows;
    size_t side = 3;
    while (side * side < block->width) {
        side++;
    }
    bool squares = side * side == block->width && survey->leads > 1 && !block->header;
    if ((some || ((survey->unlike || squares) && block->rows != block->width)) &&
        !lo_is_expected(block, block->rows, block->width)) {
        lo_describe(
            error, survey->first.line, 0,
            "these lines have different names, so they could be several boards or the rows of one");
        lo_suggest(error, "each", "1");
        if (squares) {
            lo_suggest_size(error, side, side);
        }
        lo_suggest_size(error, block->rows, block->width);
        return LIGHTSOUT_ERROR_INPUT;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_check_margins(lo_block *block, lightsout_error *error) {
    margin_survey survey = {0};
    lo_line line;
    for (lo_text rest = block->text; block->dressed && lo_next_row(block, &rest, &line);) {
        if (line.rival) {
            return LO_FAIL_IN(error, lo_from(line.text, line.rival),
                              "this could be more of the board; put each row on a line of its own");
        }
        if (line.text.line > block->first.text.line &&
            (lo_is_named_board(&line) ||
             (lo_is_named_board(&block->first) && !lo_leads_rows(&block->first, &line)))) {
            lo_describe(error, line.text.line, 0, "another puzzle starts here");
            return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "each", "1");
        }
        if (lo_is_filled(line.lead)) {
            add_lead(&survey, &line);
        }
        survey.odd_ends += has_odd_end(&line);
        block->passed |=
            lo_is_filled(line.tail) && !lo_is_comment(line.tail) ? LO_PASSED_BESIDE : 0U;
    }
    const lo_line *last = &block->last;
    if (survey.odd_ends == block->rows && !lo_is_expected(block, block->rows, block->width)) {
        return not_a_cell(last->tail, error);
    }
    /* With no second row to agree with it, only an introduction sets cells apart from a sentence.
     */
    bool introduced =
        lo_is_filled(last->lead) && strchr(":=?", last->lead.end[-1]) && last->body.cells > 2;
    if (block->rows == 1 && last->kind == LO_LINE_DRESSED && !lo_is_named_board(last) &&
        !last->body.listed && (!introduced || lo_is_filled(last->tail)) &&
        last->body.cells != block->rules->rows * block->rules->cols) {
        return not_a_cell(lo_is_filled(last->tail) ? last->tail : last->lead, error);
    }
    if (survey.leads) {
        block->passed |=
            survey.leads == block->rows && block->rows > 1 ? LO_PASSED_INDEX : LO_PASSED_BESIDE;
    }
    return check_leads(block, &survey, error);
}
