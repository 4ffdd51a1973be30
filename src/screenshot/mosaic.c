/* Two level edges with the same ends are the top and bottom of a rectangle. */
#include "screenshot/mosaic.h"

enum { MOST_EDGES = 96, MOST_FLAWS = 7, MOST_SAMPLES = 400000 };
/* In pixels. An edge may be blurred or framed for SLACK each way. */
enum { REACH = 2, SLACK = 5, SPACING = 6, LEAST_PITCH = 20, LEAST_SIDE = 3 * LEAST_PITCH };
enum { EDGE_CONTRAST = 10, PLAIN = 20 }; /* levels of 255 */
static const float MOST_ASPECT = 1.4F;

/* The rows from `top` to `bottom` all show it. */
typedef struct {
    int left, right;
    int top, bottom;
} level_edge;

typedef struct {
    const lo_image *image;
    level_edge edges[MOST_EDGES];
    int count;
    int samples; /* bounds the time */
} mosaic_search;

static bool have_same_ends(const level_edge *one, const level_edge *other) {
    return lo_apart(one->left, other->left) <= 2 * SLACK &&
           lo_apart(one->right, other->right) <= 2 * SLACK;
}

static void add_edge(mosaic_search *search, level_edge edge) {
    for (int i = 0; i < search->count; i++) {
        level_edge *known = &search->edges[i];
        if (known->bottom + REACH >= edge.top && have_same_ends(known, &edge)) {
            known->bottom = edge.bottom;
            return;
        }
    }
    if (search->count < MOST_EDGES) {
        search->edges[search->count++] = edge;
    }
}

static void find_edges(mosaic_search *search) {
    int width = search->image->width;
    for (int y = REACH; y + REACH <= search->image->height; y++) {
        const lo_colour *above = search->image->pixels + (ptrdiff_t)(y - REACH) * width;
        const lo_colour *below = search->image->pixels + (ptrdiff_t)(y + REACH - 1) * width;
        for (int x = 0; x < width; x++) {
            int left = x;
            int right = x;
            for (; x < width && x <= right + (right > left ? SLACK : 0); x++) {
                right = lo_contrast(above[x], below[x]) > EDGE_CONTRAST ? x + 1 : right;
            }
            if (right - left >= LEAST_SIDE && left > 0 && right < width) {
                add_edge(search, (level_edge){left, right, y, y});
            }
            x--;
        }
    }
}

static lo_colour colour_at(mosaic_search *search, lo_xy point) {
    search->samples++;
    return lo_image_mean(search->image, point, (lo_xy){3, 3});
}

/* The samples that differ from the cell's middle. */
static int count_flaws(mosaic_search *search, lo_xy middle, lo_xy pitch, int tolerance) {
    lo_colour colour = colour_at(search, middle);
    lo_xy span = {pitch.x - 2 * (SLACK + 1), pitch.y - 2 * (SLACK + 1)};
    int steps = lo_larger(2, (int)(span.x / SPACING));
    int flaws = 0;
    for (int down = 0; down <= steps && flaws <= MOST_FLAWS; down++) {
        for (int across = 0; across <= steps; across++) {
            lo_xy point = {middle.x + span.x * ((float)across / (float)steps - 0.5F),
                           middle.y + span.y * ((float)down / (float)steps - 0.5F)};
            flaws += lo_contrast(colour, colour_at(search, point)) > tolerance;
        }
    }
    return flaws;
}

static lo_xy middle_of(const lo_cell_lattice *lattice, int n) {
    int cols = lo_extent_side(&lattice->extent, 0);
    int row = n / cols;
    return lo_lattice_point(lattice, (float)(n % cols), (float)row);
}

/* Whether some patch of colour is one cell thick. Any shape fits a division that is fine enough. */
static bool shows_a_cell(mosaic_search *search, const lo_cell_lattice *lattice, int contrast) {
    int cols = lo_extent_side(&lattice->extent, 0);
    int count = cols * lo_extent_side(&lattice->extent, 1);
    for (int n = 0; n < count; n++) {
        lo_colour colour = colour_at(search, middle_of(lattice, n));
        const int neighbours[] = {n % cols ? n - 1 : -1, n - cols, (n + 1) % cols ? n + 1 : -1,
                                  n + cols};
        bool ends[4];
        for (int side = 0; side < 4; side++) {
            int other = neighbours[side];
            ends[side] =
                other < 0 || other >= count ||
                lo_contrast(colour, colour_at(search, middle_of(lattice, other))) > contrast;
        }
        if ((ends[0] && ends[2]) || (ends[1] && ends[3])) {
            return true;
        }
    }
    return false;
}

