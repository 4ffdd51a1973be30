/* Puzzles and results, as text, lists and pictures. */
#include "python/native/native.h"

#include "io/drawing/scene.h"

static bool add_piece(void *pieces, const char *text, size_t size) {
    PyObject **list = pieces;
    *list = py_append(*list, PyBytes_FromStringAndSize(text, (Py_ssize_t)size));
    return *list != NULL;
}

static PyObject *write_puzzle(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    const char *form = NULL;
    if (!PyArg_ParseTuple(arguments, "O&s", py_as_puzzle, &puzzle, &form)) {
        return NULL;
    }
    py_call call;
    PyObject *pieces = py_open(&call, NULL) ? PyList_New(0) : NULL;
    if (pieces &&
        !py_check(&call, lightsout_puzzle_write(puzzle, form, add_piece, &pieces, call.error))) {
        Py_CLEAR(pieces);
    }
    return py_finish(&call, pieces);
}

static PyObject *write_result(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    const lightsout_result *result = NULL;
    int goal = 0;
    int with_list = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&ip", py_as_puzzle, &puzzle, py_as_result, &result, &goal,
                          &with_list)) {
        return NULL;
    }
    py_call call;
    PyObject *pieces = py_open(&call, NULL) ? PyList_New(0) : NULL;
    if (pieces && !py_check(&call, lightsout_result_write_json(result, puzzle, (lightsout_goal)goal,
                                                               with_list, NULL, add_piece, &pieces,
                                                               call.error))) {
        Py_CLEAR(pieces);
    }
    return py_finish(&call, pieces);
}

static PyObject *figures(PyObject *module, PyObject *handle) {
    (void)module;
    const lightsout_result *result = NULL;
    return py_as_result(handle, &result)
               ? Py_BuildValue("iKKKnKi", (int)lightsout_result_outcome(result),
                               (unsigned long long)lightsout_result_presses(result),
                               (unsigned long long)lightsout_result_cost(result),
                               (unsigned long long)lightsout_result_lower_bound(result),
                               (Py_ssize_t)lightsout_result_wrong(result),
                               (unsigned long long)lightsout_result_modulus(result),
                               (int)lightsout_result_ties_settled(result))
               : NULL;
}

static PyObject *result_list(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_result *result = NULL;
    int list = 0;
    Py_ssize_t most = 0;
    if (!PyArg_ParseTuple(arguments, "O&in", py_as_result, &result, &list, &most)) {
        return NULL;
    }
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, most * (Py_ssize_t)sizeof(int64_t));
    size_t count = bytes ? lightsout_result_list(result, (lightsout_list)list, 0, (size_t)most,
                                                 (void *)PyByteArray_AsString(bytes))
                         : 0;
    if (bytes && PyByteArray_Resize(bytes, (Py_ssize_t)(count * sizeof(int64_t))) != 0) {
        Py_CLEAR(bytes);
    }
    return bytes;
}

static PyObject *shape(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    int of_lights = 0;
    if (!PyArg_ParseTuple(arguments, "O&p", py_as_puzzle, &puzzle, &of_lights)) {
        return NULL;
    }
    io_map map = io_map_for(puzzle, of_lights);
    Py_ssize_t rows = (Py_ssize_t)map.rows;
    Py_ssize_t cols = (Py_ssize_t)map.cols;
    Py_ssize_t layer_rows = (Py_ssize_t)io_shape_of(puzzle).layer_rows;
    return !map.on_board ? Py_BuildValue("(n)", cols)
           : layer_rows  ? Py_BuildValue("nnn", rows / layer_rows, layer_rows, cols)
                         : Py_BuildValue("nn", rows, cols);
}

static PyObject *has_rule(PyObject *module, PyObject *handle) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    return py_as_puzzle(handle, &puzzle) ? PyBool_FromLong(io_has_rule(puzzle)) : NULL;
}

/* Through a temporary file, since ISO C has no stream in memory. */
static PyObject *draw(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    const lightsout_result *result = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", py_as_puzzle, &puzzle, py_as_result, &result)) {
        return NULL;
    }
    FILE *stream = tmpfile();
    if (!stream) {
        return PyErr_SetFromErrno(PyExc_OSError);
    }
    io_map map = io_map_of(puzzle, result);
    io_scene scene = io_scene_of(&map, true);
    io_write_svg(stream, &scene);
    long size = fflush(stream) == 0 && !ferror(stream) ? ftell(stream) : -1;
    PyObject *svg = size < 0 ? NULL : PyBytes_FromStringAndSize(NULL, size);
    rewind(stream);
    if (size < 0 ||
        (svg && fread(PyBytes_AsString(svg), 1, (size_t)size, stream) != (size_t)size)) {
        Py_CLEAR(svg);
        PyErr_SetFromErrno(PyExc_OSError);
    }
    fclose(stream);
    return svg;
}

PyMethodDef py_writing_functions[] = {{"write_puzzle", write_puzzle, METH_VARARGS, NULL},
                                      {"write_result", write_result, METH_VARARGS, NULL},
                                      {"figures", figures, METH_O, NULL},
                                      {"result_list", result_list, METH_VARARGS, NULL},
                                      {"shape", shape, METH_VARARGS, NULL},
                                      {"has_rule", has_rule, METH_O, NULL},
                                      {"draw", draw, METH_VARARGS, NULL},
                                      {0}};
