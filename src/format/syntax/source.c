#include "format/syntax/source.h"

#include "base/memory.h"
#include "format/syntax/heads.h"
#include "format/text/words.h"

#include <string.h>

/* NumPy breaks a long row of a printed array at 75 columns. */
enum { WRAPPED_LINE = 70 };

static const char *const CHANGING_CALLS =
    " t transpose flip fliplr flipud rot90 reverse reversed invert logical_not not zip reshape "
    "cbind hcat horzcat column_stack frame roll circshift rotateleft rotateright tile repmat kron "
    "pad ";
static const char *const HARMLESS_METHODS =
    " astype tolist totypedarray copy split splitlines strip trim trimindent to_vec ";

typedef struct {
    lo_lexer lexer;
    lo_tree *tree;
    lightsout_error *error;
} source_scan;

/* What is known inside one pair of brackets. */
typedef struct {
    char opening;
    bool in_square;  /* the brackets round these are square */
    bool at_start;   /* of an item */
    bool after_cell; /* the last item was no list and had no key */
    bool after_comma;
    size_t line_length; /* up to the end of the last item */
} group_state;

static lightsout_status scan_group(source_scan *scan, char outer);

lightsout_status lo_check_nesting(size_t depth, size_t line, lightsout_error *error) {
    if (depth <= LO_MAX_NESTING) {
        return LIGHTSOUT_OK;
    }
    lo_describe(error, line, 0, "lists and objects are nested past the greatest depth, %d",
                LO_MAX_NESTING);
    return LIGHTSOUT_ERROR_LIMIT;
}

static lightsout_status put_text(source_scan *scan, lightsout_token token, lo_text text) {
    return lo_tree_put(scan->tree, token, text.at, lo_length(text), 0, text.line, scan->error);
}

static lightsout_status put(source_scan *scan, lightsout_token token, double number) {
    return lo_tree_put(scan->tree, token, NULL, 0, number, scan->lexer.token.text.line,
                       scan->error);
}

static lightsout_status put_mark(source_scan *scan, lo_tree_mark mark) {
    return lo_tree_put_mark(scan->tree, mark, scan->error);
}

static lightsout_status put_size(source_scan *scan, uint64_t rows, uint64_t cols) {
    lo_tree_make_object(scan->tree);
    LO_TRY(put_text(scan, LIGHTSOUT_TOKEN_KEY, lo_text_of("rows", 4)));
    LO_TRY(put(scan, LIGHTSOUT_TOKEN_NUMBER, (double)rows));
    LO_TRY(put_text(scan, LIGHTSOUT_TOKEN_KEY, lo_text_of("cols", 4)));
    return put(scan, LIGHTSOUT_TOKEN_NUMBER, (double)cols);
}

static lightsout_status put_string(source_scan *scan, lo_text text) {
    if (!memchr(text.at, '\\', lo_length(text))) {
        return put_text(scan, LIGHTSOUT_TOKEN_STRING, text);
    }
    char *plain = lo_alloc(lo_length(text), 1);
    if (!plain) {
        return lo_out_of_memory(scan->error);
    }
    size_t length = 0;
    for (const char *at = text.at; at < text.end; at++) {
        const char *escapes = "nrt\n\"'\\";
        const char *found =
            *at == '\\' && at + 1 < text.end && at[1] ? strchr(escapes, at[1]) : NULL;
        plain[length++] = (char)(found ? "\n  \n\"'\\"[found - escapes] : *at);
        at += found != NULL;
    }
    lightsout_status status =
        put_text(scan, LIGHTSOUT_TOKEN_STRING, (lo_text){plain, plain + length, plain, text.line});
    lo_free(plain);
    return status;
}

