#include "cli/solve/screenshot.h"

#include "cli/common/input.h"
#include "io/system/system.h"

/* No screenshot has more cells a side, so a giant picture is not decoded twice. */
enum { MOST_SIDE = 32 };

static bool find_corners(const cli_args *args, io_screenshot *screenshot) {
    lightsout_reader *reader = NULL;
    if (cli_new_reader(&reader, args->error) != LIGHTSOUT_OK) {
        return false;
    }
    for (const cli_option *option = cli_puzzle_options; option->name; option++) {
        lightsout_reader_set(reader, option->name, cli_value(args, option->name), NULL);
    }
    bool found = lightsout_reader_open(reader, screenshot->file.data, screenshot->file.size,
                                       args->error) == LIGHTSOUT_OK &&
                 lightsout_reader_screenshot(reader, screenshot->corners, 8, NULL, 0) >= 0;
    lightsout_reader_free(reader);
    return found;
}

bool cli_load_screenshot(const cli_args *args, const io_map *map, io_screenshot *screenshot) {
    const char *path = cli_operand(args, 0);
    if (map->witness || !map->on_board || map->rows > MOST_SIDE || map->cols > MOST_SIDE ||
        io_is_standard_input(path) || io_os_kind(path) != IO_ORDINARY ||
        io_contents_load(path, &screenshot->file) != 0) {
        return false;
    }
    bool found = find_corners(args, screenshot);
    if (!found) {
        io_contents_release(&screenshot->file);
    }
    return found;
}
