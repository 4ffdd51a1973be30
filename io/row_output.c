#include "io/row_output.h"

#include "io/failure.h"
#include "io/system/system.h"

#include <stdlib.h>

enum { PAGE_BYTES = 4096, BUFFER_BYTES = 128 << 10 };

bool io_row_output_takes(const char *path) {
    return io_has_extension(path, ".pbm") || io_has_extension(path, ".png") ||
           io_has_extension(path, ".txt");
}

lightsout_status io_row_output_open(io_row_output *output, const char *path, size_t rows,
                                    size_t cols, lightsout_error *error) {
    *output = (io_row_output){.cols = cols, .text = io_has_extension(path, ".txt")};
    lightsout_status status = io_output_open(&output->file, path, error);
    if (status != LIGHTSOUT_OK) {
        return status;
    }
    /* The header puts blocks of rows out of step with the file's pages. A buffer as large as a
     * block brings the writes back in step, which saves the kernel far more than the copy costs.
     * It starts in mid-page, since some CPUs copy slowly to just past the source's place in one. */
    if (!(output->buffer = malloc(BUFFER_BYTES + PAGE_BYTES))) {
        return io_out_of_memory(error);
    }
    size_t to_mid_page = (PAGE_BYTES / 2 - (uintptr_t)output->buffer) % PAGE_BYTES;
    setvbuf(output->file.stream, output->buffer + to_mid_page, _IOFBF, BUFFER_BYTES);
    if (output->text) {
        return LIGHTSOUT_OK;
    }
    if (io_has_extension(path, ".png")) {
        return io_png_open(output->file.stream, rows, cols, IO_PNG_BITS, &output->png, error);
    }
    int header = fprintf(output->file.stream, "P4\n%zu %zu\n", cols, rows);
    int64_t size = header + (int64_t)rows * (int64_t)((cols + 7) / 8);
    /* Writes are quicker into space that is already there, and a full disk shows at once. */
    return !output->file.temporary || io_os_reserve(fileno(output->file.stream), size)
               ? LIGHTSOUT_OK
               : io_cannot_write(error);
}

static void write_text_row(FILE *stream, const uint8_t *row, size_t cols) {
    char digits[PAGE_BYTES];
    for (size_t col = 0; col < cols;) {
        size_t count = 0;
        for (; count < sizeof digits && col < cols; col++) {
            digits[count++] = (char)('0' + (row[col / 8] >> (7 - col % 8) & 1));
        }
        fwrite(digits, 1, count, stream);
    }
    fputc('\n', stream);
}

lightsout_status io_row_output_write(io_row_output *output, const uint8_t *rows, size_t count,
                                     lightsout_error *error) {
    FILE *stream = output->file.stream;
    size_t row_bytes = (output->cols + 7) / 8;
    if (output->png) {
        lightsout_status status = LIGHTSOUT_OK;
        for (size_t row = 0; row < count && status == LIGHTSOUT_OK; row++) {
            status = io_png_write_row(output->png, rows + row * row_bytes);
        }
        return status;
    }
    if (output->text) {
        for (size_t row = 0; row < count; row++) {
            write_text_row(stream, rows + row * row_bytes, output->cols);
        }
    } else {
        fwrite(rows, row_bytes, count, stream);
    }
    return ferror(stream) ? io_cannot_write(error) : LIGHTSOUT_OK;
}

lightsout_status io_row_output_commit(io_row_output *output, lightsout_error *error) {
    return io_output_commit(&output->file, false, error);
}

void io_row_output_discard(io_row_output *output) {
    io_png_close(output->png);
    io_output_discard(&output->file);
    free(output->buffer);
    *output = (io_row_output){0};
}
