#include "cli/common/output.h"

#include "io/json_out.h"

FILE *cli_open_output(const cli_args *args, io_output *output) {
    const char *path = cli_value(args, "output");
    if (path && io_output_open(output, path, args->error) != LIGHTSOUT_OK) {
        cli_fail_with(path, args->error);
        return NULL;
    }
    return path ? output->stream : stdout;
}

int cli_close_output(const cli_args *args, io_output *output, bool whole, int code) {
    const char *path = cli_value(args, "output");
    if (path && whole && io_output_commit(output, false, args->error) != LIGHTSOUT_OK) {
        code = cli_fail_with(path, args->error);
    }
    io_output_discard(output);
    return code;
}

void cli_mark_failed_level(FILE *file, bool json) {
    FILE *streams[] = {file, json ? stdout : NULL};
    for (size_t i = 0; i < 2; i++) {
        if (streams[i]) {
            io_write_json(streams[i], json_pack("{si ss}", "format", 1, "status", "error"));
        }
    }
}