/* A binary literal shows a row, so it becomes a string, as do digits with a 0 in front. */
static lightsout_status put_number(source_scan *scan, lo_text text) {
    lo_text rest = text;
    if (lo_length(text) > 2 &&
        (lo_take(&rest, "0b") || lo_starts_with(text, "00") || lo_starts_with(text, "01"))) {
        return put_text(scan, LIGHTSOUT_TOKEN_STRING, rest);
    }
    uint64_t value = 0;
    lo_take_number(&rest, &value);
    for (bool point = lo_take(&rest, "."); point && lo_take(&rest, "0");) {
    }
    bool whole = rest.at == rest.end || lo_is_listed(rest, " e+00 f l u d u8 i8 i32 ");
    return whole ? put(scan, LIGHTSOUT_TOKEN_NUMBER, (double)value) : put_mark(scan, LO_CODE);
}

static lightsout_status put_word(source_scan *scan, lo_text word) {
    if (lo_is_listed(word, " true yes on t ")) {
        return put(scan, LIGHTSOUT_TOKEN_TRUE, 0);
    }
    if (lo_is_listed(word, " false no off f ")) {
        return put(scan, LIGHTSOUT_TOKEN_FALSE, 0);
    }
    return lo_is_listed(word, " null none nil ") ? put(scan, LIGHTSOUT_TOKEN_NULL, 0)
                                                 : put_mark(scan, LO_CODE);
}

/* NumPy's -1 stands for whatever fits, and gives 0. */
static bool take_side(lo_text *text, uint64_t *side) {
    *side = 0;
    return lo_take(text, "-1") || lo_take_number(text, side);
}

/* Takes `.reshape(R, C)` off the text. */
static bool take_reshape(lo_text *text, uint64_t *rows, uint64_t *cols) {
    lo_text rest = *text;
    bool found = lo_take(&rest, ".reshape(");
    bool paired = found && lo_take(&rest, "(");
    found = found && take_side(&rest, rows) && lo_take(&rest, ",") && take_side(&rest, cols) &&
            (!paired || lo_take(&rest, ")")) && lo_take(&rest, ")");
    *text = found ? rest : *text;
    return found;
}

/* MiniZinc's `array2d(1..R, 1..C, [...])`, and SymPy's or Maple's `Matrix(R, C, [...])`. */
static bool starts_with_size(lo_text callee, lo_text arguments, uint64_t *rows, uint64_t *cols) {
    const char *from = lo_is_listed(callee, " matrix ") ? "" : "1..";
    return lo_take(&arguments, from) && lo_take_number(&arguments, rows) &&
           lo_take(&arguments, ",") && lo_take(&arguments, from) &&
           lo_take_number(&arguments, cols);
}

/* Mathematica's `Partition[{...}, C]`. */
static bool ends_with_width(lo_text callee, lo_text arguments, uint64_t *cols) {
    return lo_is_listed(callee, " partition ") && lo_skip_to(&arguments, "}") &&
           lo_take(&arguments, "}") && lo_take(&arguments, ",") && lo_take_number(&arguments, cols);
}

/* Whether the token, which follows a list or a string, makes another value of it. */
static bool alters(const lo_lexer *lexer) {
    const lo_lexeme *token = &lexer->token;
    if (token->kind == LO_LEX_SIGN && token->first == '.' && lo_is_letter(lo_peek(lexer->rest))) {
        lo_lexer method = *lexer;
        lo_lex(&method);
        return !lo_is_listed(method.token.text, HARMLESS_METHODS);
    }
    bool operates = token->kind == LO_LEX_SIGN && strchr("*+-^'", token->first);
    return (operates && (!token->new_line || token->first == '+')) ||
           (token->first == '.' && lo_peek(lexer->rest) == '\'') ||
           (token->first == '=' && !token->new_line && lo_peek(lexer->rest) == '=') ||
           (token->first == '[' && lo_peek(lexer->rest) == ':');
}

/* Whether a call changes its list. R, MATLAB and Julia fill a matrix column by column. */
static bool changes(lo_text callee, lo_text arguments) {
    lo_skip_space(&arguments);
    if (lo_take(&arguments, "data")) {
        lo_take(&arguments, "=");
    }
    if (lo_is_listed(callee, " matrix array structure ") && lo_take(&arguments, "c(")) {
        return !(lo_skip_to(&arguments, "byrow") && lo_take(&arguments, "byrow") &&
                 lo_take(&arguments, "=") && lo_take(&arguments, "t"));
    }
    return lo_is_listed(callee, CHANGING_CALLS);
}

