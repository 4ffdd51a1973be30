/* Matrix Market: a banner, a line of sizes, and then entries, with their places or by columns. */
#include "format/matrix/matrix.h"

#include "format/text/words.h"

static const char BANNER[] = "%%matrixmarket";

typedef struct {
    bool placed;  /* "coordinate", and not "array" */
    bool pattern; /* entries have no value, and are 1 */
    int mirror;   /* what an entry is multiplied by across the diagonal; 0 for "general" */
} market_banner;

bool lo_is_matrix_market(lo_text text) {
    lo_skip_space(&text);
    return lo_take(&text, BANNER) || lo_take(&text, BANNER + 1);
}

static lightsout_status read_banner(lo_text line, market_banner *banner, lightsout_error *error) {
    bool good = (lo_take(&line, BANNER) || lo_take(&line, BANNER + 1)) && lo_take(&line, "matrix");
    banner->placed = lo_take(&line, "coordinate");
    good = good && (banner->placed || lo_take(&line, "array"));
    banner->pattern = banner->placed && lo_take(&line, "pattern");
    good = good && (banner->pattern || lo_take(&line, "integer") || lo_take(&line, "real") ||
                    lo_take(&line, "unsigned-integer"));
    banner->mirror = lo_take(&line, "symmetric") ? 1 : lo_take(&line, "skew-symmetric") ? -1 : 0;
    good = good && (banner->mirror || lo_take(&line, "general")) && line.at == line.end;
    return good
               ? LIGHTSOUT_OK
               : LO_FAIL_AT(error, line.line, 0,
                            "expected %s, then coordinate or array, then integer, real or pattern, "
                            "then general, symmetric or skew-symmetric",
                            "%%MatrixMarket matrix");
}

static bool next_data(lo_text *text, lo_text *line) {
    while (lo_next_filled_line(text, line)) {
        if (*line->at != '%' && *line->at != '#') {
            return true;
        }
    }
    return false;
}

/* An array that is mirrored starts each column at the diagonal, or for a skew one below it. */
static uint64_t first_row(const market_banner *banner, uint64_t col) {
    return banner->mirror == 0 ? 0 : col + (banner->mirror < 0);
}

static lightsout_status read_sizes(lo_text line, const market_banner *banner, lo_matrix *matrix,
                                   uint64_t *entries, lightsout_error *error) {
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_take_number(&line, &rows) || !lo_take_number(&line, &cols) ||
        (banner->placed && !lo_take_number(&line, entries)) || line.at < line.end) {
        return LO_FAIL_AT(error, line.line, 0,
                          "expected the numbers of rows and columns, and with coordinates the "
                          "number of entries");
    }
    LO_TRY(lo_size_matrix(matrix, rows, cols, line.line, error));
    if (banner->mirror && rows != cols) {
        return LO_FAIL_AT(error, line.line, 0, "a symmetric matrix must be square");
    }
    if (!banner->placed) {
        *entries = banner->mirror ? rows * (rows + 1 - 2 * first_row(banner, 0)) / 2 : rows * cols;
    }
    return LIGHTSOUT_OK;
}

/* `row` and `col` come as the next place of an array. */
static lightsout_status read_entry_line(lo_text line, const market_banner *banner, uint64_t row,
                                        uint64_t col, lo_matrix *matrix, lightsout_error *error) {
    if (banner->placed && (!lo_take_number(&line, &row) || !lo_take_number(&line, &col) ||
                           --row >= matrix->rows || --col >= matrix->cols)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "expected a row from 1 to %zu and a column from 1 to %zu", matrix->rows,
                          matrix->cols);
    }
    if (banner->pattern != (line.at == line.end)) {
        return LO_FAIL_AT(error, line.line, 0,
                          "an entry has one value, or none where the first line says 'pattern'");
    }
    int32_t value = 1;
    LO_TRY(banner->pattern ? LIGHTSOUT_OK : lo_read_entry(line, &value, error));
    LO_TRY(lo_add_entry(matrix, (size_t)row, (size_t)col, value, error));
    return lo_add_entry(matrix, (size_t)col, (size_t)row, row == col ? 0 : banner->mirror * value,
                        error);
}

/* Both halves of a symmetric matrix, or an edge listed twice, would cancel with two states. */
static lightsout_status check_repeats(lo_matrix *matrix, lightsout_error *error) {
    lo_sort_matrix(matrix);
    for (size_t i = 1; i < matrix->count; i++) {
        const lo_matrix_entry *entry = &matrix->entries[i];
        if (entry->row == entry[-1].row && entry->col == entry[-1].col) {
            return LO_FAIL_AT(error, 0, 0,
                              "row %zu, column %zu is given twice; a symmetric matrix lists only "
                              "one of its halves",
                              (size_t)entry->row + 1, (size_t)entry->col + 1);
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_read_matrix_market(lo_text text, lo_matrix *matrix, lightsout_error *error) {
    lo_text line = text;
    market_banner banner;
    uint64_t entries = 0;
    lo_next_filled_line(&text, &line);
    LO_TRY(read_banner(line, &banner, error));
    LO_TRY(read_sizes(next_data(&text, &line) ? line : text, &banner, matrix, &entries, error));
    uint64_t found = 0;
    for (uint64_t col = 0, row = first_row(&banner, 0); next_data(&text, &line); found++) {
        LO_TRY(found < entries ? read_entry_line(line, &banner, row, col, matrix, error)
                               : LIGHTSOUT_OK);
        row = row + 1 < matrix->rows ? row + 1 : first_row(&banner, ++col);
    }
    if (found != entries) {
        return LO_FAIL_AT(error, 0, 0, "the matrix should have %llu entries, but has %llu",
                          (unsigned long long)entries, (unsigned long long)found);
    }
    return banner.mirror || banner.pattern ? check_repeats(matrix, error) : LIGHTSOUT_OK;
}
