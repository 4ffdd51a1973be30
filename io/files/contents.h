/* A whole file in memory. */
#ifndef IO_FILES_CONTENTS_H
#define IO_FILES_CONTENTS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *data; /* not NUL-terminated */
    size_t size;
    void *storage;
    bool mapped;
} io_contents;

/* NULL and "-" mean standard input. */
bool io_is_standard_input(const char *path);
/* Returns 0, or an errno value. */
int io_contents_load(const char *path, io_contents *contents);
void io_contents_release(io_contents *contents);

#endif
