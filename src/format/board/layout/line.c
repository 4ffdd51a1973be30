#include "format/board/layout/line.h"

#include "base/memory.h"
#include "format/board/rows.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"

#include <string.h>

enum { STROKES = LO_DASH | LO_STAR | LO_HASH | LO_HOLE, LONGEST_LEVEL_NUMBER = 5 };

/* What a walk along a line has found so far. */
typedef struct {
    lo_stretch current;
    lo_stretch all; /* every token of cells */
    lo_token previous;
    lo_text opening;   /* the first token */
    size_t others;     /* words that are not cells */
    size_t errors;     /* those of them that are error values */
    size_t before;     /* tokens before the body */
    lo_stretch second; /* the longest stretch but for the body */
} line_walk;

bool lo_is_par_word(lo_text word) {
    if (lo_is_filled(word) && (word.end[-1] == ':' || word.end[-1] == '=')) {
        word.end--;
    }
    return lo_is_among(word, "par best optimal fewest minimum min moves presses");
}

static void extend(lo_stretch *stretch, const lo_token *token) {
    if (stretch->tokens == 0) {
        *stretch = (lo_stretch){.text = token->text, .first = *token, .width = token->cells};
        stretch->counts = token->is_number && token->number <= 1;
    } else {
        stretch->listed = stretch->listed || token->new_row;
        stretch->width = stretch->listed ? stretch->width : stretch->tokens + 1;
        stretch->counts = stretch->counts && !token->new_row && token->is_number &&
                          token->number == stretch->first.number + stretch->tokens &&
                          (token->cells == 1 || *token->text.at != '0');
        stretch->delimiter = (char)(stretch->tokens == 1 ? token->delimiter : stretch->delimiter);
    }
    stretch->text.end = token->text.end;
    stretch->tokens++;
    stretch->cells += token->cells;
    stretch->invalid += token->invalid;
    stretch->symbols |= token->symbols;
    stretch->runs = token->cells > 1;
}

static bool goes_on(const lo_stretch *stretch, const lo_token *token, const lo_alphabet *alphabet) {
    unsigned both = stretch->symbols | token->symbols;
    bool blank = (unsigned char)*token->text.at > 0xF7 || (unsigned char)*stretch->text.at > 0xF7;
    if (both & LO_DIGITS && both & LO_MARKS && !blank &&
        !lo_symbols_fit(both, alphabet->on_class)) {
        return false;
    }
    /* An index of two digits, or a header that gets there, is still a field. */
    bool index = stretch->tokens == 1 && stretch->first.is_number && token->cells == 1 &&
                 stretch->cells <= LONGEST_LEVEL_NUMBER && token->symbols & LO_DIGITS &&
                 *stretch->text.at != '0';
    bool header = stretch->counts && stretch->tokens > 2 && token->is_number;
    return index || header || stretch->runs == (token->cells > 1);
}

static void end_stretch(line_walk *walk, lo_line *line, size_t tokens) {
    if (walk->current.cells >= line->body.cells && walk->current.cells) {
        walk->second = line->body;
        line->body = walk->current;
        walk->before = tokens - walk->current.tokens;
    } else if (walk->current.cells > walk->second.cells) {
        walk->second = walk->current;
    }
    walk->current.tokens = walk->current.cells = 0;
}

/* In `Level 10`, `Stage 1-1 of 10` and `par 11`, the numbers are no rows. */
static bool is_stated_number(const line_walk *walk, const lo_token *token, lo_line *line) {
    lo_text text = token->text;
    if (!walk->others || walk->previous.cells || lo_length(text) > LONGEST_LEVEL_NUMBER ||
        !(lo_classes_in(text) & LO_DIGITS) ||
        (text.end < line->text.end && *text.end == '/' && lo_length(text) > 2)) {
        return false;
    }
    bool names =
        line->unnamed
            ? lo_is_among(walk->previous.text, "of")
            : walk->others == 1 && !token->delimiter &&
                  lo_is_among(
                      walk->previous.text,
                      "level puzzle stage round room game case problem test layer 레벨 문제 단계");
    line->unnamed = names ? text.end : line->unnamed;
    /* pandas calls a saved index `Unnamed: 0`. */
    return names || lo_is_par_word(walk->previous.text) ||
           lo_is_among(walk->previous.text, "unnamed:");
}

