#include "judge/run/source.h"

#include "i18n/translate.h"
#include "i18n/utf8.h"

#include <string.h>

typedef struct {
    const char *at, *end;
    bool is_python;
    const char *word; /* a name, or one other character */
    size_t size;
} lexer;

static bool take(lexer *lex, const char *text) {
    size_t size = strlen(text);
    bool found = (size_t)(lex->end - lex->at) >= size && memcmp(lex->at, text, size) == 0;
    lex->at += found ? size : 0;
    return found;
}

static bool skip_comment_or_string(lexer *lex) {
    static const struct {
        const char *open, *close;
        bool in_python, in_others, is_string;
    } kinds[] = {
        {"#", "\n", true, false, false},   {"//", "\n", false, true, false},
        {"/*", "*/", false, true, false},  {"\"\"\"", "\"\"\"", true, true, true},
        {"'''", "'''", true, false, true}, {"\"", "\"", true, true, true},
        {"'", "'", true, true, true},
    };
    for (size_t i = 0; i < JUDGE_COUNT(kinds); i++) {
        if ((lex->is_python ? kinds[i].in_python : kinds[i].in_others) &&
            take(lex, kinds[i].open)) {
            bool one_line = kinds[i].close[1] == '\0';
            while (lex->at < lex->end && !take(lex, kinds[i].close) &&
                   !(one_line && *lex->at == '\n')) {
                lex->at += kinds[i].is_string && *lex->at == '\\' && lex->at + 1 < lex->end ? 2 : 1;
            }
            return true;
        }
    }
    return false;
}

static bool is_name_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' || (unsigned char)byte > 127;
}

static bool next_word(lexer *lex) {
    while (lex->at < lex->end) {
        if ((unsigned char)*lex->at <= ' ') {
            lex->at++;
        } else if (!skip_comment_or_string(lex)) {
            lex->word = lex->at++;
            while (is_name_byte(*lex->word) && lex->at < lex->end && is_name_byte(*lex->at)) {
                lex->at++;
            }
            lex->size = (size_t)(lex->at - lex->word);
            return true;
        }
    }
    return false;
}

static lexer open_lexer(const judge_text *source, bool is_python) {
    const char *text = judge_text_string(source);
    return (lexer){text, text + source->size, is_python, text, 0};
}

static bool is(const lexer *lex, const char *word) {
    return lex->size == strlen(word) && memcmp(lex->word, word, lex->size) == 0;
}

static bool is_any(const lexer *lex, const char *const *words) {
    while (*words && !is(lex, *words)) {
        words++;
    }
    return *words != NULL;
}

bool judge_source_is_bare(const judge_text *source, bool is_python, const char *function) {
    static const char *const python_reads[] = {"input", "stdin", "open", "fileinput", NULL};
    static const char *const python_runs[] = {"print", "stdout", NULL};
    static const char *const other_reads[] = {"in",      "cin",  "stdin", "scanf",
                                              "getchar", "read", NULL};
    static const char *const other_runs[] = {"main", NULL};
    bool named = false;
    bool reads = false;
    bool runs = false;
    for (lexer lex = open_lexer(source, is_python); next_word(&lex);) {
        named |= is(&lex, function);
        reads |= is_any(&lex, is_python ? python_reads : other_reads);
        runs |= is_any(&lex, is_python ? python_runs : other_runs);
    }
    return named && !(reads && runs);
}

/* NULL for a character that may be part of a name. */
static const char *advice_on(uint32_t code) {
    if (code == 0xA0 || code == 0x3000 || code == 0x202F || (code >= 0x2000 && code <= 0x200B)) {
        return _("It looks like a space, and often comes with code copied from a web page. Replace "
                 "each one with an ordinary space.");
    }
    bool is_sign =
        (code >= 0x2010 && code <= 0x201F) || code == 0x2212 || (code >= 0xFF01 && code <= 0xFF5E);
    return is_sign ? _("It only looks like the sign on your keyboard. Type it again.") : NULL;
}

void judge_source_point_at_odd_character(const judge_text *source, bool is_python,
                                         judge_text *text) {
    for (lexer lex = open_lexer(source, is_python); next_word(&lex);) {
        uint32_t code = 0;
        const char *at = lex.word;
        for (size_t size = 0; at < lex.at && (size = i18n_decode(at, &code), !advice_on(code));) {
            at += size;
        }
        if (at >= lex.at) {
            continue;
        }
        size_t line = 1;
        size_t column = 1;
        for (const char *before = source->data; before < at; before++) {
            line += *before == '\n';
            column = *before == '\n' ? 1 : column + ((*before & 0xC0) != 0x80);
        }
        judge_text_print(text, _("Line %zu, column %zu has the character U+%04X%s.\n%s\n\n"), line,
                         column, (unsigned)code, code == 0xA0 ? _(", a no-break space") : "",
                         advice_on(code));
        return;
    }
}

static char *name_of(const lexer *lex) {
    return lex->size > 0 && is_name_byte(*lex->word)
               ? judge_format("%.*s", (int)lex->size, lex->word)
               : judge_format("Main");
}

static void blank_statement(judge_text *source, lexer *lex) {
    bool is_last = false;
    do {
        is_last = is(lex, ";");
        memset(source->data + (lex->word - source->data), ' ', lex->size);
    } while (!is_last && next_word(lex));
}

judge_java_names judge_source_java(judge_text *source) {
    static const char *const type_words[] = {"class", "interface", "enum", "record", NULL};
    lexer public_class = {0};
    lexer main_class = {0};
    lexer top_class = {0};
    lexer before = {0};
    bool is_public = false;
    size_t depth = 0;
    for (lexer lex = open_lexer(source, false); next_word(&lex); before = lex) {
        depth += is(&lex, "{");
        depth -= depth > 0 && is(&lex, "}");
        if (depth == 0 && is(&lex, "package")) {
            blank_statement(source, &lex);
        } else if (depth == 0 && is_any(&before, type_words)) {
            top_class = lex;
            public_class = is_public ? lex : public_class;
            is_public = false;
        } else if (depth == 1 && is(&before, "void") && is(&lex, "main") &&
                   !is(&main_class, "Main")) {
            main_class = top_class;
        }
        is_public |= depth == 0 && is(&lex, "public");
    }
    return (judge_java_names){name_of(&public_class), name_of(&main_class)};
}