/* Otherwise the items are rows, and a declared size is not the board's. */
static bool starts_with_cell(lo_text list) {
    for (lo_skip_space(&list); lo_take(&list, "{"); lo_skip_space(&list)) {
    }
    return lo_is_name_part(lo_peek(list)) && !lo_take(&list, "0b");
}

// NOLINTBEGIN(misc-no-recursion): lo_check_nesting bounds it

/* The brackets, with what their call or a later operator does to them. */
static lightsout_status scan_list(source_scan *scan, char outer, lo_text callee, bool negated) {
    lo_text call = scan->lexer.rest;
    LO_TRY(scan_group(scan, outer));
    call.end = scan->lexer.rest.at;
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (take_reshape(&scan->lexer.rest, &rows, &cols) ||
        starts_with_size(callee, call, &rows, &cols) || ends_with_width(callee, call, &cols)) {
        LO_TRY(put_size(scan, rows, cols));
    }
    LO_TRY(put(scan, LIGHTSOUT_TOKEN_END, 0));
    lo_lex(&scan->lexer);
    bool changed = callee.at && changes(callee, call);
    return negated || changed || alters(&scan->lexer) ? put_mark(scan, LO_ALTERED) : LIGHTSOUT_OK;
}

/* `is_cell` tells whether it was no list. */
static lightsout_status scan_value(source_scan *scan, char outer, bool *is_cell) {
    lo_lexer *lexer = &scan->lexer;
    bool negated = false;
    while (lexer->token.kind == LO_LEX_SIGN && strchr("@&~!-*", lexer->token.first)) {
        negated = negated || !strchr("@&", lexer->token.first);
        lo_lex(lexer);
    }
    /* A comprehension makes other cells of the list that it runs through. */
    if (outer == '[' && lexer->token.kind == LO_LEX_WORD && lo_spells(lexer->token.text, "in")) {
        negated = true;
        lo_lex(lexer);
    }
    lo_text callee = {0};
    if (lexer->token.kind == LO_LEX_WORD || lexer->token.first == '[') {
        lo_take_callee(lexer, &callee);
    }
    lo_lexeme token = lexer->token;
    *is_cell = token.kind != LO_LEX_OPEN;
    if (!*is_cell) {
        return scan_list(scan, outer, callee, negated);
    }
    if (token.kind == LO_LEX_END || token.kind == LO_LEX_CLOSE) {
        return put_mark(scan, LO_CODE);
    }
    lo_lex(lexer);
    if (token.kind == LO_LEX_SIGN && lo_length(token.text) > 1 && lo_has_any(token.text, "[{")) {
        return LO_FAIL_IN(scan->error, token.text, "the '%c' on this line is not closed",
                          token.first);
    }
    if (negated || token.kind == LO_LEX_SIGN) {
        return put_mark(scan, LO_CODE);
    }
    if (token.kind != LO_LEX_STRING) {
        return (token.kind == LO_LEX_WORD ? put_word : put_number)(scan, token.text);
    }
    LO_TRY(put_string(scan, token.text));
    bool joined = lexer->token.kind == LO_LEX_STRING && outer != '[' && outer != '{';
    return joined || alters(lexer) ? put_mark(scan, LO_ALTERED) : LIGHTSOUT_OK;
}

static lightsout_status scan_assignment(source_scan *scan, const lo_assignment *assignment) {
    bool is_cell = false;
    lo_tree_make_object(scan->tree);
    LO_TRY(put_text(scan, LIGHTSOUT_TOKEN_KEY, assignment->name));
    if (assignment->rows == 0 || !starts_with_cell(scan->lexer.rest)) {
        return scan_value(scan, '{', &is_cell);
    }
    LO_TRY(put(scan, LIGHTSOUT_TOKEN_OBJECT, 0));
    LO_TRY(put_size(scan, assignment->rows, assignment->cols));
    LO_TRY(scan_value(scan, '{', &is_cell));
    return put(scan, LIGHTSOUT_TOKEN_END, 0);
}

