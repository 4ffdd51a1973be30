#include "format/games/aoc.h"

#include "base/memory.h"

/* Takes `[.##.]`, and gives what is inside. */
static bool take_diagram(lo_text *line, lo_text *diagram) {
    if (!lo_take(line, "[")) {
        return false;
    }
    *diagram = *line;
    while (lo_peek(*line) == '.' || lo_peek(*line) == '#') {
        line->at++;
    }
    diagram->end = line->at;
    return diagram->at < diagram->end && lo_take(line, "]");
}

bool lo_is_aoc_line(lo_text line) {
    lo_text diagram;
    return take_diagram(&line, &diagram) && (lo_take(&line, "(") || lo_take(&line, "{"));
}

static lightsout_status malformed(lo_text place, lightsout_error *error) {
    return LO_FAIL_IN(error, place, "a machine looks like [.##.] (3) (1,3) {3,5,4,7}");
}

/* Takes numbers up to `closing`. Where `lights` is not NULL, they go there and are below `limit`.
 */
static lightsout_status take_list(lo_text *line, const char *closing, size_t limit, size_t *lights,
                                  size_t *count, lightsout_error *error) {
    for (*count = 0; !lo_take(line, closing); ++*count) {
        uint64_t light = 0;
        if (*count > 0 && !lo_take(line, ",")) {
            return malformed(*line, error);
        }
        lo_text place = *line;
        if (!lo_take_number(line, &light)) {
            return malformed(place, error);
        }
        if (lights && light >= limit) {
            return LO_FAIL_IN(error, place, "there is no such light; name a light (0 to %zu)",
                              limit - 1);
        }
        if (lights) {
            lights[*count] = (size_t)light;
        }
    }
    return LIGHTSOUT_OK;
}

static lightsout_status add_buttons(lo_text line, size_t *lights, lightsout_puzzle *puzzle,
                                    lightsout_error *error) {
    size_t count = 0;
    while (lo_take(&line, "(")) {
        LO_TRY(take_list(&line, ")", lightsout_puzzle_lights(puzzle), lights, &count, error));
        LO_TRY(lightsout_puzzle_add_button(puzzle, lights, count, error));
    }
    if (lo_take(&line, "{")) {
        LO_TRY(take_list(&line, "}", 0, NULL, &count, error));
    }
    return line.at == line.end ? LIGHTSOUT_OK : malformed(line, error);
}

lightsout_status lo_read_aoc(lo_text line, lightsout_puzzle **puzzle, lightsout_error *error) {
    lo_text diagram;
    if (!take_diagram(&line, &diagram)) {
        return malformed(line, error);
    }
    LO_TRY(lightsout_puzzle_new_wired(lo_length(diagram), 2, puzzle, error));
    for (size_t light = 0; light < lo_length(diagram); light++) {
        uint8_t lit = diagram.at[light] == '#';
        LO_TRY(lightsout_puzzle_set(*puzzle, LIGHTSOUT_TARGET, light, 1, &lit, error));
    }
    size_t *lights = lo_alloc(lo_length(line) / 2 + 1, sizeof *lights);
    lightsout_status status =
        lights ? add_buttons(line, lights, *puzzle, error) : lo_out_of_memory(error);
    lo_free(lights);
    return status;
}
