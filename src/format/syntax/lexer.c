#include "format/syntax/lexer.h"

#include "base/memory.h"

#include <string.h>

enum { LONGEST_LISTED = 20 };

bool lo_starts_with(lo_text text, const char *start) {
    for (; *start; start++, text.at++) {
        if (text.at == text.end || *text.at != *start) {
            return false;
        }
    }
    return true;
}

bool lo_skip_to(lo_text *text, const char *mark) {
    while (text->at < text->end && !lo_starts_with(*text, mark)) {
        lo_advance(text);
    }
    return text->at < text->end;
}

bool lo_is_listed(lo_text word, const char *list) {
    char padded[LONGEST_LISTED + 3] = " ";
    size_t length = lo_length(word);
    if (length == 0 || length > LONGEST_LISTED) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        padded[i + 1] = (char)((unsigned char)word.at[i] > ' ' ? lo_lower(word.at[i]) : '?');
    }
    padded[length + 1] = ' ';
    return strstr(list, padded) != NULL;
}

static bool is_opening(char letter) {
    return letter == '[' || letter == '(' || letter == '{';
}

static bool is_closing(char letter) {
    return letter == ']' || letter == ')' || letter == '}';
}

static bool is_value(const lo_lexeme *token) {
    return token->kind == LO_LEX_WORD || token->kind == LO_LEX_NUMBER ||
           token->kind == LO_LEX_CLOSE;
}

/* `%`, `//` and `--` start comments in some languages and are operators in others. They count as
 * operators after a value, where the rest of the line is needed to balance the brackets. */
static bool starts_line_comment(lo_text text, bool after_value) {
    if (*text.at != '#' && *text.at != '%' && !lo_starts_with(text, "//") &&
        !lo_starts_with(text, "--")) {
        return false;
    }
    int depth = 0;
    const char *end = text.at + lo_min(lo_length(text), LO_LOOK_AHEAD);
    for (const char *at = text.at; after_value && at < end && *at != '\n'; at++) {
        depth += is_opening(*at) - is_closing(*at);
    }
    return depth == 0 || *text.at == '#' || (depth > 0 && *text.at == '/');
}

static bool skip_block_comment(lo_text *text) {
    static const char *const MARKS[][2] = {
        {"/*", "*/"}, {"(* ", "*)"}, {"(*\n", "*)"}, {"--[[", "]]"}, {"%{\n", "%}"}};
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        if (lo_starts_with(*text, MARKS[i][0])) {
            text->at += 2;
            bool closed = lo_skip_to(text, MARKS[i][1]);
            text->at += closed ? 2 : 0;
            return true;
        }
    }
    return false;
}

/* Returns whether a line ended. MATLAB's `...` and a backslash join two lines. */
static bool skip_gap(lo_text *text, bool after_value) {
    bool new_line = false;
    while (text->at < text->end && !lo_is_digit(*text->at) && *text->at != ',') {
        if (*text->at == '\n' || lo_is_blank(*text->at)) {
            new_line = new_line || *text->at == '\n';
            lo_advance(text);
        } else if (lo_starts_with(*text, "\\\n") || (!new_line && lo_starts_with(*text, "...\n"))) {
            lo_skip_to(text, "\n");
            lo_advance(text);
        } else if (skip_block_comment(text)) {
            continue;
        } else if (starts_line_comment(*text, after_value && !new_line)) {
            lo_skip_to(text, "\n");
        } else {
            break;
        }
    }
    return new_line;
}

/* False for a quote that is not closed, such as an apostrophe. */
static bool take_string(lo_text *text, lo_text *inside) {
    char quote[] = {*text->at, *text->at, *text->at, '\0'};
    size_t width = lo_starts_with(*text, quote) ? 3 : 1;
    bool one_line = width == 1 && quote[0] != '`';
    quote[width] = '\0';
    lo_text rest = lo_from(*text, text->at + width);
    *inside = rest;
    while (rest.at < rest.end && !lo_starts_with(rest, quote) && !(one_line && *rest.at == '\n')) {
        rest.at += *rest.at == '\\' && lo_length(rest) > 1;
        lo_advance(&rest);
    }
    inside->end = rest.at;
    bool closed = lo_starts_with(rest, quote);
    *text = lo_from(rest, rest.at + (closed ? width : 0));
    return closed;
}

static void take_number(lo_text *text) {
    for (text->at++; text->at < text->end; text->at++) {
        char letter = *text->at;
        bool point = letter == '.' && text->at[-1] != '.' && !lo_starts_with(*text, "..");
        bool sign = (letter == '+' || letter == '-') && lo_lower(text->at[-1]) == 'e';
        if (!lo_is_name_part(letter) && !point && !sign) {
            return;
        }
    }
}

static lo_lexeme_kind take_token(lo_text *text, bool attached, lo_text *inside) {
    char first = *text->at;
    if (lo_is_digit(first)) {
        take_number(text);
        return LO_LEX_NUMBER;
    }
    if (lo_is_name_part(first)) {
        while (lo_is_name_part(lo_peek(*text))) {
            text->at++;
        }
        return LO_LEX_WORD;
    }
    /* An apostrophe on a value is a transpose, or part of a word. */
    if (first == '"' || first == '`' || (first == '\'' && !attached)) {
        return take_string(text, inside) ? LO_LEX_STRING : LO_LEX_SIGN;
    }
    text->at++;
    return is_opening(first) ? LO_LEX_OPEN : is_closing(first) ? LO_LEX_CLOSE : LO_LEX_SIGN;
}

void lo_lex(lo_lexer *lexer) {
    lo_lexeme *token = &lexer->token;
    const char *before = lexer->rest.at;
    bool after_value = is_value(token);
    bool prefix = token->kind == LO_LEX_WORD && lo_length(token->text) == 1; /* as in r'...' */
    bool new_line = skip_gap(&lexer->rest, after_value) || !token->text.at;
    *token = (lo_lexeme){LO_LEX_END, lexer->rest, lo_peek(lexer->rest), new_line,
                         lexer->rest.at > before};
    if (lexer->rest.at == lexer->rest.end) {
        return;
    }
    lo_text inside = token->text;
    bool attached = after_value && !token->spaced && !(prefix && strchr("rbfu", before[-1]));
    token->kind = take_token(&lexer->rest, attached, &inside);
    token->text.end = lexer->rest.at;
    token->text = token->kind == LO_LEX_STRING ? inside : token->text;
}
