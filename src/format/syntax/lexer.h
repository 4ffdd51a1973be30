/* The tokens of source code, in what the common languages have in common. */
#ifndef LO_FORMAT_SYNTAX_LEXER_H
#define LO_FORMAT_SYNTAX_LEXER_H

#include "format/text/text.h"

/* No look ahead goes further, so that reading stays linear. */
enum { LO_LOOK_AHEAD = 160 };

typedef enum {
    LO_LEX_END,
    LO_LEX_WORD,
    LO_LEX_NUMBER,
    LO_LEX_STRING,
    LO_LEX_OPEN,
    LO_LEX_CLOSE,
    LO_LEX_SIGN /* any other character */
} lo_lexeme_kind;

typedef struct {
    lo_lexeme_kind kind;
    lo_text text;  /* of a string, without its quotes */
    char first;    /* its first character; of a string, the quote */
    bool new_line; /* it is the first on its line */
    bool spaced;   /* something stands between it and the token before */
} lo_lexeme;

/* The text after `token`. Start with a zeroed token. */
typedef struct {
    lo_text rest;
    lo_lexeme token;
} lo_lexer;

/* Moves to the next token, past blanks and comments. */
void lo_lex(lo_lexer *lexer);

static inline bool lo_is_letter(char letter) {
    return (lo_lower(letter) >= 'a' && lo_lower(letter) <= 'z') || (unsigned char)letter >= 0x80;
}

static inline bool lo_is_name_part(char letter) {
    return lo_is_letter(letter) || lo_is_digit(letter) || letter == '_' || letter == '$';
}

bool lo_starts_with(lo_text text, const char *start);
/* Moves to the next `mark`, or to the end and gives false. */
bool lo_skip_to(lo_text *text, const char *mark);
/* Whether `word`, in any letter case, is in `list`, which has a space round each word. */
bool lo_is_listed(lo_text word, const char *list);

#endif