/* As in 01/01/2011. */
static bool is_date(const lo_stretch *body) {
    if (!body->listed || body->tokens != 3 || body->cells != 8 || body->width == 3) {
        return false;
    }
    lo_text year = lo_from(body->text, body->width == 4 ? body->text.at : body->text.end - 4);
    return (lo_take(&year, "19") || lo_take(&year, "20"));
}

/* `3.`, `3)` or `3 |` numbers a row, unless the other cells are written in the same way. So does
 * the `3` of `3 010/110/011`. */
static bool numbers_row(const lo_alphabet *alphabet, const lo_token *token, lo_text rest) {
    lo_token next;
    lo_token third;
    char after = lo_peek(rest);
    if (!token->is_number || !lo_next_token(alphabet, false, &rest, &next)) {
        return false;
    }
    if (token->text.end[-1] == '.') {
        return !next.is_number || !memchr(next.text.at, '.', lo_length(next.text));
    }
    if (after == ')' && token->text.at == token->text.line_start) {
        return true;
    }
    if (token->cells > 2 || !lo_next_token(alphabet, false, &rest, &third) || !third.cells) {
        return false;
    }
    return third.new_row ? !next.new_row && next.cells > 2 && third.cells == next.cells
                         : next.delimiter == '|' && !third.delimiter;
}

static void walk_line(const lo_alphabet *alphabet, lo_line *line, line_walk *walk) {
    lo_text rest = line->text;
    for (lo_token token; lo_next_token(alphabet, line->decimal_commas, &rest, &token);
         line->words++) {
        if (is_stated_number(walk, &token, line) ||
            (line->words == 0 && numbers_row(alphabet, &token, rest))) {
            token.cells = 0;
        }
        if (walk->current.tokens && (!token.cells || !goes_on(&walk->current, &token, alphabet))) {
            end_stretch(walk, line, line->words);
        }
        if (token.cells) {
            extend(&walk->current, &token);
            extend(&walk->all, &token);
        } else {
            walk->others++;
            bool error = lo_is_error_value(token.text);
            walk->errors += error || (line->broken && token.new_row);
            line->broken = error && !line->broken ? token.text.at : line->broken;
        }
        walk->previous = token;
        walk->opening = line->words ? walk->opening : token.text;
    }
    end_stretch(walk, line, line->words);
}

/* Whether a line is drawn with dashes and the like, and not only with what could be cells. */
static bool find_rule(const lo_alphabet *alphabet, lo_line *line) {
    size_t dashes = 0;
    size_t joints = 0;
    size_t bars = 0;
    size_t longest = 0;
    size_t run = 0;
    for (lo_text rest = line->text; rest.at < rest.end; rest.at++) {
        char letter = *rest.at;
        lo_text own = rest;
        lo_cell cell;
        if (!letter || !strchr("-=~+:| \t\r", letter) ||
            (letter != '-' && lo_take_cell(alphabet, &own, true, &cell))) {
            return false;
        }
        run = letter == '-' ? run + 1 : 0;
        longest = lo_max(longest, run);
        dashes += letter == '-' || letter == '=' || letter == '~';
        joints += letter == '+' || letter == ':';
        bars += letter == '|';
    }
    bool dashed = longest > 0 && !(lo_classes_in(line->text) & LO_FOREIGN);
    if (dashes < 1 + !joints || (dashed && !(bars > 2 && longest > 1))) {
        return false;
    }
    line->kind = joints || bars ? LO_LINE_RULE : LO_LINE_DIVIDER;
    return true;
}

static lo_text trimmed(lo_text text) {
    while (text.at < text.end && lo_class(*text.at) == LO_SEPARATOR) {
        text.at++;
    }
    while (text.at < text.end && lo_class(text.end[-1]) == LO_SEPARATOR) {
        text.end--;
    }
    return text;
}

/* The brackets that open before the body and close after it are part of it. */
static void split_line(lo_line *line) {
    lo_text *body = &line->body.text;
    for (const char *at = body->at; at > line->text.at && at[-1] && strchr("[{( \"'", at[-1]);) {
        body->at = strchr("[{(", *--at) ? at : body->at;
    }
    for (const char *at = body->end; at < line->text.end && *at && strchr("]}) \"',", *at);) {
        body->end = strchr("]})", *at++) ? at : body->end;
    }
    line->lead = line->tail = line->text;
    line->lead.end = body->at;
    line->tail.at = body->end;
    line->lead = trimmed(line->lead);
    line->tail = trimmed(line->tail);
}

