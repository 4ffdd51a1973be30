#include "python/native/native.h"

/* What the reader is given where its decoder has the value already. */
static const char ANY_OBJECT[] = "{}";

typedef struct {
    py_call call;
    lightsout_reader *reader;
    PyObject *files; /* option: contents */
} reading;

static bool start_reading(reading *self, PyObject *options) {
    if (!py_open(&self->call, NULL)) {
        return false;
    }
    self->reader = lightsout_reader_new();
    bool well = py_check(&self->call, self->reader ? LIGHTSOUT_OK : LIGHTSOUT_ERROR_MEMORY);
    PyObject *key = NULL;
    PyObject *item = NULL;
    for (Py_ssize_t at = 0; well && PyDict_Next(options, &at, &key, &item);) {
        const char *name = NULL;
        const char *value = NULL;
        well = PyArg_Parse(key, "s", &name) && PyArg_Parse(item, "s", &value) &&
               py_check(&self->call,
                        lightsout_reader_set(self->reader, name, value, self->call.error));
        if (well && self->files && PyDict_Contains(self->files, key) == 1) {
            lightsout_reader_claim_file(self->reader, name);
        }
    }
    return well;
}

static PyObject *finish_reading(reading *self, PyObject *returned) {
    lightsout_reader_free(self->reader);
    return py_finish(&self->call, returned);
}

static lightsout_status apply_files(reading *self, lightsout_puzzle *puzzle) {
    lightsout_status status = LIGHTSOUT_OK;
    PyObject *key = NULL;
    PyObject *item = NULL;
    for (Py_ssize_t at = 0; status == LIGHTSOUT_OK && PyDict_Next(self->files, &at, &key, &item);) {
        const char *name = NULL;
        const char *data = NULL;
        Py_ssize_t size = 0;
        lightsout_reader_set_decoder(self->reader, py_decode, NULL);
        status = PyArg_Parse(key, "s", &name) && PyArg_Parse(item, "y#", &data, &size)
                     ? lightsout_reader_apply_file(self->reader, name, data, (size_t)size, puzzle,
                                                   self->call.error)
                     : LIGHTSOUT_ERROR_IO;
    }
    return status;
}

/* Each puzzle is followed by its note, or None. */
static PyObject *add_puzzles(reading *self, PyObject *found, PyObject *source) {
    bool is_data = PyBytes_Check(source);
    bool is_value = !is_data && source != Py_None;
    const char *data = is_data ? PyBytes_AsString(source) : is_value ? ANY_OBJECT : NULL;
    size_t size = is_data ? (size_t)PyBytes_Size(source) : is_value ? sizeof ANY_OBJECT - 1 : 0;
    lightsout_reader_set_decoder(self->reader, py_decode, is_value ? source : NULL);
    lightsout_status status = lightsout_reader_open(self->reader, data, size, self->call.error);
    while (found && status == LIGHTSOUT_OK && PyErr_CheckSignals() == 0) {
        lightsout_puzzle *puzzle = NULL;
        status = lightsout_reader_next(self->reader, &puzzle, self->call.error);
        if (!puzzle) {
            break;
        }
        PyObject *note = Py_BuildValue("z", lightsout_reader_note(self->reader));
        status = note ? apply_files(self, puzzle) : LIGHTSOUT_ERROR_IO;
        found = py_append(py_append(found, py_wrap_puzzle(puzzle)), note);
    }
    if (!py_check(&self->call, status) || PyErr_Occurred()) {
        Py_CLEAR(found);
    }
    return found;
}

static PyObject *read_puzzles(PyObject *module, PyObject *arguments) {
    (void)module;
    reading self = {0};
    PyObject *sources = NULL;
    PyObject *options = NULL;
    PyObject *found = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O!O!O!", &PyList_Type, &sources, &PyDict_Type, &options,
                          &PyDict_Type, &self.files, &PyList_Type, &found)) {
        return NULL;
    }
    found = start_reading(&self, options) ? Py_NewRef(found) : NULL;
    for (Py_ssize_t i = 0; found && i < PyList_Size(sources); i++) {
        found = add_puzzles(&self, found, PyList_GetItem(sources, i));
    }
    return finish_reading(&self, found);
}

