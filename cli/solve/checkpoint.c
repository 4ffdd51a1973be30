#include "cli/solve/checkpoint.h"

#include "io/file.h"
#include "io/shape.h"

#include <errno.h>
#include <unistd.h>

static const double DEFAULT_INTERVAL = 1;

/* A failed save does not end the search, whose answer is worth more than its checkpoint. It is
 * reported once, tried again next time, and fails the command in the end. */
bool cli_checkpoint_save(void *checkpoint, const void *data, size_t size) {
    cli_checkpoint *file = checkpoint;
    io_output output;
    lightsout_status status = io_output_open(&output, file->path, file->error);
    if (status == LIGHTSOUT_OK) {
        fwrite(data, 1, size, output.stream);
        status = io_output_commit(&output, true, file->error);
    }
    if (status != LIGHTSOUT_OK && !file->failed) {
        cli_fail_with(file->path, file->error);
    }
    file->failed = status != LIGHTSOUT_OK;
    return true;
}

static lightsout_status resume(const cli_checkpoint *checkpoint, lightsout_solver *solver,
                               const lightsout_puzzle *puzzle) {
    if (access(checkpoint->path, F_OK) != 0 && errno == ENOENT) {
        return LIGHTSOUT_OK;
    }
    io_contents saved;
    bool redone = false;
    lightsout_status status = io_read_file(checkpoint->path, &saved, checkpoint->error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_solver_resume(solver, puzzle, saved.data, saved.size, &redone,
                                         checkpoint->error);
    }
    io_contents_release(&saved);
    if (redone) {
        cli_fail(_("%s: the search has changed since this checkpoint was saved, so it starts again "
                   "from the best solution there"),
                 checkpoint->path);
    }
    return status;
}

/* Whether the lights' states all divide one number up to 256. */
static bool has_short_period(const lightsout_puzzle *puzzle) {
    int64_t period = 1;
    for (size_t light = 0; period <= 256 && light < lightsout_puzzle_lights(puzzle); light++) {
        int64_t states = lightsout_puzzle_trait(puzzle, LIGHTSOUT_LIGHT_STATES, light);
        for (int64_t step = period; period % states != 0;) {
            period += step;
        }
    }
    return period <= 256;
}

/* Why the library would save nothing for this puzzle, or NULL. */
static const char *obstacle(const lightsout_puzzle *puzzle) {
    if (io_has_rule(puzzle)) {
        return _("--checkpoint is not supported together with a rule of order");
    }
    if (io_has_mixed_states(puzzle) &&
        (lightsout_puzzle_same(puzzle) || !has_short_period(puzzle))) {
        return _("with mixed states, --checkpoint needs a fixed target, and states that all divide "
                 "one number up to 256");
    }
    return NULL;
}

bool cli_checkpoint_open(cli_checkpoint *checkpoint, const cli_args *args, lightsout_solver *solver,
                         const lightsout_puzzle *puzzle) {
    *checkpoint =
        (cli_checkpoint){cli_value(args, "checkpoint"), DEFAULT_INTERVAL, args->error, false};
    if (!cli_seconds(args, "checkpoint-every", &checkpoint->interval)) {
        return false;
    }
    if (!checkpoint->path) {
        return true;
    }
    if (io_is_standard_input(checkpoint->path)) {
        cli_fail("%s", _("--checkpoint needs the name of a file"));
        return false;
    }
    if (obstacle(puzzle)) {
        cli_fail("%s", obstacle(puzzle));
        return false;
    }
    io_output trial;
    if (resume(checkpoint, solver, puzzle) != LIGHTSOUT_OK ||
        io_output_open(&trial, checkpoint->path, args->error) != LIGHTSOUT_OK) {
        cli_fail_with(checkpoint->path, args->error);
        return false;
    }
    io_output_discard(&trial);
    lightsout_solver_set_checkpoint(solver, checkpoint->interval, cli_checkpoint_save, checkpoint);
    return true;
}
