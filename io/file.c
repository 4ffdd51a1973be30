#include "io/file.h"

#include "io/failure.h"
#include "io/system/system.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

lightsout_status io_read_file(const char *path, io_contents *contents, lightsout_error *error) {
    errno = io_contents_load(path, contents);
    return errno == 0        ? LIGHTSOUT_OK
           : errno == ENOMEM ? io_out_of_memory(error)
                             : io_cannot_read(error);
}

bool io_write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, size < INT_MAX ? (unsigned)size : INT_MAX);
        if (written <= 0) {
            return false;
        }
        data += written;
        size -= (size_t)written;
    }
    return true;
}

/* The name has a hash of the target's, which may itself be as long as a name can be. */
static int create_temporary(io_output *output) {
    int folder = (int)(io_os_base_name(output->path) - output->path);
    uint32_t hash = 0;
    for (const char *letter = output->path + folder; *letter; letter++) {
        hash = hash * 31 + (unsigned char)*letter;
    }
    for (unsigned attempt = 0;; attempt++) {
        char *name = NULL;
        if (asprintf(&name, "%.*s.lightsout-%08x-%u.tmp", folder, output->path, hash, attempt) <
            0) {
            return -1;
        }
        int file = io_os_create_locked(name);
        if (file >= 0) {
            output->temporary = name;
            output->lock = file;
            return dup(file);
        }
        free(name);
        if (errno != EEXIST) {
            return -1;
        }
    }
}

/* An existing file keeps its permissions, and a link to it stays a link. */
static int open_beside(io_output *output, const char *path) {
    io_kind kind = io_os_kind(path);
    bool exists = kind != IO_ABSENT;
    if (exists && kind != IO_ORDINARY) {
        return io_os_open(path, true);
    }
    if (exists && access(path, W_OK) != 0) {
        return -1;
    }
    output->path = exists ? io_os_resolve(path) : strdup(path);
    int file = output->path ? create_temporary(output) : -1;
    if (file >= 0 && exists) {
        io_os_copy_permissions(path, file);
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

static void let_go(io_output *output) {
    if (output->temporary) {
        close(output->lock);
    }
    free(output->temporary);
    output->temporary = NULL;
}

lightsout_status io_output_commit(io_output *output, bool durable, lightsout_error *error) {
    bool written = fflush(output->stream) == 0 && !ferror(output->stream) &&
                   (!durable || !output->temporary || io_os_sync(fileno(output->stream)));
    if (written) {
        written = fclose(output->stream) == 0;
        output->stream = NULL;
    }
    written = written && (!output->temporary || io_os_replace(output->temporary, output->path));
    lightsout_status status = written ? LIGHTSOUT_OK : io_cannot_write(error);
    if (written) {
        let_go(output);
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
    let_go(output);
    free(output->path);
    *output = (io_output){0};
}

bool io_is_same_file(const char *input, const char *path) {
    return io_os_kind(path) == IO_ORDINARY &&
           io_os_is_same_file(io_is_standard_input(input) ? NULL : input, path);
}

bool io_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t ending = strlen(extension);
    return length >= ending && strcasecmp(path + length - ending, extension) == 0;
}
