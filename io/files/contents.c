#include "io/files/contents.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Copying is quicker than mapping for a small file. */
enum { MAP_FROM = 1 << 20, FIRST_CAPACITY = 1 << 18 };

bool io_is_standard_input(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

static bool map_whole(int file, io_contents *contents) {
    struct stat about;
    if (fstat(file, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size < MAP_FROM ||
        (uintmax_t)about.st_size > SIZE_MAX || lseek(file, 0, SEEK_CUR) != 0) {
        return false;
    }
    void *mapping = mmap(NULL, (size_t)about.st_size, PROT_READ, MAP_PRIVATE, file, 0);
    if (mapping == MAP_FAILED) {
        return false;
    }
    *contents = (io_contents){mapping, (size_t)about.st_size, mapping, true};
    return true;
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
        ssize_t got =
            read(file, (char *)contents->storage + contents->size, capacity - contents->size);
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
    int file = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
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
        munmap(contents->storage, contents->size);
    } else {
        free(contents->storage);
    }
    *contents = (io_contents){0};
}
