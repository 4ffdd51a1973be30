#include "io/file.h"

#include "io/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

lightsout_status io_read_file(const char *path, io_contents *contents, lightsout_error *error) {
    errno = io_contents_load(path, contents);
    return errno == 0        ? LIGHTSOUT_OK
           : errno == ENOMEM ? io_out_of_memory(error)
                             : io_cannot_read(error);
}

static bool is_named(int file, const char *name) {
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && lstat(name, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

/* A writer locks its temporary file, so one with no lock was left by a process that was killed. */
static void remove_if_abandoned(const char *name) {
    int file = open(name, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, name)) {
        unlink(name);
    }
    if (file >= 0) {
        close(file);
    }
}

/* Fails with EEXIST where the name is in use. Some file systems have no locks. */
static int create_locked(const char *name) {
    remove_if_abandoned(name);
    int file = open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 &&
        ((flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) || !is_named(file, name))) {
        close(file);
        errno = EEXIST;
        return -1;
    }
    return file;
}

/* The name has a hash of the target's, which may itself be as long as a name can be. */
static int create_temporary(io_output *output) {
    const char *slash = strrchr(output->path, '/');
    int folder = slash ? (int)(slash - output->path) + 1 : 0;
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
        int file = create_locked(name);
        if (file >= 0) {
            output->temporary = name;
            output->lock = file;
            return fcntl(file, F_DUPFD_CLOEXEC, 0);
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

static void let_go(io_output *output) {
    if (output->temporary) {
        close(output->lock);
    }
    free(output->temporary);
    output->temporary = NULL;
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
    struct stat first;
    struct stat second;
    return (io_is_standard_input(input) ? fstat(STDIN_FILENO, &first) : stat(input, &first)) == 0 &&
           stat(path, &second) == 0 && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool io_has_extension(const char *path, const char *extension) {
    size_t length = strlen(path);
    size_t ending = strlen(extension);
    return length >= ending && strcasecmp(path + length - ending, extension) == 0;
}
