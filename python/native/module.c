#include "python/native/native.h"

static int add_members(PyObject *module) {
    return PyModule_AddFunctions(module, py_reading_functions) ||
                   PyModule_AddFunctions(module, py_solving_functions) ||
                   PyModule_AddFunctions(module, py_writing_functions) ||
                   PyModule_AddFunctions(module, py_report_functions)
               ? -1
               : PyModule_AddStringConstant(module, "version", lightsout_version());
}

PyMODINIT_FUNC PyInit__engine(void);
PyMODINIT_FUNC PyInit__engine(void) {
    static PyModuleDef_Slot slots[] = {{Py_mod_exec, (void *)add_members}, {0, NULL}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_engine", .m_slots = slots};
    return PyModuleDef_Init(&module);
}
