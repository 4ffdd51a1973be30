#include "reduce/islands.h"

#include "base/error.h"
#include "base/memory.h"
#include "reduce/equations.h"

#include <string.h>

static size_t reach_that_counts(const lo_islands *islands, size_t button) {
    size_t reached = lo_reach(islands->puzzle, button, islands->reach);
    size_t count = 0;
    for (size_t i = 0; i < reached; i++) {
        if (lo_light_counts(islands->puzzle, islands->reach[i])) {
            islands->reach[count++] = islands->reach[i];
        }
    }
    return count;
}

static uint32_t find_leader(uint32_t *leaders, uint32_t button) {
    while (leaders[button] != button) {
        button = leaders[button] = leaders[leaders[button]];
    }
    return button;
}

/* Links each button to an earlier one of its island, if there is one. Meanwhile `of_light` holds
 * the last button that reached each light. */
static lightsout_status link_buttons(lo_islands *islands, uint32_t *leaders, lo_control *control) {
    uint32_t *last_button = islands->of_light;
    memset(last_button, 0xFF, islands->puzzle->lights * sizeof *last_button);
    for (uint32_t button = 0; button < islands->puzzle->buttons; button++) {
        LO_TRY(lo_poll_at(control, button));
        leaders[button] = button;
        for (size_t i = reach_that_counts(islands, button); i-- > 0;) {
            uint32_t other = last_button[islands->reach[i]];
            last_button[islands->reach[i]] = button;
            if (other != LO_ABSENT) {
                uint32_t theirs = find_leader(leaders, other);
                uint32_t ours = find_leader(leaders, button);
                leaders[lo_max(ours, theirs)] = (uint32_t)lo_min(ours, theirs);
            }
        }
    }
    return LIGHTSOUT_OK;
}

/* Turns each button's link into its group, and leaves the groups' sizes in `starts`. */
static void form_groups(lo_islands *islands, uint32_t *links, size_t group_size) {
    const lightsout_puzzle *puzzle = islands->puzzle;
    uint32_t *island_sizes = islands->buttons;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        links[button] = links[links[button]];
        island_sizes[links[button]]++;
    }
    size_t filled = group_size;
    for (size_t button = 0; button < puzzle->buttons; button++) {
        if (!lo_can_press(puzzle, button)) {
            links[button] = LO_ABSENT;
        } else if (links[button] != button) {
            links[button] = links[links[button]];
        } else {
            bool fits = filled + island_sizes[button] <= group_size;
            islands->group_count += !fits;
            filled = (fits ? filled : 0) + island_sizes[button];
            links[button] = (uint32_t)islands->group_count - 1;
            islands->starts[links[button]] = (uint32_t)filled;
            islands->largest_group = lo_max(islands->largest_group, filled);
        }
    }
}

static void list_members(lo_islands *islands, const uint32_t *groups) {
    for (size_t group = 0; group < islands->group_count; group++) {
        islands->starts[group + 1] += islands->starts[group];
    }
    for (size_t button = islands->puzzle->buttons; button-- > 0;) {
        if (groups[button] != LO_ABSENT) {
            islands->buttons[--islands->starts[groups[button]]] = (uint32_t)button;
        }
    }
    for (size_t light = 0; light < islands->puzzle->lights; light++) {
        uint32_t button = islands->of_light[light];
        if (button != LO_ABSENT) {
            islands->of_light[light] = islands->light_counts[groups[button]]++;
        }
    }
}

lightsout_status lo_islands_init(lo_islands *islands, const lightsout_puzzle *puzzle,
                                 size_t group_size, lo_control *control) {
    *islands = (lo_islands){
        .puzzle = puzzle,
        .starts = lo_alloc(puzzle->buttons + 1, sizeof(uint32_t)),
        .buttons = lo_alloc(puzzle->buttons, sizeof(uint32_t)),
        .light_counts = lo_alloc(puzzle->buttons, sizeof(uint32_t)),
        .of_light = lo_alloc(puzzle->lights, sizeof(uint32_t)),
        .reach = lo_alloc(lo_max_reach(puzzle), sizeof(uint32_t)),
    };
    uint32_t *links = lo_alloc(puzzle->buttons, sizeof *links);
    if (!links || !islands->starts || !islands->buttons || !islands->light_counts ||
        !islands->of_light || !islands->reach) {
        lo_free(links);
        return lo_out_of_memory(control->error);
    }
    lightsout_status status = link_buttons(islands, links, control);
    if (status == LIGHTSOUT_OK) {
        form_groups(islands, links, group_size);
        list_members(islands, links);
    }
    lo_free(links);
    return status;
}

void lo_islands_release(lo_islands *islands) {
    lo_free(islands->starts);
    lo_free(islands->buttons);
    lo_free(islands->light_counts);
    lo_free(islands->of_light);
    lo_free(islands->reach);
}

static lightsout_status copy_button(const lo_islands *islands, size_t button, size_t *lights,
                                    lightsout_puzzle *puzzle, lightsout_error *error) {
    size_t reached = reach_that_counts(islands, button);
    for (size_t i = 0; i < reached; i++) {
        lights[i] = islands->of_light[islands->reach[i]];
    }
    return lightsout_puzzle_add_button(puzzle, lights, reached, error);
}

lightsout_status lo_islands_puzzle(const lo_islands *islands, size_t group,
                                   lightsout_puzzle **puzzle, lightsout_error *error) {
    LO_TRY(lightsout_puzzle_new_wired(lo_max(islands->light_counts[group], 1),
                                      islands->puzzle->states, puzzle, error));
    size_t *lights = lo_alloc(lo_max_reach(islands->puzzle), sizeof *lights);
    if (!lights) {
        return lo_out_of_memory(error);
    }
    lightsout_status status = LIGHTSOUT_OK;
    for (size_t i = islands->starts[group];
         status == LIGHTSOUT_OK && i < islands->starts[group + 1]; i++) {
        status = copy_button(islands, islands->buttons[i], lights, *puzzle, error);
    }
    lo_free(lights);
    return status;
}
