#include "format/syntax/heads.h"

#include <string.h>

static bool is_near(const lo_lexer *ahead, const lo_lexer *start) {
    return ahead->token.kind != LO_LEX_END && ahead->rest.at - start->rest.at < LO_LOOK_AHEAD;
}

/* How many characters the token's sign of assignment has, or 0. */
static size_t assignment_width(const lo_lexer *lexer) {
    if (lexer->token.kind != LO_LEX_SIGN) {
        return 0;
    }
    lo_text sign = lo_from(lexer->rest, lexer->token.text.at);
    if (lo_starts_with(sign, ":=") || lo_starts_with(sign, "<-") || lo_starts_with(sign, "->") ||
        lo_starts_with(sign, "=>")) {
        return 2;
    }
    bool compares = lo_starts_with(sign, "==") ||
                    (sign.at > sign.line_start && strchr("=!<+-*/%^&|", sign.at[-1]));
    return *sign.at == '=' && !compares;
}

static bool is_colon(const lo_lexer *lexer) {
    const lo_text *sign = &lexer->token.text;
    return lexer->token.first == ':' && lo_peek(lexer->rest) != ':' &&
           !(sign->at > sign->line_start && sign->at[-1] == ':');
}

typedef struct {
    lo_assignment found;
    size_t words;
    size_t subscripts;
    bool named; /* no later word is the name */
} declaration;

static void note_token(declaration *head, const lo_lexer *ahead, size_t depth) {
    const lo_lexeme *token = &ahead->token;
    if (depth == 0 && token->kind == LO_LEX_WORD) {
        head->words++;
        head->found.name = head->named ? head->found.name : token->text;
    } else if (depth == 1 && token->kind == LO_LEX_STRING && token->text.at[-2] == '[') {
        head->found.name = token->text;
    } else if (depth == 0 && token->first == '[') {
        uint64_t length = 0;
        lo_text inside = ahead->rest;
        bool sized = lo_take_number(&inside, &length) && lo_peek(inside) == ']';
        head->found.rows = head->found.cols;
        head->found.cols = sized ? length : 0;
        head->subscripts++;
        head->named = head->named || (head->words > 1 && lo_is_name_part(lo_peek(ahead->rest)));
    }
}

/* Without a type, subscripts are places and not sizes. `b[30][25]` may be 30 flat boards. */
static lo_assignment declared(const declaration *head) {
    lo_assignment found = head->found;
    uint64_t side = 3;
    while (side < LO_LOOK_AHEAD && side * side < found.cols) {
        side++;
    }
    bool may_be_flat = head->subscripts == 2 && side * side == found.cols;
    if (head->words < 2 || found.rows == 0 || found.cols == 0 || may_be_flat) {
        found.rows = found.cols = 0;
    }
    return found;
}

static void pass_sign(lo_lexer *lexer, size_t width) {
    lexer->rest.at += width - 1;
    lo_lex(lexer);
}

static bool take_key(lo_lexer *lexer, lo_assignment *assignment) {
    lo_text next = lexer->rest;
    lo_take(&next, "");
    if (!lo_peek(next) || !strchr(":=-", lo_peek(next))) {
        return false;
    }
    lo_lexer ahead = *lexer;
    lo_lex(&ahead);
    size_t width = assignment_width(&ahead);
    if (width == 0 && !is_colon(&ahead)) {
        return false;
    }
    *assignment = (lo_assignment){.name = lexer->token.text};
    *lexer = ahead;
    pass_sign(lexer, width ? width : 1);
    return true;
}

/* A colon gives a key, unless an equals sign follows: then it is before a type or after one. */
static bool take_declaration(lo_lexer *lexer, lo_assignment *assignment) {
    declaration head = {.found.name = lexer->token.text};
    lo_lexer ahead = *lexer;
    lo_lexer colon = {0};
    for (size_t depth = 0; is_near(&ahead, lexer);) {
        const lo_lexeme *token = &ahead.token;
        size_t width = depth == 0 ? assignment_width(&ahead) : 0;
        if (width > 0 && !(colon.token.first && width == 2)) {
            *assignment = declared(&head);
            *lexer = ahead;
            pass_sign(lexer, width);
            return true;
        }
        if (depth == 0 &&
            (token->kind == LO_LEX_CLOSE || token->first == ',' || token->first == ';' ||
             token->first == '{' || token->kind == LO_LEX_STRING)) {
            break;
        }
        if (depth == 0 && is_colon(&ahead) && !colon.token.first) {
            colon = ahead;
            head.named = !lo_is_listed(head.found.name, " int bool ");
        }
        note_token(&head, &ahead, depth);
        depth += (size_t)(token->kind == LO_LEX_OPEN) - (token->kind == LO_LEX_CLOSE);
        lo_lex(&ahead);
        if (ahead.token.new_line && ahead.token.first != '=') {
            break;
        }
    }
    if (!colon.token.first || lexer->token.kind != LO_LEX_WORD) {
        return false;
    }
    *assignment = (lo_assignment){.name = lexer->token.text};
    assignment->name.end = colon.token.text.at;
    while (lo_is_blank(assignment->name.end[-1])) {
        assignment->name.end--;
    }
    *lexer = colon;
    pass_sign(lexer, 1);
    return true;
}

