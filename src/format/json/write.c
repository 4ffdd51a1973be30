/* Puzzles and results as one line of JSON each. A puzzle's defaults are left out. */
#include "base/memory.h"
#include "format/json/document.h"
#include "format/text/decode.h"
#include "model/puzzle.h"
#include "model/result.h"

#include <stdio.h>
#include <string.h>

enum { BUFFER = 4096, MOST_DIGITS = 20 };

typedef struct {
    lightsout_write_fn write;
    void *user;
    bool failed;
    size_t used;
    char buffer[BUFFER];
} output;

static void flush(output *out) {
    out->failed = out->failed || !out->write(out->user, out->buffer, out->used);
    out->used = 0;
}

static void put_byte(output *out, char byte) {
    if (out->used == BUFFER) {
        flush(out);
    }
    out->buffer[out->used++] = byte;
}

static void put(output *out, const char *text) {
    while (*text) {
        put_byte(out, *text++);
    }
}

static void put_number(output *out, const char *before, uint64_t number) {
    char digits[MOST_DIGITS];
    size_t count = 0;
    put(out, before);
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0) {
        put_byte(out, digits[--count]);
    }
}

static void put_string(output *out, const char *before, const char *text) {
    static const char SPECIAL[] = "\"\\\b\f\n\r\t";
    static const char ESCAPED[] = "\"\\bfnrt";
    put(out, before);
    put_byte(out, '"');
    for (; *text; text++) {
        const char *special = strchr(SPECIAL, *text);
        char form[8] = {*text};
        if (special) {
            snprintf(form, sizeof form, "\\%c", ESCAPED[special - SPECIAL]);
        } else if ((unsigned char)*text < ' ') {
            snprintf(form, sizeof form, "\\u%04X", (unsigned char)*text);
        }
        put(out, form);
    }
    put_byte(out, '"');
}

static bool is_utf8(const char *name) {
    for (lo_text text = lo_text_of(name, strlen(name)); text.at < text.end;) {
        const char *first = text.at;
        if (lo_take_character(&text) >= 0x80 && text.at == first + 1) {
            return false;
        }
    }
    return true;
}

/* A vector with no storage is all 0. `nulls` may be NULL. */
static void put_list(output *out, const char *before, size_t length, const lo_vector *values,
                     const lo_vector *nulls) {
    put(out, before);
    put_byte(out, '[');
    for (size_t i = 0; i < length; i++) {
        if (i > 0) {
            put_byte(out, ',');
        }
        unsigned value = values->words ? lo_vector_get(values, i) : 0;
        if (nulls && nulls->words && lo_vector_get(nulls, i)) {
            put(out, "null");
        } else if (value < 10) {
            put_byte(out, (char)('0' + value));
        } else {
            put_number(out, "", value);
        }
    }
    put_byte(out, ']');
}

static void put_size(output *out, const lightsout_puzzle *puzzle) {
    put_number(out, ", \"rows\": ", puzzle->rows);
    put_number(out, ", \"cols\": ", puzzle->cols);
}

static void begin(output *out, lightsout_write_fn write, void *user) {
    out->write = write;
    out->user = user;
    out->failed = false;
    out->used = 0;
    put_number(out, "{\"format\": ", LO_JSON_FORMAT);
}

static lightsout_status finish(output *out, lightsout_error *error) {
    put(out, "}\n");
    flush(out);
    return out->failed ? LO_FAIL(error, LIGHTSOUT_ERROR_IO, "the JSON could not be written")
                       : LIGHTSOUT_OK;
}

static void put_wiring(output *out, const lightsout_puzzle *puzzle) {
    put(out, ", \"buttons\": [");
    for (size_t button = 0; button < puzzle->buttons; button++) {
        put(out, button ? ",[" : "[");
        size_t first = puzzle->wire_starts[button];
        for (size_t wire = first; wire < puzzle->wire_starts[button + 1]; wire++) {
            put_number(out, wire > first ? "," : "", puzzle->wires[wire]);
        }
        put(out, "]");
    }
    put(out, "]");
    if (puzzle->rows) {
        put_number(out, ", \"layout\": [", puzzle->rows);
        put_number(out, ",", puzzle->cols);
        put(out, "]");
    }
}

