#include "io/json_out.h"

bool io_write_text(void *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
    return true;
}

static int put_piece(const char *text, size_t size, void *stream) {
    return io_write_text(stream, text, size) ? 0 : -1;
}

bool io_write_json(FILE *stream, json_t *object) {
    bool written = object && json_dump_callback(object, put_piece, stream, 0) == 0;
    json_decref(object);
    if (written) {
        fputc('\n', stream);
    }
    return written;
}