/* Where another stretch is as wide, or a word beside the body is a run with a slip in it. */
static const char *find_rival(const lo_alphabet *alphabet, const lo_line *line,
                              const line_walk *walk) {
    const lo_stretch *body = &line->body;
    size_t width = body->runs ? body->first.cells : body->width;
    if (walk->second.cells >= lo_max(width, 2) && !walk->second.invalid &&
        lo_symbols_fit(walk->second.symbols | body->symbols, alphabet->on_class) &&
        (width > 2 || walk->second.tokens > 1 || !walk->second.first.is_number)) {
        return walk->second.text.at;
    }
    if (lo_is_filled(line->lead) && line->lead.end[-1] == '/') {
        return line->lead.at;
    }
    lo_text tail = line->tail;
    if (lo_take(&tail, "/") && !lo_take(&tail, "/") && lo_is_filled(tail)) {
        return tail.at;
    }
    if (!body->runs || body->tokens < 2) {
        return NULL;
    }
    lo_text rest = line->unnamed ? lo_from(line->text, line->unnamed) : line->text;
    for (lo_token token; lo_next_token(alphabet, false, &rest, &token);) {
        size_t cells = 0;
        lo_cell cell;
        bool beside = token.text.end + 1 == body->text.at || token.text.at == body->text.end + 1;
        for (lo_text word = token.text; beside && word.at < word.end;) {
            bool taken = lo_take_cell(alphabet, &word, false, &cell);
            cells += taken && lo_symbols_fit(cell.symbol | body->symbols, alphabet->on_class);
            word.at += !taken;
        }
        if (cells + 1 >= width && cells && !strchr(":.", token.text.end[-1]) &&
            !lo_has_word(token.text, 0)) {
            return token.text.at;
        }
    }
    return NULL;
}

static bool counts_as_run(lo_text run) {
    size_t length = lo_length(run);
    bool counts = length > 2 && (*run.at == '0' || *run.at == '1');
    for (size_t i = 1; counts && i < length; i++) {
        counts = run.at[i] - '0' == (run.at[i - 1] - '0' + 1) % 10;
    }
    return counts;
}

/* `5 10` is a size over a line with room for ten cells, and else it may be a numbered row. */
static bool gives_size(const lo_line *line, lo_text below) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    lo_text next;
    return lo_is_size(line->text, &rows, &cols) && *line->body.text.at != '0' &&
           (line->body.invalid || line->body.cells < 2 ||
            (lo_next_filled_line(&below, &next) && cols <= lo_length(next)));
}

/* `2.` or `2)` alone, over a longer line, is a level's title. */
static bool is_numbered_title(lo_text line, lo_text below) {
    lo_text mark = line;
    lo_text next;
    uint64_t number = 0;
    return *line.at != '0' && lo_length(line) <= 3 && lo_take_number(&mark, &number) &&
           lo_is_among(mark, ". ) :") && lo_next_filled_line(&below, &next) &&
           lo_length(next) > lo_length(line);
}

