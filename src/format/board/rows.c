#include "format/board/rows.h"

#include "format/board/symbols.h"

enum { MAX_DEPTH = 2 };

/* What the scan of one row has met so far. */
typedef struct {
    size_t tokens;
    bool run;       /* a token held several cells */
    char separator; /* the one between the first two tokens; a space for any blanks */
    char pending;   /* since the last token: the separator, */
    size_t fields;  /* how many of those, */
    size_t tabs;    /* and how many tabs */
} row_state;

static lightsout_status bad_state(lo_text place, unsigned value, unsigned states,
                                  lightsout_error *error) {
    return lo_remedy(LO_FAIL_IN(error, place,
                                "%u is not a state from 0 to %u; the lights may have more states",
                                value, states - 1),
                     error, "states", NULL);
}

static lightsout_status store_run(lo_cell_sink *sink, const lo_text *cells,
                                  lightsout_error *error) {
    lo_board *board = sink->board;
    lo_vector values = board->values;
    size_t next = sink->next;
    for (const char *at = cells->at, *end = cells->end; at < end; at++, next++) {
        unsigned symbol = lo_class(*at);
        if (symbol < LO_HOLE) {
            unsigned value = sink->lit ? symbol == sink->lit : (unsigned)(*at - '0');
            if (value >= values.states) {
                return bad_state(lo_from(*cells, at), value, values.states, error);
            }
            lo_vector_set(&values, next, value);
        } else if (symbol == LO_HOLE || sink->is_target) {
            lo_flip_bit(symbol == LO_HOLE ? board->holes.words : board->ignored.words, next);
        } else {
            return LO_FAIL_IN(error, lo_from(*cells, at),
                              "'?' means any state, and belongs only in a target");
        }
    }
    sink->next = next;
    return LIGHTSOUT_OK;
}

static lightsout_status store_number(lo_cell_sink *sink, lo_text token, bool alone,
                                     lightsout_error *error) {
    unsigned states = sink->board->values.states;
    uint64_t value = 0;
    lo_is_number(token, &value);
    if (lo_length(token) > 3 || (alone && (*token.at == '0' || value >= states))) {
        return LO_FAIL_IN(error, token,
                          "this is not a state from 0 to %u; above 10 states, put spaces or commas "
                          "between the cells",
                          states - 1);
    }
    if (value >= states) {
        return bad_state(token, (unsigned)value, states, error);
    }
    lo_vector_set(&sink->board->values, sink->next++, (unsigned)value);
    return LIGHTSOUT_OK;
}

/* Whether a separator and then another cell come next on this line. */
static bool cell_follows(lo_text text) {
    while (text.at < text.end && lo_class(*text.at) == LO_SEPARATOR) {
        text.at++;
    }
    return lo_class(lo_peek(text)) & LO_CELLS;
}

/* Spreadsheets and NumPy write 1 as "1.0" or "1.". */
static void drop_decimals(lo_text *token, unsigned *symbols) {
    const char *point = token->at;
    unsigned whole = 0;
    for (; lo_is_digit(*point); point++) {
        whole |= lo_class(*point);
    }
    const char *at = point + 1;
    while (at < token->end && *at == '0') {
        at++;
    }
    if (whole && *point == '.' && at == token->end) {
        token->end = point;
        *symbols = whole;
    }
}

lightsout_status lo_empty_cell(lo_text place, lightsout_error *error) {
    return LO_FAIL_IN(error, place, "a cell before this one is empty; write 0, or _ for a hole");
}

static lightsout_status check_gap(row_state *state, lo_text place, lightsout_error *error) {
    if (state->fields > 1 || (state->fields == 0 && state->tabs > 1)) {
        return lo_empty_cell(place, error);
    }
    char separator = (char)(state->fields ? state->pending : ' ');
    if (state->separator && separator != state->separator) {
        return LO_FAIL_IN(error, place,
                          "this row mixes separators; keep to one, and end each row with a new "
                          "line or '/'");
    }
    state->separator = separator;
    return LIGHTSOUT_OK;
}

/* Cuts `text` down to the cells that it starts with, and returns their classes. */
static unsigned take_cells(lo_text *text) {
    unsigned symbols = 0;
    const char *at = text->at;
    for (; at < text->end && lo_class(*at) & LO_CELLS; at++) {
        symbols |= lo_class(*at);
    }
    text->end = at;
    return symbols;
}

static lightsout_status take_token(lo_scanner *scanner, lo_row *row, row_state *state,
                                   lightsout_error *error) {
    lo_text token = scanner->text;
    unsigned symbols = take_cells(&token);
    scanner->text.at = token.end;
    if (state->tokens == 0) {
        row->text = token;
        row->rank = token.line - scanner->skipped;
        row->indent = state->fields;
        row->list = scanner->depth > 0 ? scanner->lists : 0;
        row->inner = scanner->depth == MAX_DEPTH;
    } else {
        LO_TRY(check_gap(state, token, error));
    }
    bool several = lo_length(token) > 1;
    bool alone = several && state->tokens == 0 && !cell_follows(scanner->text);
    if (symbols & LO_DOT && symbols & LO_DIGITS && !alone) {
        drop_decimals(&token, &symbols);
        several = lo_length(token) > 1;
    }
    bool number =
        several && scanner->states > LO_MAX_DIGIT_STATES && !(symbols & ~(unsigned)LO_DIGITS);
    bool run = several && !number;
    if (run && scanner->states > LO_MAX_DIGIT_STATES && symbols & LO_DIGITS) {
        return LO_FAIL_IN(error, token, "above 10 states, put spaces or commas between the cells");
    }
    if (state->tokens > 0 && (run || state->run)) {
        return lo_remedy(LO_FAIL_IN(error, token,
                                    "this row has cells both run together and apart; put one row "
                                    "on each line, unless these are values above 9"),
                         error, "states", NULL);
    }
    *state = (row_state){state->tokens + 1, run, state->separator, 0, 0, 0};
    row->text.end = scanner->text.at;
    row->cells += number ? 1 : lo_length(token);
    row->symbols |= symbols;
    if (!scanner->sink) {
        return LIGHTSOUT_OK;
    }
    return number ? store_number(scanner->sink, token, alone, error)
                  : store_run(scanner->sink, &token, error);
}

