/* The built-in tables, as front ends and bindings see them. */
#include "format/reader/options/options.h"
#include "format/wiring/rules.h"
#include "model/puzzle.h"

#include <string.h>

static const lo_table_row *limit_entry(size_t row) {
    static const lo_table_row LIMITS[] = {
        {"states", N_("the states of a light"), .value = LO_DIGITS_OF(LO_MAX_STATES)},
        {"cost", N_("the cost of a press"), .value = LO_DIGITS_OF(LO_MAX_COST)},
        {"plain-lights", N_("the lights of a plain board in memory"),
         .value = LO_DIGITS_OF(LO_MAX_LIGHTS)},
        {"lights", N_("the lights, and the buttons, of any other puzzle"),
         .value = LO_DIGITS_OF(LO_MAX_GENERAL_LIGHTS)},
        {"stencil-side", N_("a side of a stencil"), .value = LO_DIGITS_OF(LO_MAX_STENCIL_SIDE)},
    };
    return row < LO_COUNT_OF(LIMITS) ? &LIMITS[row] : NULL;
}

static bool is(const char *name, const char *wanted) {
    return name && strcmp(name, wanted) == 0;
}

const char *lightsout_table(const char *table, size_t row, const char *field) {
    const lo_table_row *entry = is(table, "options")    ? lo_option_entry(row)
                                : is(table, "patterns") ? lo_pattern_entry(row)
                                : is(table, "presets")  ? lo_preset_entry(row)
                                : is(table, "rules")    ? lo_rule_entry(row)
                                : is(table, "limits")   ? limit_entry(row)
                                                        : NULL;
    return !entry                 ? NULL
           : is(field, "name")    ? entry->name
           : is(field, "summary") ? entry->summary
           : is(field, "title")   ? entry->title
           : is(field, "value")   ? entry->value
           : is(field, "choices") ? entry->choices
           : is(field, "most")    ? entry->most
                                  : NULL;
}
