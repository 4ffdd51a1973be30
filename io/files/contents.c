#include "io/files/contents.h"

#include "io/system/system.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Copying is quicker than mapping for a small file. */
enum { MAP_FROM = 1 << 20, FIRST_CAPACITY = 1 << 18 };

bool io_is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool map_whole(int file, io_contents *contents) {
    int64_t size = io_os_size(file);
    if (size < MAP_FROM || (uint64_t)size > SIZE_MAX || lseek(file, 0, SEEK_CUR) != 0) {
        return false;
    }
    void *mapping = io_os_map(file, (size_t)size);
    if (mapping) {
        *contents = (io_contents){mapping, (size_t)size, mapping, true};
    }
    return mapping != NULL;
}

static int read_whole(int file, io_contents *contents) {
    for (size_t capacity = 0;;) {
        if (contents->size == capacity) {
            capacity = capacity ? capacity * 2 : FIRST_CAPACITY;
            void *grown = realloc(contents->storage, capacity);
            if (!grown) {
                return ENOMEM;
            }
            contents->data = contents->storage = grown;
        }
        ptrdiff_t got =
            io_os_read(file, (char *)contents->storage + contents->size, capacity - contents->size);
        if (got == 0) {
            return 0;
        }
        if (got < 0) {
            return errno;
        }
        contents->size += (size_t)got;
    }
}

int io_contents_load(const char *path, io_contents *contents) {
    *contents = (io_contents){0};
    bool standard = io_is_standard_input(path);
    int file = standard ? STDIN_FILENO : io_os_open(path, false);
    if (file < 0) {
        return errno;
    }
    int fault = map_whole(file, contents) ? 0 : read_whole(file, contents);
    if (!standard) {
        close(file);
    }
    if (fault != 0) {
        io_contents_release(contents);
    }
    return fault;
}

void io_contents_release(io_contents *contents) {
    if (contents->mapped) {
        io_os_unmap(contents->storage, contents->size);
    } else {
        free(contents->storage);
    }
    *contents = (io_contents){0};
}
