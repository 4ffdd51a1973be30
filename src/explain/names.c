#include "explain/names.h"

#include <string.h>

enum { LONGEST_LABEL = 120 }; /* in bytes; a phrase has room for a few words more */

bool lo_has_labels(const lightsout_puzzle *puzzle, lightsout_labelled kind) {
    for (size_t i = 0; i < puzzle->labels[kind].count; i++) {
        if (puzzle->labels[kind].texts[i]) {
            return true;
        }
    }
    return false;
}

bool lo_needs_words(const lightsout_puzzle *puzzle) {
    return lo_is_mechanism(puzzle) || lo_has_labels(puzzle, LIGHTSOUT_STATE_LABEL) ||
           lo_has_labels(puzzle, LIGHTSOUT_LIGHT_LABEL) ||
           lo_has_labels(puzzle, LIGHTSOUT_BUTTON_LABEL);
}

/* A label stays on one line, and one that is too long is cut between characters. */
static lo_phrase quote(const char *label) {
    lo_phrase phrase = {{0}};
    size_t length = strlen(label);
    if (length > LONGEST_LABEL) {
        length = LONGEST_LABEL;
        while (length > 0 && ((unsigned char)label[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memcpy(phrase.text, label, length);
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)label[i] < ' ' || label[i] == '\x7F') {
            phrase.text[i] = ' ';
        }
    }
    return phrase;
}

lo_phrase lo_button_name(const lo_lesson *lesson, size_t button) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    const char *label = lightsout_puzzle_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button);
    if (!label && puzzle->kind != LO_WIRED) {
        label = lightsout_puzzle_label(puzzle, LIGHTSOUT_LIGHT_LABEL, button);
    }
    if (label) {
        return quote(label);
    }
    if (puzzle->depth > 1) {
        size_t row = button / puzzle->cols;
        size_t height = puzzle->rows / puzzle->depth;
        return lo_phrase_of(lesson->tutor, N_("the button at layer %zu, row %zu, column %zu"),
                            row / height + 1, row % height + 1, button % puzzle->cols + 1);
    }
    if (puzzle->rows > 1 && lo_buttons_on_lights(puzzle)) {
        return lo_phrase_of(lesson->tutor, N_("the button at row %zu, column %zu"),
                            button / puzzle->cols + 1, button % puzzle->cols + 1);
    }
    return lo_phrase_of(lesson->tutor, N_("button %zu"), button + 1);
}

lo_phrase lo_light_name(const lo_lesson *lesson, size_t light) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    const char *label = lightsout_puzzle_label(puzzle, LIGHTSOUT_LIGHT_LABEL, light);
    if (label) {
        return quote(label);
    }
    if (puzzle->rows > 1 && puzzle->depth <= 1) {
        return lo_phrase_of(lesson->tutor, N_("the light at row %zu, column %zu"),
                            light / puzzle->cols + 1, light % puzzle->cols + 1);
    }
    return lo_phrase_of(lesson->tutor, N_("light %zu"), light + 1);
}

lo_phrase lo_state_name(const lo_lesson *lesson, unsigned state) {
    const char *label = lightsout_puzzle_label(lesson->puzzle, LIGHTSOUT_STATE_LABEL, state);
    return label ? quote(label) : lo_phrase_of(lesson->tutor, "%u", state);
}

lo_phrase lo_times_name(const lo_lesson *lesson, int64_t count) {
    const lo_tutor *tutor = lesson->tutor;
    long long size = (long long)lo_count_size(count);
    return count == 1    ? lo_phrase_of(tutor, N_("once"))
           : count == 2  ? lo_phrase_of(tutor, N_("twice"))
           : count == -1 ? lo_phrase_of(tutor, N_("once backwards"))
           : count == -2 ? lo_phrase_of(tutor, N_("twice backwards"))
           : count < 0   ? lo_phrase_of(tutor, N_("%lld times backwards"), size)
                         : lo_phrase_of(tutor, N_("%lld times"), size);
}

bool lo_list_has_room(lo_tutor *tutor, size_t *listed) {
    if (*listed == LO_MAX_LISTED) {
        lo_say_line(tutor, N_("- The rest are left out."));
    }
    return (*listed)++ < LO_MAX_LISTED;
}

/* On a grid with no names, a drawing of the counts says the same more briefly. */
static bool drawing_is_enough(const lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    bool enough = lesson->drawn && puzzle->kind != LO_WIRED &&
                  !lo_has_labels(puzzle, LIGHTSOUT_LIGHT_LABEL) &&
                  !lo_has_labels(puzzle, LIGHTSOUT_BUTTON_LABEL);
    for (size_t button = 0; enough && button < puzzle->buttons; button++) {
        enough = lo_count_size(lo_result_count(lesson->result, button)) <= UINT8_MAX;
    }
    return enough;
}

void lo_list_presses(const lo_lesson *lesson) {
    if (drawing_is_enough(lesson)) {
        return;
    }
    size_t listed = 0;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        int64_t count = lo_result_count(lesson->result, button);
        if (count != 0 && (lesson->drawn || lo_list_has_room(lesson->tutor, &listed))) {
            lo_write(lesson->tutor, "\n- %s: %s", lo_button_name(lesson, button).text,
                     lo_times_name(lesson, count).text);
        }
    }
}
