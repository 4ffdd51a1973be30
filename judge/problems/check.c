/* Reads a program's output, which may be any bytes at all. */
#include "i18n/translate.h"
#include "judge/problems/answer.h"
#include "judge/problems/scan.h"

#include <stdlib.h>
#include <string.h>

enum { QUOTED_BYTES = 24, MAX_DIGITS = 18 };

typedef struct {
    const char *data;
    size_t size;
} span;

/* Takes the next word off `rest`. It is empty at the end. */
static span next_word(span *rest) {
    while (rest->size > 0 && judge_is_space(*rest->data)) {
        *rest = (span){rest->data + 1, rest->size - 1};
    }
    span word = {rest->data, 0};
    while (rest->size > 0 && !judge_is_space(*rest->data)) {
        *rest = (span){rest->data + 1, rest->size - 1};
        word.size++;
    }
    return word;
}

/* The place, from 1, of the first words that differ, which are left in `a` and `b`; or 0. */
static size_t first_difference(span *a, span *b) {
    for (size_t place = 1;; place++) {
        span left = next_word(a);
        span right = next_word(b);
        if (left.size == 0 && right.size == 0) {
            return 0;
        }
        if (left.size != right.size || memcmp(left.data, right.data, left.size) != 0) {
            *a = left;
            *b = right;
            return place;
        }
    }
}

bool judge_same_words(const char *a, size_t a_size, const char *b, size_t b_size) {
    return first_difference(&(span){a, a_size}, &(span){b, b_size}) == 0;
}

bool judge_same_texts(const judge_text *a, const judge_text *b) {
    return judge_same_words(judge_text_string(a), a->size, judge_text_string(b), b->size);
}

static bool all_digits(span word) {
    size_t count = 0;
    while (count < word.size && word.data[count] >= '0' && word.data[count] <= '9') {
        count++;
    }
    return count > 0 && count == word.size;
}

static bool next_number(span *rest, uint64_t min, uint64_t max, uint64_t *number) {
    span word = next_word(rest);
    if (!all_digits(word) || word.size > MAX_DIGITS) {
        return false;
    }
    *number = 0;
    for (size_t i = 0; i < word.size; i++) {
        *number = *number * 10 + (uint64_t)(word.data[i] - '0');
    }
    return *number >= min && *number <= max;
}

static bool is_blank(span rest) {
    return next_word(&rest).size == 0;
}

/* What follows the case's name or title. */
static span body(const judge_case *item, const char *output, size_t size) {
    span rest = {output, size};
    if (item->name) {
        next_word(&rest);
    } else if (item->problem->style == JUDGE_PRESS_GRID && item->problem->batch != JUDGE_ONE_CASE) {
        next_word(&rest);
        next_word(&rest);
    }
    return rest;
}

bool judge_output_number(const judge_case *solved, const char *output, size_t size,
                         uint64_t *number) {
    span rest = body(solved, output, size);
    return next_number(&rest, 0, UINT64_MAX, number) && is_blank(rest);
}

bool judge_output_says_impossible(const judge_case *item, const char *output, size_t size) {
    span rest = body(item, output, size);
    const char *word = item->problem->impossible ? item->problem->impossible : "-1";
    return judge_same_words(rest.data, rest.size, word, strlen(word));
}

static bool read_grid(span rest, size_t buttons, uint32_t *presses) {
    for (size_t i = 0; i < buttons; i++) {
        uint64_t count = 0;
        if (!next_number(&rest, 0, 1, &count)) {
            return false;
        }
        presses[i] = (uint32_t)count;
    }
    return is_blank(rest);
}

static bool read_cells(span rest, judge_size size, uint32_t *presses) {
    uint64_t count = 0;
    bool read = next_number(&rest, 0, UINT32_MAX, &count);
    for (; read && count > 0; count--) {
        uint64_t row = 0;
        uint64_t col = 0;
        read = next_number(&rest, 1, size.rows, &row) && next_number(&rest, 1, size.cols, &col);
        if (read) {
            presses[(row - 1) * size.cols + col - 1]++;
        }
    }
    return read && is_blank(rest);
}

