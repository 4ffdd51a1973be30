/* A result's press counts, or its witness, laid out in rows. */
#ifndef IO_MAP_H
#define IO_MAP_H

#include "io/shape.h"

#include <stdio.h>

enum { IO_MAP_CHUNK = 4096 };

typedef struct {
    const lightsout_puzzle *puzzle;
    const lightsout_result *result;
    bool witness;
    bool on_board; /* each value sits on a light of the layout; else they make one row */
    size_t rows;
    size_t cols;
} io_map;

/* The rows and columns alone, before there is a result. */
io_map io_map_for(const lightsout_puzzle *puzzle, bool witness);
io_map io_map_of(const lightsout_puzzle *puzzle, const lightsout_result *result);
/* Whether the result is impossible, and has no witness to show for it. */
bool io_is_proof_by_search(const lightsout_result *result);
/* As lightsout_result_solution, and as lightsout_result_list. */
size_t io_map_read(const io_map *map, size_t first, size_t count, uint8_t *values);
size_t io_map_list(const io_map *map, size_t first, size_t count, int64_t *values);
/* Packs `count` values of a two-state map, high bit first, as PBM and PNG do. */
void io_map_pack(const io_map *map, size_t first, size_t count, uint8_t *bytes);
/* Write errors stay on the stream. */
void io_map_write_text(FILE *stream, const io_map *map);
void io_map_write_pbm(FILE *stream, const io_map *map);

#endif
