/* The extension module lightsout._engine. It carries values between Python and the library, and
 * _engine.pyi gives its functions' types. Each returns NULL with an exception set on failure. */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#define PY_SSIZE_T_CLEAN
#define Py_LIMITED_API 0x030A0000
#include <Python.h>
#include <lightsout.h>

/* These two take the handle over, after a failure too. */
PyObject *py_wrap_puzzle(lightsout_puzzle *puzzle);
PyObject *py_wrap_result(lightsout_result *result);
/* Converters for "O&". */
int py_as_puzzle(PyObject *handle, void *puzzle);
int py_as_result(PyObject *handle, void *result);
/* Takes `item` over, which may be NULL. After a failure `list` is released, and NULL comes back. */
PyObject *py_append(PyObject *list, PyObject *item);

/* One call into the library. Between py_begin and py_end it runs without the GIL. */
typedef struct {
    lightsout_error *error;
    lightsout_solver *solver;
    PyThreadState *thread;
    bool interrupted;
} py_call;

/* `settings` is a _engine.Settings, or NULL for no solver. Finish it after a failure too. */
bool py_open(py_call *call, PyObject *settings);
void py_begin(py_call *call);
/* For long work: lets Python handle its signals. False once a handler has raised an exception. */
bool py_may_go_on(py_call *call);
/* These two tell whether all is well, and if not leave an exception. */
bool py_end(py_call *call, lightsout_status status);
bool py_check(const py_call *call, lightsout_status status);
/* Releases the call, and passes `returned` on. */
PyObject *py_finish(py_call *call, PyObject *returned);

/* A lightsout_decode_fn. `user` is a value to give in place of the data, or NULL. */
lightsout_status py_decode(void *user, const char *format, const void *data, size_t size,
                           lightsout_sink *sink, lightsout_error *error);

extern PyMethodDef py_reading_functions[];
extern PyMethodDef py_solving_functions[];
extern PyMethodDef py_writing_functions[];
extern PyMethodDef py_report_functions[];

#endif
