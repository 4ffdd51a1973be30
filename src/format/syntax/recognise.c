/* Telling source code from board text, which may have brackets too. */
#include "format/board/symbols.h"
#include "format/syntax/lexer.h"
#include "format/syntax/source.h"

#include "format/text/words.h"

#include <string.h>

enum { FEWEST_CELLS = 4, DEEPER_THAN_A_BOARD = 3 };

/* A forum quotes rows with '>', and draws cells as squares or emoji. */
static unsigned class_in_row(char letter) {
    unsigned char byte = (unsigned char)letter;
    if (byte == 0xE2 || byte == 0xF0) {
        return LO_ONE;
    }
    return byte == '>' || (byte & 0xC0) == 0x80 ? LO_SEPARATOR : lo_class(letter);
}

/* Whether the line is cells alone, perhaps in one pair of brackets. A run of one mark may be a
 * ruled line in a comment. */
static bool is_bare_row(lo_text line) {
    size_t cells = 0;
    unsigned classes = 0;
    bool closed = *line.at != '[';
    for (const char *at = line.line_start; at < line.end && *at != '\n'; at++) {
        bool encloses = *at == '[' ? at == line.at : *at == ']' && *line.at == '[';

        unsigned found = encloses ? LO_SEPARATOR : class_in_row(*at);
        if (!(found & (LO_CELLS | LO_SEPARATOR)) || *at == '"' || *at == '\'') {
            return false;
        }
        cells += found != LO_SEPARATOR;
        closed = closed || *at == ']';
        classes |= found & LO_CELLS;
    }
    return closed && cells > 1 && (classes & LO_DIGITS || classes & (classes - 1));
}

static bool is_truth(const lo_lexeme *token) {
    return token->kind == LO_LEX_WORD && lo_is_listed(token->text, " true false ");
}

static size_t cells_in(const lo_lexeme *token) {
    size_t cells =
        token->kind == LO_LEX_NUMBER ||
        (token->kind == LO_LEX_WORD && lo_is_listed(token->text, " true false on off t f "));
    for (const char *at = token->text.at; token->kind == LO_LEX_STRING && at < token->text.end;
         at++) {
        cells += (lo_class(*at) & LO_CELLS) || (unsigned char)*at >= 0xC0;
    }
    return cells + (token->kind == LO_LEX_NUMBER && lo_starts_with(token->text, "0b"));
}

/* Whether the two tokens, at `depth`, are what only code has. */
static bool is_code(const lo_lexeme *last, const lo_lexeme *token, size_t depth) {
    bool starts_value = token->kind == LO_LEX_OPEN || token->kind == LO_LEX_STRING;
    bool underlines =
        last->first == '=' && (last->text.at == last->text.line_start || last->text.at[-1] == '=');
    bool assigned = !underlines && last->kind == LO_LEX_SIGN &&
                    (last->first == '=' || (last->first == ':' && depth > 0));
    bool called = last->kind == LO_LEX_WORD && lo_length(last->text) > 1 && token->first == '(' &&
                  !token->spaced;
    bool commented = depth > 0 && last->first == ',' && token->new_line &&
                     (memchr(last->text.end, '/', (size_t)(token->text.at - last->text.end)) ||
                      memchr(last->text.end, '#', (size_t)(token->text.at - last->text.end)));
    bool has_rows = depth > 0 && token->kind == LO_LEX_STRING && lo_has_any(token->text, "/|\\") &&
                    cells_in(token) >= FEWEST_CELLS;
    bool is_row =
        depth > 1 && last->first == ',' && token->kind == LO_LEX_STRING && cells_in(token) > 2;
    bool typed = last->first == ']' && token->first == '{';
    return (starts_value && assigned) || called || commented || typed || has_rows || is_row ||
           (depth > 0 && is_truth(token)) || depth >= DEEPER_THAN_A_BOARD ||
           (last->first == '<' && token->first == '-' && !token->spaced);
}

bool lo_is_source(lo_text text) {
    lo_lexer lexer = {.rest = text};
    lo_lexeme last = {0};
    size_t depth = 0;
    size_t cells = 0;
    bool code = false;
    bool value = false; /* an equals sign came before these brackets */
    for (lo_lex(&lexer); lexer.token.kind != LO_LEX_END; last = lexer.token, lo_lex(&lexer)) {
        const lo_lexeme *token = &lexer.token;
        if (depth == 0 && token->new_line && is_bare_row(lo_from(lexer.rest, token->text.at)) &&
            token->kind != LO_LEX_STRING) {
            return false;
        }
        value = depth == 0 && token->new_line ? false : value || token->first == '=';
        code = code || is_code(&last, token, depth) ||
               (value && token->kind == LO_LEX_OPEN && !token->spaced);
        if (cells < FEWEST_CELLS && (depth > 0 || (token->kind == LO_LEX_STRING && value))) {
            cells += cells_in(token);
        }
        depth += (size_t)(token->kind == LO_LEX_OPEN) - (token->kind == LO_LEX_CLOSE && depth > 0);
    }
    return code && cells >= FEWEST_CELLS;
}