static void put_grid(output *out, const lightsout_puzzle *puzzle) {
    put_size(out, puzzle);
    if (strcmp(puzzle->pattern, "plus") != 0) {
        put_string(out, ", \"pattern\": ", puzzle->pattern);
    }
    put(out, puzzle->wrap ? ", \"wrap\": true" : "");
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED)) {
        put_list(out, ", \"locked\": ", puzzle->lights, &puzzle->layers[LIGHTSOUT_LOCKED], NULL);
    }
}

static void put_costs(output *out, const lightsout_puzzle *puzzle) {
    size_t plain = 0;
    while (puzzle->costs && plain < puzzle->buttons && puzzle->costs[plain] == 1) {
        plain++;
    }
    if (puzzle->costs && plain < puzzle->buttons) {
        for (size_t button = 0; button < puzzle->buttons; button++) {
            put_number(out, button ? "," : ", \"costs\": [", puzzle->costs[button]);
        }
        put(out, "]");
    }
}

lightsout_status lightsout_puzzle_write(const lightsout_puzzle *puzzle, const char *form,
                                        lightsout_write_fn write, void *user,
                                        lightsout_error *error) {
    (void)form;
    const lo_vector *layers = puzzle->layers;
    bool ignores = lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED);
    if (puzzle->same && ignores) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "JSON cannot hold the target \"same\" together with ignored lights");
    }
    if (puzzle->name && !is_utf8(puzzle->name)) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the puzzle's name is not valid UTF-8");
    }
    output out;
    begin(&out, write, user);
    if (puzzle->name) {
        put_string(&out, ", \"name\": ", puzzle->name);
    }
    if (puzzle->states != 2) {
        put_number(&out, ", \"states\": ", puzzle->states);
    }
    (puzzle->kind == LO_WIRED ? put_wiring : put_grid)(&out, puzzle);
    put_list(&out, ", \"start\": ", puzzle->lights, &layers[LIGHTSOUT_START],
             &layers[LIGHTSOUT_HOLES]);
    if (puzzle->same) {
        put(&out, ", \"target\": \"same\"");
    } else if (ignores || lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET)) {
        put_list(&out, ", \"target\": ", puzzle->lights, &layers[LIGHTSOUT_TARGET],
                 &layers[LIGHTSOUT_IGNORED]);
    }
    put_costs(&out, puzzle);
    if (puzzle->par >= 0) {
        put_number(&out, ", \"par\": ", (uint64_t)puzzle->par);
    }
    return finish(&out, error);
}

static void put_methods(output *out, const lightsout_result *result) {
    size_t count = 0;
    for (const char *name = NULL; (name = lightsout_result_method(result, count)); count++) {
        put_string(out, count ? "," : ", \"method\": [", name);
    }
    put(out, count ? "]" : "");
}

lightsout_status lightsout_result_write_json(const lightsout_result *result,
                                             const lightsout_puzzle *puzzle, lightsout_goal goal,
                                             bool with_list, const char *more,
                                             lightsout_write_fn write, void *user,
                                             lightsout_error *error) {
    static const char *const STATUSES[] = {"optimal", "feasible", "impossible", "unknown"};
    bool solved = result->outcome <= LIGHTSOUT_FEASIBLE;
    output out;
    begin(&out, write, user);
    put_string(&out, ", \"status\": ", STATUSES[result->outcome]);
    if (puzzle && puzzle->name && is_utf8(puzzle->name)) {
        put_string(&out, ", \"name\": ", puzzle->name);
    }
    if (solved) {
        put_number(&out, ", \"presses\": ", result->presses);
        put_number(&out, ", \"cost\": ", result->cost);
        put_number(&out, ", \"lower_bound\": ", result->lower_bound);
    }
    if (solved && goal == LIGHTSOUT_GOAL_NEAREST) {
        put_number(&out, ", \"wrong\": ", result->wrong);
    }
    put_methods(&out, result);
    if (puzzle && puzzle->rows) {
        put_size(&out, puzzle);
    }
    if (more) {
        put(&out, ", ");
        put(&out, more);
    }
    const lo_vector *list = solved ? &result->solution : &result->witness;
    if (with_list && result->outcome != LIGHTSOUT_UNKNOWN) {
        put_list(&out, solved ? ", \"solution\": " : ", \"witness\": ", list->length, list, NULL);
    }
    return finish(&out, error);
}
