#include "format/wiring/mentions.h"

#include "base/memory.h"
#include "format/text/words.h"

#include <string.h>

static const char BETWEEN_LIGHTS[] = ",;&+/[]{}. \t";
static const char ENDS_NAME[] = ",;&+([]{}";
static const char ENDS_WORD[] = ",;&+/([]{}.-~ \t";
static const char JOINING_WORDS[] = "and 및 그리고";
static const char FILLERS[] = "toggles flips turns changes moves rotates switches affects lights "
                              "lamps none nothing - 없음";

static bool is_next(lo_text text, const char *characters) {
    return lo_peek(text) && strchr(characters, lo_peek(text));
}

static bool starts_signed(lo_text text) {
    return is_next(text, "+-") && lo_length(text) > 1 && lo_is_digit(text.at[1]);
}

static lo_text up_to(lo_text text, const char *characters) {
    lo_text rest = text;
    while (rest.at < rest.end && !is_next(rest, characters)) {
        rest.at++;
    }
    text.end = rest.at;
    return lo_trim(text);
}

static void skip_to(lo_text *list, const char *at) {
    *list = lo_trim(lo_from(*list, at));
}

lightsout_status lo_name_light(lo_naming *naming, lo_text name, lightsout_error *error) {
    uint64_t number = 0;
    naming->longest_name = lo_max(naming->longest_name, lo_length(name));
    naming->numeric_names = naming->numeric_names || lo_is_number(name, &number);
    return lo_add_name(&naming->names, name, error);
}

/* The longest known name that the list starts with, in whole words. */
static bool take_known_name(const lo_naming *naming, lo_text *list, lo_reference *light) {
    lo_text name = *list;
    for (name.end = name.at + lo_min(lo_length(name), naming->longest_name); name.end > name.at;
         name.end--) {
        bool whole = name.end == list->end || is_next(lo_from(*list, name.end), ENDS_WORD);
        size_t index = whole ? lo_find_name(&naming->names, name) : SIZE_MAX;
        if (index != SIZE_MAX) {
            *light = (lo_reference){LO_BY_NAME, index, name};
            skip_to(list, name.end);
            return true;
        }
    }
    return false;
}

/* "3", "#3", "light 3" or "3번". */
static bool take_numbered(lo_text *list, lo_reference *light) {
    lo_text rest = *list;
    if (!lo_take(&rest, "light ") && !lo_take(&rest, "lamp ")) {
        lo_take(&rest, "#");
    }
    lo_text word = up_to(rest, ENDS_WORD);
    *light = (lo_reference){LO_BY_NUMBER, 0, word};
    bool numbered = lo_take_number(&word, &light->value);
    if (lo_take(&word, "번") && lo_is_one_of(word, "과 와 이랑")) {
        word.at = word.end;
    }
    if (numbered && word.at == word.end) {
        skip_to(list, word.end);
    }
    return numbered && word.at == word.end;
}

/* Words that are single letters stay apart, as in "A B and C". */
static lo_text new_name(const lo_naming *naming, lo_text list) {
    lo_text words = up_to(list, ENDS_NAME);
    lo_text name = up_to(words, " \t");
    lo_text word;
    bool joins = naming->spaced && lo_length(name) > 1;
    for (words.at = name.end; joins && lo_next_word(&words, " \t", &word) &&
                              !lo_is_one_of(word, JOINING_WORDS) && !starts_signed(word);) {
        name.end = word.end;
    }
    name.end -= lo_length(name) > 1 && (name.end[-1] == '.' || name.end[-1] == '-');
    name.end += name.at == name.end;
    return name;
}

static void take_light(const lo_naming *naming, lo_text *list, lo_reference *light) {
    const char *quote = lo_peek(*list) == '"' && lo_length(*list) > 2
                            ? memchr(list->at + 2, '"', lo_length(*list) - 2)
                            : NULL;
    if (!quote && take_known_name(naming, list, light)) {
        return;
    }
    if (!quote && take_numbered(list, light)) {
        light->kind = naming->numeric_names ? LO_BY_NEW_NAME : LO_BY_NUMBER;
        return;
    }
    lo_text name = quote ? lo_from(*list, list->at + 1) : new_name(naming, *list);
    name.end = quote ? quote : name.end;
    size_t index = lo_find_name(&naming->names, name);
    bool all = !quote &&
               (lo_is_one_of(name, "all everything 전부 모두") || lo_is_word(name, "all lights"));
    *light = (lo_reference){index != SIZE_MAX ? LO_BY_NAME
                            : all             ? LO_ALL_LIGHTS
                                              : LO_BY_NEW_NAME,
                            index, name};
    skip_to(list, name.end + (quote != NULL));
}