static bool is_mosaic(mosaic_search *search, const lo_cell_lattice *lattice) {
    int count = lo_extent_side(&lattice->extent, 0) * lo_extent_side(&lattice->extent, 1);
    lo_colour first = colour_at(search, lattice->origin);
    int spread = 0;
    for (int n = 1; n < count; n++) {
        spread = lo_larger(spread, lo_contrast(first, colour_at(search, middle_of(lattice, n))));
    }
    int flaws = 0;
    for (int n = 0; n < count && flaws <= MOST_FLAWS && spread > 2 * PLAIN; n++) {
        flaws += count_flaws(search, middle_of(lattice, n),
                             (lo_xy){lattice->across.x, lattice->down.y}, PLAIN + spread / 10);
    }
    return spread > 2 * PLAIN && flaws <= MOST_FLAWS && shows_a_cell(search, lattice, spread / 2);
}

/* How far the colours just inside the lines between cells are from those of the cells. */
static int misfit_of(mosaic_search *search, const lo_cell_lattice *lattice) {
    int cols = lo_extent_side(&lattice->extent, 0);
    int count = cols * lo_extent_side(&lattice->extent, 1);
    int misfit = 0;
    for (int n = 0; n < count; n++) {
        lo_xy middle = middle_of(lattice, n);
        lo_colour colour = colour_at(search, middle);
        const bool inner[] = {n % cols > 0, n >= cols, n % cols < cols - 1, n + cols < count};
        for (int side = 0; side < 4; side++) {
            lo_xy point = middle;
            float reach = (side % 2 ? lattice->down.y : lattice->across.x) / 2 - 1;
            *(side % 2 ? &point.y : &point.x) += side < 2 ? -reach : reach;
            int contrast = lo_contrast(colour, colour_at(search, point));
            misfit += inner[side] && contrast > PLAIN ? contrast * contrast : 0;
        }
    }
    return misfit;
}

static bool suits(lo_shot_hints hints, int rows, int cols, lo_xy pitch) {
    return pitch.x >= LEAST_PITCH && pitch.y >= LEAST_PITCH &&
           (hints.rows ? rows == hints.rows && cols == hints.cols
                       : lo_smaller(rows, cols) >= 3 && pitch.x < MOST_ASPECT * pitch.y &&
                             pitch.y < MOST_ASPECT * pitch.x);
}

/* The slack may let in a division just short of the true one, so the next few compete with it. */
static bool divide(mosaic_search *search, lo_xy corner, lo_xy size, lo_shot_hints hints,
                   lo_cell_lattice *best) {
    int most_cols = LO_MOST_SIDE;
    int least_misfit = -1;
    for (int cols = 1; cols <= most_cols; cols++) {
        for (int rows = 1; rows <= LO_MOST_SIDE && search->samples < MOST_SAMPLES; rows++) {
            lo_xy pitch = {size.x / (float)cols, size.y / (float)rows};
            lo_cell_lattice lattice = {{corner.x + pitch.x / 2, corner.y + pitch.y / 2},
                                       {pitch.x, 0},
                                       {0, pitch.y},
                                       .extent = {{0, 0}, {cols - 1, rows - 1}}};
            if (!suits(hints, rows, cols, pitch) || !is_mosaic(search, &lattice)) {
                continue;
            }
            int misfit = misfit_of(search, &lattice);
            if (least_misfit < 0 || misfit < least_misfit - least_misfit / 8) {
                most_cols = lo_smaller(most_cols, cols + 1 + cols / 4);
                least_misfit = misfit;
                *best = lattice;
            }
        }
    }
    return least_misfit >= 0;
}

bool lo_find_mosaic(const lo_image *image, lo_shot_hints hints, lo_cell_lattice *lattice) {
    mosaic_search search = {.image = image};
    find_edges(&search);
    float largest = 0;
    for (const level_edge *top = search.edges; top < search.edges + search.count; top++) {
        for (const level_edge *bottom = top + 1; bottom < search.edges + search.count; bottom++) {
            lo_xy corner = {(float)(top->left + bottom->left) / 2,
                            (float)(top->top + top->bottom) / 2};
            lo_xy size = {(float)(top->right + bottom->right) / 2 - corner.x,
                          (float)(bottom->top + bottom->bottom) / 2 - corner.y};
            lo_cell_lattice divided;
            if (have_same_ends(top, bottom) && size.x * size.y > largest &&
                divide(&search, corner, size, hints, &divided)) {
                largest = size.x * size.y;
                *lattice = divided;
            }
        }
    }
    return largest > 0;
}