bool lo_take_assignment(lo_lexer *lexer, lo_assignment *assignment) {
    const lo_lexeme *token = &lexer->token;
    if (token->kind == LO_LEX_STRING || token->kind == LO_LEX_NUMBER) {
        return take_key(lexer, assignment);
    }
    lo_text next = lexer->rest;
    uint64_t index = 0;
    bool subscript =
        token->first == '[' && (lo_peek(next) == '"' || lo_peek(next) == '\'' ||
                                (lo_take_number(&next, &index) && lo_take(&next, "]")));
    bool field = token->first == '.' && lo_is_letter(lo_peek(next));
    return (token->kind == LO_LEX_WORD || subscript || field) &&
           take_declaration(lexer, assignment);
}

bool lo_starts_update(const lo_lexer *lexer) {
    if (lexer->token.kind != LO_LEX_WORD || lexer->token.text.at != lexer->token.text.line_start) {
        return false;
    }
    lo_lexer ahead = *lexer;
    lo_lex(&ahead);
    while (ahead.token.first == '[' && !ahead.token.spaced && is_near(&ahead, lexer)) {
        while (is_near(&ahead, lexer) && ahead.token.first != ']') {
            lo_lex(&ahead);
        }
        lo_lex(&ahead);
    }
    if (ahead.token.first == '.') {
        lo_lex(&ahead);
        return lo_is_listed(ahead.token.text, " append extend insert push unshift add pop shift "
                                              "remove splice reverse sort fill ");
    }
    return ahead.token.kind == LO_LEX_SIGN && strchr("+-*^|&%", ahead.token.first) &&
           lo_peek(ahead.rest) == '=';
}

/* Takes `[]`, `[,]`, `[5]` or `<...>`, where more of a type or its braces follow. */
static bool take_type_brackets(lo_lexer *lexer) {
    bool angled = lexer->token.first == '<';
    lo_text rest = lexer->rest;
    for (int depth = 1; depth > 0; rest.at++) {
        char letter = lo_peek(rest);
        bool fits = lo_is_name_part(letter) || letter == ',' || letter == ' ' ||
                    (angled ? letter && strchr("<>:[]", letter) : letter == ']');
        if (!fits || rest.at - lexer->rest.at > LO_LOOK_AHEAD) {
            return false;
        }
        depth += angled ? (letter == '<') - (letter == '>') : -(letter == ']');
    }
    char next = lo_peek(rest);
    lo_text later = rest;
    lo_skip_space(&later);
    if (lo_peek(later) != '{' && next != '[' && next != '(' && !lo_is_letter(next)) {
        return false;
    }
    lexer->rest = rest;
    return true;
}

bool lo_take_callee(lo_lexer *lexer, lo_text *callee) {
    lo_lexer ahead = *lexer;
    lo_text word = {0};
    for (bool may_part = true; is_near(&ahead, lexer); lo_lex(&ahead)) {
        const lo_lexeme *token = &ahead.token;
        if (token->spaced && !may_part && token->first != '{' && token->first != '(') {
            return false;
        }
        may_part = token->kind == LO_LEX_WORD && lo_is_listed(token->text, " new ");
        if (token->kind == LO_LEX_WORD) {
            word = token->text;
        } else if ((token->first == '[' || token->first == '<') && take_type_brackets(&ahead)) {
            continue;
        } else if (token->kind == LO_LEX_OPEN && word.at) {
            *lexer = ahead;
            *callee = word;
            return true;
        } else if (!word.at || token->kind != LO_LEX_SIGN || !strchr(".:!", token->first)) {
            return false;
        }
    }
    return false;
}
