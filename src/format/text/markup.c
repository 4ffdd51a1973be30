#include "format/text/markup.h"

#include "base/memory.h"
#include "format/text/decode.h"

#include <string.h>

enum { LONGEST_TAG = 200, LONGEST_BOX = 8 };

/* No step writes more than it takes. */
typedef struct {
    lo_text rest;
    char *out;
    const char *comment_end; /* what closes the comment that is open, or NULL */
    bool never_closed;       /* a search for the end of a comment has failed */
    bool dropped;
} stripper;

static bool starts_with(lo_text text, const char *start) {
    size_t length = strlen(start);
    return lo_length(text) >= length && memcmp(text.at, start, length) == 0;
}

static const char *find(lo_text text, const char *wanted) {
    for (; text.at < text.end; text.at++) {
        if (*text.at == *wanted && starts_with(text, wanted)) {
            return text.at;
        }
    }
    return NULL;
}

static bool only_blanks(lo_text text) {
    lo_skip_space(&text);
    return text.at == text.end;
}

static void break_line(stripper *strip, lo_text after) {
    if (!only_blanks(after)) {
        *strip->out++ = '\n';
    }
}

static bool take_tag(stripper *strip, lo_text *line) {
    static const char NAMES[] = "a b blockquote body br center code color div em font html i li "
                                "noparse ol p pre quote size span spoiler strong tt u ul url";
    char closer = *line->at == '[' ? ']' : '>';
    const char *end = memchr(line->at, closer, lo_min(lo_length(*line), LONGEST_TAG));
    if (!end) {
        return false;
    }
    lo_text name = lo_from(*line, line->at + 1 + (line->at[1] == '/'));
    for (name.end = name.at; lo_is_ascii_letter(*name.end); name.end++) {
    }
    bool bare = name.end == end || *name.end == '=' || *name.end == '/' ||
                (*name.end == ' ' && (closer == '>' || lo_length(name) > 1));
    if (!bare || !lo_is_among(name, NAMES)) {
        return false;
    }
    bool closing = line->at[1] == '/';
    line->at = end + 1;
    if (lo_is_among(name, closing ? "p div li" : "br")) {
        break_line(strip, *line);
    }
    return true;
}

/* Entities, Markdown's escapes and LaTeX's matrices. */
static bool take_escape(stripper *strip, lo_text *line) {
    static const char *const ESCAPES[][2] = {
        {"&nbsp;", " "}, {"&quot;", "\""}, {"& ", ", "},   {"`", ""},     {"\\#", "#"},
        {"\\*", "*"},    {"\\_", "_"},     {"\\\\", "\n"}, {"\\n", "\n"},
    };
    for (size_t i = 0; i < sizeof ESCAPES / sizeof *ESCAPES; i++) {
        const char *plain = ESCAPES[i][1];
        if (starts_with(*line, ESCAPES[i][0])) {
            lo_text after = lo_from(*line, line->at + strlen(ESCAPES[i][0]));
            if (*line->at == '&' && *plain == ',' &&
                (line->at - line->line_start < 2 || !lo_is_digit(line->at[-2]))) {
                return false;
            }
            *line = after;
            if (*plain == '\n') {
                break_line(strip, after);
            } else {
                memcpy(strip->out, plain, strlen(plain));
                strip->out += strlen(plain);
            }
            return true;
        }
    }
    return false;
}

/* Stars are cells too, but never around digits. */
static bool take_bold(stripper *strip, lo_text *line) {
    if (!starts_with(*line, "**")) {
        return false;
    }
    lo_text inside = lo_from(*line, line->at + 2);
    lo_text after = inside;
    while (lo_is_digit(lo_peek(after)) || (after.at > inside.at && lo_peek(after) == ' ')) {
        after.at++;
    }
    if (after.at == inside.at || !starts_with(after, "**")) {
        return false;
    }
    memcpy(strip->out, inside.at, (size_t)(after.at - inside.at));
    strip->out += after.at - inside.at;
    line->at = after.at + 2;
    return true;
}

