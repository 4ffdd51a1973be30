/* The table of forms in which a puzzle is written. */
#include "format/writer/writers.h"

typedef struct {
    lo_table_row about;
    lo_write_form_fn *write;
} form_row;

static const form_row FORMS[] = {
    {{.name = "json"}, lo_write_json},     {{.name = "text"}, lo_write_text},
    {{.name = "wiring"}, lo_write_wiring}, {{.name = "lp"}, lo_write_lp},
    {{.name = "wcnf"}, lo_write_wcnf},     {{.name = "cnf"}, lo_write_cnf},
    {{.name = "mtx"}, lo_write_mtx},
};

static const lo_table_row *form_entry(size_t row) {
    return row < LO_COUNT_OF(FORMS) ? &FORMS[row].about : NULL;
}

lightsout_status lightsout_puzzle_write(const lightsout_puzzle *puzzle, const char *form,
                                        lightsout_write_fn write, void *user,
                                        lightsout_error *error) {
    const form_row *row = (const form_row *)lo_find_entry(form_entry, form);
    if (!row) {
        char names[LO_NAME_LIST_SIZE];
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "unknown form '%s': use %s",
                       form ? form : "", lo_list_names(form_entry, names));
    }
    lo_output out;
    lo_begin_output(&out, write, user);
    LO_TRY(row->write(puzzle, &out, error));
    return lo_end_output(&out, error);
}
