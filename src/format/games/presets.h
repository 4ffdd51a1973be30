/* The toys that have names. */
#ifndef LO_FORMAT_GAMES_PRESETS_H
#define LO_FORMAT_GAMES_PRESETS_H

#include "base/table.h"
#include "lightsout.h"

typedef struct {
    lo_table_row about;
    size_t rows;
    size_t cols;
    const char *pattern; /* NULL for a toy that is not a grid */
    const char *target;  /* or NULL */
    /* Adds the buttons of a toy that is not a grid, to a puzzle that has its layout. */
    lightsout_status (*wire)(lightsout_puzzle *puzzle, lightsout_error *error);
    unsigned states;
    lightsout_goal goal;
    bool wrap;
    bool any_size; /* its wiring follows the layout */
} lo_preset;

const lo_table_row *lo_preset_entry(size_t row);
/* A NULL name gives NULL. */
lightsout_status lo_find_preset(const char *name, const lo_preset **preset, lightsout_error *error);

#endif
