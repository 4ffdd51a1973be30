#include "format/games/presets.h"

#include "base/error.h"
#include "base/memory.h"
#include "model/puzzle.h"

#include <string.h>

enum { CUBE_LIGHTS = 54, ORBIX_RING = 5 };

/* The centre of a light, on a cube that spans -3 to 3: x to the right, y up, z to the front. */
static void cube_position(size_t light, int position[3]) {
    /* For up, left, front, right, back and down: outwards, rightwards and downwards. */
    static const int AXES[6][3][3] = {
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},    {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},   {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
        {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}}, {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    };
    const int(*face)[3] = AXES[light / 9];
    int right = (int)(light % 3) - 1;
    int down = (int)(light % 9 / 3) - 1;
    for (size_t i = 0; i < 3; i++) {
        position[i] = 3 * face[0][i] + 2 * right * face[1][i] + 2 * down * face[2][i];
    }
}

/* Squared distances are 4 within a face and 2 over an edge. All other pairs are 6 or more apart. */
static bool cube_reaches(size_t button, size_t light) {
    int from[3];
    int to[3];
    cube_position(button, from);
    cube_position(light, to);
    int squared = 0;
    for (size_t i = 0; i < 3; i++) {
        squared += (from[i] - to[i]) * (from[i] - to[i]);
    }
    return squared <= 4;
}

static bool merlin_reaches(size_t button, size_t light) {
    static const char *const REACH[] = {"0134", "012",  "1245", "036", "13457",
                                        "258",  "3467", "678",  "4578"};
    return strchr(REACH[button], '0' + (int)light) != NULL;
}

/* The top, an upper ring, a lower ring turned by half a step, and the bottom. */
static bool orbix_reaches(size_t button, size_t light) {
    size_t upper = lo_min(button, light) + ORBIX_RING - 1;
    size_t lower = lo_max(button, light) + ORBIX_RING - 1;
    size_t drop = lower / ORBIX_RING - upper / ORBIX_RING;
    size_t turn = (lower - upper) % ORBIX_RING;
    if (drop == 1 && upper / ORBIX_RING != 1) {
        return true;
    }
    return drop <= 1 && (turn == ORBIX_RING - 1 || turn == 1 - drop);
}

static lightsout_status wire_by_rule(lightsout_puzzle *puzzle, bool (*reaches)(size_t, size_t),
                                     lightsout_error *error) {
    for (size_t button = 0; button < puzzle->lights; button++) {
        size_t lights[CUBE_LIGHTS];
        size_t count = 0;
        for (size_t light = 0; light < puzzle->lights; light++) {
            if (reaches(button, light)) {
                lights[count++] = light;
            }
        }
        LO_TRY(lightsout_puzzle_add_button(puzzle, lights, count, error));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status wire_cube(lightsout_puzzle *puzzle, lightsout_error *error) {
    return wire_by_rule(puzzle, cube_reaches, error);
}

static lightsout_status wire_merlin(lightsout_puzzle *puzzle, lightsout_error *error) {
    return wire_by_rule(puzzle, merlin_reaches, error);
}

static lightsout_status wire_orbix(lightsout_puzzle *puzzle, lightsout_error *error) {
    return wire_by_rule(puzzle, orbix_reaches, error);
}

static lightsout_status wire_rows_and_columns(lightsout_puzzle *puzzle, lightsout_error *error) {
    size_t rows = puzzle->rows;
    size_t cols = puzzle->cols;
    size_t *lights = lo_alloc(lo_max(rows, cols), sizeof *lights);
    lightsout_status status = lights ? LIGHTSOUT_OK : lo_out_of_memory(error);
    for (size_t button = 0; button < rows + cols && status == LIGHTSOUT_OK; button++) {
        size_t count = button < rows ? cols : rows;
        for (size_t i = 0; i < count; i++) {
            lights[i] = button < rows ? button * cols + i : i * cols + button - rows;
        }
        status = lightsout_puzzle_add_button(puzzle, lights, count, error);
    }
    lo_free(lights);
    return status;
}

static const lo_preset PRESETS[] = {
    {{"classic", N_("5x5; a press flips a plus"), .title = N_("Lights Out (5×5)")},
     5,
     5,
     "plus",
     .states = 2},
    {{"mini", N_("4x4 plus, on a torus"), .title = N_("Mini Lights Out (4×4, wraps)")},
     4,
     4,
     "plus",
     .states = 2,
     .wrap = true},
    {{"2000", N_("5x5 plus, with 3 states"), .title = N_("Lights Out 2000 (3 states)")},
     5,
     5,
     "plus",
     .states = 3},
    {{"deluxe", N_("6x6 plus"), .title = N_("Lights Out Deluxe (6×6)")}, 6, 6, "plus", .states = 2},
    {{"deluxe-x", N_("6x6; a press flips an x"), .title = N_("Lights Out Deluxe (6×6, X)")},
     6,
     6,
     "x",
     .states = 2},
    {{"cube", N_("six 3x3 faces, one a row; a plus goes on over the edges"),
      .title = N_("Lights Out Cube")},
     6,
     9,
     .states = 2,
     .wire = wire_cube},
    {{"merlin", N_("3x3 Magic Square; light all but the centre"),
      .title = N_("Merlin's Magic Square")},
     3,
     3,
     .target = "111/101/111",
     .states = 2,
     .wire = wire_merlin},
    {{"xl25-knight", N_("5x5 with knight's moves; light them all"),
      .title = N_("XL-25 (knight's moves)")},
     5,
     5,
     "knight",
     "on",
     .states = 2},
    {{"orbix", N_("12 lights on a ball; a press flips the 5 neighbours; light them all"),
      .title = N_("Orbix (12 lights)")},
     1,
     12,
     .target = "on",
     .states = 2,
     .wire = wire_orbix},
    {{"alien-tiles", N_("7x7 with 4 states; a press steps its row and column"),
      .title = N_("Alien Tiles (7×7, 4 states)")},
     7,
     7,
     "rowcol",
     .states = 4},
    {{"gale-berlekamp", N_("10x10 with a switch for each row and column; leave the fewest lit"),
      .title = N_("Gale-Berlekamp switches")},
     10,
     10,
     .states = 2,
     .wire = wire_rows_and_columns,
     .goal = LIGHTSOUT_GOAL_NEAREST,
     .any_size = true},
};

const lo_table_row *lo_preset_entry(size_t row) {
    return row < LO_COUNT_OF(PRESETS) ? &PRESETS[row].about : NULL;
}

const char *lightsout_preset_name(size_t index) {
    return index < LO_COUNT_OF(PRESETS) ? PRESETS[index].about.name : NULL;
}

static const lo_preset *preset_named(const char *name) {
    return (const lo_preset *)lo_find_entry(lo_preset_entry, name);
}

const char *lightsout_preset_summary(const char *name) {
    const lo_preset *preset = preset_named(name);
    return preset ? preset->about.summary : NULL;
}

lightsout_goal lightsout_preset_goal(const char *name) {
    const lo_preset *preset = preset_named(name);
    return preset ? preset->goal : LIGHTSOUT_GOAL_CHEAPEST;
}

lightsout_status lo_find_preset(const char *name, const lo_preset **preset,
                                lightsout_error *error) {
    if (!name || preset_named(name)) {
        *preset = preset_named(name);
        return LIGHTSOUT_OK;
    }
    char names[LO_NAME_LIST_SIZE];
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "unknown preset '%s'; use one of %s", name,
                   lo_list_names(lo_preset_entry, names));
}
