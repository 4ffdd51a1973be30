#include "format/board/layout/strays.h"

#include "format/board/layout/names.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/text/decode.h"

#include <string.h>

/* The characters of some text, as cells of the block and others. */
typedef struct {
    size_t cells;
    size_t others;
    bool varied; /* the others are not all alike */
    uint32_t other;
} census;

static void count_characters(const lo_block *block, lo_text word, census *count) {
    lo_text number = word;
    lo_token token;
    if (lo_next_token(block->alphabet, false, &number, &token) && token.is_number &&
        token.cells == 1 && !token.invalid && block->symbols & LO_DIGITS && number.at == word.end) {
        count->cells++;
        return;
    }
    for (bool first = true; word.at < word.end; first = false) {
        lo_text rest = word;
        lo_cell cell;
        bool taken = lo_take_cell(block->alphabet, &rest, first && block->spelled, &cell);
        if (taken && cell.value < block->rules->states && cell.symbol != LO_ANY &&
            (cell.symbol & block->symbols ||
             lo_symbols_fit(cell.symbol | block->symbols, block->rules->on))) {
            count->cells++;
            word = rest;
        } else {
            uint32_t code = lo_take_character(&word);
            count->varied = count->varied || (count->others && code != count->other);
            count->others++;
            count->other = code;
        }
    }
}

static bool next_word(lo_text *text, lo_text *word) {
    while (text->at < text->end && lo_class(*text->at) >= LO_SEPARATOR) {
        text->at++;
    }
    *word = *text;
    while (text->at < text->end && lo_class(*text->at) < LO_SEPARATOR) {
        text->at++;
    }
    word->end = text->at;
    return lo_is_filled(*word);
}

/* Whether the line as a whole has the make of a row, by its characters or by its fields. */
static bool resembles_row(const lo_block *block, const lo_line *line) {
    census all = {0};
    size_t fields = 0;
    size_t cell_fields = 0;
    lo_text rest = line->text;
    for (lo_text word; next_word(&rest, &word); fields++) {
        census before = all;
        count_characters(block, word, &all);
        cell_fields += all.others == before.others &&
                       (all.cells == before.cells + 1 || block->rules->states > 10);
    }
    size_t cols = block->width;
    bool as_wide = all.cells + all.others == cols;
    if (line->kind == LO_LINE_RULE || line->kind == LO_LINE_DIVIDER) {
        return as_wide && all.cells > 0 && all.cells + 1 >= cols;
    }
    bool tabular = line->body.delimiter || line->body.first.delimiter ||
                   memchr(line->text.at, ',', lo_length(line->text));
    if (!line->unnamed && fields > 1 && cols > 1 &&
        ((fields == cols && 2 * cell_fields >= cols && (tabular || block->spelled)) ||
         (fields >= cols && 2 * cell_fields > fields && cell_fields + 1 >= cols &&
          !line->comment))) {
        return true;
    }
    if ((line->comment && *line->text.at == '/') || (line->unnamed && !line->words)) {
        return false;
    }
    if (lo_has_word(line->text, block->symbols)) {
        return as_wide && all.cells > all.others;
    }
    return all.cells ? as_wide || all.cells > all.others : as_wide && !all.varied;
}

/* Letters that may be cells, and the marks of a sentence, as in `good...` or `box-shaped`. */
static bool is_prose(lo_text word) {
    while (lo_is_filled(word) && (lo_is_ascii_letter(*word.at) || strchr(".-!?:", *word.at))) {
        word.at++;
    }
    return !lo_is_filled(word);
}

/* A square board needs no more rows, so beside one, a number or a short word within a sentence is
 * taken as just that. Not so where it stands as a row would: first, or after a label. */
