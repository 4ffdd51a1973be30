/* Boards in every style read back as written, and damaged input is refused or read safely. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 9, CAPACITY = 4096 };

#define PICK(random, list) (list)[lo_random_below(random, sizeof(list) / sizeof *(list))]

typedef struct {
    size_t rows;
    size_t cols;
    unsigned states;
    uint8_t values[MAX_SIDE * MAX_SIDE];
    uint8_t holes[MAX_SIDE * MAX_SIDE];
} sample;

typedef struct {
    char bytes[CAPACITY];
    size_t size;
} buffer;

static void put(buffer *text, const char *piece) {
    text->size += (size_t)snprintf(text->bytes + text->size, CAPACITY - text->size, "%s", piece);
    require(text->size < CAPACITY);
}

static sample random_sample(lo_random *random, unsigned states, size_t narrowest) {
    sample board = {.rows = 1 + lo_random_below(random, MAX_SIDE),
                    .cols = narrowest + lo_random_below(random, MAX_SIDE - narrowest + 1),
                    .states = states};
    for (size_t cell = 0; cell < board.rows * board.cols; cell++) {
        board.holes[cell] = cell > 1 && lo_random_below(random, 12) == 0;
        board.values[cell] = board.holes[cell] ? 0 : (uint8_t)lo_random_below(random, states);
    }
    /* One off and one lit cell settle the symbols, and no size starts with 0. */
    board.values[0] = 0;
    board.values[1] = 1;
    /* Nor does the first row or column count up, as a header or an index would. */
    board.values[2] = board.values[2] == 2 ? 0 : board.values[2];
    board.values[2 * board.cols] =
        board.values[2 * board.cols] == 2 ? 0 : board.values[2 * board.cols];
    return board;
}

/* `symbols` is off and then lit, or NULL for digits. */
static void put_row(buffer *text, const sample *board, size_t row, const char *symbols,
                    const char *separator) {
    for (size_t cell = row * board->cols; cell < (row + 1) * board->cols; cell++) {
        char word[8];
        if (board->holes[cell] || symbols) {
            snprintf(word, sizeof word, "%c",
                     board->holes[cell] ? '_' : symbols[board->values[cell]]);
        } else {
            snprintf(word, sizeof word, "%u", board->values[cell]);
        }
        put(text, cell % board->cols ? separator : "");
        put(text, word);
    }
}

static void put_in_random_style(lo_random *random, buffer *text, const sample *board) {
    static const char *const PAIRS[] = {NULL, NULL, "#O", "#o", ".#", "-*", ".X", "-x", ".O"};
    static const char *const SEPARATORS[] = {"", " ", "\t", ",", ", ", "  ", "\xC2\xA0"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", " \n", "\n\n", "\n  "};
    static const char *const HEADS[] = {"", "\n\n", "\xEF\xBB\xBF", "Level 12\n", "# my board\n\n"};
    static const char *const FRAMES[][5] = {
        {"", "", "", NULL, ""},     {"", "", "", NULL, "\n"},   {"", "", "", "/", ""},
        {"[", "[", "]", ",", "]"},  {"[", "[", "]", NULL, "]"}, {"[", "", "", ";", "]"},
        {"", "[", "]", NULL, "\n"},
    };
    const char *symbols = board->states == 2 ? PICK(random, PAIRS) : NULL;
    const char *separator = PICK(random, SEPARATORS);
    const char *line_end = PICK(random, LINE_ENDS);
    const char *const *frame = PICK(random, FRAMES);
    put(text, PICK(random, HEADS));
    if (board->cols > 2 && lo_random_below(random, 3) == 0) {
        char size[48];
        snprintf(size, sizeof size, "%zu %zu\n", board->rows, board->cols);
        put(text, size);
    }
    put(text, frame[0]);
    for (size_t row = 0; row < board->rows; row++) {
        put(text, row == 0 ? "" : frame[3] ? frame[3] : line_end);
        put(text, frame[1]);
        put_row(text, board, row, symbols, !*separator && board->states > 10 ? " " : separator);
        put(text, frame[2]);
    }
    put(text, frame[4]);
}

static lightsout_reader *reader_with(const char *name, const char *value) {
    lightsout_reader *reader = lightsout_reader_new();
    require(reader);
    assert_ok(lightsout_reader_set(reader, name, value, NULL));
    return reader;
}

/* NULL where the text is refused. */
static lightsout_puzzle *read_text(const buffer *text, unsigned states) {
    char number[16];
    snprintf(number, sizeof number, "%u", states);
    lightsout_reader *reader = reader_with("states", number);
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_reader_open(reader, text->bytes, text->size, NULL));
    lightsout_reader_next(reader, &puzzle, NULL);
    lightsout_reader_free(reader);
    return puzzle;
}

static void assert_is(lightsout_puzzle *puzzle, const sample *board, const buffer *text) {
    if (!puzzle) {
        fail_msg("refused:\n%s", text->bytes);
    }
    uint8_t values[MAX_SIDE * MAX_SIDE];
    assert_int_equal(lightsout_puzzle_rows(puzzle), board->rows);
    assert_int_equal(lightsout_puzzle_cols(puzzle), board->cols);
    size_t cells = lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, sizeof values, values);
    assert_memory_equal(values, board->values, cells);
    lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, 0, sizeof values, values);
    assert_memory_equal(values, board->holes, cells);
    lightsout_puzzle_free(puzzle);
}

