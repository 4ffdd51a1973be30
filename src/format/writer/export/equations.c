#include "format/writer/export/equations.h"

#include "format/wiring/steps.h"
#include "model/effect.h"

static lightsout_status list_entries(const lightsout_puzzle *puzzle, lo_steps *steps,
                                     lo_matrix *matrix, lightsout_error *error) {
    for (size_t button = 0; button < puzzle->buttons; button++) {
        LO_TRY(lo_list_steps(puzzle, button, steps, error));
        for (size_t i = 0; i < steps->count; i++) {
            size_t light = steps->lights[i];
            unsigned step = lo_forwards(steps->steps[i], lo_light_states(puzzle, light));
            LO_TRY(lo_add_entry(matrix, button, light, (int32_t)step, error));
        }
    }
    return LIGHTSOUT_OK;
}

lightsout_status lo_wiring_matrix(const lightsout_puzzle *puzzle, lo_matrix *matrix,
                                  lightsout_error *error) {
    *matrix = (lo_matrix){.rows = puzzle->lights, .cols = puzzle->buttons};
    lo_steps steps = {0};
    lightsout_status status = list_entries(puzzle, &steps, matrix, error);
    lo_release_steps(&steps);
    /* Matrices sort by column, so the entries went in turned over. */
    lo_sort_matrix(matrix);
    for (size_t i = 0; i < matrix->count; i++) {
        lo_matrix_entry turned = matrix->entries[i];
        matrix->entries[i] = (lo_matrix_entry){turned.col, turned.row, turned.value};
    }
    return status;
}

size_t lo_end_of_row(const lo_matrix *matrix, size_t first, size_t light) {
    while (first < matrix->count && matrix->entries[first].row == light) {
        first++;
    }
    return first;
}

unsigned lo_steps_needed(const lightsout_puzzle *puzzle, size_t light) {
    unsigned target = puzzle->same ? 0 : lo_layer_get(puzzle, LIGHTSOUT_TARGET, light);
    unsigned start = lo_layer_get(puzzle, LIGHTSOUT_START, light);
    return target - start + (target < start ? lo_light_states(puzzle, light) : 0);
}

lightsout_status lo_check_unordered(const lightsout_puzzle *puzzle, const char *form,
                                    lightsout_error *error) {
    return puzzle->rule ? lo_cannot_hold(form, N_("a rule of order"), error) : LIGHTSOUT_OK;
}
