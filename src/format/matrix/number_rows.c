/* A matrix whose entries no board could hold: rows of signed numbers, bare or in brackets. */
#include "format/matrix/matrix.h"

#include "format/text/words.h"

typedef struct {
    lo_matrix *matrix;
    size_t rows;
    size_t cols;
    size_t in_row;
    lightsout_error *error;
} row_reader;

static lightsout_status end_row(row_reader *self, size_t line) {
    if (self->in_row > 0 && self->rows > 0 && self->in_row != self->cols) {
        return LO_FAIL_AT(self->error, line, 0, "this row has %zu entries, but the first has %zu",
                          self->in_row, self->cols);
    }
    self->cols = self->in_row > 0 ? self->in_row : self->cols;
    self->rows += self->in_row > 0;
    self->in_row = 0;
    return LIGHTSOUT_OK;
}

static lightsout_status read_entries(row_reader *self, lo_text text) {
    const char *first = text.at;
    for (lo_text word; lo_next_word(&text, " \t,;|&()[{\"", &word);) {
        /* A spreadsheet may write -1 as (1), so those brackets stay on and are refused. */
        if (word.at > first && word.at[-1] == '(' && word.end < text.end && *word.end == ')') {
            word.at--;
            word.end++;
        }
        int32_t value = 0;
        LO_TRY(lo_read_entry(word, &value, self->error));
        LO_TRY(lo_add_entry(self->matrix, self->rows, self->in_row++, value, self->error));
    }
    return LIGHTSOUT_OK;
}

/* The text up to the first of `marks`, or all of it. */
static lo_text before(lo_text text, const char *marks) {
    lo_text rest = text;
    while (rest.at < rest.end && !lo_has_any(lo_text_of(rest.at, 1), marks)) {
        rest.at++;
    }
    text.end = rest.at;
    return text;
}

/* A spreadsheet's #REF! or #N/A is no comment. */
static lo_text without_comment(lo_text line) {
    lo_text entries = before(line, "#%");
    lo_text rest = line;
    rest.at = entries.end;
    bool is_error = lo_length(rest) > 1 && *rest.at == '#' && rest.at[1] >= 'A' &&
                    rest.at[1] <= 'Z' && lo_has_any(rest, "!?/");
    return is_error ? line : entries;
}

/* In a table, passing over an empty cell would move the entries after it to other columns. */
static bool has_empty_cell(lo_text line, bool after_tab) {
    const char *separator = lo_has_any(line, ",;") ? ",;" : "\t";
    bool cell_is_due = true;
    bool gap = after_tab && *separator == '\t' && lo_has_any(line, separator);
    for (; line.at < line.end; line.at++) {
        if (lo_has_any(lo_text_of(line.at, 1), separator)) {
            gap = gap || cell_is_due;
            cell_is_due = true;
        } else if (!lo_is_blank(*line.at) && *line.at != '"') {
            if (gap) {
                return true;
            }
            cell_is_due = false;
        }
    }
    return false;
}

static lightsout_status read_line(row_reader *self, lo_text line, const char *row_ends) {
    for (;;) {
        lo_text part = before(line, row_ends);
        LO_TRY(read_entries(self, part));
        if (part.end == line.end) {
            return LIGHTSOUT_OK;
        }
        LO_TRY(end_row(self, line.line));
        line.at = part.end + 1;
    }
}

/* A first line that gives the size of the rest is no row. */
static lo_text without_size_line(lo_text text) {
    lo_text rest = text;
    lo_text line;
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_next_filled_line(&rest, &line) || !lo_is_size(line, &rows, &cols)) {
        return text;
    }
    for (lo_text body = rest, word; lo_next_filled_line(&body, &line); rows--) {
        uint64_t words = 0;
        while (lo_next_word(&line, " \t,;", &word)) {
            words++;
        }
        if (words != cols) {
            return text;
        }
    }
    return rows == 0 ? rest : text;
}

lightsout_status lo_read_number_rows(lo_text text, lo_matrix *matrix, lightsout_error *error) {
    row_reader self = {matrix, .error = error};
    bool opened = false;
    bool nested = false; /* each row has brackets, so it may run over several lines */
    const char *first = text.at;
    text = without_size_line(text);
    for (lo_text line; lo_next_filled_line(&text, &line);) {
        line = without_comment(line);
        if (!opened && lo_has_any(line, "[{")) {
            opened = true;
            line.at = before(line, "[{").end + 1; /* past a name, as in `A = array([` */
        }
        if (!opened && has_empty_cell(line, line.at > first && line.at[-1] == '\t')) {
            return LO_FAIL_AT(error, line.line, 0, "an entry of the matrix is empty; write 0");
        }
        nested = nested || lo_has_any(line, "[{");
        LO_TRY(read_line(&self, line, opened ? "]};" : ""));
        LO_TRY(nested ? LIGHTSOUT_OK : end_row(&self, line.line));
    }
    LO_TRY(end_row(&self, 0));
    return lo_size_matrix(matrix, self.rows, self.cols, 0, error);
}
