/* lightsout-files: opens puzzles of any format, with Jansson, libpng and libjpeg-turbo.
 * The rules of lightsout.h hold here too. */
#ifndef LIGHTSOUT_FILES_H
#define LIGHTSOUT_FILES_H

#include "lightsout.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct lightsout_file lightsout_file;

/* Opens `reader` on a file, or with "-" on standard input. Keep `file` until its puzzles have been
 * read. Messages leave the path out. */
LIGHTSOUT_API lightsout_status lightsout_file_open(lightsout_reader *reader, const char *path,
                                                   lightsout_file **file, lightsout_error *error);
LIGHTSOUT_API void lightsout_file_free(lightsout_file *file);
/* For bytes in memory: give this to lightsout_reader_set_decoder before lightsout_reader_open. */
LIGHTSOUT_API lightsout_status lightsout_file_decode(void *user, const char *format,
                                                     const void *data, size_t size,
                                                     lightsout_sink *sink, lightsout_error *error);

#ifdef __cplusplus
}
#endif

#endif
