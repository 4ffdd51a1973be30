/* A puzzle as one line of JSON. Its defaults are left out. */
#include "format/json/write.h"
#include "format/wiring/rules.h"
#include "format/wiring/steps.h"
#include "format/writer/writers.h"

#include <string.h>

static bool has_labels(const lightsout_puzzle *puzzle, lightsout_labelled kind) {
    const lo_labels *labels = &puzzle->labels[kind];
    size_t bare = 0;
    while (bare < labels->count && !labels->texts[bare]) {
        bare++;
    }
    return bare < labels->count;
}

static lightsout_status check_puzzle(const lightsout_puzzle *puzzle, lightsout_error *error) {
    if (puzzle->same && lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "JSON cannot hold the target \"same\" together with ignored lights");
    }
    if (puzzle->name && !lo_is_utf8(puzzle->name)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the puzzle's name is not valid UTF-8");
    }
    if (puzzle->kind != LO_WIRED && has_labels(puzzle, LIGHTSOUT_BUTTON_LABEL)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "JSON names the lights of a grid, and cannot name its buttons");
    }
    for (const lo_labels *labels = puzzle->labels; labels < puzzle->labels + LO_LABEL_KINDS;
         labels++) {
        for (size_t i = 0; i < labels->count; i++) {
            if (labels->texts[i] && !lo_is_utf8(labels->texts[i])) {
                return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "a label is not valid UTF-8");
            }
        }
    }
    return LIGHTSOUT_OK;
}

static void put_labels(lo_output *out, const char *before, const lightsout_puzzle *puzzle,
                       lightsout_labelled kind, size_t count) {
    if (has_labels(puzzle, kind)) {
        for (size_t i = 0; i < count; i++) {
            lo_put_json_string(out, i ? "," : before, lightsout_puzzle_label(puzzle, kind, i));
        }
        lo_put(out, "]");
    }
}

static void put_states(lo_output *out, const lightsout_puzzle *puzzle) {
    if (lo_is_mixed(puzzle)) {
        for (size_t light = 0; light < puzzle->lights; light++) {
            lo_put_number(out, light ? "," : ", \"states\": [", lo_light_states(puzzle, light));
        }
        lo_put(out, "]");
    } else if (puzzle->states != 2) {
        lo_put_number(out, ", \"states\": ", puzzle->states);
    }
    put_labels(out, ", \"labels\": [", puzzle, LIGHTSOUT_STATE_LABEL, lo_most_states(puzzle));
    put_labels(out, ", \"names\": [", puzzle, LIGHTSOUT_LIGHT_LABEL, puzzle->lights);
}

static void put_range(lo_output *out, int64_t both_ways, int64_t most) {
    lo_put(out, both_ways == 1 ? ", \"both_ways\": true" : "");
    if (most >= 0) {
        lo_put_signed(out, ", \"max_presses\": ", most);
    }
}

/* The trait of a button where the buttons differ in it, and else LIGHTSOUT_VARIES. */
static int64_t own_trait(const lightsout_puzzle *puzzle, const int64_t *common,
                         lightsout_trait trait, size_t button) {
    return common[trait] == LIGHTSOUT_VARIES ? lightsout_puzzle_trait(puzzle, trait, button)
                                             : LIGHTSOUT_VARIES;
}

static void put_lights(lo_output *out, const lightsout_puzzle *puzzle, size_t button) {
    size_t first = puzzle->wire_starts[button];
    lo_put(out, "[");
    for (size_t wire = first; wire < puzzle->wire_starts[button + 1]; wire++) {
        lo_put_number(out, wire > first ? "," : "", puzzle->wires[wire]);
    }
    lo_put(out, "]");
}

static void put_steps(lo_output *out, const lightsout_puzzle *puzzle, const lo_steps *steps) {
    for (size_t light = 0, next = 0; light < puzzle->lights; light++) {
        bool moves = next < steps->count && steps->lights[next] == light;
        lo_put_signed(out, light ? "," : "\"steps\": [", moves ? steps->steps[next++] : 0);
    }
    lo_put(out, "]");
}

/* A list of lights repeats one for each step. That stays for a puzzle that release 1.0 can read,
 * unless it was given a step backwards. */
static bool needs_steps(const lightsout_puzzle *puzzle, const int64_t *common,
                        const lo_steps *steps) {
    bool is_newer = lo_is_mixed(puzzle) || common[LIGHTSOUT_BOTH_WAYS] != 0 ||
                    common[LIGHTSOUT_MAX_PRESSES] != -1;
    for (unsigned kind = 0; kind < LO_LABEL_KINDS; kind++) {
        is_newer = is_newer || puzzle->labels[kind].count > 0;
    }
    for (size_t i = 0; i < steps->count; i++) {
        if (steps->steps[i] != 1 && (is_newer || (puzzle->steps_reduced && steps->steps[i] < 0))) {
            return true;
        }
    }
    return false;
}

static void put_button(lo_output *out, const lightsout_puzzle *puzzle, const int64_t *common,
                       size_t button, const lo_steps *steps) {
    const char *name = lightsout_puzzle_label(puzzle, LIGHTSOUT_BUTTON_LABEL, button);
    int64_t both_ways = own_trait(puzzle, common, LIGHTSOUT_BOTH_WAYS, button);
    int64_t most = own_trait(puzzle, common, LIGHTSOUT_MAX_PRESSES, button);
    bool stepped = needs_steps(puzzle, common, steps);
    if (!name && !stepped && both_ways != 1 && most < 0) {
        put_lights(out, puzzle, button);
        return;
    }
    lo_put(out, "{");
    if (name) {
        lo_put_json_string(out, "\"name\": ", name);
        lo_put(out, ", ");
    }
    if (stepped) {
        put_steps(out, puzzle, steps);
    } else {
        lo_put(out, "\"lights\": ");
        put_lights(out, puzzle, button);
    }
    put_range(out, both_ways, most);
    lo_put(out, "}");
}

