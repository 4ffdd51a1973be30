/* The rules of order, by name. */
#ifndef LO_FORMAT_WIRING_RULES_H
#define LO_FORMAT_WIRING_RULES_H

#include "base/error.h"
#include "base/table.h"

const lo_table_row *lo_rule_entry(size_t row);
/* A NULL name is LIGHTSOUT_ANY_ORDER, and the other way round. */
lightsout_status lo_find_rule(const char *name, lightsout_rule *rule, lightsout_error *error);
const char *lo_rule_name(lightsout_rule rule);

#endif
