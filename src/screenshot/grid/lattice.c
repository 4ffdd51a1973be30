#include "screenshot/grid/lattice.h"

enum { UNKNOWNS = 8, LONGEST_JUMP = 2, FEWEST_MEMBERS = 4 };
/* In cells: how far from its place one blob may lie, and the root mean square for all. */
static const float MOST_OFFSET = 0.14F;
static const float USUAL_OFFSET = 0.075F;

/* The normal equations of a least-squares fit. The last column is the right-hand side. */
typedef double normal_equations[UNKNOWNS][UNKNOWNS + 1];

lo_xy lo_lattice_point(const lo_cell_lattice *lattice, float col, float row) {
    float depth = 1 + col * lattice->tilt.x + row * lattice->tilt.y;
    depth = depth > 0.1F ? depth : 0.1F;
    return (lo_xy){lattice->origin.x + (col * lattice->across.x + row * lattice->down.x) / depth,
                   lattice->origin.y + (col * lattice->across.y + row * lattice->down.y) / depth};
}

/* The square of the distance to the middle of the nearest cell, or 1 if that is out of reach. */
static float locate(const lo_cell_lattice *lattice, lo_xy point, int cell[2]) {
    float x = point.x - lattice->origin.x;
    float y = point.y - lattice->origin.y;
    lo_xy u = {lattice->across.x - x * lattice->tilt.x, lattice->across.y - y * lattice->tilt.x};
    lo_xy v = {lattice->down.x - x * lattice->tilt.y, lattice->down.y - y * lattice->tilt.y};
    float determinant = u.x * v.y - u.y * v.x;
    float place[2] = {x * v.y - y * v.x, y * u.x - x * u.y};
    float square = 0;
    for (int axis = 0; axis < 2; axis++) {
        if (!(lo_magnitude(place[axis]) < LO_MOST_SIDE * determinant)) {
            return 1;
        }
        float at = place[axis] / determinant;
        cell[axis] = (int)(at + LO_REACH + 0.5F) - LO_REACH;
        square += (at - (float)cell[axis]) * (at - (float)cell[axis]);
    }
    return square;
}

bool lo_lattice_cell(const lo_cell_lattice *lattice, lo_xy point, int cell[2]) {
    return locate(lattice, point, cell) < MOST_OFFSET * MOST_OFFSET;
}

static void add_member(normal_equations sums, const int cell[2], double x, double y) {
    double col = cell[0];
    double row = cell[1];
    double equations[2][UNKNOWNS + 1] = {{col, row, 1, 0, 0, 0, -col * x, -row * x, x},
                                         {0, 0, 0, col, row, 1, -col * y, -row * y, y}};
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j <= UNKNOWNS; j++) {
            sums[i][j] += equations[0][i] * equations[0][j] + equations[1][i] * equations[1][j];
        }
    }
}

/* A weak pull towards the steps so far, and towards no tilt, settles what few members leave open.
 * It also makes the matrix positive definite, so the elimination needs no pivoting. */
static void fit(lo_cell_lattice *lattice, normal_equations sums) {
    const float before[UNKNOWNS] = {lattice->across.x, lattice->down.x, 0,
                                    lattice->across.y, lattice->down.y, 0};
    for (int i = 0; i < UNKNOWNS; i++) {
        double pull = i < 6 ? 0.02 : 1 + 4.0 * before[0] * before[0];
        sums[i][i] += pull;
        sums[i][UNKNOWNS] += pull * before[i];
    }
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int other = 0; other < UNKNOWNS; other++) {
            double times = other == i ? 0 : sums[other][i] / sums[i][i];
            for (int j = i; j <= UNKNOWNS; j++) {
                sums[other][j] -= times * sums[i][j];
            }
        }
    }
    float h[UNKNOWNS];
    for (int i = 0; i < UNKNOWNS; i++) {
        h[i] = (float)(sums[i][UNKNOWNS] / sums[i][i]);
    }
    lattice->origin = (lo_xy){lattice->origin.x + h[2], lattice->origin.y + h[5]};
    lattice->across = (lo_xy){h[0] - h[2] * h[6], h[3] - h[5] * h[6]};
    lattice->down = (lo_xy){h[1] - h[2] * h[7], h[4] - h[5] * h[7]};
    lattice->tilt = (lo_xy){h[6], h[7]};
}

static bool is_within_a_jump(const lo_extent *extent, const int cell[2]) {
    return cell[0] >= extent->first[0] - LONGEST_JUMP &&
           cell[0] <= extent->last[0] + LONGEST_JUMP &&
           cell[1] >= extent->first[1] - LONGEST_JUMP && cell[1] <= extent->last[1] + LONGEST_JUMP;
}

/* Gives the sum of the members' squared offsets. */
static float grow_once(lo_cell_lattice *lattice, const lo_blob *const *peers, size_t count,
                       bool *joined) {
    normal_equations sums = {{0}};
    lo_extent extent = {{0}, {0}};
    float squares = 0;
    lattice->members = 0;
    for (size_t i = 0; i < count; i++) {
        int cell[2] = {0};
        lo_xy centre = peers[i]->centre;
        float square = locate(lattice, centre, cell);
        joined[i] = square < MOST_OFFSET * MOST_OFFSET && is_within_a_jump(&lattice->extent, cell);
        if (joined[i]) {
            add_member(sums, cell, centre.x - lattice->origin.x, centre.y - lattice->origin.y);
            squares += square;
            lattice->members++;
            for (int axis = 0; axis < 2; axis++) {
                extent.first[axis] = lo_smaller(extent.first[axis], cell[axis]);
                extent.last[axis] = lo_larger(extent.last[axis], cell[axis]);
            }
        }
    }
    lattice->extent = extent;
    fit(lattice, sums);
    return squares;
}

bool lo_lattice_grow(lo_cell_lattice *lattice, const lo_blob *const *peers, size_t count,
                     bool *joined) {
    float squares = 0;
    for (int before = -1; lattice->members > before;) {
        before = lattice->members;
        squares = grow_once(lattice, peers, count, joined);
    }
    const lo_extent *extent = &lattice->extent;
    return lattice->members >= FEWEST_MEMBERS &&
           squares < USUAL_OFFSET * USUAL_OFFSET * (float)lattice->members &&
           lo_smaller(lo_extent_side(extent, 0), lo_extent_side(extent, 1)) > 1 &&
           lo_larger(lo_extent_side(extent, 0), lo_extent_side(extent, 1)) <= LO_MOST_SIDE + 2;
}
