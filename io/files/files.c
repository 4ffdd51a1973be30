#include "io/files/contents.h"
#include "io/files/decoders.h"

#include <errno.h>
#include <lightsout_files.h>
#include <stdlib.h>
#include <string.h>

struct lightsout_file {
    io_contents contents;
};

lightsout_status io_decode_picture(const uint8_t *data, size_t size, const io_pixel_sink *sink,
                                   lightsout_error *error) {
    bool jpeg = size >= 2 && data[0] == 0xFF && data[1] == 0xD8;
    return (jpeg ? io_decode_jpeg : io_decode_png)(data, size, sink, error);
}

static lightsout_status to_library(void *sink, size_t width, size_t height, size_t first,
                                   size_t step, size_t count, const uint8_t *rgba) {
    return lightsout_put_pixels(sink, width, height, first, step, count, rgba);
}

lightsout_status lightsout_file_decode(void *user, const char *format, const void *data,
                                       size_t size, lightsout_sink *sink, lightsout_error *error) {
    (void)user;
    return strcmp(format, "json") == 0
               ? io_decode_json(data, size, sink, error)
               : io_decode_picture(data, size, &(io_pixel_sink){to_library, sink}, error);
}

lightsout_status lightsout_file_open(lightsout_reader *reader, const char *path,
                                     lightsout_file **file, lightsout_error *error) {
    *file = calloc(1, sizeof **file);
    int fault = *file ? io_contents_load(path, &(*file)->contents) : ENOMEM;
    lightsout_status status = fault == ENOMEM ? LIGHTSOUT_ERROR_MEMORY : LIGHTSOUT_ERROR_IO;
    if (fault) {
        lightsout_error_set(error, 0, 0, strerror(fault));
    } else {
        lightsout_reader_set_decoder(reader, lightsout_file_decode, NULL);
        status =
            lightsout_reader_open(reader, (*file)->contents.data, (*file)->contents.size, error);
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_reader_close(reader);
        lightsout_file_free(*file);
        *file = NULL;
    }
    return status;
}

void lightsout_file_free(lightsout_file *file) {
    if (file) {
        io_contents_release(&file->contents);
        free(file);
    }
}
