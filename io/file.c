#include "io/file.h"

#include "io/failure.h"

#include <errno.h>
#include <fcntl.h>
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

static lightsout_status read_whole(int file, io_contents *contents, lightsout_error *error) {
    for (size_t capacity = 0;;) {
        if (contents->size == capacity) {
            capacity = capacity ? capacity * 2 : FIRST_CAPACITY;
            void *grown = realloc(contents->storage, capacity);
            if (!grown) {
                return io_out_of_memory(error);
            }
            contents->data = contents->storage = grown;
        }
        ssize_t got =
            read(file, (char *)contents->storage + contents->size, capacity - contents->size);
        if (got == 0) {
            return LIGHTSOUT_OK;
        }
        if (got < 0) {
            return io_cannot_read(error);
        }
        contents->size += (size_t)got;
    }
}

lightsout_status io_read_file(const char *path, io_contents *contents, lightsout_error *error) {
    *contents = (io_contents){0};
    bool standard = io_is_standard_input(path);
    int file = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return io_cannot_read(error);
    }
    lightsout_status status =
        map_whole(file, contents) ? LIGHTSOUT_OK : read_whole(file, contents, error);
    if (!standard) {
        close(file);
    }
    if (status != LIGHTSOUT_OK) {
        io_contents_release(contents);
    }
    return status;
}

void io_contents_release(io_contents *contents) {
    if (contents->mapped) {
        munmap(contents->storage, contents->size);
    } else {
        free(contents->storage);
    }
    *contents = (io_contents){0};
}

/* The name does not grow from the target's, which may be as long as a name can be. */
static int create_temporary(io_output *output) {
    const char *slash = strrchr(output->path, '/');
    int folder = slash ? (int)(slash - output->path) + 1 : 0;
    for (unsigned attempt = 0;; attempt++) {
        char *name = NULL;
        if (asprintf(&name, "%.*s.lightsout-%ld-%u.tmp", folder, output->path, (long)getpid(),
                     attempt) < 0) {
            return -1;
        }
        int file = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            output->temporary = name;
            return file;
        }
        free(name);
        if (errno != EEXIST) {
            return -1;
        }
    }
}

/* An existing file keeps its permissions, and a link to it stays a link. */
static int open_beside(io_output *output, const char *path) {
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        return open(path, O_WRONLY | O_CLOEXEC);
    }
    if (exists && access(path, W_OK) != 0) {
        return -1;
    }
    output->path = exists ? realpath(path, NULL) : strdup(path);
    int file = output->path ? create_temporary(output) : -1;
    if (file >= 0 && exists) {
        fchmod(file, existing.st_mode & 0777);
    }
    return file;
}

lightsout_status io_output_open(io_output *output, const char *path, lightsout_error *error) {
    *output = (io_output){0};
    int file = open_beside(output, path);
    output->stream = file >= 0 ? fdopen(file, "wb") : NULL;
    if (output->stream) {
        return LIGHTSOUT_OK;
    }
    lightsout_status status = io_cannot_write(error);
    if (file >= 0) {
        close(file);
    }
    io_output_discard(output);
    return status;
}

lightsout_status io_output_commit(io_output *output, bool durable, lightsout_error *error) {
    bool written = fflush(output->stream) == 0 && !ferror(output->stream) &&
                   (!durable || !output->temporary || fsync(fileno(output->stream)) == 0);
    if (written) {
        written = fclose(output->stream) == 0;
        output->stream = NULL;
    }
    written = written && (!output->temporary || rename(output->temporary, output->path) == 0);
    lightsout_status status = written ? LIGHTSOUT_OK : io_cannot_write(error);
    if (written) {
        free(output->temporary);
        output->temporary = NULL;
    }
    io_output_discard(output);
    return status;
}

void io_output_discard(io_output *output) {
    if (output->stream) {
        fclose(output->stream);
    }
    if (output->temporary) {
        unlink(output->temporary);
    }
    free(output->temporary);
    free(output->path);
    *output = (io_output){0};
}

bool io_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t ending = strlen(extension);
    return length >= ending && strcasecmp(path + length - ending, extension) == 0;
}
