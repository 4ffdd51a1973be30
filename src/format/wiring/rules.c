#include "format/wiring/rules.h"

/* In the order of lightsout_rule. */
static const lo_table_row RULES[] = {
    {"lit-only", N_("a button works only while its light is on"), .title = N_("Lit only")},
    {"unlit-only", N_("a button works only while its light is off"), .title = N_("Unlit only")},
    {"alternating", N_("press lit and unlit buttons in turn, starting with lit"),
     .title = N_("Alternating")},
};

const lo_table_row *lo_rule_entry(size_t row) {
    return row < LO_COUNT_OF(RULES) ? &RULES[row] : NULL;
}

lightsout_status lo_find_rule(const char *name, lightsout_rule *rule, lightsout_error *error) {
    const lo_table_row *row = lo_find_entry(lo_rule_entry, name);
    if (name && !row) {
        char names[LO_NAME_LIST_SIZE];
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "unknown rule '%s': use %s", name,
                       lo_list_names(lo_rule_entry, names));
    }
    *rule = row ? (lightsout_rule)(row - RULES + LIGHTSOUT_LIT_ONLY) : LIGHTSOUT_ANY_ORDER;
    return LIGHTSOUT_OK;
}

const char *lo_rule_name(lightsout_rule rule) {
    return rule == LIGHTSOUT_ANY_ORDER ? NULL : RULES[rule - LIGHTSOUT_LIT_ONLY].name;
}
