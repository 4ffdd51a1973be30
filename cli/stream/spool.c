#include "cli/stream/spool.h"

#include "cli/common/solver.h"
#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 16, MOST_OPERANDS = 2 };

static const char *temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

static int open_nameless_file(void) {
    char name[PATH_MAX];
    int length = snprintf(name, sizeof name, "%s/lightsout-XXXXXX", temporary_folder());
    int file = length < (int)sizeof name ? mkstemp(name) : -1;
    if (file >= 0) {
        unlink(name);
    }
    return file;
}

static bool write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0) {
            return false;
        }
        data += written;
        size -= (size_t)written;
    }
    return true;
}

static int copy_pipe(int source, int spool) {
    char buffer[BUFFER_BYTES];
    while (!cli_interrupted()) {
        ssize_t size = read(source, buffer, sizeof buffer);
        if (size == 0) {
            return CLI_ANSWERED;
        }
        if (size < 0 && errno != EINTR) {
            return cli_fail(_("cannot read the pipe: %s"), strerror(errno));
        }
        if (size > 0 && !write_all(spool, buffer, (size_t)size)) {
            return cli_fail(_("cannot keep a copy of the pipe in %s: %s; set TMPDIR to a folder "
                              "with more room"),
                            temporary_folder(), strerror(errno));
        }
    }
    cli_fail("%s", _("stopped before the work was done"));
    return CLI_STOPPED;
}

/* The spool stays open, and the operand names it from now on. */
static int replace_named_pipe(const cli_args *args, size_t index, int spool) {
    static char names[MOST_OPERANDS][32];
    int source = open(args->operands[index], O_RDONLY);
    if (source < 0) {
        close(spool);
        return CLI_ANSWERED; /* the ordinary reader says why */
    }
    int code = copy_pipe(source, spool);
    close(source);
    lseek(spool, 0, SEEK_SET);
    snprintf(names[index], sizeof names[index], "/dev/fd/%d", spool);
    args->operands[index] = names[index];
    return code;
}

static int replace_standard_input(int spool) {
    int code = copy_pipe(STDIN_FILENO, spool);
    if (code == CLI_ANSWERED && (lseek(spool, 0, SEEK_SET) < 0 || dup2(spool, STDIN_FILENO) < 0)) {
        code = cli_fail(_("cannot read the pipe: %s"), strerror(errno));
    }
    close(spool);
    return code;
}

int cli_spool(const cli_args *args, size_t index) {
    const char *path = cli_operand(args, index);
    bool standard = io_is_standard_input(path);
    struct stat status;
    if ((standard ? fstat(STDIN_FILENO, &status) : stat(path, &status)) != 0 ||
        !(S_ISFIFO(status.st_mode) || (standard && S_ISSOCK(status.st_mode)))) {
        return CLI_ANSWERED;
    }
    int spool = open_nameless_file();
    if (spool < 0) {
        return CLI_ANSWERED;
    }
    return standard ? replace_standard_input(spool) : replace_named_pipe(args, index, spool);
}