static bool is_ordinary(const lo_block *block, lo_text previous, lo_text word,
                        const census *count) {
    uint64_t number = 0;
    bool is_number = lo_is_number(word, &number);
    if (lo_is_par_word(previous) || (count->others > 1 && is_prose(word))) {
        return true;
    }
    bool as_row = previous.at ? strchr(":?", previous.end[-1]) &&
                                    !lo_is_among(previous, "difficulty: score: size: level: id:")
                              : is_number || !lo_has_word(word, 0) || !is_prose(word);
    bool labelled = lo_is_filled(block->first.lead) && lo_is_filled(block->last.lead);
    size_t cols = block->width - block->indexed;
    return block->rows == cols && !as_row && !labelled && *word.at != '0' &&
           (cols <= 3 || is_number);
}

/* Whether some of the line's words are a row but for one slip. */
static bool holds_damaged_row(const lo_block *block, const lo_line *line) {
    size_t cols = block->width - block->indexed;
    size_t since_slip = 0;
    size_t before_slip = 0;
    lo_text rest = line->unnamed ? lo_from(line->text, line->unnamed) : line->text;
    lo_text previous = {0};
    for (lo_text word; cols > 2 && next_word(&rest, &word); previous = word) {
        census count = {0};
        count_characters(block, word, &count);
        if (!block->fields && count.cells + 1 >= cols && count.cells <= cols + 1 &&
            !is_ordinary(block, previous, word, &count)) {
            return true;
        }
        if (count.cells == 1 && !count.others) {
            since_slip++;
        } else {
            bool slip =
                count.cells + count.others <= 2 || block->spelled || lo_is_error_value(word);
            before_slip = slip ? since_slip : 0;
            since_slip = 0;
        }
        if (block->fields && since_slip + before_slip + 1 >= cols) {
            return true;
        }
    }
    return false;
}

bool lo_could_be_row(const lo_block *block, const lo_line *line, bool touches) {
    if (line->broken || resembles_row(block, line)) {
        return true;
    }
    /* Where '#' is a cell, a row with a slip can look like a comment. */
    bool comment = line->comment && !(block->symbols & LO_HASH && !lo_has_word(line->lead, 0) &&
                                      !line->unnamed && lo_peek(line->text) == '#');
    if (!touches || comment || lo_is_par_line(block->alphabet, line->text) ||
        line->kind < LO_LINE_PROSE ||
        lo_is_expected(block, block->rows, block->width - block->indexed)) {
        return false;
    }
    bool labelled =
        block->rows > 1 && lo_is_filled(block->last.lead) && lo_is_filled(block->first.lead);
    lo_text label = block->last.lead;
    lo_text start = line->text;
    lo_skip_space(&start);
    bool same_label = labelled && lo_length(label) > 2 && lo_length(start) > 2 &&
                      line->body.cells && memcmp(label.at, start.at, 3) == 0;
    return same_label || holds_damaged_row(block, line) ||
           (labelled && block->first.body.delimiter && line->body.first.delimiter &&
            !line->body.invalid);
}

/* The first character that no cell starts with; or else the first of all. */
static lo_text first_foreign(const lo_alphabet *alphabet, lo_text line) {
    lo_skip_space(&line);
    bool first = true;
    for (lo_text rest = line; rest.at < rest.end;) {
        lo_cell cell;
        first = !lo_take_cell(alphabet, &rest, first, &cell);
        if (first && lo_class(*rest.at) < LO_SEPARATOR) {
            return rest;
        }
        rest.at += first;
    }
    return line;
}

static lightsout_status refuse_line(const lo_block *block, const lo_line *line,
                                    lightsout_error *error) {
    lo_text place = first_foreign(block->alphabet, line->text);
    if (line->broken) {
        return LO_FAIL_IN(error, lo_from(line->text, line->broken),
                          "this cell holds an error or a missing value, not a state");
    }
    if (lo_class(lo_peek(place)) ||
        (line->words > 1 && lo_has_word(line->text, block->symbols) && !block->spelled)) {
        return LO_FAIL_AT(
            error, line->text.line, 0,
            "this line could be text, or a row with a mistake in it; correct it or remove it");
    }
    return lo_unknown_symbol(place, error);
}