static bool read_moves(span rest, size_t buttons, uint32_t *presses) {
    for (size_t i = 0; i < rest.size; i++) {
        size_t move = (size_t)(rest.data[i] - '1');
        if (move < buttons) {
            presses[move]++;
        } else if (!judge_is_space(rest.data[i])) {
            return false;
        }
    }
    return true;
}

bool judge_output_presses(const judge_case *solved, const char *output, size_t size,
                          uint32_t *presses) {
    span rest = body(solved, output, size);
    size_t buttons = solved->answer.buttons;
    memset(presses, 0, buttons * sizeof(uint32_t));
    switch (solved->problem->style) {
    case JUDGE_PRESS_GRID:
        return read_grid(rest, buttons, presses);
    case JUDGE_PRESS_CELLS:
        return read_cells(rest, solved->size, presses);
    default:
        return read_moves(rest, buttons, presses);
    }
}

/* Both problems with a free order have invertible moves, so every right answer is the same
 * presses in some order. */
static judge_mark check_any_order(const judge_case *solved, span output, judge_text *why) {
    size_t buttons = solved->answer.buttons;
    uint32_t *presses = judge_zeroed(buttons, sizeof(uint32_t));
    judge_mark mark = JUDGE_RIGHT;
    if (!judge_output_presses(solved, output.data, output.size, presses)) {
        mark = JUDGE_MALFORMED;
        judge_text_put(why, _("the output is not a list of moves in this problem's form"));
    } else if (memcmp(presses, solved->answer.presses, buttons * sizeof(uint32_t)) != 0) {
        mark = JUDGE_WRONG;
        judge_text_put(why, _("the moves are not a shortest solution"));
    }
    free(presses);
    return mark;
}

static char *quote(span word) {
    if (word.size == 0) {
        return judge_format("%s", _("the end of the output"));
    }
    char shown[QUOTED_BYTES + 1] = {0};
    for (size_t i = 0; i < judge_min(word.size, QUOTED_BYTES); i++) {
        shown[i] = (char)(word.data[i] > ' ' && word.data[i] <= '~' ? word.data[i] : '?');
    }
    return judge_format("'%s%s'", shown, word.size > QUOTED_BYTES ? "..." : "");
}

/* Whether a word could be part of some answer: a number, or how "impossible" begins. */
static bool is_plausible(const judge_problem *problem, span word) {
    size_t sign = word.size > 0 && word.data[0] == '-';
    const char *impossible = problem->impossible ? problem->impossible : "";
    return word.size == 0 || all_digits((span){word.data + sign, word.size - sign}) ||
           (word.size == strcspn(impossible, " ") &&
            judge_same_letters(word.data, impossible, word.size));
}

static judge_mark check_words(const judge_input *solved, span output, judge_text *why) {
    judge_text text = {0};
    judge_output_write(solved, &text);
    span expected = {judge_text_string(&text), text.size};
    span found = output;
    size_t place = first_difference(&expected, &found);
    judge_mark mark = JUDGE_RIGHT;
    if (place > 0) {
        char *wanted = quote(expected);
        char *got = quote(found);
        judge_text_print(why, _("word %zu: expected %s, but found %s"), place, wanted, got);
        free(wanted);
        free(got);
        bool readable =
            solved->count > 0 && !is_blank(output) && is_plausible(solved->cases[0].problem, found);
        mark = readable ? JUDGE_WRONG : JUDGE_MALFORMED;
    }
    judge_text_free(&text);
    return mark;
}

judge_mark judge_output_check(const judge_input *solved, const char *output, size_t size,
                              judge_text *why) {
    judge_text unwanted = {0};
    judge_style style = solved->count > 0 ? solved->cases[0].problem->style : JUDGE_NUMBER;
    span text = {output, size};
    judge_mark mark = style == JUDGE_PRESS_CELLS || style == JUDGE_FREE_MOVES
                          ? check_any_order(&solved->cases[0], text, why ? why : &unwanted)
                          : check_words(solved, text, why ? why : &unwanted);
    judge_text_free(&unwanted);
    return mark;
}
