#include "base/table.h"

#include <stdio.h>
#include <string.h>

const lo_table_row *lo_find_entry(lo_table table, const char *name) {
    for (size_t row = 0; name && table(row); row++) {
        if (strcmp(name, table(row)->name) == 0) {
            return table(row);
        }
    }
    return NULL;
}

const char *lo_list_names(lo_table table, char names[LO_NAME_LIST_SIZE]) {
    names[0] = '\0';
    for (size_t row = 0; table(row); row++) {
        size_t used = strlen(names);
        snprintf(names + used, LO_NAME_LIST_SIZE - used, row ? ", %s" : "%s", table(row)->name);
    }
    return names;
}