/* A board may hold a slash and a star, but not after a blank and before a word. */
static bool open_comment(stripper *strip, lo_text *line) {
    bool html = starts_with(*line, "<!--");
    if (strip->never_closed || (!html && !starts_with(*line, "/*"))) {
        return false;
    }
    lo_text inside = lo_from(*line, line->at + (html ? 4 : 2));
    lo_text word = inside;
    while (!html && lo_peek(word) == '*') {
        word.at++;
    }
    bool apart = line->at == line->line_start || lo_is_blank(line->at[-1]);
    if (!apart || (word.at < word.end && !lo_is_blank(*word.at) && !lo_is_ascii_letter(*word.at))) {
        return false;
    }
    const char *closer = html ? "-->" : "*/";
    lo_text ahead = inside;
    ahead.end = strip->rest.end;
    const char *end = find(ahead, closer);
    strip->never_closed = !end;
    if (!end) {
        return false;
    }
    if (line->at == line->line_start && end < line->end && word.at <= end &&
        only_blanks(lo_from(*line, end + strlen(closer)))) {
        /* A comment that fills its line may name a level. */
        memcpy(strip->out, "//", 2);
        memcpy(strip->out + 2, word.at, (size_t)(end - word.at));
        strip->out += 2 + (end - word.at);
        line->at = line->end;
        return true;
    }
    strip->comment_end = closer;
    *line = inside;
    return true;
}

/* Takes `[X]`, `[ ]`, `(on)` or R's `[,2]`, and gives what is inside. */
static bool take_box(lo_text *line, lo_text *inside) {
    char closer = *line->at == '[' ? ']' : ')';
    const char *end = memchr(line->at, closer, lo_min(lo_length(*line), LONGEST_BOX));
    if (!end) {
        return false;
    }
    *inside = (lo_text){line->at + 1, end, line->line_start, line->line};
    lo_skip_space(inside);
    while (inside->end > inside->at && inside->end[-1] == ' ') {
        inside->end--;
    }
    lo_text rest = *inside;
    uint64_t number = 0;
    if (lo_take(&rest, ",") && lo_is_number(rest, &number)) {
        *inside = rest;
    } else if (inside->at < inside->end && !lo_is_among(*inside, "on off")) {
        rest = *inside;
        lo_take_character(&rest);
        if (rest.at < rest.end) {
            return false;
        }
    }
    line->at = end + 1;
    return true;
}

/* Several boxes with no list around them are cells. With commas, and alone, they are a column. */
static bool has_boxes(lo_text line, bool alone) {
    size_t boxes = 0;
    size_t depth = 0;
    for (lo_text inside; line.at < line.end;) {
        char letter = *line.at;
        if ((letter == '[' || letter == '(') && depth == 0 && take_box(&line, &inside)) {
            if (alone && lo_peek(line) == ',') {
                return false;
            }
            boxes++;
            continue;
        }
        if (letter == ']' && depth == 0) {
            return false;
        }
        depth += (size_t)(letter == '[') - (size_t)(letter == ']');
        line.at++;
    }
    return boxes > 1;
}

static bool unbox(stripper *strip, lo_text *line) {
    lo_text inside;
    if (!take_box(line, &inside)) {
        return false;
    }
    if (inside.at == inside.end) {
        *strip->out++ = (char)LO_BLANK_BYTE;
    }
    memcpy(strip->out, inside.at, lo_length(inside));
    strip->out += lo_length(inside);
    *strip->out++ = ' ';
    return true;
}

/* R numbers a row as `[2,]`, and people as `[2]` or `(2)`. */
static void take_row_number(stripper *strip, lo_text *line) {
    lo_text rest = *line;
    uint64_t number = 0;
    lo_skip_space(&rest);
    if (!lo_take(&rest, "[") && !lo_take(&rest, "(")) {
        return;
    }
    const char *digits = rest.at;
    size_t length = 0;
    while (digits + length < rest.end && lo_is_digit(digits[length])) {
        length++;
    }
    if (!lo_take_number(&rest, &number)) {
        return;
    }
    lo_take(&rest, ",");
    if ((lo_take(&rest, "] ") || lo_take(&rest, ") ")) && rest.at < rest.end &&
        !strchr("[](),", *rest.at)) {
        memcpy(strip->out, digits, length);
        memcpy(strip->out + length, ": ", 2);
        strip->out += length + 2;
        *line = rest;
    }
}

