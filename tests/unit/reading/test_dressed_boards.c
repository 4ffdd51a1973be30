/* Boards in random mixes of dress read back as they were, and a damaged one is never misread. */
#include "support/testing.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 12, CAPACITY = 8192 };

#define PICK(random, list) (list)[lo_random_below(random, sizeof(list) / sizeof *(list))]

typedef struct {
    size_t rows;
    size_t cols;
    uint8_t values[MAX_SIDE * MAX_SIDE];
    size_t spoilt;    /* a cell, or SIZE_MAX */
    const char *slip; /* what stands in its place */
    char text[CAPACITY];
    size_t size;
} sample;

typedef struct {
    const char *const *pair; /* off, lit, and whether they need a separator */
    const char *separator;
    const char *quote;
    const char *line_end;
    const char *row_label; /* takes the row's number; or NULL */
    const char *heading;   /* takes the column's number; or NULL */
    size_t base;
    bool barred;
    bool ruled;
} dress;

__attribute__((format(printf, 2, 3))) static void put(sample *board, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    board->size +=
        (size_t)vsnprintf(board->text + board->size, CAPACITY - board->size, format, arguments);
    va_end(arguments);
    require(board->size < CAPACITY);
}

static bool one_in(lo_random *random, size_t cases) {
    return lo_random_below(random, cases) == 0;
}

static dress random_dress(lo_random *random) {
    static const char *const PAIRS[][3] = {{"0", "1"},
                                           {"0", "1"},
                                           {"0", "1"},
                                           {".", "#"},
                                           {"-", "X"},
                                           {"#", "O"},
                                           {"⬛", "🟨"},
                                           {"○", "●"},
                                           {"off", "on", "apart"},
                                           {"FALSE", "TRUE", "apart"},
                                           {"0.0", "1.0", "apart"}};
    static const char *const SEPARATORS[] = {" ", ",", "\t", ";", " | ", "  ", ", "};
    static const char *const QUOTES[] = {"", "", "", "> ", ">> "};
    static const char *const LINE_ENDS[] = {"\n", "\n", "\r\n"};
    static const char *const LABELS[] = {"", "", "Row ", "r"};
    static const char *const HEADINGS[] = {"", "V", "col"};
    dress style = {PICK(random, PAIRS), PICK(random, SEPARATORS), PICK(random, QUOTES),
                   PICK(random, LINE_ENDS), .base = one_in(random, 2)};
    if (!style.pair[2] && one_in(random, 2)) {
        style.separator = "";
    }
    style.barred = strchr(style.separator, '|') && one_in(random, 2);
    style.ruled = style.barred && one_in(random, 2);
    style.row_label = one_in(random, 3) ? PICK(random, LABELS) : NULL;
    style.heading = *style.separator && one_in(random, 3) ? PICK(random, HEADINGS) : NULL;
    return style;
}

static void put_table_line(sample *board, const dress *style, size_t row, const char *before,
                           const char *after) {
    bool header = row == SIZE_MAX;
    put(board, "%s%s%s", style->quote, before, style->barred ? "| " : "");
    if (style->row_label && !header) {
        put(board, "%s%zu", style->row_label, row + style->base);
    }
    put(board, "%s",
        !style->row_label   ? ""
        : *style->separator ? style->separator
        : *style->row_label ? ": "
                            : " ");
    for (size_t col = 0; col < board->cols; col++) {
        size_t cell = row * board->cols + col;
        put(board, "%s", col ? style->separator : "");
        if (header) {
            put(board, "%s%zu", style->heading, col + style->base);
        } else {
            put(board, "%s",
                cell == board->spoilt ? board->slip : style->pair[board->values[cell]]);
        }
    }
    put(board, "%s%s%s", style->barred ? " |" : "", after, style->line_end);
    if (style->barred && (header || style->ruled)) {
        put(board, "%s%s%s", style->quote, style->ruled ? "+---+---+" : "|---|---|",
            style->line_end);
    }
}