static lightsout_status put_wiring(lo_output *out, const lightsout_puzzle *puzzle,
                                   const int64_t *common, lightsout_error *error) {
    lo_steps steps = {0};
    lightsout_status status = LIGHTSOUT_OK;
    lo_put(out, ", \"buttons\": [");
    for (size_t button = 0; button < puzzle->buttons && status == LIGHTSOUT_OK; button++) {
        status = puzzle->states > 2 ? lo_list_steps(puzzle, button, &steps, error) : LIGHTSOUT_OK;
        lo_put(out, button ? "," : "");
        put_button(out, puzzle, common, button, &steps);
    }
    lo_release_steps(&steps);
    lo_put(out, "]");
    if (puzzle->rows) {
        lo_put_number(out, ", \"layout\": [", puzzle->rows);
        lo_put_number(out, ",", puzzle->cols);
        lo_put(out, "]");
    }
    return status;
}

/* The cells of a grid are no objects, so a trait in which they differ is a list. */
static void put_cell_traits(lo_output *out, const lightsout_puzzle *puzzle, const int64_t *common) {
    if (common[LIGHTSOUT_BOTH_WAYS] == LIGHTSOUT_VARIES) {
        for (size_t button = 0; button < puzzle->buttons; button++) {
            lo_put(out, button ? "," : ", \"both_ways\": [");
            lo_put(out, lo_range_of(puzzle, button).both_ways ? "true" : "false");
        }
        lo_put(out, "]");
    }
    if (common[LIGHTSOUT_MAX_PRESSES] == LIGHTSOUT_VARIES) {
        for (size_t button = 0; button < puzzle->buttons; button++) {
            lo_put(out, button ? "," : ", \"max_presses\": [");
            if (lo_range_of(puzzle, button).limited) {
                lo_put_number(out, "", lo_range_of(puzzle, button).most);
            } else {
                lo_put(out, "null");
            }
        }
        lo_put(out, "]");
    }
}

static void put_grid(lo_output *out, const lightsout_puzzle *puzzle, const int64_t *common) {
    lo_put_json_size(out, puzzle);
    if (strcmp(puzzle->pattern, "plus") != 0) {
        lo_put_json_string(out, ", \"pattern\": ", puzzle->pattern);
    }
    lo_put(out, puzzle->wrap ? ", \"wrap\": true" : "");
    lo_put(out, puzzle->cylinder ? ", \"cylinder\": true" : "");
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED)) {
        lo_put_json_list(out, ", \"locked\": ", puzzle->lights, &puzzle->layers[LIGHTSOUT_LOCKED],
                         NULL);
    }
    put_cell_traits(out, puzzle, common);
}

static void put_boards(lo_output *out, const lightsout_puzzle *puzzle) {
    const lo_vector *layers = puzzle->layers;
    lo_put_json_list(out, ", \"start\": ", puzzle->lights, &layers[LIGHTSOUT_START],
                     &layers[LIGHTSOUT_HOLES]);
    if (puzzle->same) {
        lo_put(out, ", \"target\": \"same\"");
    } else if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED) ||
               lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        lo_put_json_list(out, ", \"target\": ", puzzle->lights, &layers[LIGHTSOUT_TARGET],
                         &layers[LIGHTSOUT_IGNORED]);
    }
}

static void put_costs(lo_output *out, const lightsout_puzzle *puzzle) {
    if (lo_has_costs(puzzle)) {
        for (size_t button = 0; button < puzzle->buttons; button++) {
            lo_put_number(out, button ? "," : ", \"costs\": [", puzzle->costs[button]);
        }
        lo_put(out, "]");
    }
}

lightsout_status lo_write_json(const lightsout_puzzle *puzzle, lo_output *out,
                               lightsout_error *error) {
    const int64_t common[] = {[LIGHTSOUT_BOTH_WAYS] = lightsout_puzzle_trait(
                                  puzzle, LIGHTSOUT_BOTH_WAYS, LIGHTSOUT_EVERY),
                              [LIGHTSOUT_MAX_PRESSES] = lightsout_puzzle_trait(
                                  puzzle, LIGHTSOUT_MAX_PRESSES, LIGHTSOUT_EVERY)};
    LO_TRY(check_puzzle(puzzle, error));
    lo_put_json_start(out);
    if (puzzle->name) {
        lo_put_json_string(out, ", \"name\": ", puzzle->name);
    }
    put_states(out, puzzle);
    if (puzzle->kind == LO_WIRED) {
        LO_TRY(put_wiring(out, puzzle, common, error));
    } else {
        put_grid(out, puzzle, common);
    }
    put_range(out, common[LIGHTSOUT_BOTH_WAYS], common[LIGHTSOUT_MAX_PRESSES]);
    if (puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        lo_put_json_string(out, ", \"rule\": ", lo_rule_name(puzzle->rule));
    }
    put_boards(out, puzzle);
    put_costs(out, puzzle);
    if (puzzle->par >= 0) {
        lo_put_number(out, ", \"par\": ", (uint64_t)puzzle->par);
    }
    lo_put(out, "}\n");
    return LIGHTSOUT_OK;
}
