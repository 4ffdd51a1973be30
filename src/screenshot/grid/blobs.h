/* Things in an image that might repeat: patches of one colour, and corners between them. */
#ifndef LO_SCREENSHOT_GRID_BLOBS_H
#define LO_SCREENSHOT_GRID_BLOBS_H

#include "screenshot/grid/image.h"

typedef struct {
    lo_xy centre; /* of its bounding box */
    lo_xy size;
    bool solid;  /* it fills most of the box */
    bool corner; /* a point where areas meet at right angles */
    int seen;    /* by how many passes */
    int next;    /* while collecting: one more than the last blob with about this centre */
} lo_blob;

typedef struct {
    lo_blob *items; /* corners first, then from wide to narrow; free it even after a failure */
    size_t count;
} lo_blobs;

/* False when memory runs out. */
bool lo_find_blobs(const lo_image *image, lo_blobs *blobs);

#endif