static void survey_fully(const lo_alphabet *alphabet, lo_line *line, lo_text below) {
    lo_text start = trimmed(line->text);
    if (!lo_is_filled(start) || find_rule(alphabet, line)) {
        return;
    }
    if (is_numbered_title(start, below)) {
        line->kind = LO_LINE_PROSE;
        line->unnamed = start.end;
        return;
    }
    line->decimal_commas = lo_has_decimal_commas(line->text);
    line_walk walk = {0};
    walk_line(alphabet, line, &walk);
    line->broken =
        walk.errors == walk.others || walk.all.tokens > walk.others ? line->broken : NULL;
    /* With no word, only a number or a bullet in front can be set apart from the cells. */
    bool led = walk.before > 0 && walk.before <= 2 && line->body.text.end == walk.all.text.end &&
               walk.all.cells - line->body.cells <= LONGEST_LEVEL_NUMBER && !walk.all.listed;
    bool hashed = *start.at == '#' && walk.all.symbols & LO_DIGITS &&
                  alphabet->on_class != LO_HASH &&
                  !(walk.all.symbols & LO_MARKS & ~(unsigned)(LO_HASH | LO_CROSS));
    bool slashes = lo_length(start) > 1 && start.at[0] == '/' && start.at[1] == '/';
    if (!walk.others && !slashes && ((!led && !hashed) || gives_size(line, below))) {
        line->kind = LO_LINE_BARE;
        line->body = walk.all;
        line->body.text = line->text;
        return;
    }
    line->unnamed = is_date(&line->body) ? line->body.text.end : line->unnamed;
    bool some =
        line->body.cells > 1 && !is_date(&line->body) && !(hashed && line->body.symbols & LO_MARKS);
    line->kind = some ? LO_LINE_DRESSED : LO_LINE_PROSE;
    if (some) {
        split_line(line);
        line->rival = find_rival(alphabet, line, &walk);
    }
    line->comment = slashes || (!lo_is_error_value(walk.opening) && lo_is_comment(start) &&
                                (!some || lo_has_word(line->lead, 0) || line->unnamed));
}

/* Most lines are a run of digits, which is one token. */
static bool survey_digits(const lo_alphabet *alphabet, lo_line *line) {
    lo_text rest = line->text;
    lo_token token;
    if (alphabet->labels || !lo_is_digit(lo_peek(rest)) ||
        lo_classes_in(rest) & ~(unsigned)LO_DIGITS ||
        !lo_next_token(alphabet, false, &rest, &token)) {
        return false;
    }
    line->kind = LO_LINE_BARE;
    line->words = 1;
    extend(&line->body, &token);
    return true;
}

bool lo_survey_line(const lo_alphabet *alphabet, lo_text *text, lo_line *line) {
    lo_text whole;
    if (!lo_next_whole_line(text, &whole)) {
        return false;
    }
    whole.end -= whole.end > whole.at && whole.end[-1] == '\r';
    *line = (lo_line){.text = whole};
    if (lo_is_filled(whole) && !survey_digits(alphabet, line)) {
        survey_fully(alphabet, line, *text);
    }
    lo_stretch *body = &line->body;
    body->counts =
        body->tokens > 1 ? body->counts : body->tokens && counts_as_run(body->first.text);
    line->stroke = body->cells > 1 && body->symbols & STROKES && !body->listed &&
                   (body->symbols & (body->symbols - 1)) == 0;
    if (line->kind == LO_LINE_BARE && line->stroke && body->symbols & alphabet->rulers) {
        line->kind = body->delimiter == '|' ? LO_LINE_RULE : LO_LINE_DIVIDER;
    }
    return true;
}

lo_alphabet lo_survey_alphabet(lo_text text, const lo_board_rules *rules) {
    lo_alphabet alphabet = lo_alphabet_of(text, rules);
    unsigned drawn = lo_classes_in(text) & STROKES & ~(unsigned)LO_HOLE;
    unsigned symbols = 0;
    bool first = true;
    for (lo_line line; drawn & ~symbols && lo_survey_line(&alphabet, &text, &line);) {
        const lo_stretch *body = &line.body;
        uint64_t rows = 0;
        uint64_t cols = 0;
        bool bare = line.kind == LO_LINE_BARE;
        bool size = bare && first && body->first.text.at && lo_is_size(line.text, &rows, &cols) &&
                    *body->first.text.at != '0' && (cols != body->width || body->invalid) &&
                    cols < 100;
        first = first && !bare;
        if ((bare || (line.kind == LO_LINE_DRESSED && body->cells > 2 && !line.comment)) &&
            !line.stroke && !size && !(body->counts && body->width > 2) &&
            lo_symbols_fit(body->symbols, rules->on) && (bare || !(symbols & LO_DIGITS))) {
            symbols |= body->symbols;
        }
    }
    symbols &= symbols & LO_MARKS ? LO_MARKS : LO_DIGITS;
    for (unsigned mark = LO_HASH; mark <= LO_DASH; mark *= 2) {
        bool foreign = !(symbols & mark) && !lo_symbols_fit(symbols | mark, rules->on);
        alphabet.rulers |= foreign ? mark & drawn : 0;
    }
    return alphabet;
}
