/* Loads a pack of levels in any format, and solves each.
 *
 *     lightsout generate --states 3 --par 6 --levels 4 > levels.json
 *     cc pack.c $(pkg-config --cflags --libs lightsout-files) -o pack && ./pack levels.json */
#include <lightsout_files.h>

#include <stdio.h>

static lightsout_status solve_levels(lightsout_reader *reader, lightsout_error *error) {
    for (;;) {
        lightsout_puzzle *level = NULL;
        lightsout_result *result = NULL;
        lightsout_status status = lightsout_reader_next(reader, &level, error);
        if (!level) {
            return status; /* a failure, or there are no more */
        }
        status = lightsout_solve(NULL, level, &result, error);
        if (result && lightsout_result_outcome(result) == LIGHTSOUT_OPTIMAL) {
            printf("par %lld, solved in %llu presses\n", (long long)lightsout_puzzle_par(level),
                   (unsigned long long)lightsout_result_presses(result));
        } else if (result) {
            puts("impossible, or not proven in time");
        }
        lightsout_result_free(result);
        lightsout_puzzle_free(level);
        if (status != LIGHTSOUT_OK) {
            return status;
        }
    }
}

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "-";
    lightsout_error *error = lightsout_error_new();
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_file *file = NULL;

    lightsout_status status =
        reader ? lightsout_reader_set(reader, "each", "1", error) : LIGHTSOUT_ERROR_MEMORY;
    if (status == LIGHTSOUT_OK) {
        status = lightsout_file_open(reader, path, &file, error);
    }
    if (status == LIGHTSOUT_OK) {
        status = solve_levels(reader, error);
    }
    if (status != LIGHTSOUT_OK) {
        fprintf(stderr, "%s:%zu: %s\n", path, lightsout_error_line(error),
                lightsout_error_message(error));
    }

    lightsout_reader_free(reader);
    lightsout_file_free(file);
    lightsout_error_free(error);
    return status != LIGHTSOUT_OK;
}
