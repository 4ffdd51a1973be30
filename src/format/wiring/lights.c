#include "format/wiring/lights.h"

#include "base/memory.h"
#include "format/text/words.h"
#include "format/wiring/naming.h"

static lightsout_status survey_numbers(lo_text list, lo_wiring_lights *lights, uint64_t *highest,
                                       bool *numbered, lightsout_error *error) {
    for (lo_mention mention;;) {
        LO_TRY(lo_next_mention(&lights->naming, &list, &mention, error));
        if (!mention.first.text.at) {
            return LIGHTSOUT_OK;
        }
        if (mention.first.kind == LO_BY_NUMBER && mention.last.kind == LO_BY_NUMBER) {
            *numbered = true;
            *highest = mention.last.value > *highest ? mention.last.value : *highest;
            lights->first_number = mention.first.value == 0 ? 0 : lights->first_number;
        }
    }
}

/* The length of the first list that can only be one of steps, or 0. */
static size_t find_step_list(const lo_outline *outline) {
    size_t length = 0;
    for (size_t button = 0; button < outline->button_count; button++) {
        lo_text list = outline->buttons[button].body;
        if (lo_pairs_lights_with_steps(list)) {
            return 0;
        }
        bool repeats = false;
        size_t count = lo_count_steps(list, &repeats);
        length = repeats && !length ? count : length;
    }
    return length;
}

static lightsout_status count_numbered(uint64_t highest, size_t offered, lo_wiring_lights *lights,
                                       lo_notes *notes, lightsout_error *error) {
    size_t needed =
        (size_t)(highest < LO_MAX_LIGHTS ? highest + 1 - lights->first_number : SIZE_MAX);
    LO_TRY(lo_check_general_size(needed, error));
    lights->count = lo_max(needed, offered);
    if (offered < needed) {
        lo_note(notes, error, "took the number of lights to be %zu, by the highest one named",
                needed);
    }
    return LIGHTSOUT_OK;
}

/* An answer must call the lights what the text calls them. */
static lightsout_status name_from_zero(lo_wiring_lights *lights, lightsout_error *error) {
    return lights->naming.names.list.count == 0
               ? lo_name_numbers(&lights->naming, 0, lights->count - 1, error)
               : LIGHTSOUT_OK;
}

lightsout_status lo_find_lights(const lo_outline *outline, size_t stated, size_t offered,
                                lo_wiring_lights *lights, lo_notes *notes, lightsout_error *error) {
    lo_text declared = outline->settings[LO_KEY_LIGHTS];
    lo_text lit = outline->settings[LO_KEY_LIT];
    size_t steps = find_step_list(outline);
    LO_TRY(declared.at ? lo_declare_lights(declared, &lights->naming, &lights->count, error)
                       : LIGHTSOUT_OK);
    lights->count = lights->count ? lights->count : stated ? stated : steps;
    lights->first_number = 1;
    lights->by_steps = steps > 0;
    uint64_t highest = 0;
    bool numbered = false;
    for (size_t button = 0; !steps && button < outline->button_count; button++) {
        LO_TRY(survey_numbers(outline->buttons[button].body, lights, &highest, &numbered, error));
    }
    bool named = !declared.at && !steps && lo_uses_names(outline);
    if (named) {
        LO_TRY(lo_gather_names(outline, &lights->naming, notes, error));
        lights->count = lights->naming.names.list.count;
        return LIGHTSOUT_OK;
    }
    LO_TRY(lit.at ? survey_numbers(lit, lights, &highest, &numbered, error) : LIGHTSOUT_OK);
    if (steps) {
        lo_note(notes, error, "read each button as a step for every light");
    }
    if (lights->count == 0) {
        LO_TRY(count_numbered(highest, offered, lights, notes, error));
    }
    if (lights->first_number == 0) {
        lo_note(notes, error, "numbered the lights from 0");
        return name_from_zero(lights, error);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status find_light(const lo_wiring_lights *lights, const lo_reference *light,
                                   size_t *index, lightsout_error *error) {
    uint64_t first = light->kind == LO_BY_NUMBER ? lights->first_number : 0;
    bool is_number = lo_is_digit(*light->text.at) && lights->first_number == 0;
    if (light->kind == LO_ALL_LIGHTS || (light->kind == LO_BY_NEW_NAME && !is_number)) {
        return LO_FAIL_IN(error, light->text, "no light is named '%.*s'", LO_SHOWN(light->text));
    }
    if (light->kind == LO_BY_NEW_NAME || light->value - first >= lights->count) {
        return LO_FAIL_IN(error, light->text, "there is no light %.*s: the lights are %zu to %zu",
                          LO_SHOWN(light->text), (size_t)lights->first_number,
                          lights->count - 1 + (size_t)lights->first_number);
    }
    *index = (size_t)(light->value - first);
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_mentions(const lo_wiring_lights *lights, lo_text list, lo_steps *steps,
                                  lightsout_error *error) {
    for (lo_mention mention;;) {
        LO_TRY(lo_next_mention(&lights->naming, &list, &mention, error));
        if (!mention.first.text.at) {
            return LIGHTSOUT_OK;
        }
        size_t first = 0;
        size_t last = lights->count - 1;
        if (mention.first.kind != LO_ALL_LIGHTS || mention.last.kind != LO_ALL_LIGHTS) {
            LO_TRY(find_light(lights, &mention.first, &first, error));
            LO_TRY(find_light(lights, &mention.last, &last, error));
        }
        if (last < first) {
            return LO_FAIL_IN(error, mention.first.text, "this range runs backwards");
        }
        for (size_t light = first; light <= last; light++) {
            LO_TRY(lo_add_step(steps, light, mention.step, error));
        }
    }
}

/* With three lights, "1 2 1" could be their steps, or light 1 twice. */
static lightsout_status check_repeats(lo_text list, const lo_steps *steps, lightsout_error *error) {
    uint8_t *seen = lo_alloc(steps->count, 1);
    if (!seen) {
        return lo_out_of_memory(error);
    }
    size_t distinct = 0;
    while (distinct < steps->count && !seen[steps->lights[distinct]]) {
        seen[steps->lights[distinct++]] = 1;
    }
    lo_free(seen);
    return distinct == steps->count
               ? LIGHTSOUT_OK
               : LO_FAIL_AT(error, list.line, 0,
                            "these numbers could be lights or steps; name each light once, with "
                            "its step in brackets, as in 1(2)");
}

lightsout_status lo_read_button(const lo_wiring_lights *lights, lo_text list, lo_steps *steps,
                                lightsout_error *error) {
    bool repeats = false;
    bool one_each = lo_count_steps(list, &repeats) == lights->count;
    if (!lights->by_steps) {
        LO_TRY(lo_read_mentions(lights, list, steps, error));
        return one_each && steps->count == lights->count ? check_repeats(list, steps, error)
                                                         : LIGHTSOUT_OK;
    }
    if (!one_each) {
        return LO_FAIL_AT(error, list.line, 0,
                          "the buttons here list a step for every light, so this one needs %zu "
                          "numbers",
                          lights->count);
    }
    int32_t step = 0;
    for (size_t light = 0; lo_take_step(&list, &step); light++) {
        LO_TRY(lo_add_step(steps, light, step, error));
    }
    return LIGHTSOUT_OK;
}
