#include "format/wiring/outline.h"

#include "base/memory.h"
#include "format/board/titles.h"
#include "format/text/words.h"

/* `start` and `lit` are two ways to say one thing. */
static unsigned bit_of(lo_keyword keyword) {
    return 1U << (keyword == LO_KEY_LIT ? LO_KEY_START : keyword);
}

lo_text lo_take_wiring(lo_text *pack) {
    lo_text puzzle = *pack;
    lo_text gap = {0};
    lo_text last_button = {0};
    unsigned seen = 0;
    lo_wiring_line line;
    for (lo_text before = *pack; lo_next_wiring_line(pack, &line); before = *pack) {
        gap = line.after_gap && last_button.at && seen & bit_of(LO_KEY_START) ? before : gap;
        if (line.keyword != LO_NO_KEYWORD && last_button.at && seen & bit_of(line.keyword)) {
            *pack = gap.at ? gap : last_button;
            break;
        }
        seen |= bit_of(line.keyword);
        last_button = lo_is_button_line(&line) ? *pack : last_button;
    }
    puzzle.end = pack->at;
    return puzzle;
}

static unsigned keywords_in(lo_text text) {
    unsigned present = 0;
    for (lo_wiring_line line; lo_next_wiring_line(&text, &line);) {
        present |= bit_of(line.keyword);
    }
    return present;
}

/* Not "start 0 1 1" or "Red lever 1, 3", which have only lost their colon. */
static bool is_title(lo_text line) {
    lo_text rest = line;
    lo_text word;
    size_t numbers = 0;
    bool keyword = lo_next_word(&rest, " \t", &word) && lo_find_keyword(word) != LO_NO_KEYWORD &&
                   !lo_is_word(word, "lights");
    while (lo_next_word(&rest, " \t,-", &word)) {
        numbers += lo_is_digit(*word.at);
    }
    return lo_is_title(line) && !keyword && numbers < 2;
}

static lightsout_status add_setting(lo_outline *outline, const lo_wiring_line *line, unsigned *seen,
                                    lightsout_error *error) {
    if (*seen & bit_of(line->keyword)) {
        lo_describe(error, line->name.line, 0, "'%.*s' says again what an earlier line has said",
                    LO_SHOWN(line->name));
        if (outline->button_count > 0 && outline->settings[line->keyword].at) {
            lo_suggest(error, "each", "1");
        }
        return LIGHTSOUT_ERROR_INPUT;
    }
    *seen |= bit_of(line->keyword);
    outline->settings[line->keyword] = line->body;
    return LIGHTSOUT_OK;
}

static lightsout_status add_button(lo_outline *outline, const lo_wiring_line *line,
                                   unsigned present, lightsout_error *error) {
    if (line->name.at == line->name.end) {
        return LO_FAIL_AT(error, line->name.line, 0, "this button has no name");
    }
    if (!line->quoted && lo_may_be_setting(line->name, present)) {
        return LO_FAIL_AT(error, line->name.line, 0,
                          "'%.*s' may be meant as a setting, and those are states, labels, lights, "
                          "start, lit and target; if it is a button, put its name in quotes",
                          LO_SHOWN(line->name));
    }
    lo_wiring_line *buttons = lo_grow(outline->buttons, &outline->button_capacity,
                                      outline->button_count + 1, sizeof *buttons);
    if (!buttons) {
        return lo_out_of_memory(error);
    }
    outline->buttons = buttons;
    buttons[outline->button_count++] = *line;
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_outline(lo_text text, lo_outline *outline, lo_notes *notes,
                                 lightsout_error *error) {
    unsigned present = keywords_in(text);
    unsigned seen = 0;
    for (lo_wiring_line line; lo_next_wiring_line(&text, &line);) {
        /* "Levers:" heads a list, and "Lever 1:" does nothing. */
        bool heading = line.body.at == line.body.end && !line.quoted &&
                       (line.sign ? !lo_has_any(line.name, "0123456789") : !seen);
        if (line.keyword != LO_NO_KEYWORD) {
            LO_TRY(add_setting(outline, &line, &seen, error));
        } else if (heading && outline->button_count == 0 && is_title(line.name)) {
            outline->title = line.name;
            lo_note(notes, error, "passed over the title on line %zu", line.name.line);
        } else if (line.sign) {
            LO_TRY(add_button(outline, &line, present, error));
        } else {
            return LO_FAIL_AT(error, line.name.line, 0,
                              "a line of wiring is a name, a colon and its lights, such as 'Red: "
                              "1, 3'; a remark starts with #");
        }
    }
    return LIGHTSOUT_OK;
}