static void skip_fillers(const lo_naming *naming, lo_text *list) {
    for (;;) {
        while (is_next(*list, BETWEEN_LIGHTS)) {
            list->at++;
        }
        lo_text word = up_to(*list, ",. \t");
        lo_text trial = *list;
        lo_reference known;
        bool filler = lo_is_one_of(word, JOINING_WORDS) ||
                      (lo_is_one_of(word, FILLERS) && (*word.at != '-' || word.end == list->end));
        if (!filler || take_known_name(naming, &trial, &known)) {
            return;
        }
        list->at = word.end;
    }
}

static bool take_signed(lo_text *text, int32_t *number) {
    lo_text rest = *text;
    uint64_t size = 0;
    bool negative = lo_peek(rest) == '-';
    rest.at += is_next(rest, "+-");
    if (!lo_take_number(&rest, &size) || size > INT32_MAX) {
        return false;
    }
    *number = negative ? -(int32_t)size : (int32_t)size;
    *text = rest;
    return true;
}

/* A step with no brackets, as in "2 -1" or "A+1". But "2-4" is a range, and "2+4" two lights. */
static bool is_bare_step(const lo_naming *naming, lo_text list, const lo_reference *light) {
    return starts_signed(list) &&
           (lo_is_blank(list.at[-1]) || (light->kind == LO_BY_NAME && !naming->numeric_names));
}

/* The sign in "1+1, 2+1" or "1-, 2+" neither joins lights nor makes a range. */
static bool is_unclear_sign(lo_text list) {
    lo_text before = {list.line_start, list.at, list.line_start, list.line};
    if (lo_peek(list) == '+') {
        return starts_signed(list) && (lo_has_any(list, ",") || lo_has_any(before, ","));
    }
    return lo_take(&list, "-") && (list.at == list.end || *list.at == ',');
}

static bool take_range_sign(lo_text *list) {
    return lo_take(list, "...") || lo_take(list, "..") || lo_take(list, "~") ||
           lo_take(list, "to ") || lo_take(list, "through ") || lo_take(list, "-");
}

static lightsout_status take_own_step(const lo_naming *naming, lo_text *list, lo_mention *mention,
                                      lightsout_error *error) {
    lo_text step = *list;
    bool clear = is_bare_step(naming, *list, &mention->last)
                     ? take_signed(list, &mention->step) && !is_next(*list, "-(")
                 : lo_take(list, "(") ? take_signed(list, &mention->step) && lo_take(list, ")")
                                      : !is_unclear_sign(*list);
    return clear ? LIGHTSOUT_OK
                 : LO_FAIL_IN(error, step, "a step is a whole number in brackets, such as (-1)");
}

lightsout_status lo_next_mention(const lo_naming *naming, lo_text *list, lo_mention *mention,
                                 lightsout_error *error) {
    *mention = (lo_mention){.step = 1};
    skip_fillers(naming, list);
    if (list->at == list->end) {
        return LIGHTSOUT_OK;
    }
    take_light(naming, list, &mention->first);
    mention->last = mention->first;
    if (!is_bare_step(naming, *list, &mention->first) && !is_unclear_sign(*list) &&
        take_range_sign(list)) {
        if (list->at == list->end) {
            return LO_FAIL_IN(error, *list, "this range has no end");
        }
        take_light(naming, list, &mention->last);
    }
    return take_own_step(naming, list, mention, error);
}

bool lo_pairs_lights_with_steps(lo_text list) {
    size_t fields = 0;
    bool paired = false;
    for (lo_text field; lo_next_word(&list, ",;", &field); fields++) {
        uint64_t light = 0;
        int32_t step = 0;
        paired =
            paired || (lo_take_number(&field, &light) && lo_is_blank(field.at[-1]) &&
                       starts_signed(field) && take_signed(&field, &step) && field.at == field.end);
    }
    return paired && fields > 1;
}

bool lo_take_step(lo_text *list, int32_t *step) {
    const char *end_of_last = list->at;
    while (is_next(*list, ",;[] \t")) {
        list->at++;
    }
    /* Not the end of a range, as in "2-4". */
    bool joined =
        list->at == end_of_last && list->at > list->line_start && lo_is_digit(list->at[-1]);
    return !joined && take_signed(list, step);
}

size_t lo_count_steps(lo_text list, bool *repeats) {
    size_t count = 0;
    size_t zeros = 0;
    size_t ones = 0;
    bool has_sign = lo_has_any(list, "+-");
    for (int32_t step = 0; lo_take_step(&list, &step); count++) {
        zeros += step == 0;
        ones += step == 1;
    }
    bool whole = list.at == list.end && count > 0;
    *repeats = whole && (has_sign || zeros > 1 || (zeros > 0 && ones > 1));
    return whole ? count : 0;
}
