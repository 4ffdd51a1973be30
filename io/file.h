/* Whole-file input, and output that never leaves half a file. Messages leave the path out. */
#ifndef IO_FILE_H
#define IO_FILE_H

#include "io/files/contents.h"
#include "lightsout.h"

#include <stdio.h>

lightsout_status io_read_file(const char *path, io_contents *contents, lightsout_error *error);
/* To a descriptor. A failure sets errno. */
bool io_write_all(int file, const char *data, size_t size);

typedef struct {
    FILE *stream;
    char *path;
    char *temporary; /* NULL for a device or a pipe, which is written in place */
    int lock;        /* keeps `temporary` locked after the stream is closed */
} io_output;

/* Writes go to a temporary file beside `path`. */
lightsout_status io_output_open(io_output *output, const char *path, lightsout_error *error);
/* Puts the file in place, or on a write error discards it. `durable` waits for the disk first. */
lightsout_status io_output_commit(io_output *output, bool durable, lightsout_error *error);
/* Safe after a commit, a failed open, or on a zeroed struct. */
void io_output_discard(io_output *output);
/* Whether both name one existing ordinary file. `input` may be "-", for standard input. */
bool io_is_same_file(const char *input, const char *path);
/* Whether `path` ends in `extension` (".png"), in either letter case. */
bool io_has_extension(const char *path, const char *extension);

#endif
