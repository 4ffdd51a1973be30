/* Analyses and explanations, copied out whole. */
#include "python/native/native.h"

#include "i18n/translate.h"

static PyObject *quiet_patterns(const lightsout_analysis *analysis, size_t buttons) {
    PyObject *patterns = PyList_New(0);
    for (size_t i = 0; patterns && i < lightsout_analysis_quiet_patterns(analysis); i++) {
        PyObject *counts = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)buttons);
        unsigned order =
            counts
                ? lightsout_analysis_quiet_pattern(analysis, i, (uint8_t *)PyBytes_AsString(counts))
                : 0;
        patterns = py_append(patterns, Py_BuildValue("NI", counts, order));
    }
    return patterns;
}

/* The arguments are a puzzle and settings. Finish the call after a failure too. */
static bool open_on_puzzle(py_call *call, PyObject *arguments, const lightsout_puzzle **puzzle) {
    *call = (py_call){0};
    PyObject *settings = NULL;
    return PyArg_ParseTuple(arguments, "O&O", py_as_puzzle, puzzle, &settings) &&
           py_open(call, settings);
}

static PyObject *analyze(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    py_call call;
    if (!open_on_puzzle(&call, arguments, &puzzle)) {
        return py_finish(&call, NULL);
    }
    lightsout_analysis *analysis = NULL;
    PyObject *report = NULL;
    py_begin(&call);
    if (py_end(&call, lightsout_analyze(call.solver, puzzle, &analysis, call.error))) {
        report = Py_BuildValue("LLsssN", (long long)lightsout_analysis_rank(analysis),
                               (long long)lightsout_analysis_nullity(analysis),
                               lightsout_analysis_solutions(analysis),
                               lightsout_analysis_solvable_boards(analysis),
                               lightsout_analysis_solvable_one_in(analysis),
                               quiet_patterns(analysis, lightsout_puzzle_buttons(puzzle)));
    }
    lightsout_analysis_free(analysis);
    return py_finish(&call, report);
}

static PyObject *lightest(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    py_call call;
    if (!open_on_puzzle(&call, arguments, &puzzle)) {
        return py_finish(&call, NULL);
    }
    lightsout_result *pattern = NULL;
    py_begin(&call);
    if (!py_end(&call, lightsout_find_lightest(call.solver, puzzle, &pattern, call.error))) {
        lightsout_result_free(pattern);
        return py_finish(&call, NULL);
    }
    return py_finish(&call, py_wrap_result(pattern));
}

static PyObject *hardest(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    py_call call;
    if (!open_on_puzzle(&call, arguments, &puzzle)) {
        return py_finish(&call, NULL);
    }
    lightsout_puzzle *board = NULL;
    uint64_t bound = 0;
    py_begin(&call);
    if (!py_end(&call, lightsout_find_hardest(call.solver, puzzle, &board, &bound, call.error))) {
        lightsout_puzzle_free(board);
        return py_finish(&call, NULL);
    }
    long long par = lightsout_puzzle_par(board);
    return py_finish(&call,
                     Py_BuildValue("LKN", par, (unsigned long long)bound, py_wrap_puzzle(board)));
}

static PyObject *drawing_of(const lightsout_drawing *drawing) {
    Py_ssize_t rows = (Py_ssize_t)lightsout_drawing_rows(drawing);
    Py_ssize_t cols = (Py_ssize_t)lightsout_drawing_cols(drawing);
    PyObject *layers = PyList_New(0);
    for (int layer = 0; layers && layer <= LIGHTSOUT_DRAWN_HOLES; layer++) {
        const uint8_t *values = lightsout_drawing_layer(drawing, (lightsout_drawn)layer);
        layers = py_append(layers, Py_BuildValue("y#", values, rows * cols));
    }
    return Py_BuildValue("ss(nn)N", lightsout_drawing_role(drawing),
                         lightsout_drawing_caption(drawing), rows, cols, layers);
}

static PyObject *step_of(const lightsout_step *step) {
    PyObject *numbers = PyList_New(0);
    const char *name = NULL;
    uint64_t value = 0;
    for (size_t i = 0; numbers && (name = lightsout_step_number(step, i, &value)); i++) {
        numbers = py_append(numbers, Py_BuildValue("sK", name, (unsigned long long)value));
    }
    PyObject *drawings = numbers ? PyList_New(0) : NULL;
    for (size_t i = 0; drawings && lightsout_step_drawing(step, i); i++) {
        drawings = py_append(drawings, drawing_of(lightsout_step_drawing(step, i)));
    }
    return Py_BuildValue("sssNN", lightsout_step_kind(step), lightsout_step_title(step),
                         lightsout_step_text(step), numbers, drawings);
}

static PyObject *explain(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    PyObject *settings = NULL;
    int korean = 0;
    if (!PyArg_ParseTuple(arguments, "O&Op", py_as_puzzle, &puzzle, &settings, &korean)) {
        return NULL;
    }
    py_call call;
    if (!py_open(&call, settings)) {
        return py_finish(&call, NULL);
    }
    lightsout_explanation *explanation = NULL;
    py_begin(&call);
    lightsout_status status =
        lightsout_explain(call.solver, puzzle, korean ? i18n_korean_translator : NULL, NULL,
                          &explanation, call.error);
    PyObject *steps = py_end(&call, status) ? PyList_New(0) : NULL;
    for (size_t i = 0; steps && lightsout_explanation_step(explanation, i); i++) {
        steps = py_append(steps, step_of(lightsout_explanation_step(explanation, i)));
    }
    lightsout_explanation_free(explanation);
    return py_finish(&call, steps);
}

PyMethodDef py_report_functions[] = {{"analyze", analyze, METH_VARARGS, NULL},
                                     {"lightest", lightest, METH_VARARGS, NULL},
                                     {"hardest", hardest, METH_VARARGS, NULL},
                                     {"explain", explain, METH_VARARGS, NULL},
                                     {0}};
