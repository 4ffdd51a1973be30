#include "cli/dispatch/overwrite.h"

#include "io/file.h"

static const char *const OUTPUTS[] = {"output", "witness", "checkpoint", NULL};
static const char *const INPUTS[] = {"target", "locked", NULL};

static bool is_read(const cli_args *args, const char *path) {
    bool found = args->operand_count == 0 && io_is_same_file("-", path);
    for (size_t i = 0; i < args->operand_count; i++) {
        found = found || io_is_same_file(args->operands[i], path);
    }
    for (const char *const *option = INPUTS; *option; option++) {
        found =
            found || (cli_given(args, *option) && io_is_same_file(cli_value(args, *option), path));
    }
    return found;
}

bool cli_would_overwrite_input(const cli_args *args) {
    for (const char *const *option = OUTPUTS; *option; option++) {
        const char *path = cli_value(args, *option);
        if (path && is_read(args, path)) {
            cli_fail(_("%s: this file is an input, and --%s would write over it; use another name"),
                     path, *option);
            return true;
        }
    }
    return false;
}
