#include "format/wiring/naming.h"

#include "base/memory.h"
#include "format/text/words.h"
#include "format/wiring/doubts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAMES_IN_NOTE = 12 };

lightsout_status lo_name_numbers(lo_naming *naming, uint64_t first, uint64_t last,
                                 lightsout_error *error) {
    LO_TRY(lo_check_general_size(last < LO_MAX_LIGHTS ? (size_t)last : SIZE_MAX, error));
    for (uint64_t number = first; number <= last; number++) {
        char digits[24];
        snprintf(digits, sizeof digits, "%llu", (unsigned long long)number);
        LO_TRY(lo_name_light(naming, lo_text_from(digits), error));
    }
    return LIGHTSOUT_OK;
}

static bool is_letter_range(lo_text text) {
    return lo_length(text) == 3 && text.at[1] == '-' && text.at[0] < text.at[2] &&
           ((text.at[0] >= 'a' && text.at[2] <= 'z') || (text.at[0] >= 'A' && text.at[2] <= 'Z'));
}

/* Adds a name, or the letters of a range, where they are new. */
static lightsout_status add_names(lo_naming *naming, lo_text text, lightsout_error *error) {
    if (!is_letter_range(text)) {
        return lo_find_name(&naming->names, text) == SIZE_MAX ? lo_name_light(naming, text, error)
                                                              : LIGHTSOUT_OK;
    }
    for (char letter = text.at[0]; letter <= text.at[2]; letter++) {
        LO_TRY(add_names(naming, lo_text_of(&letter, 1), error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status list_names(lo_text body, lo_naming *naming, lightsout_error *error) {
    const char *separators = lo_has_any(body, ",") ? ",[]" : " \t[]";
    for (lo_text name; lo_next_word(&body, separators, &name);) {
        lo_take(&name, "and ");
        if (lo_is_word(name, "and")) {
            continue;
        }
        name = lo_unquote(name);
        if (lo_has_name(&naming->names, name)) {
            return LO_FAIL_IN(error, name, "two lights are named '%.*s'", LO_SHOWN(name));
        }
        LO_TRY(lo_name_light(naming, name, error));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_declare_lights(lo_text body, lo_naming *naming, size_t *count,
                                   lightsout_error *error) {
    lo_text range = body;
    uint64_t first = 0;
    uint64_t last = 0;
    bool counted = lo_is_number(body, &last);
    if (counted) {
        *count = last < LO_MAX_LIGHTS ? (size_t)last : SIZE_MAX;
        LO_TRY(lo_check_general_size(*count, error));
    } else if (lo_take_number(&range, &first) && lo_take(&range, "-") &&
               lo_is_number(range, &last)) {
        LO_TRY(lo_name_numbers(naming, first, last, error));
    } else {
        LO_TRY(is_letter_range(body) ? add_names(naming, body, error)
                                     : list_names(body, naming, error));
    }
    *count = counted ? *count : naming->names.list.count;
    return *count ? LIGHTSOUT_OK
                  : LO_FAIL_AT(error, body.line, 0, "a puzzle needs at least one light");
}

bool lo_uses_names(const lo_outline *outline) {
    bool named = false;
    for (size_t button = 0; button < outline->button_count; button++) {
        lo_text list = outline->buttons[button].body;
        lo_mention mention;
        if (lo_next_mention(&(lo_naming){0}, &list, &mention, NULL) == LIGHTSOUT_OK &&
            mention.first.text.at) {
            if (mention.first.kind == LO_BY_NUMBER) {
                return false;
            }
            named = named || mention.first.kind == LO_BY_NEW_NAME;
        }
    }
    return named;
}

/* Where commas or "and" part the names, blanks do not. */
static bool has_spaced_names(const lo_outline *outline) {
    for (size_t button = 0; button < outline->button_count; button++) {
        lo_text list = outline->buttons[button].body;
        for (lo_text word; lo_next_word(&list, " \t", &word);) {
            if (lo_has_any(word, ",&") || lo_is_word(word, "and")) {
                return true;
            }
        }
    }
    return false;
}

static lightsout_status gather(const lo_outline *outline, lo_text list, const lo_naming *style,
                               lo_naming *found, lightsout_error *error) {
    for (lo_mention mention;;) {
        LO_TRY(lo_next_mention(style, &list, &mention, error));
        lo_text name = mention.first.text;
        if (!name.at) {
            return LIGHTSOUT_OK;
        }
        if (mention.first.kind == LO_BY_NUMBER || mention.last.text.at != name.at) {
            return LO_FAIL_IN(
                error, name, "the order of the lights is not known; list them on a 'lights:' line");
        }
        if (lo_is_doubtful_name(outline, list, name)) {
            return LO_FAIL_IN(error, name,
                              "'%.*s' may not be one light; list the lights as in 'A, B(-1)', or "
                              "name them on a 'lights:' line",
                              LO_SHOWN(name));
        }
        LO_TRY(mention.first.kind == LO_BY_NEW_NAME ? add_names(found, name, error) : LIGHTSOUT_OK);
    }
}

/* What comes before a closing number or single letter. */
static size_t stem_length(const char *name) {
    size_t length = strlen(name);
    if (length > 0 && !lo_is_digit(name[length - 1])) {
        return length == 1 || name[length - 2] == ' ' ? length - 1 : length;
    }
    while (length > 0 && lo_is_digit(name[length - 1])) {
        length--;
    }
    return length;
}

static bool is_series(const lo_labels *names) {
    size_t stem = stem_length(names->texts[0]);
    size_t alike = 0;
    while (alike < names->count && stem_length(names->texts[alike]) == stem &&
           strncmp(names->texts[alike], names->texts[0], stem) == 0) {
        alike++;
    }
    return alike == names->count;
}

static int compare_in_series(const void *left, const void *right) {
    const char *first = *(const char *const *)left;
    const char *second = *(const char *const *)right;
    int longer = (strlen(first) > strlen(second)) - (strlen(first) < strlen(second));
    return longer ? longer : strcmp(first, second);
}

/* A series such as A, B, C is sorted. Lights that are buttons too come in the buttons' order. */
static lightsout_status put_in_order(const lo_outline *outline, lo_naming *found, lo_naming *naming,
                                     lightsout_error *error) {
    lo_labels *names = &found->names.list;
    bool series = is_series(names);
    for (size_t button = 0; !series && button < outline->button_count; button++) {
        size_t light = lo_find_name(&found->names, outline->buttons[button].name);
        LO_TRY(light != SIZE_MAX ? add_names(naming, lo_text_from(names->texts[light]), error)
                                 : LIGHTSOUT_OK);
    }
    if (series) {
        qsort(names->texts, names->count, sizeof *names->texts, compare_in_series);
    }
    for (size_t light = 0; light < names->count; light++) {
        LO_TRY(add_names(naming, lo_text_from(names->texts[light]), error));
    }
    return LIGHTSOUT_OK;
}

static void note_order(const lo_labels *names, lo_notes *notes, const lightsout_error *error) {
    char list[LO_NOTE_CAPACITY / 2] = "";
    size_t used = 0;
    size_t shown = 0;
    for (; shown < lo_min(names->count, NAMES_IN_NOTE) &&
           used + strlen(names->texts[shown]) + 2 < sizeof list;
         shown++) {
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", shown ? ", " : "",
                                 names->texts[shown]);
    }
    lo_note(notes, error, "took the lights to be, in order: %s%s", list,
            shown < names->count ? "..." : "");
}

lightsout_status lo_gather_names(const lo_outline *outline, lo_naming *naming, lo_notes *notes,
                                 lightsout_error *error) {
    lo_naming style = {.spaced = has_spaced_names(outline)};
    lo_naming found = {0};
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t button = 0; button < outline->button_count && status == LIGHTSOUT_OK; button++) {
        status = gather(outline, outline->buttons[button].body, &style, &found, error);
    }
    if (status == LIGHTSOUT_OK && found.names.list.count > 0) {
        status = put_in_order(outline, &found, naming, error);
    }
    lo_release_names(&found.names);
    LO_TRY(status);
    naming->spaced = style.spaced;
    note_order(&naming->names.list, notes, error);
    return LIGHTSOUT_OK;
}
