#include "io/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool describe(const char *path, struct stat *about) {
    return (path ? stat(path, about) : fstat(STDIN_FILENO, about)) == 0;
}

static bool is_same(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

io_kind io_os_kind(const char *path) {
    struct stat about;
    return !describe(path, &about)                              ? IO_ABSENT
           : S_ISREG(about.st_mode)                             ? IO_ORDINARY
           : S_ISDIR(about.st_mode)                             ? IO_FOLDER
           : S_ISFIFO(about.st_mode) || S_ISSOCK(about.st_mode) ? IO_PIPE
                                                                : IO_DEVICE;
}

bool io_os_is_same_file(const char *first, const char *second) {
    struct stat about[2];
    return describe(first, &about[0]) && describe(second, &about[1]) &&
           is_same(&about[0], &about[1]);
}

const char *io_os_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *io_os_resolve(const char *path) {
    return realpath(path, NULL);
}

bool io_os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

int io_os_open(const char *path, bool to_write) {
    return open(path, (to_write ? O_WRONLY : O_RDONLY) | O_CLOEXEC);
}

/* macOS refuses a count past INT_MAX. */
ptrdiff_t io_os_read(int file, void *data, size_t size) {
    return read(file, data, size < INT_MAX ? size : INT_MAX);
}

ptrdiff_t io_os_read_at(int file, void *data, size_t size, uint64_t offset) {
    return pread(file, data, size < INT_MAX ? size : INT_MAX, (off_t)offset);
}

int64_t io_os_size(int file) {
    struct stat about;
    return fstat(file, &about) == 0 && S_ISREG(about.st_mode) ? about.st_size : -1;
}

void *io_os_map(int file, size_t size) {
    void *mapping = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

void io_os_unmap(void *mapping, size_t size) {
    munmap(mapping, size);
}

static bool is_named(int file, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && lstat(path, &named) == 0 && is_same(&opened, &named);
}

static void remove_if_abandoned(const char *path) {
    int file = open(path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, path)) {
        unlink(path);
    }
    if (file >= 0) {
        close(file);
    }
}

/* Some file systems have no locks. */
int io_os_create_locked(const char *path) {
    remove_if_abandoned(path);
    int file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 &&
        ((flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) || !is_named(file, path))) {
        close(file);
        errno = EEXIST;
        return -1;
    }
    return file;
}

void io_os_copy_permissions(const char *from, int file) {
    struct stat about;
    if (stat(from, &about) == 0) {
        fchmod(file, about.st_mode & 0777);
    }
}

bool io_os_reserve(int file, int64_t size) {
#ifdef __linux__
    return fallocate(file, FALLOC_FL_KEEP_SIZE, 0, size) == 0 ||
           (errno != ENOSPC && errno != EFBIG);
#else
    (void)file;
    (void)size;
    return true;
#endif
}

bool io_os_sync(int file) {
    return fsync(file) == 0;
}

bool io_os_empty(int file) {
    return ftruncate(file, 0) == 0 && lseek(file, 0, SEEK_SET) == 0;
}

bool io_os_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

const char *io_os_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

int io_os_nameless_file(void) {
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/lightsout-XXXXXX", io_os_temporary_folder());
    int file = length < (int)sizeof path ? mkstemp(path) : -1;
    if (file >= 0) {
        unlink(path);
    }
    return file;
}

const char *io_os_descriptor_folder(void) {
    return "/dev/fd";
}