static lightsout_status scan_separator(source_scan *scan, group_state *group) {
    char sign = scan->lexer.token.first;
    lo_lex(&scan->lexer);
    bool empty = sign == ',' && group->at_start;
    group->at_start = true;
    group->after_comma = sign == ',';
    if (sign == ',') {
        return empty ? put_mark(scan, LO_CODE) : LIGHTSOUT_OK;
    }
    group->after_cell = false;
    if (group->opening == '[') {
        return put_mark(scan, LO_ROW_END);
    }
    lo_tree_make_object(scan->tree); /* these are statements */
    return LIGHTSOUT_OK;
}

static lightsout_status scan_item(source_scan *scan, group_state *group) {
    lo_lexer *lexer = &scan->lexer;
    lo_assignment assignment;
    bool may_assign = group->at_start || lexer->token.new_line;
    group->at_start = false;
    if (!group->opening && lo_starts_update(lexer)) {
        /* It counts as setting a cell of that variable. */
        LO_TRY(put_text(scan, LIGHTSOUT_TOKEN_KEY, lexer->token.text));
        LO_TRY(put(scan, LIGHTSOUT_TOKEN_NULL, 0));
    }
    if (may_assign && lo_take_assignment(lexer, &assignment)) {
        group->after_cell = false;
        return scan_assignment(scan, &assignment);
    }
    if (lexer->token.new_line && group->after_cell && lexer->token.kind != LO_LEX_OPEN) {
        bool wrapped = group->in_square && group->line_length >= WRAPPED_LINE;
        bool ends_row = group->opening == '[' && !group->after_comma && !wrapped;
        LO_TRY(put_mark(scan, ends_row ? LO_ROW_END : LO_LINE_END));
    }
    group->after_comma = false;
    group->line_length = (size_t)(lexer->token.text.end - lexer->token.text.line_start);
    return scan_value(scan, group->opening, &group->after_cell);
}

static lightsout_status scan_items(source_scan *scan, group_state group) {
    const lo_lexeme *token = &scan->lexer.token;
    for (lo_lex(&scan->lexer); token->kind != LO_LEX_END && token->kind != LO_LEX_CLOSE;) {
        bool parts = token->kind == LO_LEX_SIGN && strchr(",;|", token->first);
        LO_TRY((parts ? scan_separator : scan_item)(scan, &group));
    }
    return LIGHTSOUT_OK;
}

/* Leaves the list open, and the lexer on its closing bracket. */
static lightsout_status scan_group(source_scan *scan, char outer) {
    const lo_lexeme *token = &scan->lexer.token;
    char opening = token->first;
    size_t line = token->text.line;
    LO_TRY(lo_check_nesting(scan->tree->depth, line, scan->error));
    LO_TRY(put(scan, LIGHTSOUT_TOKEN_LIST, 0));
    LO_TRY(scan_items(scan, (group_state){opening, outer == '[', .at_start = true}));
    if (token->first != (opening == '(' ? ')' : opening == '[' ? ']' : '}')) {
        return LO_FAIL_AT(scan->error, line, 0, "the '%c' on this line is not closed", opening);
    }
    return LIGHTSOUT_OK;
}

// NOLINTEND(misc-no-recursion)

lightsout_status lo_scan_source(lo_text text, lo_tree *tree, lightsout_error *error) {
    source_scan scan = {{.rest = text}, tree, error};
    tree->loose = true;
    LO_TRY(put(&scan, LIGHTSOUT_TOKEN_OBJECT, 0));
    /* Prose may have a ')' of its own. */
    do {
        LO_TRY(scan_items(&scan, (group_state){.at_start = true}));
    } while (scan.lexer.token.first == ')');
    if (scan.lexer.token.kind == LO_LEX_CLOSE) {
        return LO_FAIL_IN(error, scan.lexer.token.text, "this bracket closes nothing");
    }
    return put(&scan, LIGHTSOUT_TOKEN_END, 0);
}
