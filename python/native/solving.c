#include "python/native/native.h"

#include <time.h>

typedef struct {
    const lightsout_puzzle *puzzle;
    lightsout_result *result;
} job;

/* Quick puzzles report no progress, so a long batch of them looks for signals by itself. */
static lightsout_status solve_all(py_call *call, job *jobs, size_t count) {
    lightsout_status status = LIGHTSOUT_OK;
    time_t looked = count > 1 ? time(NULL) : 0;
    for (size_t i = 0; status == LIGHTSOUT_OK && i < count && !call->interrupted; i++) {
        status = lightsout_solve(call->solver, jobs[i].puzzle, &jobs[i].result, call->error);
        if (count > 1 && time(NULL) != looked) {
            looked = time(NULL);
            py_may_go_on(call);
        }
    }
    return status;
}

static PyObject *solve(PyObject *module, PyObject *arguments) {
    (void)module;
    PyObject *puzzles = NULL;
    PyObject *settings = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyTuple_Type, &puzzles, &settings)) {
        return NULL;
    }
    size_t count = (size_t)PyTuple_Size(puzzles);
    py_call call;
    job *jobs = PyMem_Calloc(count + 1, sizeof *jobs);
    bool well =
        py_open(&call, settings) && py_check(&call, jobs ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    for (size_t i = 0; well && jobs && i < count; i++) {
        well = py_as_puzzle(PyTuple_GetItem(puzzles, (Py_ssize_t)i), &jobs[i].puzzle);
    }
    if (well && jobs) {
        py_begin(&call);
        well = py_end(&call, solve_all(&call, jobs, count));
    }
    PyObject *results = well ? PyList_New(0) : NULL;
    for (size_t i = 0; jobs && i < count; i++) {
        if (results) {
            results = py_append(results, py_wrap_result(jobs[i].result));
        } else {
            lightsout_result_free(jobs[i].result);
        }
    }
    PyMem_Free(jobs);
    return py_finish(&call, results);
}

/* `pars` has the par of each level, as far as it goes. */
static PyObject *add_levels(py_call *call, lightsout_generator *generator, PyObject *pars,
                            Py_ssize_t count) {
    PyObject *levels = PyList_New(0);
    for (bool more = true; levels && more && PyList_Size(levels) < count;) {
        lightsout_puzzle *level = NULL;
        Py_ssize_t made = PyList_Size(levels);
        if (made < PyList_Size(pars)) {
            lightsout_generator_set(generator, LIGHTSOUT_LEVEL_PAR,
                                    PyLong_AsLongLong(PyList_GetItem(pars, made)), NULL);
        }
        py_begin(call);
        if (!py_end(call, lightsout_generator_next(generator, call->solver, &level, call->error)) ||
            PyErr_CheckSignals() != 0) {
            lightsout_puzzle_free(level);
            Py_DECREF(levels);
            return NULL;
        }
        more = level != NULL;
        levels = more ? py_append(levels, py_wrap_puzzle(level)) : levels;
    }
    return levels;
}

static PyObject *generate(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    PyObject *settings = NULL;
    PyObject *pars = NULL;
    unsigned long long seed = 0;
    const char *symmetry = NULL;
    Py_ssize_t count = 0;
    int unique = 0;
    int distinct = 0;
    if (!PyArg_ParseTuple(arguments, "O&OO!Kznpp", py_as_puzzle, &puzzle, &settings, &PyList_Type,
                          &pars, &seed, &symmetry, &count, &unique, &distinct)) {
        return NULL;
    }
    py_call call;
    lightsout_generator *generator = NULL;
    bool well =
        py_open(&call, settings) &&
        py_check(&call,
                 lightsout_generator_new(puzzle, -1, seed, symmetry, &generator, call.error)) &&
        py_check(&call,
                 lightsout_generator_set(generator, LIGHTSOUT_LEVEL_UNIQUE, unique, call.error)) &&
        py_check(&call, lightsout_generator_set(generator, LIGHTSOUT_LEVEL_DISTINCT, distinct,
                                                call.error));
    PyObject *levels = well ? add_levels(&call, generator, pars, count) : NULL;
    lightsout_generator_free(generator);
    return py_finish(&call, levels);
}

/* A list that breaks a limit or the rule is an invalid answer, and no error. */
static PyObject *check(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    int list = 0;
    const int64_t *values = NULL;
    Py_ssize_t size = 0;
    unsigned long long modulus = 0;
    if (!PyArg_ParseTuple(arguments, "O&iy#K", py_as_puzzle, &puzzle, &list, &values, &size,
                          &modulus)) {
        return NULL;
    }
    py_call call;
    if (!py_open(&call, NULL)) {
        return py_finish(&call, NULL);
    }
    size_t length = (size_t)size / sizeof *values;
    size_t wrong = 0;
    bool valid = true;
    py_begin(&call);
    lightsout_status status =
        list == LIGHTSOUT_WEIGHTS
            ? lightsout_check_weights(puzzle, values, length, modulus, &valid, call.error)
            : lightsout_check_presses(puzzle, (lightsout_list)list, values, length, &wrong,
                                      call.error);
    bool refused = status == LIGHTSOUT_ERROR_ARGUMENT;
    if (!py_end(&call, refused ? LIGHTSOUT_OK : status)) {
        return py_finish(&call, NULL);
    }
    const char *reason = refused || !valid ? lightsout_error_message(call.error) : NULL;
    return py_finish(&call, Py_BuildValue("nz", (Py_ssize_t)wrong, reason));
}

/* Gives None where that is beyond the check, and the reason unless it is True. */
static PyObject *check_fewest(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    PyObject *settings = NULL;
    int list = 0;
    const int64_t *values = NULL;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "O&Oiy#", py_as_puzzle, &puzzle, &settings, &list, &values,
                          &size)) {
        return NULL;
    }
    py_call call;
    if (!py_open(&call, settings)) {
        return py_finish(&call, NULL);
    }
    bool fewest = false;
    py_begin(&call);
    lightsout_status status =
        lightsout_check_fewest(call.solver, puzzle, (lightsout_list)list, values,
                               (size_t)size / sizeof *values, &fewest, call.error);
    bool beyond = status == LIGHTSOUT_ERROR_LIMIT || status == LIGHTSOUT_STOPPED;
    if (!py_end(&call, beyond ? LIGHTSOUT_OK : status)) {
        return py_finish(&call, NULL);
    }
    return py_finish(&call, Py_BuildValue("Oz",
                                          beyond   ? Py_None
                                          : fewest ? Py_True
                                                   : Py_False,
                                          fewest ? NULL : lightsout_error_message(call.error)));
}

PyMethodDef py_solving_functions[] = {{"solve", solve, METH_VARARGS, NULL},
                                      {"generate", generate, METH_VARARGS, NULL},
                                      {"check", check, METH_VARARGS, NULL},
                                      {"check_fewest", check_fewest, METH_VARARGS, NULL},
                                      {0}};
