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

void io_write_bytes_json(FILE *stream, const uint8_t *values, size_t count) {
    char text[4096] = "[";
    size_t used = 1;
    for (size_t i = 0; i < count; i++) {
        for (unsigned unit = values[i] > 99 ? 100 : values[i] > 9 ? 10 : 1; unit > 0; unit /= 10) {
            text[used++] = (char)('0' + values[i] / unit % 10);
        }
        text[used] = ',';
        text[used + 1] = ' ';
        used += i + 1 < count ? 2 : 0;
        if (used > sizeof text - 8) {
            fwrite(text, 1, used, stream);
            used = 0;
        }
    }
    text[used++] = ']';
    fwrite(text, 1, used, stream);
}

void io_write_result_list(FILE *stream, const char *key, const lightsout_result *result,
                          lightsout_list list) {
    fprintf(stream, ", \"%s\": [", key);
    int64_t value = 0;
    for (size_t i = 0; lightsout_result_list(result, list, i, 1, &value) > 0; i++) {
        fprintf(stream, i > 0 ? ", %lld" : "%lld", (long long)value);
    }
    fputc(']', stream);
}
