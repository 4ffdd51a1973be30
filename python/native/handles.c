#include "python/native/native.h"

static const char PUZZLE[] = "lightsout puzzle";
static const char RESULT[] = "lightsout result";

static void free_puzzle(PyObject *handle) {
    lightsout_puzzle_free(PyCapsule_GetPointer(handle, PUZZLE));
}

static void free_result(PyObject *handle) {
    lightsout_result_free(PyCapsule_GetPointer(handle, RESULT));
}

PyObject *py_wrap_puzzle(lightsout_puzzle *puzzle) {
    PyObject *handle = PyCapsule_New(puzzle, PUZZLE, free_puzzle);
    lightsout_puzzle_free(handle ? NULL : puzzle);
    return handle;
}

PyObject *py_wrap_result(lightsout_result *result) {
    PyObject *handle = PyCapsule_New(result, RESULT, free_result);
    lightsout_result_free(handle ? NULL : result);
    return handle;
}

int py_as_puzzle(PyObject *handle, void *puzzle) {
    return (*(lightsout_puzzle **)puzzle = PyCapsule_GetPointer(handle, PUZZLE)) != NULL;
}

int py_as_result(PyObject *handle, void *result) {
    return (*(lightsout_result **)result = PyCapsule_GetPointer(handle, RESULT)) != NULL;
}

PyObject *py_append(PyObject *list, PyObject *item) {
    if (list && (!item || PyList_Append(list, item) != 0)) {
        Py_CLEAR(list);
    }
    Py_XDECREF(item);
    return list;
}
