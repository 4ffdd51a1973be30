#include "judge/system/scratch.h"

#include "io/failure.h"
#include "io/system/system.h"
#include "judge/system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *scratch;

lightsout_status judge_scratch_open(const char **path, lightsout_error *error) {
    static bool registered;
    if (!registered) {
        registered = atexit(judge_scratch_remove) == 0;
    }
    char *parent = io_os_resolve(io_os_temporary_folder());
    char *name = parent ? judge_format("%s/lightsout-XXXXXX", parent) : NULL;
    lightsout_status status = LIGHTSOUT_OK;
    if (name && judge_make_private_folder(name)) {
        *path = scratch = name;
    } else {
        status = IO_FAIL(error, LIGHTSOUT_ERROR_IO,
                         "cannot make a temporary folder in %s: %s; set TMPDIR to another",
                         io_os_temporary_folder(), strerror(errno));
        free(name);
    }
    free(parent);
    return status;
}

void judge_scratch_remove(void) {
    if (scratch) {
        judge_remove_tree(scratch);
    }
    free(scratch);
    scratch = NULL;
}
