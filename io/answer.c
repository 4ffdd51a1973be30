#include "io/answer.h"

#include "io/json_in.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_TEXT = 48 };

static const io_answer NO_CLAIMS = {
    .presses = IO_NO_CLAIM, .cost = IO_NO_CLAIM, .lower_bound = IO_NO_CLAIM, .wrong = IO_NO_CLAIM};

/* Reads a list of plain numbers below `states`, and returns the place after it. Else NULL. */
static const char *scan_list(const char *at, const char *end, unsigned states, io_answer *answer) {
    answer->length = 0;
    for (char expected = '['; at < end && *at == expected; expected = ',') {
        const char *digits = at = io_json_skip_space(at + 1, end);
        unsigned value = 0;
        for (; at < end && isdigit((unsigned char)*at) && value < states; at++) {
            value = 10 * value + (unsigned)(*at - '0');
        }
        if (at == digits || value >= states || (*digits == '0' && at > digits + 1)) {
            return NULL;
        }
        answer->values[answer->length++] = (uint8_t)value;
        at = io_json_skip_space(at, end);
    }
    return answer->length > 0 && at < end && *at == ']' ? at + 1 : NULL;
}

/* A Jansson value costs 40 bytes, so the long list is read here, and Jansson gets the rest with
 * `true` in its place. Whatever is unusual is left to Jansson whole. */
static bool parse_around_list(io_json_document *document, const char *key, unsigned states,
                              io_answer *answer) {
    static const char STAND_IN[] = {'t', 'r', 'u', 'e'};
    const char *end = document->text + document->size;
    const char *list = io_json_find(document, key);
    const char *after = list ? scan_list(list, end, states, answer) : NULL;
    if (!after) {
        return false;
    }
    size_t head = (size_t)(list - document->text);
    size_t size = head + sizeof STAND_IN + (size_t)(end - after);
    char *text = malloc(size);
    if (!text) {
        return false;
    }
    memcpy(text, document->text, head);
    memcpy(text + head, STAND_IN, sizeof STAND_IN);
    memcpy(text + head + sizeof STAND_IN, after, (size_t)(end - after));
    io_json_document rest = {.text = text, .size = size};
    bool parsed =
        io_json_parse(&rest) == LIGHTSOUT_OK && json_is_true(json_object_get(rest.root, key));
    document->root = parsed ? json_incref(rest.root) : NULL;
    json_decref(rest.root);
    free(text);
    return parsed;
}

static lightsout_status read_list(const io_json_document *document, const char *key,
                                  unsigned states, io_answer *answer) {
    const json_t *list = json_object_get(document->root, key);
    if (!json_is_array(list)) {
        return IO_FAIL_ON_KEY(document, key, "\"%s\" must be a list of numbers", key);
    }
    answer->length = json_array_size(list);
    for (size_t i = 0; i < answer->length; i++) {
        uint64_t value = 0;
        if (!io_json_is_whole(json_array_get(list, i), 0, states - 1, &value)) {
            return IO_FAIL_ON_KEY(document, key, "%s[%zu] must be a whole number from %u to %u",
                                  key, i, 0U, states - 1);
        }
        answer->values[i] = (uint8_t)value;
    }
    return LIGHTSOUT_OK;
}

static lightsout_status check_status(const io_json_document *document, bool witness) {
    if (witness == (json_object_get(document->root, "solution") != NULL)) {
        return IO_FAIL_AT(document->error, 0, 0,
                          "a result to verify has either a \"solution\" or a \"witness\"");
    }
    const json_t *status = json_object_get(document->root, "status");
    const char *word = json_is_string(status) ? json_string_value(status) : "";
    bool agrees = witness ? strcmp(word, "impossible") == 0
                          : strcmp(word, "optimal") == 0 || strcmp(word, "feasible") == 0;
    if (status && !agrees) {
        return IO_FAIL_ON_KEY(document, "status",
                              "\"status\" must be optimal or feasible with a solution, and "
                              "impossible with a witness");
    }
    return LIGHTSOUT_OK;
}

