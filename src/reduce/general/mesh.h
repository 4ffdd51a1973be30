/* A sparse matrix as orthogonal linked lists: each term is in its equation's and its unknown's. */
#ifndef LO_REDUCE_GENERAL_MESH_H
#define LO_REDUCE_GENERAL_MESH_H

#include "reduce/equations.h"

/* The two kinds of line. */
enum { LO_EQUATION, LO_UNKNOWN, LO_AXES };

/* Terms count from 1, and 0 ends a list. */
typedef struct {
    uint32_t line[LO_AXES];
    uint32_t next[LO_AXES];
    uint32_t previous[LO_AXES];
    unsigned value;
} lo_mesh_term;

typedef struct {
    uint32_t first;
    uint32_t length;
} lo_term_list;

typedef struct {
    unsigned states;
    uint32_t line_count[LO_AXES];
    lo_term_list *lists[LO_AXES];
    lo_mesh_term *terms;
    size_t term_count;
    size_t term_capacity;
    uint32_t first_free;
} lo_mesh;

/* The mesh is safe to release after a failure. */
lightsout_status lo_mesh_init(lo_mesh *mesh, const lo_equations *equations, unsigned states,
                              lo_control *control);
void lo_mesh_release(lo_mesh *mesh);
/* Adds to one coefficient. It may move `terms`. False when out of memory. */
bool lo_mesh_add(lo_mesh *mesh, uint32_t equation, uint32_t unknown, unsigned value);
/* Takes a term out of one of its two lists. */
void lo_mesh_unlink(lo_mesh *mesh, uint32_t term, int axis);
void lo_mesh_remove(lo_mesh *mesh, uint32_t term);
/* Writes the lines of `equations`, from the equations' lists. */
lightsout_status lo_mesh_export(const lo_mesh *mesh, lo_control *control, lo_equations *equations);

#endif