static void every_style_reads_back(void **state) {
    (void)state;
    static const unsigned STATES[] = {2, 2, 2, 3, 10, 11, 256};
    lo_random random = {1};
    for (size_t round = test_rounds(20000); round > 0; round--) {
        sample board = random_sample(&random, PICK(&random, STATES), 2);
        buffer text = {0};
        put_in_random_style(&random, &text, &board);
        assert_is(read_text(&text, board.states), &board, &text);
    }
}

static void a_slip_in_any_row_is_refused(void **state) {
    (void)state;
    static const char *const PAIRS[] = {NULL, "#O", ".X"};
    static const char *const SEPARATORS[] = {"", " ", ","};
    static const char SLIPS[] = "lIqa@+=:7";
    lo_random random = {2};
    for (size_t round = test_rounds(20000); round > 0; round--) {
        sample board = random_sample(&random, 2, 3);
        const char *symbols = PICK(&random, PAIRS);
        const char *separator = PICK(&random, SEPARATORS);
        buffer text = {0};
        for (size_t row = 0; row < board.rows; row++) {
            put_row(&text, &board, row, symbols, separator);
            put(&text, "\n");
        }
        require(text.size > 0);
        size_t at = lo_random_below(&random, text.size);
        if (strchr(" ,\n", text.bytes[at])) {
            continue;
        }
        if (board.rows > 1 && lo_random_below(&random, 3) == 0) {
            memmove(text.bytes + at, text.bytes + at + 1, text.size-- - at);
        } else {
            text.bytes[at] = SLIPS[lo_random_below(&random, sizeof SLIPS - 1)];
        }
        /* A table with no symbol for off shows it by an empty field, which is then no slip. */
        bool may_be_sparse = *separator == ',' && !strpbrk(text.bytes, ".0#lIqa@+=:7");
        if (!may_be_sparse && read_text(&text, 2)) {
            fail_msg("accepted:\n%s", text.bytes);
        }
    }
}

static void a_pack_reads_back(void **state) {
    (void)state;
    static const char *const GAPS[] = {"\n", "\n\n", "\r\n", ",,\n", "\nLevel two\n", "\nNext\n\n"};
    lo_random random = {3};
    lightsout_reader *reader = reader_with("each", "1");
    for (size_t round = test_rounds(2000); round > 0; round--) {
        sample boards[4];
        buffer text = {0};
        for (size_t i = 0; i < 4; i++) {
            boards[i] = random_sample(&random, 2, 2);
            put(&text, PICK(&random, GAPS));
            for (size_t row = 0; row < boards[i].rows; row++) {
                put_row(&text, &boards[i], row, round % 2 ? "#O" : NULL, "");
                put(&text, "\n");
            }
        }
        assert_ok(lightsout_reader_open(reader, text.bytes, text.size, NULL));
        lightsout_puzzle *puzzle = NULL;
        for (size_t i = 0; i < 4; i++) {
            lightsout_reader_next(reader, &puzzle, NULL);
            assert_is(puzzle, &boards[i], &text);
        }
        assert_ok(lightsout_reader_next(reader, &puzzle, NULL));
        assert_null(puzzle);
    }
    lightsout_reader_free(reader);
}

static void damage(lo_random *random, buffer *text) {
    static const char BYTES[] = "0125 \n\n\r,;/[](){}#.x_?:\"eP~\xFF\xC2";
    size_t at = lo_random_below(random, text->size + 1);
    switch (lo_random_below(random, 8)) {
    case 0:
        text->size = at;
        break;
    case 1:
    case 2:
    case 3:
        memmove(text->bytes + at + 1, text->bytes + at, text->size++ - at);
        /* fall through */
    default:
        text->bytes[at] = PICK(random, BYTES);
    }
}

static void assert_explained(lightsout_status status, const lightsout_error *error) {
    const char *message = lightsout_error_message(error);
    require(status == LIGHTSOUT_OK || (*message && !strchr(message, '\n')));
}

static void read_all(lightsout_reader *reader, const char *data, size_t size,
                     lightsout_error *error) {
    assert_explained(lightsout_reader_open(reader, data, size, error), error);
    for (size_t calls = 0;; calls++) {
        require(calls <= size + 1);
        lightsout_puzzle *puzzle = NULL;
        lightsout_error_set(error, 0, 0, "");
        lightsout_status status = lightsout_reader_next(reader, &puzzle, error);
        assert_explained(status, error);
        if (status == LIGHTSOUT_OK && !puzzle) {
            break;
        }
        lightsout_puzzle_free(puzzle);
    }
    lightsout_lamps *lamps = NULL;
    uint64_t presses = 0;
    assert_explained(lightsout_reader_lamps(reader, data, size, &lamps, &presses, error), error);
    lightsout_lamps_free(lamps);
}

