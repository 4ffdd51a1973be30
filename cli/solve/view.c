#include "cli/solve/view.h"

#include "cli/common/draw.h"
#include "cli/solve/listing.h"
#include "i18n/translate.h"

#include <stdlib.h>

enum { MAX_LISTED = 20000, MAX_TABLED = 200 };

static void explain_witness(const io_map *map) {
    unsigned long long modulus = lightsout_result_modulus(map->result);
    if (lightsout_puzzle_states(map->puzzle) == 2) {
        puts(_("Every press changes an even number of the marked lights,\n"
               "but an odd number of them have to change."));
        return;
    }
    printf(_("Multiply each light by its weight and add them up. Modulo %llu, no press\n"
             "changes that sum, but the start and the target have different sums.\n"),
           modulus);
    if (io_widest_label(map->puzzle, LIGHTSOUT_STATE_LABEL) > 0) {
        puts(_("The states count as 0, 1, 2 and so on, in the order of their labels."));
    }
}

/* The board as the presses leave it. */
static bool read_end(const io_map *map, uint8_t *values) {
    lightsout_puzzle *played = NULL;
    lightsout_status status = lightsout_puzzle_copy(map->puzzle, &played, NULL);
    int64_t count = 0;
    for (size_t button = 0; status == LIGHTSOUT_OK && io_map_list(map, button, 1, &count);
         button++) {
        status = count ? lightsout_puzzle_turn(played, button, count, NULL) : LIGHTSOUT_OK;
    }
    if (status == LIGHTSOUT_OK) {
        lightsout_puzzle_get(played, LIGHTSOUT_START, 0, SIZE_MAX, values);
    }
    lightsout_puzzle_free(played);
    return status == LIGHTSOUT_OK;
}

static cli_panel like(cli_panel board, const char *title, const uint8_t *values) {
    board.title = title;
    board.values = values;
    return board;
}

static bool has_negative(const int64_t *values, size_t count) {
    while (count > 0 && values[count - 1] >= 0) {
        count--;
    }
    return count > 0;
}

/* `layers` has room for five values a light, and `marks` for one. */
static bool draw_boards_in(const io_map *map, uint8_t *layers, int64_t *marks) {
    const lightsout_puzzle *puzzle = map->puzzle;
    size_t lights = lightsout_puzzle_lights(puzzle);
    for (unsigned layer = LIGHTSOUT_START; layer <= LIGHTSOUT_HOLES; layer++) {
        lightsout_puzzle_get(puzzle, (lightsout_layer)layer, 0, lights, layers + layer * lights);
    }
    cli_panel panels[4] = {{.title = _("Board"),
                            .style = CLI_LIGHTS,
                            .states = lightsout_puzzle_states(puzzle),
                            .rows = lightsout_puzzle_rows(puzzle),
                            .cols = lightsout_puzzle_cols(puzzle),
                            .values = layers,
                            .holes = layers + LIGHTSOUT_HOLES * lights,
                            .puzzle = puzzle}};
    size_t count = 1;
    size_t marked = map->on_board ? io_map_list(map, 0, lights, marks) : 0;
    if (marked) {
        panels[count] = like(panels[0], map->witness ? _("Witness") : _("Press"), NULL);
        panels[count].numbers = marks;
        panels[count++].style = CLI_MARKS;
    }
    if (!lightsout_puzzle_same(puzzle) && (lightsout_puzzle_uses(puzzle, LIGHTSOUT_TARGET) ||
                                           lightsout_puzzle_uses(puzzle, LIGHTSOUT_IGNORED))) {
        panels[count] = like(panels[0], _("Target"), layers + LIGHTSOUT_TARGET * lights);
        panels[count++].unknown = layers + LIGHTSOUT_IGNORED * lights;
    }
    if (lightsout_result_wrong(map->result) > 0) {
        panels[count++] = like(panels[0], _("Ends as"), layers + 4 * lights);
        if (!read_end(map, layers + 4 * lights)) {
            return false;
        }
    }
    putchar('\n');
    cli_draw_panels(panels, count);
    cli_draw_key(puzzle);
    if (!map->witness && has_negative(marks, marked)) {
        puts(_("A negative count is so many presses backwards."));
    }
    return true;
}

static bool draw_boards(const io_map *map) {
    uint8_t *layers = calloc(lightsout_puzzle_lights(map->puzzle), 5);
    int64_t *marks = calloc(lightsout_puzzle_lights(map->puzzle), sizeof *marks);
    bool drawn = layers && marks && draw_boards_in(map, layers, marks);
    free(layers);
    free(marks);
    return drawn;
}

static bool draw_dials(const io_map *map) {
    uint8_t end[MAX_TABLED];
    bool short_of_target = lightsout_result_wrong(map->result) > 0;
    if (short_of_target && !read_end(map, end)) {
        return false;
    }
    cli_list_dials(map->puzzle, short_of_target ? end : NULL);
    return true;
}

static bool draw_lights(const io_map *map) {
    if (lightsout_puzzle_rows(map->puzzle) > 0) {
        return draw_boards(map);
    }
    bool dials = io_shape_of(map->puzzle).tiling == IO_DIALS;
    return !dials || lightsout_puzzle_lights(map->puzzle) > MAX_TABLED || draw_dials(map);
}

bool cli_show_result(const io_map *map) {
    bool searched = io_is_proof_by_search(map->result);
    if (searched) {
        puts(_("There is no witness: no weighted sum of the lights shows this."));
    } else if (map->witness) {
        explain_witness(map);
    }
    if (lightsout_puzzle_rows(map->puzzle) > CLI_MAX_DRAWN_SIDE ||
        lightsout_puzzle_cols(map->puzzle) > CLI_MAX_DRAWN_SIDE || map->cols > MAX_LISTED ||
        (io_has_rule(map->puzzle) && lightsout_result_presses(map->result) > MAX_LISTED)) {
        if (!searched) {
            puts(map->witness ? _("The witness is too big to show: use --witness FILE or --json.")
                              : _("The presses are too many to show: use -o FILE or --json."));
        }
        return true;
    }
    if (!draw_lights(map)) {
        return false;
    }
    if (map->witness ? !searched : lightsout_result_presses(map->result) > 0) {
        cli_list_answer(map);
    }
    return true;
}
