/* The reflections and turns that send a part's solutions to solutions of the same cost. */
#ifndef LO_SEARCH_QUARTERS_SYMMETRY_H
#define LO_SEARCH_QUARTERS_SYMMETRY_H

#include "search/quarters/classes.h"
#include "search/span/places.h"

typedef struct {
    uint32_t *places; /* where each button of the part goes */
    size_t classes[LO_CLASSES];
    lo_affine choices[LO_CLASSES]; /* from a class's choice to that of the class it goes to */
} lo_motion;

/* With the identity, which is left out, the motions are a group. A zeroed struct has none. */
typedef struct {
    size_t count;
    lo_motion motions[LO_MAX_MOTIONS];
} lo_symmetry;

/* A basis of a class's choices whose first t vectors, for every t, span a space that the motions
 * keep. Counted in that basis, the motions send aligned runs of 2^t choices to such runs. */
typedef struct {
    unsigned rank;
    uint64_t basis[LO_MAX_RANK];
} lo_flag;

/* Release it after a failure too. */
lightsout_status lo_symmetry_find(lo_symmetry *symmetry, const lo_classes *classes);
void lo_symmetry_release(lo_symmetry *symmetry);
/* Whether this choice stands for all those that the motions make of it. It is in their first class.
 */
bool lo_symmetry_leads(const lo_symmetry *symmetry, size_t index, uint64_t choice);
/* Offers the solution and all its images, since the tie rule may prefer any of them. */
void lo_symmetry_offer(const lo_symmetry *symmetry, lo_part *part, const lo_vector *solution,
                       lo_vector *spare);

void lo_flag_init(lo_flag *flag, const lo_symmetry *symmetry, size_t index, unsigned rank);
uint64_t lo_flag_choice(const lo_flag *flag, uint64_t number);
uint64_t lo_flag_number(const lo_flag *flag, uint64_t choice);

#endif
