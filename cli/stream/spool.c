#include "cli/stream/spool.h"

#include "cli/common/solver.h"
#include "io/file.h"
#include "io/system/system.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_BYTES = 1 << 16, MOST_OPERANDS = 2 };

static int copy_pipe(int source, int spool) {
    char buffer[BUFFER_BYTES];
    while (!cli_interrupted()) {
        ptrdiff_t size = io_os_read(source, buffer, sizeof buffer);
        if (size == 0) {
            return CLI_ANSWERED;
        }
        if (size < 0 && errno != EINTR) {
            return cli_fail(_("cannot read the pipe: %s"), strerror(errno));
        }
        if (size > 0 && !io_write_all(spool, buffer, (size_t)size)) {
            return cli_fail(_("cannot keep a copy of the pipe in %s: %s; set TMPDIR to a folder "
                              "with more room"),
                            io_os_temporary_folder(), strerror(errno));
        }
    }
    cli_fail("%s", _("stopped before the work was done"));
    return CLI_STOPPED;
}

/* The spool stays open, and the operand names it from now on. */
static int replace_named_pipe(const cli_args *args, size_t index, int spool) {
    static char names[MOST_OPERANDS][32];
    int source = io_os_open(args->operands[index], false);
    if (source < 0) {
        close(spool);
        return CLI_ANSWERED; /* the ordinary reader says why */
    }
    int code = copy_pipe(source, spool);
    close(source);
    lseek(spool, 0, SEEK_SET);
    snprintf(names[index], sizeof names[index], "%s/%d", io_os_descriptor_folder(), spool);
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
    if (io_os_kind(standard ? NULL : path) != IO_PIPE || !(standard || io_os_descriptor_folder())) {
        return CLI_ANSWERED;
    }
    int spool = io_os_nameless_file();
    if (spool < 0) {
        return CLI_ANSWERED;
    }
    return standard ? replace_standard_input(spool) : replace_named_pipe(args, index, spool);
}