static lightsout_status read_result(io_json_document *document, unsigned states,
                                    io_answer *answer) {
    bool listed = parse_around_list(document, "solution", states, answer) ||
                  parse_around_list(document, "witness", states, answer);
    if (!listed) {
        IO_CHECK(io_json_parse(document));
    }
    answer->witness = json_object_get(document->root, "witness") != NULL;
    IO_CHECK(check_status(document, answer->witness));
    if (!listed) {
        IO_CHECK(read_list(document, answer->witness ? "witness" : "solution", states, answer));
    }
    uint64_t rows = 0;
    uint64_t cols = 0;
    IO_CHECK(io_json_number(document, "rows", 1, INT32_MAX, &rows));
    IO_CHECK(io_json_number(document, "cols", 1, INT32_MAX, &cols));
    answer->rows = cols ? (size_t)rows : 0;
    answer->cols = (size_t)cols;
    IO_CHECK(io_json_number(document, "presses", 0, INT64_MAX, &answer->presses));
    IO_CHECK(io_json_number(document, "cost", 0, INT64_MAX, &answer->cost));
    IO_CHECK(io_json_number(document, "lower_bound", 0, INT64_MAX, &answer->lower_bound));
    return io_json_number(document, "wrong", 0, INT64_MAX, &answer->wrong);
}

lightsout_status io_read_result(const char *text, size_t size, const lightsout_puzzle *puzzle,
                                io_answer *answer, lightsout_error *error) {
    io_json_document document = {.text = text, .size = size, .error = error};
    *answer = NO_CLAIMS;
    answer->values = malloc(size / 2 + 1);
    if (!answer->values) {
        return io_out_of_memory(error);
    }
    lightsout_status status = read_result(&document, lightsout_puzzle_states(puzzle), answer);
    json_decref(document.root);
    return status;
}

static lightsout_status read_as_board(lightsout_reader *reader, const char *data, size_t size,
                                      lightsout_puzzle **board, lightsout_error *error) {
    IO_CHECK(lightsout_reader_open(reader, data, size, error));
    return lightsout_reader_next(reader, board, error);
}

static lightsout_status read_map(lightsout_reader *reader, const char *data, size_t size,
                                 const lightsout_puzzle *puzzle, lightsout_puzzle **board,
                                 lightsout_error *error) {
    char text[NUMBER_TEXT];
    snprintf(text, sizeof text, "%u", lightsout_puzzle_states(puzzle));
    IO_CHECK(lightsout_reader_set(reader, "states", text, error));
    IO_CHECK(lightsout_reader_open(reader, data, size, error));
    if (strcmp(lightsout_reader_format(reader), "pbm") != 0) {
        IO_CHECK(lightsout_reader_set(reader, "format", "text", error));
    }
    lightsout_status status = read_as_board(reader, data, size, board, error);
    if (status != LIGHTSOUT_ERROR_INPUT || lightsout_puzzle_rows(puzzle) == 0) {
        return status;
    }
    /* The puzzle's size may settle what was in doubt. If not, the first error stands. */
    snprintf(text, sizeof text, "%zux%zu", lightsout_puzzle_rows(puzzle),
             lightsout_puzzle_cols(puzzle));
    IO_CHECK(lightsout_reader_set(reader, "size", text, error));
    return read_as_board(reader, data, size, board, NULL);
}

lightsout_status io_read_map(const char *data, size_t size, const lightsout_puzzle *puzzle,
                             io_answer *answer, lightsout_error *error) {
    *answer = NO_CLAIMS;
    answer->is_map = true;
    lightsout_puzzle *board = NULL;
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_status status =
        reader ? read_map(reader, data, size, puzzle, &board, error) : io_out_of_memory(error);
    lightsout_reader_free(reader);
    IO_CHECK(status);
    answer->rows = lightsout_puzzle_rows(board);
    answer->cols = lightsout_puzzle_cols(board);
    answer->length = lightsout_puzzle_lights(board);
    answer->values = malloc(answer->length);
    if (answer->values) {
        lightsout_puzzle_get(board, LIGHTSOUT_START, 0, answer->length, answer->values);
    }
    lightsout_puzzle_free(board);
    return answer->values ? LIGHTSOUT_OK : io_out_of_memory(error);
}
