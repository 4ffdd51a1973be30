/* What the command asks of the operating system, beyond the plain descriptor calls that Windows has
 * too. A port is one folder that defines these. Paths are UTF-8, and a failure sets errno. */
#ifndef IO_SYSTEM_H
#define IO_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* ---- Files. A path of NULL is standard input. ---- */

typedef enum { IO_ABSENT, IO_ORDINARY, IO_FOLDER, IO_PIPE, IO_DEVICE } io_kind;

/* IO_ABSENT is also what cannot be looked at. */
io_kind io_os_kind(const char *path);
bool io_os_is_same_file(const char *first, const char *second);
/* Where the last part of a path begins. */
const char *io_os_base_name(const char *path);
/* The absolute path of what exists, with links followed, for the caller to free; or NULL. */
char *io_os_resolve(const char *path);
/* True also if something has the name already. */
bool io_os_make_folder(const char *path);

/* Opens what exists, with no translation of line ends. Gives a descriptor, or -1. */
int io_os_open(const char *path, bool to_write);
/* Each gives the bytes read, or -1. The second leaves the file's position alone. */
ptrdiff_t io_os_read(int file, void *data, size_t size);
ptrdiff_t io_os_read_at(int file, void *data, size_t size, uint64_t offset);
/* The bytes of an ordinary file, or -1 for anything else. */
int64_t io_os_size(int file);
/* Read-only; or NULL. */
void *io_os_map(int file, size_t size);
void io_os_unmap(void *mapping, size_t size);

/* Makes a file that is locked while a descriptor of it is open. One of that name with no lock was
 * left by a process that was killed, and is replaced. Fails with EEXIST where it is in use. */
int io_os_create_locked(const char *path);
void io_os_copy_permissions(const char *from, int file);
/* False only where the room is known to be lacking. */
bool io_os_reserve(int file, int64_t size);
bool io_os_sync(int file);
/* Cuts a file to nothing, and goes to its start. */
bool io_os_empty(int file);
/* Renames, in place of any file that is there. */
bool io_os_replace(const char *from, const char *to);

/* TMPDIR, or else the system's own. */
const char *io_os_temporary_folder(void);
/* A file in that folder that is gone once it is closed; or -1. */
int io_os_nameless_file(void);
/* The folder in which each descriptor is a file; or NULL. */
const char *io_os_descriptor_folder(void);

/* ---- The process and its terminal ---- */

/* First in main(). The standard streams then carry UTF-8 as it is, and a closed pipe or a full
 * quota is a write error. Gives the language of the system's own menus, as "ko", or NULL. */
const char *io_os_start(void);
/* `handler` is called on Ctrl-C or a request to end, which also ends a wait for input with EINTR.
 * It may run in a signal handler or on another thread. NULL restores the default. */
void io_os_on_interrupt(void (*handler)(void));

typedef enum { IO_INPUT_CAME, IO_INPUT_ENDED, IO_INPUT_SILENT } io_arrival;

/* For a pipe on standard input. Nothing is taken from it. */
io_arrival io_os_await_input(int milliseconds);
/* After a failed write to standard output: whether that is a pipe whose other end is closed. */
bool io_os_reader_left(void);
/* Whether the stream goes to a terminal that obeys escape codes. */
bool io_os_is_terminal(FILE *stream);
/* The columns of standard output's terminal, or 0. */
size_t io_os_terminal_width(void);

/* ---- The whole screen, for curses ---- */

typedef struct {
    FILE *input, *output;
    const char *type; /* for newterm */
} io_screen;

/* The user's terminal, even where the standard streams are pipes. */
bool io_os_screen_open(io_screen *screen);
/* Adds escape codes that undo a mode. They are sent if a signal ends the process. */
void io_os_screen_farewell(const char *codes, size_t size);
void io_os_screen_close(io_screen *screen);

#endif
