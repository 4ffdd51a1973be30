/* The two halves of lightsout_file_decode. */
#ifndef IO_FILES_DECODERS_H
#define IO_FILES_DECODERS_H

#include "lightsout.h"

lightsout_status io_decode_json(const char *text, size_t size, lightsout_sink *sink,
                                lightsout_error *error);
lightsout_status io_decode_png(const uint8_t *data, size_t size, lightsout_sink *sink,
                               lightsout_error *error);

#endif
