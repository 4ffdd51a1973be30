#include "python/native/native.h"

bool py_may_go_on(py_call *call) {
    if (!call->interrupted) {
        PyEval_RestoreThread(call->thread);
        call->interrupted = PyErr_CheckSignals() != 0;
        call->thread = PyEval_SaveThread();
    }
    return !call->interrupted;
}

static bool on_progress(void *call, double fraction, uint64_t cost, uint64_t lower_bound) {
    (void)fraction;
    (void)cost;
    (void)lower_bound;
    return py_may_go_on(call);
}

static bool apply_settings(py_call *call, PyObject *settings) {
    int goal = 0;
    int any_fewest = 0;
    double seconds = 0;
    unsigned threads = 0;
    const char *cpu = NULL;
    if (!PyArg_ParseTuple(settings, "ipdIz", &goal, &any_fewest, &seconds, &threads, &cpu)) {
        return false;
    }
    lightsout_solver_set_goal(call->solver, (lightsout_goal)goal);
    lightsout_solver_set_any_fewest(call->solver, any_fewest);
    lightsout_solver_set_time_limit(call->solver, seconds);
    lightsout_solver_set_threads(call->solver, threads);
    lightsout_solver_set_progress(call->solver, on_progress, call);
    return !cpu || py_check(call, lightsout_solver_set_cpu(call->solver, cpu, call->error));
}

bool py_open(py_call *call, PyObject *settings) {
    *call = (py_call){.error = lightsout_error_new()};
    call->solver = settings ? lightsout_solver_new() : NULL;
    if (!call->error || (settings && !call->solver)) {
        PyErr_NoMemory();
        return false;
    }
    return !settings || apply_settings(call, settings);
}

void py_begin(py_call *call) {
    call->thread = PyEval_SaveThread();
}

bool py_end(py_call *call, lightsout_status status) {
    PyEval_RestoreThread(call->thread);
    return !call->interrupted && py_check(call, status);
}

static PyObject *remedies_of(const lightsout_error *error) {
    PyObject *remedies = PyList_New(0);
    const char *name = NULL;
    const char *value = NULL;
    for (size_t i = 0; remedies && (name = lightsout_error_remedy(error, i, &value)); i++) {
        remedies = py_append(remedies, Py_BuildValue("sz", name, value));
    }
    return remedies;
}

bool py_check(const py_call *call, lightsout_status status) {
    if (status == LIGHTSOUT_OK || PyErr_Occurred()) {
        return status == LIGHTSOUT_OK;
    }
    const lightsout_error *error = call->error;
    PyObject *errors = PyImport_ImportModule("lightsout._errors");
    if (errors) {
        Py_XDECREF(PyObject_CallMethod(
            errors, "fail", "iynnN", (int)status, lightsout_error_message(error),
            (Py_ssize_t)lightsout_error_line(error), (Py_ssize_t)lightsout_error_column(error),
            remedies_of(error)));
        Py_DECREF(errors);
    }
    return false;
}

PyObject *py_finish(py_call *call, PyObject *returned) {
    lightsout_solver_free(call->solver);
    lightsout_error_free(call->error);
    return returned;
}
