#include "format/wiring/lines.h"

#include "base/table.h"
#include "format/board/alphabet.h"
#include "format/board/titles.h"
#include "format/text/words.h"

static const char *const ARROWS[] = {"-->", "==>", "->", "=>", "→", "⇒", "⟶", "➔", "➜", "➡", "↦"};
static const char *const BULLETS[] = {"- ", "* ", "+ ", "> ", "-\t", "*\t",
                                      "•",  "·",  "◦",  "▪",  "‣"};

static bool take_any(lo_text *text, const char *const *choices, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (lo_take(text, choices[i])) {
            return true;
        }
    }
    return false;
}

static bool is_rule(lo_text line) {
    bool long_enough = lo_length(line) >= 3;
    while (lo_take(&line, "=") || lo_take(&line, "-") || lo_take(&line, "*")) {
    }
    return long_enough && line.at == line.end;
}

static void cut_comment(lo_text *line) {
    bool quoted = false;
    for (lo_text rest = *line; rest.at < rest.end; rest.at++) {
        quoted = quoted != (*rest.at == '"');
        bool starts_word = rest.at == line->at || lo_is_blank(rest.at[-1]);
        if (quoted || !starts_word || (*rest.at != '#' && *rest.at != '/')) {
            continue;
        }
        /* "#3" is a number, and "# . #" a row of lights. */
        lo_text after = lo_from(rest, rest.at + 1);
        bool heading = rest.at == line->at && lo_has_any(after, ":=>");
        if (lo_peek(after) == '/' ||
            (*rest.at == '#' && !lo_is_digit(lo_peek(after)) && (heading || lo_is_title(after)))) {
            line->end = rest.at;
            *line = lo_trim(*line);
        }
        if (!lo_is_digit(lo_peek(after))) {
            return;
        }
    }
}

/* Without the stars and backquotes of Markdown. */
static lo_text undress(lo_text name) {
    name = lo_trim(name);
    while (lo_length(name) > 1 && (*name.at == '*' || *name.at == '`')) {
        name.at++;
    }
    while (lo_length(name) > 1 && (name.end[-1] == '*' || name.end[-1] == '`')) {
        name.end--;
    }
    return name;
}

static bool split(lo_text text, lo_wiring_line *line) {
    bool quoted = false;
    for (lo_text rest = text; rest.at < rest.end; rest.at++) {
        quoted = quoted != (*rest.at == '"');
        if (quoted ||
            (*rest.at != ':' && *rest.at != '=' && *rest.at != '-' && *rest.at != '\xE2')) {
            continue;
        }
        line->body = rest;
        bool arrow = take_any(&line->body, ARROWS, LO_COUNT_OF(ARROWS));
        if (arrow || lo_take(&line->body, ":") || lo_take(&line->body, "=")) {
            line->sign = (char)(arrow ? '>' : *rest.at);
            if (lo_peek(text) == '*') {
                lo_take(&line->body, "**");
            }
            text.end = rest.at;
            line->name = undress(text);
            return true;
        }
    }
    return false;
}

/* "2. Red: 1, 3" is an item of a list, and "2) 1, 3" is button 2. */
static void parse(lo_text text, lo_wiring_line *line) {
    take_any(&text, BULLETS, LO_COUNT_OF(BULLETS));
    lo_text item = text;
    uint64_t number = 0;
    bool numbered = lo_take_number(&item, &number);
    const char *number_end = item.at;
    numbered = numbered && (lo_take(&item, ". ") || lo_take(&item, ".\t") || lo_take(&item, ")"));
    if (!split(numbered ? item : text, line)) {
        line->sign = numbered ? '.' : '\0';
        line->name = text;
        line->body = numbered ? item : lo_from(text, text.end);
    }
    if (numbered && (line->sign == '.' || line->name.at == line->name.end)) {
        line->name = text;
        line->name.end = number_end;
    }
    lo_text bare = lo_unquote(line->name);
    line->quoted = bare.at != line->name.at;
    line->name = bare;
    line->keyword = line->sign && !line->quoted ? lo_find_keyword(bare) : LO_NO_KEYWORD;
}

static void take_rows(lo_text *text, lo_text *body) {
    lo_text rest = *text;
    for (lo_text row; lo_next_line(&rest, &row) && row.at < row.end; *text = rest) {
        lo_wiring_line next = {0};
        parse(row, &next);
        if (next.sign || lo_is_comment(row)) {
            return;
        }
        *body = body->at == body->end ? row : *body;
        body->end = row.end;
    }
}

/* A dot can also be a cell or a label, so only one that ends words is a full stop. */
static void cut_full_stop(lo_wiring_line *line) {
    lo_text words = line->body;
    if (lo_length(words) < 2 || *--words.end != '.' || lo_is_blank(words.end[-1]) ||
        words.end[-1] == ',' || lo_has_any(words, "./")) {
        return;
    }
    bool has_cells = line->keyword == LO_KEY_START || line->keyword == LO_KEY_TARGET;
    if (line->keyword == LO_KEY_STATES || line->keyword == LO_KEY_LIGHTS ||
        lo_is_one_of(words, "same equal on off") ||
        (lo_has_any(words, " ,") && !(has_cells && lo_has_only_cells(line->body, 0)))) {
        line->body = words;
    }
}

bool lo_next_wiring_line(lo_text *text, lo_wiring_line *line) {
    *line = (lo_wiring_line){0};
    for (lo_text row; lo_next_line(text, &row);) {
        line->after_gap = line->after_gap || row.at == row.end;
        cut_comment(&row);
        if (row.at == row.end || is_rule(row)) {
            continue;
        }
        parse(row, line);
        if (line->keyword != LO_NO_KEYWORD) {
            cut_full_stop(line);
        }
        if ((line->keyword == LO_KEY_START || line->keyword == LO_KEY_TARGET) &&
            line->body.at == line->body.end) {
            take_rows(text, &line->body);
        }
        return true;
    }
    return false;
}
