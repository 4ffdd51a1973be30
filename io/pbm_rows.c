#include "io/pbm_rows.h"

#include "io/failure.h"
#include "io/file.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int skip_comment(FILE *stream) {
    int symbol = 0;
    do {
        symbol = getc_unlocked(stream);
    } while (symbol != EOF && symbol != '\n' && symbol != '\r');
    return symbol;
}

/* The next character that is no blank and in no comment. */
static int next_symbol(io_pbm_rows *pbm) {
    for (;;) {
        int symbol = getc_unlocked(pbm->stream);
        if (symbol == '#') {
            symbol = skip_comment(pbm->stream);
        }
        if (symbol != ' ' && (symbol < '\t' || symbol > '\r')) {
            return symbol;
        }
        pbm->line += symbol == '\n';
    }
}

static bool read_side(io_pbm_rows *pbm, size_t *side) {
    uint64_t value = 0;
    int symbol = next_symbol(pbm);
    for (; isdigit(symbol) && value <= INT32_MAX; symbol = getc_unlocked(pbm->stream)) {
        value = 10 * value + (uint64_t)(symbol - '0');
    }
    ungetc(symbol == '#' ? skip_comment(pbm->stream) : symbol, pbm->stream);
    *side = (size_t)value;
    return value > 0 && value <= INT32_MAX;
}

static bool read_header(io_pbm_rows *pbm) {
    pbm->line = 1;
    /* A board of '#' is no comment, so the first character must be the P itself. */
    int kind = toupper(getc_unlocked(pbm->stream)) == 'P' ? getc_unlocked(pbm->stream) : EOF;
    pbm->raw = kind == '4';
    if ((kind != '1' && kind != '4') || !read_side(pbm, &pbm->cols) ||
        !read_side(pbm, &pbm->rows)) {
        return false;
    }
    pbm->header_lines = pbm->line;
    pbm->pixels = ftello(pbm->stream);
    return true;
}

bool io_pbm_rows_open(io_pbm_rows *pbm, const char *path) {
    *pbm = (io_pbm_rows){0};
    bool standard = io_is_standard_input(path);
    struct stat status;
    if ((standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0 ||
        !S_ISREG(status.st_mode)) {
        return false;
    }
    int file = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0) {
        return false;
    }
    pbm->size = status.st_size;
    pbm->origin = lseek(file, 0, SEEK_CUR);
    pbm->stream = fdopen(file, "rb");
    if (!pbm->stream) {
        close(file);
    } else if (!read_header(pbm)) {
        io_pbm_rows_close(pbm);
    }
    return pbm->stream != NULL;
}

void io_pbm_rows_close(io_pbm_rows *pbm) {
    if (pbm->stream) {
        fseeko(pbm->stream, pbm->origin, SEEK_SET);
        fflush(pbm->stream); /* moves the descriptor there too */
        fclose(pbm->stream);
    }
    *pbm = (io_pbm_rows){0};
}

static lightsout_status ended_early(const io_pbm_rows *pbm, lightsout_error *error) {
    if (ferror(pbm->stream)) {
        return io_cannot_read(error);
    }
    return IO_FAIL(error, LIGHTSOUT_ERROR_INPUT,
                   "the picture is cut short: its header promises %zu rows of %zu pixels",
                   pbm->rows, pbm->cols);
}

static lightsout_status expect_end(io_pbm_rows *pbm, lightsout_error *error) {
    int symbol = next_symbol(pbm);
    if (symbol == EOF) {
        return ferror(pbm->stream) ? io_cannot_read(error) : LIGHTSOUT_OK;
    }
    size_t line = pbm->raw ? 0 : pbm->line;
    if (symbol == 'P' && isdigit(getc_unlocked(pbm->stream))) {
        return IO_FAIL_AT(error, line, 0, "the file holds more than one picture; keep only one");
    }
    return IO_FAIL_AT(error, line, 0, "the picture has more pixels than its header promises");
}

static lightsout_status seek(io_pbm_rows *pbm, off_t offset, lightsout_error *error) {
    return fseeko(pbm->stream, offset, SEEK_SET) == 0 ? LIGHTSOUT_OK : io_cannot_read(error);
}

/* One blank ends the header. After CR LF the pixels could start at either byte, unless the length
 * settles it. The end is looked at first, so that a bad file is refused before any work. */
static lightsout_status start_raw(io_pbm_rows *pbm, off_t end, lightsout_error *error) {
    int blank = getc_unlocked(pbm->stream);
    if (!isspace(blank) ||
        (blank == '\r' && getc_unlocked(pbm->stream) == '\n' && end < pbm->size)) {
        return IO_FAIL_AT(error, pbm->line, 0,
                          "one blank must end a P4 header; was the file saved as text?");
    }
    lightsout_status status = seek(pbm, end, error);
    status = status == LIGHTSOUT_OK ? expect_end(pbm, error) : status;
    return status == LIGHTSOUT_OK ? seek(pbm, pbm->pixels + 1, error) : status;
}

lightsout_status io_pbm_rows_start(io_pbm_rows *pbm, lightsout_error *error) {
    off_t row_bytes = (off_t)(pbm->raw ? (pbm->cols + 7) / 8 : pbm->cols);
    off_t end = pbm->pixels + 1 + (off_t)pbm->rows * row_bytes;
    if (end > pbm->size) {
        return ended_early(pbm, error);
    }
    pbm->line = pbm->header_lines;
    pbm->rows_read = 0;
    lightsout_status status = seek(pbm, pbm->pixels, error);
    return status == LIGHTSOUT_OK && pbm->raw ? start_raw(pbm, end, error) : status;
}

static lightsout_status read_text_row(io_pbm_rows *pbm, uint8_t *row, lightsout_error *error) {
    memset(row, 0, (pbm->cols + 7) / 8);
    for (size_t col = 0; col < pbm->cols; col++) {
        int symbol = next_symbol(pbm);
        if (symbol == EOF) {
            return ended_early(pbm, error);
        }
        if ((symbol | 1) != '1') {
            return IO_FAIL_AT(error, pbm->line, 0, "the pixel in row %zu, column %zu is not 0 or 1",
                              pbm->rows_read + 1, col + 1);
        }
        row[col / 8] |= (uint8_t)((symbol & 1) << (7 - col % 8));
    }
    return ++pbm->rows_read == pbm->rows ? expect_end(pbm, error) : LIGHTSOUT_OK;
}

lightsout_status io_pbm_rows_read(io_pbm_rows *pbm, uint8_t *rows, size_t count,
                                  lightsout_error *error) {
    size_t row_bytes = (pbm->cols + 7) / 8;
    if (pbm->raw) {
        return fread(rows, row_bytes, count, pbm->stream) == count ? LIGHTSOUT_OK
                                                                   : ended_early(pbm, error);
    }
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t row = 0; row < count && status == LIGHTSOUT_OK; row++) {
        status = read_text_row(pbm, rows + row * row_bytes, error);
    }
    return status;
}
