/* Python's values, and what Python's decoders make of a file, as the library's tokens and pixels.
 * LIGHTSOUT_ERROR_IO stands for a Python exception. */
#include "python/native/native.h"

#include <string.h>

static const long long EXACT_IN_A_DOUBLE = 1LL << 53;

static lightsout_status put(lightsout_sink *sink, lightsout_token token, double number) {
    return lightsout_put_value(sink, token, NULL, 0, number, 0);
}

/* Takes `text` over, which may be NULL. */
static lightsout_status put_text(lightsout_sink *sink, lightsout_token token, PyObject *text) {
    Py_ssize_t size = 0;
    const char *bytes = text ? PyUnicode_AsUTF8AndSize(text, &size) : NULL;
    lightsout_status status =
        bytes ? lightsout_put_value(sink, token, bytes, (size_t)size, 0, 0) : LIGHTSOUT_ERROR_IO;
    Py_XDECREF(text);
    return status;
}

static lightsout_status put_integer(lightsout_sink *sink, PyObject *value) {
    int overflow = 0;
    long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
    return !overflow && number < EXACT_IN_A_DOUBLE && number > -EXACT_IN_A_DOUBLE
               ? put(sink, LIGHTSOUT_TOKEN_NUMBER, (double)number)
               : put_text(sink, LIGHTSOUT_TOKEN_NUMBER, PyObject_Str(value));
}

// NOLINTBEGIN(misc-no-recursion): the sink refuses a value that nests too deep
static lightsout_status put_value(lightsout_sink *sink, PyObject *value);

/* Takes `value` over, which may be NULL. */
static lightsout_status put_new(lightsout_sink *sink, PyObject *value) {
    lightsout_status status = value ? put_value(sink, value) : LIGHTSOUT_ERROR_IO;
    Py_XDECREF(value);
    return status;
}

static lightsout_status put_list(lightsout_sink *sink, PyObject *items) {
    lightsout_status status = put(sink, LIGHTSOUT_TOKEN_LIST, 0);
    for (Py_ssize_t i = 0, size = PySequence_Size(items); status == LIGHTSOUT_OK && i < size; i++) {
        status = put_new(sink, PySequence_GetItem(items, i));
    }
    return status == LIGHTSOUT_OK ? put(sink, LIGHTSOUT_TOKEN_END, 0) : status;
}

static lightsout_status put_bytes(lightsout_sink *sink, PyObject *bytes) {
    const uint8_t *numbers = (const uint8_t *)PyBytes_AsString(bytes);
    lightsout_status status = put(sink, LIGHTSOUT_TOKEN_LIST, 0);
    for (Py_ssize_t i = 0, size = PyBytes_Size(bytes); status == LIGHTSOUT_OK && i < size; i++) {
        status = put(sink, LIGHTSOUT_TOKEN_NUMBER, numbers[i]);
    }
    return status == LIGHTSOUT_OK ? put(sink, LIGHTSOUT_TOKEN_END, 0) : status;
}

static lightsout_status put_object(lightsout_sink *sink, PyObject *members) {
    lightsout_status status = put(sink, LIGHTSOUT_TOKEN_OBJECT, 0);
    PyObject *key = NULL;
    PyObject *value = NULL;
    for (Py_ssize_t at = 0; status == LIGHTSOUT_OK && PyDict_Next(members, &at, &key, &value);) {
        Py_INCREF(value);
        status = put_text(sink, LIGHTSOUT_TOKEN_KEY, PyObject_Str(key));
        status = status == LIGHTSOUT_OK ? put_value(sink, value) : status;
        Py_DECREF(value);
    }
    return status == LIGHTSOUT_OK ? put(sink, LIGHTSOUT_TOKEN_END, 0) : status;
}

/* NumPy's arrays and numbers turn themselves into Python's. */
static lightsout_status put_other(lightsout_sink *sink, PyObject *value) {
    PyObject *plain = PyObject_HasAttrString(value, "tolist")
                          ? PyObject_CallMethod(value, "tolist", NULL)
                          : Py_NewRef(value);
    if (plain && Py_TYPE(plain) == Py_TYPE(value)) {
        PyErr_Format(PyExc_TypeError, "a puzzle cannot hold a value of %R", Py_TYPE(value));
        Py_CLEAR(plain);
    }
    return put_new(sink, plain);
}

static lightsout_status put_value(lightsout_sink *sink, PyObject *value) {
    if (value == Py_None || PyBool_Check(value)) {
        lightsout_token truth = value == Py_True ? LIGHTSOUT_TOKEN_TRUE : LIGHTSOUT_TOKEN_FALSE;
        return put(sink, value == Py_None ? LIGHTSOUT_TOKEN_NULL : truth, 0);
    }
    if (PyLong_CheckExact(value) || PyLong_Check(value)) {
        return put_integer(sink, value);
    }
    if (PyList_Check(value) || PyTuple_Check(value)) {
        return put_list(sink, value);
    }
    if (PyBytes_Check(value)) {
        return put_bytes(sink, value);
    }
    if (PyUnicode_Check(value)) {
        return put_text(sink, LIGHTSOUT_TOKEN_STRING, Py_NewRef(value));
    }
    if (PyDict_Check(value)) {
        return put_object(sink, value);
    }
    return PyFloat_Check(value) ? put(sink, LIGHTSOUT_TOKEN_NUMBER, PyFloat_AsDouble(value))
                                : put_other(sink, value);
}
// NOLINTEND(misc-no-recursion)

static lightsout_status put_picture(lightsout_sink *sink, PyObject *picture) {
    Py_ssize_t width = 0;
    Py_ssize_t height = 0;
    Py_ssize_t size = 0;
    const uint8_t *rgba = NULL;
    return PyArg_ParseTuple(picture, "nny#", &width, &height, &rgba, &size)
               ? lightsout_put_pixels(sink, (size_t)width, (size_t)height, 0, 1, (size_t)size / 4,
                                      rgba)
               : LIGHTSOUT_ERROR_IO;
}

lightsout_status py_decode(void *user, const char *format, const void *data, size_t size,
                           lightsout_sink *sink, lightsout_error *error) {
    if (user) {
        return put_value(sink, user);
    }
    PyObject *decoders = PyImport_ImportModule("lightsout._decoders");
    PyObject *decoded =
        decoders ? PyObject_CallMethod(decoders, "decode", "sy#", format, data, (Py_ssize_t)size)
                 : NULL;
    PyObject *value = NULL;
    const char *fault = NULL;
    Py_ssize_t line = 0;
    Py_ssize_t column = 0;
    lightsout_status status = LIGHTSOUT_ERROR_IO;
    if (decoded && PyArg_ParseTuple(decoded, "Oznn", &value, &fault, &line, &column)) {
        if (fault) {
            lightsout_error_set(error, (size_t)line, (size_t)column, fault);
            status = LIGHTSOUT_ERROR_INPUT;
        } else {
            status =
                strcmp(format, "json") == 0 ? put_value(sink, value) : put_picture(sink, value);
        }
    }
    Py_XDECREF(decoded);
    Py_XDECREF(decoders);
    return status;
}
