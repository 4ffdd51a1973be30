/* JavaScript cannot make a C function pointer, so these hand out pointers to its imports. */
#include "lightsout.h"

#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORT(type, name)                                                                         \
    __attribute__((export_name(#name))) type name(void);                                           \
    type name(void)

IMPORT("translate") const char *page_translate(void *user, const char *english);
IMPORT("progress") bool page_progress(void *user, double fraction, uint64_t cost, uint64_t bound);
IMPORT("checkpoint") bool page_checkpoint(void *user, const void *data, size_t size);
IMPORT("write") bool page_write(void *user, const char *text, size_t size);
IMPORT("decode")
lightsout_status page_decode(void *user, const char *format, const void *data, size_t size,
                             lightsout_sink *sink, lightsout_error *error);

EXPORT(lightsout_translate_fn, translate_callback) {
    return page_translate;
}

EXPORT(lightsout_progress_fn, progress_callback) {
    return page_progress;
}

EXPORT(lightsout_checkpoint_fn, checkpoint_callback) {
    return page_checkpoint;
}

EXPORT(lightsout_write_fn, write_callback) {
    return page_write;
}

EXPORT(lightsout_decode_fn, decode_callback) {
    return page_decode;
}