static void damaged_input_ends_with_a_puzzle_or_a_message(void **state) {
    (void)state;
    static const char *const SEEDS[] = {
        "Title\n2 3\n010\n1_0\n\n#.\n.#\n",
        "[[0.0, 1.0],\n [1.0e+00, 0]]",
        "```\n[\"01\",\"10\"]\n```",
        "P1 # c\n2 2\n0 1 1 0\nP1 1 1 1",
        "P4\n9 1\nab",
        "x#2x2c:edb7,9\n3x2:c9e2f49d9,18",
        "SAVEFILE:1:S\nCPARAMS :1:2\nDESC    :6:edb7,9\nSTATEPOS:1:2\nMOVE    :4:M1,0\n",
        "[.##] (0,2) (1) {3,5}\n",
        "5 3\n1 2\n2 5\n3 4\n",
        "c x\np edge 3 2\ne 1 2\ne 2 3\n",
        "IheA@GUAo\nBw\n",
        "1 33\n010101010101010101010101010101010\n17\n",
    };
    static const char *const FORMATS[] = {"text",  "pbm",    "flip",  "aoc",
                                          "edges", "dimacs", "graph6"};
    static const char *const STATES[] = {"2", "3", "12"};
    static const char *const ONS[] = {NULL, NULL, NULL, "#", "0", "e"};
    lo_random random = {4};
    lightsout_error *error = lightsout_error_new();
    for (size_t round = test_rounds(60000); round > 0; round--) {
        buffer text = {0};
        put(&text, PICK(&random, SEEDS));
        for (size_t times = lo_random_below(&random, 4); times > 0; times--) {
            damage(&random, &text);
        }
        lightsout_reader *reader = reader_with("each", round % 2 ? "1" : "0");
        assert_ok(lightsout_reader_set(reader, "states", PICK(&random, STATES), NULL));
        assert_ok(lightsout_reader_set(reader, "on", PICK(&random, ONS), NULL));
        assert_ok(lightsout_reader_set(reader, "format", round % 5 ? NULL : PICK(&random, FORMATS),
                                       NULL));
        /* An exact copy lets a sanitizer see any read past the end. */
        char *data = malloc(text.size + !text.size);
        require(data);
        memcpy(data, text.bytes, text.size);
        read_all(reader, data, text.size, error);
        free(data);
        lightsout_reader_free(reader);
    }
    lightsout_error_free(error);
}

static void an_unclaimed_path_is_an_error(void **state) {
    (void)state;
    lightsout_reader *reader = reader_with("target", "goal.txt");
    lightsout_puzzle *puzzle = NULL;
    assert_ok(lightsout_reader_open(reader, "01", 2, NULL));
    assert_int_equal(lightsout_reader_next(reader, &puzzle, NULL), LIGHTSOUT_ERROR_INPUT);
    assert_string_equal(lightsout_reader_claim_file(reader, "target"), "goal.txt");
    assert_ok(lightsout_reader_open(reader, "01", 2, NULL));
    assert_ok(lightsout_reader_next(reader, &puzzle, NULL));
    assert_ok(lightsout_reader_apply_file(reader, "target", "?1", 2, puzzle, NULL));
    assert_true(lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET));
    assert_true(lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED));
    lightsout_puzzle_free(puzzle);
    lightsout_reader_free(reader);
}

static void every_preset_has_a_summary_and_a_layout(void **state) {
    (void)state;
    size_t count = 0;
    for (const char *name; (name = lightsout_preset_name(count)); count++) {
        lightsout_reader *reader = reader_with("preset", name);
        lightsout_puzzle *puzzle = NULL;
        assert_ok(lightsout_reader_open(reader, NULL, 0, NULL));
        assert_ok(lightsout_reader_next(reader, &puzzle, NULL));
        assert_true(lightsout_puzzle_rows(puzzle) > 0);
        assert_non_null(lightsout_preset_summary(name));
        lightsout_puzzle_free(puzzle);
        lightsout_reader_free(reader);
    }
    assert_int_equal(count, 11);
}

static void conversion_to_utf8_changes_no_character(void **state) {
    (void)state;
    static const char WIDE[] = "\xFF\xFE\xD7\0\r\0\x3D\xD8\xA1\xDC\0\xD8";
    static const char NARROW[] = "\xC3\x97\r\xF0\x9F\x92\xA1\xEF\xBF\xBD";
    char text[sizeof NARROW] = "";
    assert_int_equal(lightsout_to_utf8(WIDE, sizeof WIDE - 1, NULL), sizeof NARROW - 1);
    lightsout_to_utf8(WIDE, sizeof WIDE - 1, text);
    assert_string_equal(text, NARROW);
    assert_int_equal(lightsout_to_utf8(NULL, 0, NULL), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conversion_to_utf8_changes_no_character),
        cmocka_unit_test(every_style_reads_back),
        cmocka_unit_test(a_slip_in_any_row_is_refused),
        cmocka_unit_test(a_pack_reads_back),
        cmocka_unit_test(damaged_input_ends_with_a_puzzle_or_a_message),
        cmocka_unit_test(an_unclaimed_path_is_an_error),
        cmocka_unit_test(every_preset_has_a_summary_and_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
