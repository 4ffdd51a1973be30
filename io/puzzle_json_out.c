/* Lists are streamed, since a Jansson value costs 40 bytes. Defaults are left out. */
#include "io/failure.h"
#include "io/puzzle_json.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK = 1024 };

static void write_layer(FILE *stream, const char *key, const lightsout_puzzle *puzzle,
                        lightsout_layer layer) {
    fprintf(stream, ", \"%s\": [", key);
    lightsout_layer nulls = layer == LIGHTSOUT_START ? LIGHTSOUT_HOLES : LIGHTSOUT_IGNORED;
    uint8_t values[CHUNK];
    uint8_t missing[CHUNK];
    for (size_t first = 0; first < lightsout_puzzle_lights(puzzle); first += CHUNK) {
        size_t count = lightsout_puzzle_get(puzzle, layer, first, CHUNK, values);
        lightsout_puzzle_get(puzzle, nulls, first, CHUNK, missing);
        for (size_t i = 0; i < count; i++) {
            fputs(first + i ? "," : "", stream);
            if (missing[i] && layer != LIGHTSOUT_LOCKED) {
                fputs("null", stream);
            } else {
                fprintf(stream, "%u", values[i]);
            }
        }
    }
    fputc(']', stream);
}

static void write_buttons(FILE *stream, const lightsout_puzzle *puzzle, size_t *lights,
                          size_t capacity) {
    fputs(", \"buttons\": [", stream);
    for (size_t button = 0; button < lightsout_puzzle_buttons(puzzle); button++) {
        size_t count = lightsout_puzzle_reach(puzzle, button, lights, capacity);
        fputs(button ? ",[" : "[", stream);
        for (size_t i = 0; i < count; i++) {
            fprintf(stream, i ? ",%zu" : "%zu", lights[i]);
        }
        fputc(']', stream);
    }
    fputc(']', stream);
    if (lightsout_puzzle_rows(puzzle)) {
        fprintf(stream, ", \"layout\": [%zu,%zu]", lightsout_puzzle_rows(puzzle),
                lightsout_puzzle_cols(puzzle));
    }
}

static void write_grid(FILE *stream, const lightsout_puzzle *puzzle) {
    fprintf(stream, ", \"rows\": %zu, \"cols\": %zu", lightsout_puzzle_rows(puzzle),
            lightsout_puzzle_cols(puzzle));
    /* A pattern is a known word or a stencil, so it needs no escapes. */
    if (strcmp(lightsout_puzzle_pattern(puzzle), "plus") != 0) {
        fprintf(stream, ", \"pattern\": \"%s\"", lightsout_puzzle_pattern(puzzle));
    }
    if (lightsout_puzzle_wrap(puzzle)) {
        fputs(", \"wrap\": true", stream);
    }
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_LOCKED)) {
        write_layer(stream, "locked", puzzle, LIGHTSOUT_LOCKED);
    }
}

static void write_costs(FILE *stream, const lightsout_puzzle *puzzle) {
    size_t buttons = lightsout_puzzle_buttons(puzzle);
    size_t plain = 0;
    while (plain < buttons && lightsout_puzzle_cost(puzzle, plain) == 1) {
        plain++;
    }
    if (plain < buttons) {
        for (size_t button = 0; button < buttons; button++) {
            fprintf(stream, button ? ",%u" : ", \"costs\": [%u",
                    (unsigned)lightsout_puzzle_cost(puzzle, button));
        }
        fputc(']', stream);
    }
}

static void write_puzzle(FILE *stream, const lightsout_puzzle *puzzle, const json_t *name,
                         size_t *lights, size_t capacity) {
    fputs("{\"format\": 1", stream);
    if (name) {
        fputs(", \"name\": ", stream);
        json_dumpf(name, stream, JSON_ENCODE_ANY);
    }
    if (lightsout_puzzle_states(puzzle) != 2) {
        fprintf(stream, ", \"states\": %u", lightsout_puzzle_states(puzzle));
    }
    if (lightsout_puzzle_is_grid(puzzle)) {
        write_grid(stream, puzzle);
    } else {
        write_buttons(stream, puzzle, lights, capacity);
    }
    write_layer(stream, "start", puzzle, LIGHTSOUT_START);
    if (lightsout_puzzle_same(puzzle)) {
        fputs(", \"target\": \"same\"", stream);
    } else if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET) ||
               lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED)) {
        write_layer(stream, "target", puzzle, LIGHTSOUT_TARGET);
    }
    write_costs(stream, puzzle);
    if (lightsout_puzzle_par(puzzle) >= 0) {
        fprintf(stream, ", \"par\": %lld", (long long)lightsout_puzzle_par(puzzle));
    }
    fputs("}\n", stream);
}

static size_t longest_wiring(const lightsout_puzzle *puzzle) {
    size_t longest = 0;
    size_t buttons = lightsout_puzzle_is_grid(puzzle) ? 0 : lightsout_puzzle_buttons(puzzle);
    for (size_t button = 0; button < buttons; button++) {
        size_t count = lightsout_puzzle_reach(puzzle, button, NULL, 0);
        longest = count > longest ? count : longest;
    }
    return longest;
}

lightsout_status io_write_puzzle_json(FILE *stream, const lightsout_puzzle *puzzle,
                                      lightsout_error *error) {
    if (lightsout_puzzle_same(puzzle) && lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED)) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "JSON cannot hold the target \"same\" together with ignored lights");
    }
    const char *text = lightsout_puzzle_name(puzzle);
    json_t *name = json_string(text);
    if (text && !name) {
        return IO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "the puzzle's name is not valid UTF-8");
    }
    size_t capacity = longest_wiring(puzzle);
    size_t *lights = calloc(capacity + 1, sizeof *lights);
    lightsout_status status = lights ? LIGHTSOUT_OK : io_out_of_memory(error);
    if (lights) {
        write_puzzle(stream, puzzle, name, lights, capacity);
    }
    free(lights);
    json_decref(name);
    return status;
}