static lightsout_status refuse_between(const lo_block *block, const lo_line *line,
                                       lightsout_error *error) {
    if (!lo_has_word(line->text, block->symbols) || lo_could_be_row(block, line, true)) {
        return refuse_line(block, line, error);
    }
    lo_describe(error, line->text.line, 0,
                "this line of text stands between rows, which may be several boards");
    return lo_remedy(LIGHTSOUT_ERROR_INPUT, error, "each", "1");
}

/* Below a single row, which may be a size, any text may be the board itself in unknown symbols.
 * So may a word as wide as the rows, where they are too few for a square. */
static bool could_go_on(const lo_block *block, const lo_line *line) {
    const lo_stretch *body = &block->last.body;
    size_t letters = lo_column(lo_from(line->text, line->text.end)) - lo_column(line->text);
    bool whole = body->listed || (body->runs && body->tokens > 1) ||
                 block->last.kind != LO_LINE_BARE || block->rules->rows;
    return !line->comment &&
           ((block->rows == 1 && !whole && line->words == 1) ||
            (block->rows == 1 && block->width < 4 && !whole) ||
            (line->words == 1 && letters == block->width && block->rows < block->width &&
             line->text.line == block->last.text.line + 1 && !lo_has_word(line->text, 0)));
}

static lightsout_status account_for(lo_block *block, const lo_line *line, lightsout_error *error) {
    size_t number = line->text.line;
    size_t top = block->first.text.line;
    size_t bottom = block->last.text.line;
    size_t reach = block->packed || block->rows == 1 ? 1 : 2;
    bool drawn = line->kind < LO_LINE_PROSE || (line->kind == LO_LINE_BARE && line->stroke);
    bool settled = number == block->header || line->kind == LO_LINE_BARE ||
                   ((number < block->from || number > block->to) && line->kind == LO_LINE_DRESSED &&
                    line->body.width == block->width && !line->body.invalid);
    bool touches = number + reach >= top && number <= bottom + reach &&
                   (block->rows > 1 || !lo_is_named_board(&block->first));
    if (!drawn && number > top && number < bottom && !block->rules->layers &&
        !(line->comment && line->kind == LO_LINE_PROSE && !line->unnamed &&
          block->rows <= block->width)) {
        return refuse_between(block, line, error);
    }
    if (!settled && (lo_could_be_row(block, line, touches) ||
                     (!drawn && number > bottom && could_go_on(block, line)))) {
        return refuse_line(block, line, error);
    }
    if (number != block->header && !line->comment) {
        block->passed |= drawn             ? LO_PASSED_RULES
                         : number < top    ? LO_PASSED_ABOVE
                         : number < bottom ? LO_PASSED_BETWEEN
                                           : LO_PASSED_BELOW;
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_account_for_lines(lo_block *block, lightsout_error *error) {
    lo_line line;
    for (lo_text rest = block->text; lo_survey_line(block->alphabet, &rest, &line);) {
        if (line.broken) {
            return refuse_line(block, &line, error);
        }
        if (line.kind != LO_LINE_EMPTY && !lo_is_row(block, &line)) {
            LO_TRY(account_for(block, &line, error));
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_no_board(lo_text text, const lo_alphabet *alphabet, lightsout_error *error) {
    for (lo_line line; lo_survey_line(alphabet, &text, &line);) {
        lo_text place = first_foreign(alphabet, line.text);
        if (line.kind != LO_LINE_EMPTY && !line.comment) {
            if (lo_class(lo_peek(place))) {
                return LO_FAIL_IN(error, place, "there is no row of cells here");
            }
            return lo_unknown_symbol(place, error);
        }
    }
    return LO_FAIL_AT(error, 0, 0, "there is no board: the input is empty");
}
