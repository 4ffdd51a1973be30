#include "cli/solve/view.h"

#include "cli/common/draw.h"
#include "i18n/translate.h"

#include <stdlib.h>

enum { MAX_LISTED = 20000, LIST_WIDTH = 72 };

static void explain_witness(const lightsout_puzzle *puzzle) {
    unsigned states = lightsout_puzzle_states(puzzle);
    if (states == 2) {
        puts(_("Every press changes an even number of the marked lights,\n"
               "but an odd number of them have to change."));
    } else {
        printf(_("Multiply each light by its weight and add them up. Modulo %u, no press\n"
                 "changes that sum, but the start and the target have different sums.\n"),
               states);
    }
}

static void list_values(const io_map *map) {
    bool counted = lightsout_puzzle_states(map->puzzle) > 2;
    if (map->witness) {
        puts(counted ? _("Lights (from 1) and their weights:") : _("Marked lights (from 1):"));
    } else {
        puts(counted ? _("Buttons (from 1) and how often to press them:")
                     : _("Buttons to press (from 1):"));
    }
    int column = 0;
    uint8_t value = 0;
    for (size_t index = 0; io_map_read(map, index, 1, &value); index++) {
        if (value && column > LIST_WIDTH) {
            putchar('\n');
            column = 0;
        }
        if (value) {
            column += counted ? printf("  %zu x%u", index + 1, value) : printf(" %zu", index + 1);
        }
    }
    putchar('\n');
}

/* The board as the presses leave it. */
static bool read_end(const io_map *map, uint8_t *values) {
    lightsout_puzzle *played = NULL;
    if (lightsout_puzzle_copy(map->puzzle, &played, NULL) != LIGHTSOUT_OK) {
        return false;
    }
    uint8_t count = 0;
    for (size_t button = 0; io_map_read(map, button, 1, &count); button++) {
        if (count) {
            lightsout_puzzle_press(played, button, count, NULL);
        }
    }
    lightsout_puzzle_get(played, LIGHTSOUT_START, 0, SIZE_MAX, values);
    lightsout_puzzle_free(played);
    return true;
}

static cli_panel like(cli_panel board, const char *title, const uint8_t *values) {
    board.title = title;
    board.values = values;
    return board;
}

static bool draw_boards(const io_map *map) {
    const lightsout_puzzle *puzzle = map->puzzle;
    size_t lights = lightsout_puzzle_lights(puzzle);
    uint8_t *layers = malloc(6 * lights);
    if (!layers) {
        return false;
    }
    for (unsigned layer = LIGHTSOUT_START; layer <= LIGHTSOUT_HOLES; layer++) {
        lightsout_puzzle_get(puzzle, (lightsout_layer)layer, 0, lights, layers + layer * lights);
    }
    uint8_t *marks = layers + 4 * lights;
    uint8_t *end = layers + 5 * lights;
    cli_panel panels[4] = {{.title = _("Board"),
                            .style = CLI_LIGHTS,
                            .states = lightsout_puzzle_states(puzzle),
                            .rows = lightsout_puzzle_rows(puzzle),
                            .cols = lightsout_puzzle_cols(puzzle),
                            .values = layers,
                            .holes = layers + LIGHTSOUT_HOLES * lights}};
    size_t count = 1;
    if (map->on_board) {
        io_map_read(map, 0, lights, marks);
        panels[count] = like(panels[0], map->witness ? _("Witness") : _("Press"), marks);
        panels[count++].style = CLI_MARKS;
    }
    if (!lightsout_puzzle_same(puzzle) && (lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET) ||
                                           lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED))) {
        panels[count] = like(panels[0], _("Target"), layers + LIGHTSOUT_TARGET * lights);
        panels[count++].unknown = layers + LIGHTSOUT_IGNORED * lights;
    }
    bool whole = true;
    if (lightsout_result_wrong(map->result) > 0) {
        whole = read_end(map, end);
        panels[count++] = like(panels[0], _("Ends as"), end);
    }
    if (whole) {
        cli_draw_panels(panels, count);
    }
    free(layers);
    return whole;
}

bool cli_show_result(const io_map *map) {
    size_t rows = lightsout_puzzle_rows(map->puzzle);
    size_t cols = lightsout_puzzle_cols(map->puzzle);
    if (map->witness) {
        explain_witness(map->puzzle);
    }
    if (rows > CLI_MAX_DRAWN_SIDE || cols > CLI_MAX_DRAWN_SIDE || map->cols > MAX_LISTED) {
        puts(map->witness ? _("The witness is too big to show: use --witness FILE or --json.")
                          : _("The presses are too many to show: use -o FILE or --json."));
        return true;
    }
    if (rows > 0) {
        putchar('\n');
        if (!draw_boards(map)) {
            return false;
        }
    }
    if (!map->on_board && (map->witness || lightsout_result_presses(map->result) > 0)) {
        putchar('\n');
        list_values(map);
    }
    return true;
}
