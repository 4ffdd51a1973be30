#include "io/json_out.h"

static int put_piece(const char *text, size_t size, void *stream) {
    fwrite_unlocked(text, 1, size, stream);
    return 0;
}

static bool write_fields(FILE *stream, json_t *object) {
    if (!object) {
        return false;
    }
    fputc('{', stream);
    bool written = json_dump_callback(object, put_piece, stream, JSON_EMBED) == 0;
    json_decref(object);
    return written;
}

bool io_write_json(FILE *stream, json_t *object) {
    bool written = write_fields(stream, object);
    if (written) {
        fputs("}\n", stream);
    }
    return written;
}

bool io_write_json_with_map(FILE *stream, json_t *object, const io_map *map) {
    if (!write_fields(stream, object)) {
        return false;
    }
    fputs(map->witness ? ", \"witness\": [" : ", \"solution\": [", stream);
    uint8_t values[IO_MAP_CHUNK];
    char text[IO_MAP_CHUNK * 4];
    for (size_t first = 0, got = 0; (got = io_map_read(map, first, IO_MAP_CHUNK, values)) > 0;
         first += got) {
        char *end = text;
        for (size_t i = 0; i < got; i++) {
            if (first + i > 0) {
                *end++ = ',';
            }
            end = io_put_digits(end, values[i]);
        }
        fwrite(text, 1, (size_t)(end - text), stream);
    }
    fputs("]}\n", stream);
    return true;
}