/* A copy of the puzzle for each start. The starts lie one after another, a byte to a light. */
static PyObject *copies(PyObject *module, PyObject *arguments) {
    (void)module;
    const lightsout_puzzle *puzzle = NULL;
    const uint8_t *starts = NULL;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "O&y#", py_as_puzzle, &puzzle, &starts, &size)) {
        return NULL;
    }
    py_call call;
    size_t lights = lightsout_puzzle_lights(puzzle);
    PyObject *made = py_open(&call, NULL) ? PyList_New(0) : NULL;
    for (size_t at = 0; made && at + lights <= (size_t)size; at += lights) {
        lightsout_puzzle *copy = NULL;
        bool well = PyErr_CheckSignals() == 0 &&
                    py_check(&call, lightsout_puzzle_copy(puzzle, &copy, call.error)) &&
                    py_check(&call, lightsout_puzzle_set(copy, LIGHTSOUT_START, 0, lights,
                                                         starts + at, call.error));
        lightsout_puzzle_free(well ? NULL : copy);
        made = py_append(made, well ? py_wrap_puzzle(copy) : NULL);
    }
    return py_finish(&call, made);
}

static PyObject *solve_lamps(py_call *call, const lightsout_lamps *lamps, uint64_t presses,
                             const char *note) {
    size_t lit_rows = 0;
    PyObject *flips = PyByteArray_FromStringAndSize(
        NULL, (Py_ssize_t)(lightsout_lamps_cols(lamps) * sizeof(uint64_t)));
    if (flips &&
        !py_check(call, lightsout_lamps_solve(lamps, presses, &lit_rows,
                                              (void *)PyByteArray_AsString(flips), call->error))) {
        Py_CLEAR(flips);
    }
    return flips ? Py_BuildValue("KnNz", (unsigned long long)presses, (Py_ssize_t)lit_rows, flips,
                                 note)
                 : NULL;
}

static PyObject *read_lamps(PyObject *module, PyObject *arguments) {
    (void)module;
    reading self = {0};
    const char *data = NULL;
    Py_ssize_t size = 0;
    PyObject *options = NULL;
    long long given = 0;
    if (!PyArg_ParseTuple(arguments, "y#O!L", &data, &size, &PyDict_Type, &options, &given)) {
        return NULL;
    }
    lightsout_lamps *lamps = NULL;
    uint64_t presses = 0;
    PyObject *answer = NULL;
    if (start_reading(&self, options)) {
        lightsout_reader_set_decoder(self.reader, py_decode, NULL);
        if (py_check(&self.call, lightsout_reader_lamps(self.reader, data, (size_t)size, &lamps,
                                                        &presses, self.call.error))) {
            presses = given < 0 ? presses : (uint64_t)given;
            answer = presses == UINT64_MAX ? Py_NewRef(Py_None)
                                           : solve_lamps(&self.call, lamps, presses,
                                                         lightsout_reader_note(self.reader));
        }
    }
    lightsout_lamps_free(lamps);
    return finish_reading(&self, answer);
}

static PyObject *preset_goal(PyObject *module, PyObject *arguments) {
    (void)module;
    const char *name = NULL;
    return PyArg_ParseTuple(arguments, "s", &name) ? PyLong_FromLong(lightsout_preset_goal(name))
                                                   : NULL;
}

PyMethodDef py_reading_functions[] = {{"read", read_puzzles, METH_VARARGS, NULL},
                                      {"copies", copies, METH_VARARGS, NULL},
                                      {"lamps", read_lamps, METH_VARARGS, NULL},
                                      {"preset_goal", preset_goal, METH_VARARGS, NULL},
                                      {0}};