static void put_dressed(lo_random *random, sample *board) {
    static const char *const ABOVE[] = {"",
                                        "",
                                        "Level 12\n",
                                        "Hi all,\nI am stuck on this one:\n\n",
                                        "# saved 2024\n",
                                        "My puzzle\n=========\n",
                                        "/* level\n   seven */\n"};
    static const char *const BELOW[] = {"", "", "Thanks!\n", "\nAny ideas? I tried 20 times.\n",
                                        "\n-- Sam\n"};
    static const char *const BEFORE[] = {"Can anyone solve this? ", "Board: "};
    static const char *const AFTER[] = {"   <- last row", " (bottom)", " thanks in advance"};
    static const char *const WRAPS[][2] = {
        {"", ""}, {"", ""}, {"[code]\n", "[/code]\n"}, {"```\n", "```\n"}, {"<pre>", "</pre>\n"}};
    dress style = random_dress(random);
    if (!*style.separator && strlen(board->slip) > 1) {
        board->slip = "l"; /* error values come from tables */
    }
    const char *const *wrap = PICK(random, WRAPS);
    bool loose = !style.row_label && !style.heading && !style.barred;
    put(board, "%s%s", PICK(random, ABOVE), *style.quote ? "" : wrap[0]);
    if (style.heading) {
        put_table_line(board, &style, SIZE_MAX, "", "");
    }
    for (size_t row = 0; row < board->rows; row++) {
        put_table_line(
            board, &style, row, loose && row == 0 && one_in(random, 4) ? PICK(random, BEFORE) : "",
            loose && row + 1 == board->rows && one_in(random, 4) ? PICK(random, AFTER) : "");
    }
    put(board, "%s%s", *style.quote ? "" : wrap[1], PICK(random, BELOW));
}

static void make_sample(lo_random *random, sample *board, bool damaged) {
    static const char *const SLIPS[] = {"", "l", "q", "@", "7", "#REF!", "NaN"};
    board->size = 0;
    board->rows = 3 + lo_random_below(random, one_in(random, 8) ? MAX_SIDE - 2 : 4);
    board->cols = one_in(random, 2) ? board->rows : 3 + lo_random_below(random, 5);
    size_t cells = board->rows * board->cols;
    for (size_t cell = 0; cell < cells; cell++) {
        board->values[cell] = one_in(random, 2);
    }
    /* One off and one lit cell settle the symbols. */
    board->values[board->cols + 1] = !board->values[board->cols];
    board->spoilt = damaged ? lo_random_below(random, cells) : SIZE_MAX;
    board->slip = PICK(random, SLIPS);
    put_dressed(random, board);
}

/* False where the text is refused. Any board but the sample's own fails the test. */
static bool reads_back(const sample *board) {
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_puzzle *puzzle = NULL;
    require(reader);
    if (lightsout_reader_open(reader, board->text, board->size, NULL) == LIGHTSOUT_OK) {
        lightsout_reader_next(reader, &puzzle, NULL);
    }
    lightsout_reader_free(reader);
    if (!puzzle) {
        return false;
    }
    uint8_t values[MAX_SIDE * MAX_SIDE];
    size_t cells = lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, sizeof values, values);
    if (lightsout_puzzle_rows(puzzle) != board->rows ||
        lightsout_puzzle_cols(puzzle) != board->cols || memcmp(values, board->values, cells) != 0) {
        fail_msg("misread as %zux%zu:\n%s", lightsout_puzzle_rows(puzzle),
                 lightsout_puzzle_cols(puzzle), board->text);
    }
    lightsout_puzzle_free(puzzle);
    return true;
}

static void nearly_every_dress_reads_back(void **state) {
    (void)state;
    lo_random random = {1};
    size_t rounds = test_rounds(20000);
    size_t refused = 0;
    for (size_t round = 0; round < rounds; round++) {
        sample board;
        make_sample(&random, &board, false);
        refused += !reads_back(&board);
    }
    print_message("%zu of %zu were refused\n", refused, rounds);
    assert_true(refused <= rounds / 50 + 3);
}

static void a_damaged_board_is_never_misread(void **state) {
    (void)state;
    lo_random random = {2};
    for (size_t round = test_rounds(20000); round > 0; round--) {
        sample board;
        make_sample(&random, &board, true);
        reads_back(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_every_dress_reads_back),
        cmocka_unit_test(a_damaged_board_is_never_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
