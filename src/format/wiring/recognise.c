/* Telling wiring text from a board whose rows or titles have colons in them. */
#include "format/board/alphabet.h"
#include "format/board/symbols.h"
#include "format/board/titles.h"
#include "format/text/words.h"
#include "format/wiring/lines.h"
#include "format/wiring/wiring.h"

enum { LONGEST_LIGHT_NUMBER = 2 }; /* with no keyword, more digits are a row of cells */

typedef struct {
    size_t keywords;
    size_t buttons;
    size_t lists;       /* buttons with several lights */
    size_t loose_lists; /* lines after a setting that lack only a sign, as "A - 1, 2" does */
    size_t length;      /* of the last button's list */
    bool has_rows;      /* under a start or a target */
    bool unlike_row;    /* some list could be no row of a board */
    bool like_row;      /* some list could be nothing else */
    bool has_stray_words;
} wiring_signs;

/* Whether one of the signs stands outside quotes. */
static bool has_sign(lo_text text, const char *signs) {
    lo_text rest = text;
    lo_text word;
    lo_next_word(&rest, signs, &word);
    return lo_length(word) < lo_length(lo_trim(text));
}

static bool is_source_code(const lo_wiring_line *line) {
    lo_text body = line->body;
    bool assigns = line->sign == '=' && body.at < body.end &&
                   (has_sign(body, "[") || body.end[-1] == ';' || *body.at == '(');
    lo_text inner = body;
    bool nested = lo_take(&inner, "[") && lo_peek(inner) == '[';
    return assigns || nested || has_sign(body, "{}") ||
           (!line->quoted && has_sign(line->name, line->sign ? "{}" : "{}[];"));
}

static void weigh_list(const lo_wiring_line *line, unsigned states, wiring_signs *signs) {
    lo_text list = line->body;
    uint64_t seen = 0;
    size_t length = 0;
    bool is_range = false;
    for (lo_text word; lo_next_word(&list, ",;[] \t", &word); length++) {
        uint64_t number = 0;
        if (lo_is_number(word, &number)) {
            uint64_t bit = number < 64 ? (uint64_t)1 << number : 0;
            signs->like_row |= seen & bit || lo_length(word) > LONGEST_LIGHT_NUMBER;
            signs->unlike_row |= number >= states;
            seen |= bit;
        } else if (lo_is_digit(*word.at) && lo_has_any(word, "-~(")) {
            signs->unlike_row = is_range = true;
        } else {
            signs->like_row |= lo_has_only_cells(word, 0) || lo_has_any(word, "\"{=") ||
                               lo_is_one_of(word, "on off true false");
            signs->unlike_row |= lo_has_any(line->body, ",");
        }
    }
    signs->unlike_row |= line->sign == '>' || (signs->buttons > 0 && length != signs->length);
    signs->lists += length > 1 || is_range;
    signs->length = length;
    signs->buttons++;
}

static bool has_keyword_and_buttons(const wiring_signs *signs) {
    return signs->keywords > 0 && (signs->buttons > 0 || signs->loose_lists > 1) &&
           (!signs->has_rows || (signs->buttons > 1 && signs->lists > 0));
}

static bool lists_lights(lo_text line) {
    bool listed = lo_has_any(line, ",>123456789");
    for (lo_text word; !listed && lo_next_word(&line, " \t", &word);) {
        listed = lo_is_one_of(word, "and - &");
    }
    return listed;
}

/* Text that cannot be wiring has no signs at all. */
static wiring_signs find_signs(lo_text text, unsigned states) {
    wiring_signs signs = {0};
    for (lo_wiring_line line; lo_next_wiring_line(&text, &line);) {
        if (is_source_code(&line) || (!line.sign && lo_has_only_cells(line.name, 0))) {
            return (wiring_signs){0};
        }
        if (line.keyword != LO_NO_KEYWORD) {
            signs.keywords++;
            signs.has_rows |= line.body.line != line.name.line;
        } else if (!line.sign) {
            signs.loose_lists += signs.keywords > 0 && lists_lights(line.name);
            signs.has_stray_words |= signs.buttons > 0 || !lo_is_title(line.name);
        } else if (line.body.at < line.body.end &&
                   (line.quoted || !lo_may_be_setting(line.name, 0))) {
            weigh_list(&line, states, &signs);
        }
    }
    return signs;
}

bool lo_is_surely_wiring(lo_text text) {
    wiring_signs signs = find_signs(text, 2);
    return has_keyword_and_buttons(&signs);
}

bool lo_is_wiring(lo_text text, unsigned states) {
    wiring_signs signs = find_signs(text, states);
    return has_keyword_and_buttons(&signs) ||
           (signs.buttons > 1 && signs.lists > 0 && signs.unlike_row && !signs.like_row &&
            !signs.has_stray_words);
}
