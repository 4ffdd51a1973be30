/* The built-in tables, whose rows start with what lightsout_table shows of them. */
#ifndef LO_BASE_TABLE_H
#define LO_BASE_TABLE_H

#include <stddef.h>

#define LO_COUNT_OF(array) (sizeof(array) / sizeof *(array))
/* The digits of a macro that stands for a number. */
#define LO_DIGITS_OF(number) LO_QUOTE(number)
#define LO_QUOTE(text) #text

enum { LO_NAME_LIST_SIZE = 512 };

/* All but the first two may be NULL. */
typedef struct {
    const char *name;
    const char *summary; /* marked with N_, as is the title */
    const char *title;
    const char *value;
    const char *choices; /* the table that names an option's values */
    const char *most;    /* an option's largest value */
} lo_table_row;

/* Gives NULL past the last row. */
typedef const lo_table_row *(*lo_table)(size_t row);

/* NULL where no row has that name, or `name` is NULL. */
const lo_table_row *lo_find_entry(lo_table table, const char *name);
/* Lists the names with commas, and returns `names`. */
const char *lo_list_names(lo_table table, char names[LO_NAME_LIST_SIZE]);

#endif