static void copy_character(stripper *strip, lo_text *line) {
    const char *from = line->at;
    uint32_t code = lo_take_character(line);
    if (code == 0x2502 || code == 0x2503 || code == 0x2551 || code == 0x2506 || code == 0x250A) {
        *strip->out++ = '|';
    } else if (code >= 0x2500 && code <= 0x2570) {
        *strip->out++ = code <= 0x2501 || code == 0x2550 ? '=' : '+';
    } else {
        while (from < line->at) {
            *strip->out++ = *from++;
        }
    }
}

static void take_prefix(stripper *strip, lo_text *line, const char *spared) {
    for (lo_text rest = *line; !strchr(spared, '>');) {
        lo_skip_space(&rest);
        if (!starts_with(rest, ">") && !starts_with(rest, "&gt;")) {
            break;
        }
        rest.at += *rest.at == '>' ? 1 : 4;
        line->line_start = line->at = rest.at + (lo_peek(rest) == ' ');
        strip->dropped = true;
    }
    lo_text rest = *line;
    if (lo_take(&rest, "```") && lo_is_among(rest, "text txt csv tsv none plaintext md markdown")) {
        line->at = line->end;
    }
}

static void strip_line(stripper *strip, lo_text line, const char *spared, bool alone) {
    take_prefix(strip, &line, spared);
    bool boxes = has_boxes(line, alone);
    if (!boxes && !strip->comment_end) {
        take_row_number(strip, &line);
    }
    while (line.at < line.end) {
        char letter = *line.at;
        if (strip->comment_end) {
            const char *end = find(line, strip->comment_end);
            line.at = end ? end + strlen(strip->comment_end) : line.end;
            strip->comment_end = end ? NULL : strip->comment_end;
        } else if (!letter || !strchr("[(<&`\\*/", letter) || strchr(spared, letter)) {
            copy_character(strip, &line);
        } else if ((boxes && (letter == '[' || letter == '(') && unbox(strip, &line)) ||
                   open_comment(strip, &line)) {
            continue;
        } else if (((letter == '[' || letter == '<') && take_tag(strip, &line)) ||
                   take_escape(strip, &line) || take_bold(strip, &line)) {
            strip->dropped = true;
        } else {
            *strip->out++ = *line.at++;
        }
    }
}

static bool may_have_markup(lo_text text) {
    static const bool STARTS[256] = {['['] = 1, ['('] = 1,  ['<'] = 1, ['>'] = 1, ['&'] = 1,
                                     ['`'] = 1, ['\\'] = 1, ['*'] = 1, [0xE2] = 1};
    bool found = false;
    for (; text.at < text.end; text.at++) {
        found |= STARTS[(unsigned char)*text.at];
    }
    return found;
}

lightsout_status lo_strip_markup(lo_text *text, const char *spared, char **storage, bool *dropped,
                                 lightsout_error *error) {
    if (!may_have_markup(*text)) {
        return LIGHTSOUT_OK;
    }
    char *copy = lo_alloc(lo_length(*text), 1);
    if (!copy) {
        return lo_out_of_memory(error);
    }
    stripper strip = {.rest = *text, .out = copy};
    lo_text line;
    lo_text others = *text;
    bool alone = lo_next_filled_line(&others, &line) && only_blanks(others);
    while (lo_next_whole_line(&strip.rest, &line)) {
        line.line_start = line.at;
        strip_line(&strip, line, spared, alone);
        if (line.end < strip.rest.at) {
            *strip.out++ = '\n';
        }
    }
    lo_free(*storage);
    *storage = copy;
    *text = (lo_text){copy, strip.out, copy, text->line};
    *dropped = *dropped || strip.dropped;
    return LIGHTSOUT_OK;
}
