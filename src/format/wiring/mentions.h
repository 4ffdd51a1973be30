/* A list of lights as people say it: "2-4 and 1(-1)", or "left door, right door". */
#ifndef LO_FORMAT_WIRING_MENTIONS_H
#define LO_FORMAT_WIRING_MENTIONS_H

#include "format/wiring/names.h"

/* How a text refers to its lights. */
typedef struct {
    lo_names names;
    size_t longest_name;
    bool numeric_names; /* then no other number is a light */
    bool spaced;        /* a name that is not known yet may have blanks in it */
} lo_naming;

typedef enum { LO_BY_NUMBER, LO_BY_NAME, LO_BY_NEW_NAME, LO_ALL_LIGHTS } lo_reference_kind;

typedef struct {
    lo_reference_kind kind;
    uint64_t value; /* the number as it is written, or the name's index */
    lo_text text;
} lo_reference;

/* One light, or a range of them. */
typedef struct {
    lo_reference first;
    lo_reference last;
    int32_t step;
} lo_mention;

lightsout_status lo_name_light(lo_naming *naming, lo_text name, lightsout_error *error);
/* Takes the next mention. `first.text.at` is NULL at the end. */
lightsout_status lo_next_mention(const lo_naming *naming, lo_text *list, lo_mention *mention,
                                 lightsout_error *error);
/* Whether it is like "1 +1, 3 -1", which is no list of steps. */
bool lo_pairs_lights_with_steps(lo_text list);
/* Takes the next number of a list that has only numbers, which may have signs. */
bool lo_take_step(lo_text *list, int32_t *step);
/* The length of such a list, or else 0. `repeats` tells that it has a sign, or a 0 together with a
 * repeated 0 or 1, which no list of lights would have. */
size_t lo_count_steps(lo_text list, bool *repeats);

#endif
