/* Whether cells bear marks of their own, such as numbers or words. */
#ifndef LO_SCREENSHOT_CHECKS_LABELS_H
#define LO_SCREENSHOT_CHECKS_LABELS_H

#include "screenshot/grid/lattice.h"

enum { LO_MOST_LABELS = 6 };

/* How many different marks show in the extent's cells, up to LO_MOST_LABELS. A board has about one
 * for each state, unless its cells are numbered. */
int lo_count_labels(const lo_image *image, const lo_cell_lattice *lattice);

#endif
