#include "judge/run/named_files.h"

#include "io/failure.h"
#include "io/file.h"
#include "io/system/system.h"

#include <errno.h>
#include <stdlib.h>

lightsout_status judge_named_files_claim(judge_named_files *files, const judge_program *program,
                                         lightsout_error *error) {
    const char *name = program->problem->file_name;
    const char *folder = program->command.folder ? program->command.folder : ".";
    *files = (judge_named_files){0};
    if (!name) {
        return LIGHTSOUT_OK;
    }
    char *input = judge_format("%s/%s.in", folder, name);
    char *output = judge_format("%s/%s.out", folder, name);
    if (io_os_kind(input) == IO_ABSENT && io_os_kind(output) == IO_ABSENT) {
        *files = (judge_named_files){input, output};
        return LIGHTSOUT_OK;
    }
    free(input);
    free(output);
    return IO_FAIL(error, LIGHTSOUT_ERROR_IO,
                   "the judge would write over %s.in or %s.out here; give it the source file, or "
                   "run it in another folder",
                   name, name);
}

void judge_named_files_release(judge_named_files *files) {
    if (files->input) {
        remove(files->input);
        remove(files->output);
    }
    free(files->input);
    free(files->output);
    *files = (judge_named_files){0};
}

lightsout_status judge_named_files_write(const judge_named_files *files, const judge_text *input,
                                         lightsout_error *error) {
    if (!files->input) {
        return LIGHTSOUT_OK;
    }
    if (remove(files->output) != 0 && errno != ENOENT) {
        return io_cannot_write(error);
    }
    return judge_text_save(input, files->input, error);
}

bool judge_named_files_read(const judge_named_files *files, judge_text *output) {
    io_contents contents;
    if (!files->output || io_contents_load(files->output, &contents) != 0) {
        return false;
    }
    judge_text_add(output, contents.data, judge_min(contents.size, JUDGE_MAX_OUTPUT));
    io_contents_release(&contents);
    return true;
}
