#include "format/wiring/wiring.h"

#include "base/memory.h"
#include "format/text/words.h"
#include "format/wiring/lights.h"
#include "format/wiring/values.h"

#include <stdio.h>

typedef struct {
    const lo_wiring_rules *rules;
    lo_outline outline;
    lo_dials own;   /* as the text has them */
    lo_dials dials; /* with the options over them; it owns nothing */
    lo_board boards[LIGHTSOUT_TARGET + 1];
    lo_wiring_lights lights;
    lo_names buttons;
    lo_steps steps;
    lightsout_error *error;
} wiring;

static lo_text body_of(const wiring *self, lightsout_layer layer) {
    return self->outline.settings[layer == LIGHTSOUT_START ? LO_KEY_START : LO_KEY_TARGET];
}

static lightsout_status at_line(const wiring *self, size_t line, lightsout_status status) {
    if (status != LIGHTSOUT_OK && status != LIGHTSOUT_ERROR_MEMORY) {
        lightsout_error_set(self->error, line, 0, lightsout_error_message(self->error));
    }
    return status;
}

static lightsout_status read_dials(wiring *self) {
    const lo_dials *given = &self->rules->dials;
    LO_TRY(lo_read_states(self->outline.settings[LO_KEY_STATES], &self->own, self->error));
    LO_TRY(lo_read_labels(self->outline.settings[LO_KEY_LABELS], &self->own, self->error));
    bool overridden =
        given->states || (given->labels.count && given->labels.count != self->own.states);
    self->dials = overridden ? *given : self->own;
    /* The text is read by its own labels. The options' replace them afterwards. */
    self->dials.labels = self->own.labels.count ? self->own.labels : given->labels;
    self->dials.states = lo_dial_states(&self->dials) ? lo_dial_states(&self->dials) : 2;
    return LIGHTSOUT_OK;
}

static lightsout_status read_values(const wiring *self, lo_text body, bool is_target,
                                    lo_board *board, lightsout_error *error) {
    uint64_t state = 0;
    if (!body.at || (is_target && lo_says_same(body)) ||
        lo_is_state_for_all(body, &self->dials.labels, is_target, &state)) {
        return LIGHTSOUT_OK;
    }
    lo_board_rules rules = {.states = self->dials.states,
                            .on = self->rules->on,
                            .hinted = self->boards[LIGHTSOUT_START].marks,
                            .is_target = is_target};
    return lo_read_values(body, &self->dials.labels, &rules, board, error);
}

/* A fault in that start is reported when it is applied. */
static lightsout_status measure_given_start(const wiring *self, size_t *length) {
    lo_board board = {0};
    lightsout_status status =
        self->rules->board
            ? read_values(self, lo_text_from(self->rules->board), false, &board, NULL)
            : LIGHTSOUT_OK;
    *length = board.values.length;
    lo_board_release(&board);
    return status == LIGHTSOUT_ERROR_MEMORY ? lo_out_of_memory(self->error) : LIGHTSOUT_OK;
}

static lightsout_status find_lights(wiring *self) {
    size_t stated = 0;
    size_t offered = 0;
    for (lightsout_layer layer = LIGHTSOUT_START; layer <= LIGHTSOUT_TARGET; layer++) {
        LO_TRY(read_values(self, body_of(self, layer), layer == LIGHTSOUT_TARGET,
                           &self->boards[layer], self->error));
        stated = stated ? stated : self->boards[layer].values.length;
    }
    LO_TRY(measure_given_start(self, &offered));
    return lo_find_lights(&self->outline, stated ? stated : self->dials.own_count, offered,
                          &self->lights, self->rules->notes, self->error);
}

static lightsout_status place_values(wiring *self, lightsout_layer layer,
                                     lightsout_puzzle *puzzle) {
    lo_text body = body_of(self, layer);
    lo_board *board = &self->boards[layer];
    uint64_t state = 0;
    if (layer == LIGHTSOUT_TARGET && body.at && lo_says_same(body)) {
        puzzle->same = true;
        return LIGHTSOUT_OK;
    }
    if (!board->values.words) {
        bool given = body.at && lo_is_state_for_all(body, &self->dials.labels, true, &state);
        unsigned value = given ? (unsigned)(state < UINT16_MAX ? state : UINT16_MAX) : 0;
        return at_line(self, body.line, lightsout_puzzle_fill(puzzle, layer, value, self->error));
    }
    if (board->values.length != puzzle->lights || board->holes.words) {
        return LO_FAIL_AT(self->error, body.line, 0,
                          "this line needs %zu states, one for each light", puzzle->lights);
    }
    LO_TRY(lo_check_own_states(puzzle, &board->values, body.line, self->error));
    lo_vector_release(&puzzle->layers[layer]);
    puzzle->layers[layer] = board->values;
    puzzle->layers[LIGHTSOUT_IGNORED] = board->ignored;
    board->values = board->ignored = (lo_vector){0};
    return board->rows > 1 && !puzzle->rows
               ? lightsout_puzzle_set_layout(puzzle, board->rows, board->cols, self->error)
               : LIGHTSOUT_OK;
}