/* Notes a separator, and tells whether it ends a row. */
static bool separates_rows(const lo_scanner *scanner, row_state *state, char letter) {
    if (letter == ';' && scanner->depth == 1 && !scanner->semicolons_part_cells) {
        return true;
    }
    if (letter == ',' || letter == ';' || letter == '|') {
        state->pending = letter;
        state->fields++;
    }
    state->tabs += letter == '\t';
    /* A list of strings, one a row. */
    return (letter == '"' || letter == '\'') && state->run && scanner->depth > 0;
}

static bool is_opening(char letter) {
    return letter == '[' || letter == '{' || letter == '(';
}

static lightsout_status take_bracket(lo_scanner *scanner, char letter, lightsout_error *error) {
    if (is_opening(letter)) {
        scanner->lists += scanner->depth == 0;
        if (++scanner->depth > MAX_DEPTH) {
            return LO_FAIL_IN(error, scanner->text,
                              "brackets nest too deep; a board is a list of rows");
        }
    } else if (scanner->depth-- == 0) {
        return LO_FAIL_IN(error, scanner->text, "this bracket closes nothing");
    }
    return LIGHTSOUT_OK;
}

__attribute__((noinline)) static lightsout_status scan_any_row(lo_scanner *scanner, lo_row *row,
                                                               lightsout_error *error) {
    lo_text *text = &scanner->text;
    row_state state = {0};
    *row = (lo_row){0};
    while (text->at < text->end) {
        char letter = *text->at;
        unsigned kind = lo_class(letter);
        if (kind & LO_CELLS) {
            LO_TRY(take_token(scanner, row, &state, error));
            continue;
        }
        bool ends = true;
        if (kind == LO_SEPARATOR) {
            ends = separates_rows(scanner, &state, letter);
        } else if (letter == '\n') {
            /* An inner list is one row, however it is laid out. */
            ends = scanner->depth < MAX_DEPTH;
            state.tabs = 0;
        } else if (kind == 0) {
            return lo_unknown_symbol(*text, error);
        } else if (letter == (char)LO_SKIPPED_BYTE) {
            scanner->skipped++;
        } else if (letter != '/') {
            LO_TRY(take_bracket(scanner, letter, error));
        }
        lo_advance(text);
        if (ends && row->cells > 0) {
            break;
        }
        if (ends || (row->cells == 0 && scanner->depth > 0 && (letter == '"' || letter == '\''))) {
            state = (row_state){0};
        }
    }
    if (row->cells == 0 && scanner->depth > 0) {
        size_t last_line = text->line - (text->at == text->line_start);
        return LO_FAIL_AT(error, last_line, 0, "a bracket is never closed");
    }
    return LIGHTSOUT_OK;
}

/* Most rows are a bare run of cells on a line, which needs none of the care above. */
lightsout_status lo_scan_row(lo_scanner *scanner, lo_row *row, lightsout_error *error) {
    const lo_text *text = &scanner->text;
    lo_text run = {text->at, text->end, text->line_start, text->line};
    unsigned symbols = take_cells(&run);
    const char *next = run.end + (run.end < scanner->text.end && *run.end == '\r');
    if (!symbols || next == scanner->text.end || *next != '\n' || scanner->depth > 0 ||
        scanner->states > LO_MAX_DIGIT_STATES) {
        return scan_any_row(scanner, row, error);
    }
    *row = (lo_row){run, lo_length(run), symbols, 0, 0, false, run.line - scanner->skipped};
    scanner->text.at = scanner->text.line_start = next + 1;
    scanner->text.line++;
    return scanner->sink ? store_run(scanner->sink, &row->text, error) : LIGHTSOUT_OK;
}

bool lo_is_whole_board(lo_text line) {
    size_t depth = 0;
    bool several_rows = false;
    bool semicolon = false;
    bool wide = false; /* two cells with no semicolon between: `[0;1;0]` may be a mere row */
    bool after_cell = false;
    for (const char *at = line.at; at < line.end; at++) {
        unsigned kind = lo_class(*at);
        if (kind & LO_CELLS) {
            wide = wide || after_cell;
            after_cell = true;
        } else if (*at == ';' && depth == 1) {
            semicolon = true;
            after_cell = false;
        } else if (*at == '/') {
            several_rows = several_rows || at + 1 < line.end;
        } else if (is_opening(*at)) {
            several_rows = ++depth > 1 || several_rows;
        } else if (kind == LO_STRUCTURE && depth-- == 0) {
            return false;
        }
    }
    return depth == 0 && (several_rows || (semicolon && wide));
}
