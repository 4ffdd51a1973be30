#include "reduce/general/mesh.h"

#include "base/error.h"
#include "base/memory.h"

enum { LONG_LIST = 16 };

static void link_first(lo_mesh *mesh, uint32_t term, int axis) {
    lo_mesh_term *linked = &mesh->terms[term];
    lo_term_list *list = &mesh->lists[axis][linked->line[axis]];
    linked->previous[axis] = 0;
    linked->next[axis] = list->first;
    mesh->terms[list->first].previous[axis] = term;
    list->first = term;
    list->length++;
}

void lo_mesh_unlink(lo_mesh *mesh, uint32_t term, int axis) {
    const lo_mesh_term *gone = &mesh->terms[term];
    lo_term_list *list = &mesh->lists[axis][gone->line[axis]];
    uint32_t previous = gone->previous[axis];
    *(previous ? &mesh->terms[previous].next[axis] : &list->first) = gone->next[axis];
    mesh->terms[gone->next[axis]].previous[axis] = previous;
    list->length--;
}

void lo_mesh_remove(lo_mesh *mesh, uint32_t term) {
    lo_mesh_unlink(mesh, term, LO_EQUATION);
    lo_mesh_unlink(mesh, term, LO_UNKNOWN);
    mesh->terms[term].next[LO_EQUATION] = mesh->first_free;
    mesh->first_free = term;
}

static bool insert(lo_mesh *mesh, uint32_t equation, uint32_t unknown, unsigned value) {
    uint32_t term = mesh->first_free;
    if (term) {
        mesh->first_free = mesh->terms[term].next[LO_EQUATION];
    } else {
        lo_mesh_term *terms =
            lo_grow(mesh->terms, &mesh->term_capacity, mesh->term_count + 1, sizeof *terms);
        if (!terms) {
            return false;
        }
        mesh->terms = terms;
        term = (uint32_t)mesh->term_count++;
    }
    mesh->terms[term] = (lo_mesh_term){.line = {equation, unknown}, .value = value};
    link_first(mesh, term, LO_EQUATION);
    link_first(mesh, term, LO_UNKNOWN);
    return true;
}

static uint32_t find(const lo_mesh *mesh, uint32_t equation, uint32_t unknown) {
    const uint32_t lines[LO_AXES] = {equation, unknown};
    int axis = mesh->lists[LO_EQUATION][equation].length <= mesh->lists[LO_UNKNOWN][unknown].length
                   ? LO_EQUATION
                   : LO_UNKNOWN;
    uint32_t term = mesh->lists[axis][lines[axis]].first;
    while (term && mesh->terms[term].line[!axis] != lines[!axis]) {
        term = mesh->terms[term].next[axis];
    }
    return term;
}

/* A changed term moves to the front of its lists, so that the term between two hubs is found again
 * at once. For the same reason, a term in two long lists is kept even at 0. */
bool lo_mesh_add(lo_mesh *mesh, uint32_t equation, uint32_t unknown, unsigned value) {
    uint32_t term = find(mesh, equation, unknown);
    if (term) {
        value = (value + mesh->terms[term].value) % mesh->states;
        lo_mesh_remove(mesh, term);
    }
    bool crowded = lo_min(mesh->lists[LO_EQUATION][equation].length,
                          mesh->lists[LO_UNKNOWN][unknown].length) > LONG_LIST;
    return (value == 0 && !crowded) || insert(mesh, equation, unknown, value);
}

lightsout_status lo_mesh_init(lo_mesh *mesh, const lo_equations *equations, unsigned states,
                              lo_control *control) {
    const lo_lines *lines = &equations->by_equation;
    *mesh = (lo_mesh){.states = states,
                      .line_count = {lines->count, equations->by_unknown.count},
                      .term_count = 1,
                      .term_capacity = (size_t)lines->starts[lines->count] + 1};
    mesh->terms = lo_alloc(mesh->term_capacity, sizeof *mesh->terms);
    for (int axis = 0; axis < LO_AXES; axis++) {
        mesh->lists[axis] = lo_alloc(mesh->line_count[axis], sizeof(lo_term_list));
    }
    bool made = mesh->terms && mesh->lists[LO_EQUATION] && mesh->lists[LO_UNKNOWN];
    for (uint32_t line = 0; made && line < lines->count; line++) {
        for (uint32_t term = lines->starts[line]; made && term < lines->starts[line + 1]; term++) {
            made = insert(mesh, line, lines->indices[term], lines->values[term]);
            LO_TRY(lo_poll_at(control, term));
        }
    }
    return made ? LIGHTSOUT_OK : lo_out_of_memory(control->error);
}

void lo_mesh_release(lo_mesh *mesh) {
    lo_free(mesh->terms);
    lo_free(mesh->lists[LO_EQUATION]);
    lo_free(mesh->lists[LO_UNKNOWN]);
    *mesh = (lo_mesh){0};
}

lightsout_status lo_mesh_export(const lo_mesh *mesh, lo_control *control, lo_equations *equations) {
    lo_lines *lines = &equations->by_equation;
    if (!lo_lines_init(lines, mesh->line_count[LO_EQUATION], mesh->term_count)) {
        return lo_out_of_memory(control->error);
    }
    uint32_t written = 0;
    for (uint32_t line = 0; line < lines->count; line++) {
        for (uint32_t term = mesh->lists[LO_EQUATION][line].first; term;
             term = mesh->terms[term].next[LO_EQUATION]) {
            lines->indices[written] = mesh->terms[term].line[LO_UNKNOWN];
            lines->values[written] = (uint8_t)mesh->terms[term].value;
            written += mesh->terms[term].value != 0;
        }
        lines->starts[line + 1] = written;
        LO_TRY(lo_poll_at(control, line));
    }
    return lo_lines_transpose(lines, mesh->line_count[LO_UNKNOWN], control, &equations->by_unknown);
}
