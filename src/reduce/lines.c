#include "reduce/equations.h"

#include "base/error.h"
#include "base/memory.h"

bool lo_lines_init(lo_lines *lines, uint32_t count, size_t terms) {
    *lines = (lo_lines){
        .count = count,
        /* The spare start is for lo_lines_transpose. */
        .starts = lo_alloc((size_t)count + 2, sizeof *lines->starts),
        .indices = lo_alloc(terms, sizeof *lines->indices),
        .values = lo_alloc(terms, sizeof *lines->values),
    };
    return lines->starts && lines->indices && lines->values;
}

lightsout_status lo_lines_transpose(const lo_lines *lines, uint32_t count, lo_control *control,
                                    lo_lines *transposed) {
    uint32_t terms = lines->starts[lines->count];
    if (!lo_lines_init(transposed, count, terms)) {
        return lo_out_of_memory(control->error);
    }
    /* next[i] runs from the start of line i to its end, which is the start of line i + 1. */
    uint32_t *next = transposed->starts + 1;
    for (uint32_t term = 0; term < terms; term++) {
        next[lines->indices[term] + 1]++;
        LO_TRY(lo_poll_at(control, term));
    }
    for (uint32_t line = 1; line < count; line++) {
        next[line] += next[line - 1];
    }
    for (uint32_t line = 0; line < lines->count; line++) {
        for (uint32_t term = lines->starts[line]; term < lines->starts[line + 1]; term++) {
            uint32_t place = next[lines->indices[term]]++;
            transposed->indices[place] = line;
            transposed->values[place] = lines->values[term];
            LO_TRY(lo_poll_at(control, term));
        }
    }
    return LIGHTSOUT_OK;
}

static void release_lines(lo_lines *lines) {
    lo_free(lines->starts);
    lo_free(lines->indices);
    lo_free(lines->values);
}

void lo_equations_release(lo_equations *equations) {
    release_lines(&equations->by_equation);
    release_lines(&equations->by_unknown);
    lo_free(equations->moves);
    lo_free(equations->deferred);
    *equations = (lo_equations){0};
}
