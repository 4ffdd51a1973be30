#include "format/games/flip.h"

#include "base/memory.h"
#include "model/puzzle.h"

enum { LONGEST_TIME_OF_DAY = 2 };

typedef struct {
    uint64_t rows;
    uint64_t cols;
    bool seed;
    lo_text description;
} flip_id;

/* The value of a hex digit, or 16. */
static unsigned hex_value(char letter) {
    letter = lo_lower(letter);
    if (letter >= 'a' && letter <= 'f') {
        return (unsigned)(letter - 'a' + 10);
    }
    return lo_is_digit(letter) ? (unsigned)(letter - '0') : 16;
}

static lo_text take_hex(lo_text *text) {
    lo_text digits = *text;
    while (hex_value(lo_peek(*text)) < 16) {
        text->at++;
    }
    digits.end = text->at;
    return digits;
}

static bool hex_bit(lo_text digits, uint64_t index) {
    return hex_value(digits.at[index / 4]) >> (3 - index % 4) & 1;
}

static bool take_comma(lo_text *text) {
    return lo_take(text, ",") || lo_take(text, "%2c");
}

bool lo_take_flip_size(lo_text *text, uint64_t *rows, uint64_t *cols) {
    if (!lo_take_number(text, cols)) {
        return false;
    }
    *rows = *cols;
    if (lo_take(text, "x") && !lo_take_number(text, rows)) {
        return false;
    }
    if (!lo_take(text, "c")) {
        lo_take(text, "r");
    }
    return true;
}

static bool parse_id(lo_text text, flip_id *id) {
    if (!lo_take_flip_size(&text, &id->rows, &id->cols) || lo_is_blank(text.at[-1])) {
        return false;
    }
    id->seed = lo_take(&text, "#") || lo_take(&text, "%23");
    if (id->seed) {
        return text.at < text.end && !lo_is_blank(text.at[-1]);
    }
    if ((!lo_take(&text, ":") && !lo_take(&text, "%3a")) || lo_is_blank(text.at[-1])) {
        return false;
    }
    id->description = text;
    size_t digits = lo_length(take_hex(&text));
    if (take_comma(&text)) {
        return !lo_is_blank(text.at[-1]) || digits > LONGEST_TIME_OF_DAY;
    }
    return digits > LONGEST_TIME_OF_DAY && text.at == text.end;
}

/* An ID starts the line, or follows the '#' of a link, a blank or a quote. */
static bool find_id(lo_text line, flip_id *id) {
    for (char before = ' '; line.at < line.end; before = *line.at++) {
        if ((before == '#' || before == '"' || lo_is_blank(before)) && parse_id(line, id)) {
            return true;
        }
    }
    return false;
}

bool lo_is_flip_save(lo_text text) {
    lo_skip_space(&text);
    return lo_take(&text, "savefile:");
}

bool lo_is_flip_line(lo_text line) {
    flip_id id;
    return lo_is_flip_save(line) || find_id(line, &id);
}

static bool is_plus(lo_text matrix, size_t rows, size_t cols) {
    size_t cells = rows * cols;
    for (size_t button = 0; button < cells; button++) {
        for (size_t cell = 0; cell < cells; cell++) {
            size_t gap = lo_max(button, cell) - lo_min(button, cell);
            bool reached = gap == cols || (gap <= 1 && button / cols == cell / cols);
            if (hex_bit(matrix, (uint64_t)button * cells + cell) != reached) {
                return false;
            }
        }
    }
    return true;
}

static lightsout_status wire(lo_text matrix, lightsout_puzzle *puzzle, lightsout_error *error) {
    size_t cells = puzzle->lights;
    size_t *lights = lo_alloc(cells, sizeof *lights);
    lightsout_status status = lights ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t button = 0; button < cells && status == LIGHTSOUT_OK; button++) {
        size_t count = 0;
        for (size_t cell = 0; cell < cells; cell++) {
            if (hex_bit(matrix, (uint64_t)button * cells + cell)) {
                lights[count++] = cell;
            }
        }
        status = lightsout_puzzle_add_button(puzzle, lights, count, error);
    }
    lo_free(lights);
    return status;
}

lightsout_status lo_read_flip_game(uint64_t rows, uint64_t cols, lo_text description,
                                   lightsout_puzzle **puzzle, lightsout_error *error) {
    LO_TRY(lo_check_size(rows, cols, description.line, error));
    uint64_t cells = rows * cols;
    lo_text matrix = take_hex(&description);
    take_comma(&description);
    lo_text grid = take_hex(&description);
    lo_take(&description, "\"");
    if (lo_length(matrix) != (cells * cells + 3) / 4 || lo_length(grid) != (cells + 3) / 4 ||
        description.at < description.end) {
        return LO_FAIL_AT(error, description.line, 0,
                          "a Flip ID of this size has %llu hex digits, a comma and %llu more; copy "
                          "the whole ID, and nothing after it",
                          (unsigned long long)(cells * cells + 3) / 4,
                          (unsigned long long)(cells + 3) / 4);
    }
    if (is_plus(matrix, (size_t)rows, (size_t)cols)) {
        LO_TRY(lightsout_puzzle_new_grid((size_t)rows, (size_t)cols, 2, puzzle, error));
    } else {
        LO_TRY(lightsout_puzzle_new_wired((size_t)cells, 2, puzzle, error));
        LO_TRY(lightsout_puzzle_set_layout(*puzzle, (size_t)rows, (size_t)cols, error));
        LO_TRY(wire(matrix, *puzzle, error));
    }
    for (size_t cell = 0; cell < cells; cell++) {
        lo_vector_set(&(*puzzle)->layers[LIGHTSOUT_START], cell, hex_bit(grid, cell));
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_flip_id(lo_text line, lightsout_puzzle **puzzle, lightsout_error *error) {
    flip_id id;
    if (!find_id(line, &id)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "this is not a Flip game ID, which looks like 2x2:edb7,9");
    }
    if (id.seed) {
        return LO_FAIL_AT(error, line.line, 0,
                          "this is a random seed, which holds no board; in Flip, copy the game ID "
                          "(under Specific) instead");
    }
    return lo_read_flip_game(id.rows, id.cols, id.description, puzzle, error);
}
