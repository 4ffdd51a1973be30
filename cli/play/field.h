/* Where a puzzle's lights, buttons and target stand, on a grid of slots that the cursor roams. */
#ifndef CLI_PLAY_FIELD_H
#define CLI_PLAY_FIELD_H

#include "io/shape.h"

typedef enum {
    PLAY_ON_LIGHTS, /* each light is a button */
    PLAY_ON_EDGES,  /* a switch at the end of each row and each column */
    PLAY_BELOW      /* numbered, under the lights */
} play_button_place;

typedef struct {
    size_t rows;
    size_t cols;
    size_t lights;
    size_t buttons;
    io_shape shape;
    size_t light_rows; /* with a row for the title of each layer */
    size_t light_cols;
    size_t button_cols;
    play_button_place place;
    size_t target_col; /* where a picture of the target starts; 0 if words describe it */
} play_field;

typedef struct {
    size_t light;  /* or SIZE_MAX */
    size_t button; /* or SIZE_MAX */
    bool shows_target;
} play_slot;

play_field play_field_of(const lightsout_puzzle *puzzle);
play_slot play_slot_at(const play_field *field, size_t row, size_t col);
/* The layer, from 1, whose title has that row; or 0. */
size_t play_layer_titled_at(const play_field *field, size_t row);
void play_find_light(const play_field *field, size_t light, size_t *row, size_t *col);
void play_find_button(const play_field *field, size_t button, size_t *row, size_t *col);
unsigned play_value(const lightsout_puzzle *puzzle, lightsout_layer layer, size_t light);

#endif
