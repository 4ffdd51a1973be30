/* The options that go beyond switches on a flat board. */
#ifndef LO_FORMAT_READER_OPTIONS_MECHANISM_H
#define LO_FORMAT_READER_OPTIONS_MECHANISM_H

#include "format/reader/state.h"

/* Checks and stores a value, whose `at` is NULL to unset the option. */
typedef lightsout_status lo_set_option_fn(lo_options *options, lo_text value,
                                          lightsout_error *error);
lo_set_option_fn lo_set_size, lo_set_states, lo_set_labels, lo_set_cylinder, lo_set_both_ways,
    lo_set_max_presses, lo_set_rule;

/* The name of one that is in force, or NULL. */
const char *lo_mechanism_option(const lo_options *options);
/* Whether a value is a list of numbers or of labels, and so is no file's name. */
bool lo_lists_states(const lo_options *options, const char *value);

#endif