static lightsout_status light_up(wiring *self, lo_text list, lightsout_puzzle *puzzle) {
    lo_steps *steps = &self->steps;
    LO_TRY(lo_read_mentions(&self->lights, list, steps, self->error));
    for (size_t i = 0; i < steps->count; i++) {
        lo_vector *start = &puzzle->layers[LIGHTSOUT_START];
        if (steps->steps[i] != 1 || lo_vector_get(start, steps->lights[i])) {
            return LO_FAIL_AT(self->error, list.line, 0,
                              "'lit:' names each lit light once; 'start:' gives a state for each");
        }
        lo_vector_set(start, steps->lights[i], 1);
    }
    steps->count = 0;
    return LIGHTSOUT_OK;
}

/* A button that is called by its place in the list needs no label. */
static lightsout_status add_button(wiring *self, const lo_wiring_line *line,
                                   lightsout_puzzle *puzzle) {
    size_t button = puzzle->buttons;
    char number[24];
    snprintf(number, sizeof number, "%zu", button + 1);
    if (lo_has_name(&self->buttons, line->name)) {
        return LO_FAIL_AT(self->error, line->name.line, 0, "two buttons are named '%.*s'",
                          LO_SHOWN(line->name));
    }
    LO_TRY(lo_add_name(&self->buttons, line->name, self->error));
    LO_TRY(lo_read_button(&self->lights, line->body, &self->steps, self->error));
    LO_TRY(lo_make_button(&self->steps, puzzle, self->error));
    return lo_spells(line->name, number) && !line->quoted
               ? LIGHTSOUT_OK
               : lightsout_puzzle_set_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button,
                                            self->buttons.list.texts[button], self->error);
}

/* "Left outer, inner" is a button that has lost its colon. */
static lightsout_status check_title(const wiring *self) {
    lo_text title = self->outline.title;
    for (lo_text word; title.at && lo_next_word(&title, " \t,(", &word);) {
        if (lo_has_name(&self->lights.naming.names, word) && lo_length(word) > 1) {
            return LO_FAIL_AT(self->error, title.line, 0,
                              "a line of wiring is a name, a colon and its lights, such as 'Red: "
                              "1, 3'");
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status make_lights(wiring *self, lightsout_puzzle **puzzle) {
    const lo_text *settings = self->outline.settings;
    LO_TRY(lightsout_puzzle_new_wired(self->lights.count, self->dials.states, puzzle, self->error));
    LO_TRY(at_line(self, settings[LO_KEY_STATES].line,
                   lo_set_dials(*puzzle, &self->dials, self->error)));
    const lo_labels *names = &self->lights.naming.names.list;
    for (size_t light = 0; light < names->count; light++) {
        LO_TRY(lightsout_puzzle_set_label(*puzzle, LIGHTSOUT_LIGHT_LABEL, light,
                                          names->texts[light], self->error));
    }
    LO_TRY(place_values(self, LIGHTSOUT_START, *puzzle));
    LO_TRY(place_values(self, LIGHTSOUT_TARGET, *puzzle));
    return settings[LO_KEY_LIT].at ? light_up(self, settings[LO_KEY_LIT], *puzzle) : LIGHTSOUT_OK;
}

static lightsout_status read_wiring(wiring *self, lo_text text, lightsout_puzzle **puzzle) {
    const lo_outline *outline = &self->outline;
    LO_TRY(lo_read_outline(text, &self->outline, self->rules->notes, self->error));
    if (outline->button_count == 0) {
        return LO_FAIL_AT(self->error, text.line, 0,
                          "the wiring has no button, such as 'Red: 1, 3'");
    }
    if (!outline->settings[LO_KEY_START].at && !outline->settings[LO_KEY_LIT].at &&
        !self->rules->has_start) {
        lo_describe(self->error, outline->buttons[outline->button_count - 1].name.line, 0,
                    "the wiring has no start; add a line such as 'start: 0 1 1' or 'lit: 2, 3'");
        lo_suggest(self->error, "board", NULL);
        return lo_remedy(LIGHTSOUT_ERROR_INPUT, self->error, "start", NULL);
    }
    LO_TRY(read_dials(self));
    LO_TRY(find_lights(self));
    LO_TRY(check_title(self));
    if (self->lights.count == 0) {
        return LO_FAIL_AT(self->error, text.line, 0, "a puzzle needs at least one light");
    }
    LO_TRY(make_lights(self, puzzle));
    for (size_t button = 0; button < outline->button_count; button++) {
        LO_TRY(add_button(self, &outline->buttons[button], *puzzle));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_wiring(lo_text text, const lo_wiring_rules *rules,
                                lightsout_puzzle **puzzle, lightsout_error *error) {
    wiring self = {.rules = rules, .error = error};
    lightsout_status status = read_wiring(&self, text, puzzle);
    lo_free(self.outline.buttons);
    lo_dials_release(&self.own);
    lo_board_release(&self.boards[LIGHTSOUT_START]);
    lo_board_release(&self.boards[LIGHTSOUT_TARGET]);
    lo_release_names(&self.lights.naming.names);
    lo_release_names(&self.buttons);
    lo_release_steps(&self.steps);
    return status;
}
