#include "screenshot/grid/extent.h"

enum { STEP_CONTRAST = 16 };

/* How many cells of the extent have each look. Flat tiles are left out: they must not vouch for
 * a background of their colour. */
typedef struct {
    int cells[LO_MOST_LOOKS + 1];
} look_census;

typedef struct {
    int length;
    int good;   /* tiles, and cells that look like one in the extent */
    int odd;    /* other cells that show something */
    int known;  /* blank, like a blank cell in the extent */
    int steps;  /* changes of colour from one blank cell to the next */
    int echoes; /* odd cells with a blob, that look like the cell before */
    int outside;
} line_tally;

static look_census take_census(lo_survey *survey) {
    const lo_extent *extent = &survey->lattice.extent;
    look_census census = {{0}};
    for (int row = extent->first[1]; row <= extent->last[1]; row++) {
        for (int col = extent->first[0]; col <= extent->last[0]; col++) {
            lo_cell_facts facts = survey->facts[lo_survey_cell(survey, col, row)];
            census.cells[facts.look] += facts.look < LO_MOST_LOOKS && !(facts.flat && facts.tile);
        }
    }
    return census;
}

static bool is_step(const lo_survey *survey, int one, int other) {
    return lo_is_bare(survey->facts[one]) && lo_is_bare(survey->facts[other]) &&
           lo_contrast(survey->patches[one].mean, survey->patches[other].mean) > STEP_CONTRAST;
}

/* Cells of the line itself do not vouch for each other, or a row of buttons would. */
static line_tally tally_line(lo_survey *survey, look_census census, int axis, int line) {
    const lo_extent *extent = &survey->lattice.extent;
    line_tally tally = {.length = lo_extent_side(extent, !axis)};
    bool within = line >= extent->first[axis] && line <= extent->last[axis];
    for (int along = extent->first[!axis]; within && along <= extent->last[!axis]; along++) {
        census.cells[survey->facts[lo_survey_line_cell(survey, axis, line, along)].look]--;
    }
    for (int along = extent->first[!axis], before = -1; along <= extent->last[!axis]; along++) {
        int cell = lo_survey_line_cell(survey, axis, line, along);
        lo_cell_facts facts = survey->facts[cell];
        bool familiar = census.cells[facts.look] > 0;
        if (facts.outside) {
            tally.outside++;
        } else if (lo_is_bare(facts)) {
            tally.known += familiar;
            tally.steps += before >= 0 && is_step(survey, before, cell);
        } else if (facts.tile || familiar) {
            tally.good++;
        } else {
            tally.odd++;
            tally.echoes += facts.marked && before >= 0 && survey->facts[before].look == facts.look;
        }
        before = cell;
    }
    return tally;
}

static bool holds_cells(line_tally tally) {
    int cells =
        tally.good + (tally.steps > 0 && 3 * tally.known > 2 * tally.length ? tally.known : 0);
    return cells > 0 && cells >= tally.odd && 4 * tally.outside <= tally.length;
}

/* The sides are left, top, right and bottom. */
static int *end_of(lo_survey *survey, int side) {
    lo_extent *extent = &survey->lattice.extent;
    return side < 2 ? &extent->first[side] : &extent->last[side - 2];
}

static int outwards(int side) {
    return side < 2 ? -1 : 1;
}

/* `distance` is 0 for the outermost line of a side, and 1 for the next beyond it. */
static line_tally tally_side(lo_survey *survey, int side, int distance) {
    return tally_line(survey, take_census(survey), side % 2,
                      *end_of(survey, side) + distance * outwards(side));
}

/* Whether the colour of a blank line stops at its far edge. */
static bool ends_at(lo_survey *survey, int side, int line) {
    const lo_extent *extent = &survey->lattice.extent;
    int axis = side % 2;
    for (int along = extent->first[!axis]; along <= extent->last[!axis]; along++) {
        lo_colour beyond;
        lo_colour own = survey->patches[lo_survey_line_cell(survey, axis, line, along)].mean;
        if (lo_survey_beyond(survey, axis, line, along, outwards(side), &beyond) &&
            lo_contrast(own, beyond) < STEP_CONTRAST / 2) {
            return false;
        }
    }
    return true;
}

/* Lines of one plain colour may be cells or background. They count only if cells follow them, or
 * if the colour ends where a cell would. */
static bool widen(lo_survey *survey, int side) {
    look_census census = take_census(survey);
    int room = LO_MOST_SIDE - lo_extent_side(&survey->lattice.extent, side % 2);
    for (int distance = 1; distance <= room; distance++) {
        int line = *end_of(survey, side) + distance * outwards(side);
        line_tally tally = tally_line(survey, census, side % 2, line);
        bool plain = tally.known == tally.length;
        if (holds_cells(tally) || (plain && ends_at(survey, side, line))) {
            *end_of(survey, side) = line;
            return true;
        }
        if (!plain) {
            break;
        }
    }
    return false;
}

/* The worst side goes first: until it does, it spoils the lines that cross it. */
static bool narrow(lo_survey *survey) {
    look_census census = take_census(survey);
    int worst = -1;
    int worst_share = -1;
    for (int side = 0; side < 4; side++) {
        line_tally tally = tally_line(survey, census, side % 2, *end_of(survey, side));
        int share = 100 * (tally.length - tally.good - tally.known) / tally.length;
        if (!holds_cells(tally) && share > worst_share &&
            lo_extent_side(&survey->lattice.extent, side % 2) > 2) {
            worst = side;
            worst_share = share;
        }
    }
    if (worst >= 0) {
        *end_of(survey, worst) -= outwards(worst);
    }
    return worst >= 0;
}

void lo_settle_extent(lo_survey *survey) {
    while (narrow(survey)) {
    }
    for (int side = 0, unchanged = 0; unchanged < 4; side = (side + 1) % 4) {
        unchanged = widen(survey, side) ? 0 : unchanged + 1;
    }
}

static int promise(line_tally tally) {
    return tally.outside ? -1 : 3 * tally.good + 2 * tally.echoes + tally.known + tally.steps;
}

bool lo_force_extent(lo_survey *survey, const int sides[2]) {
    for (int axis = 0; axis < 2; axis++) {
        for (int excess; (excess = lo_extent_side(&survey->lattice.extent, axis) - sides[axis]);) {
            line_tally first = tally_side(survey, axis, excess < 0);
            line_tally last = tally_side(survey, axis + 2, excess < 0);
            bool at_last = (promise(last) >= promise(first)) == (excess < 0);
            line_tally chosen = at_last ? last : first;
            if (excess < 0 ? promise(chosen) <= 0 : 2 * chosen.good > chosen.length) {
                return false;
            }
            int side = at_last ? axis + 2 : axis;
            *end_of(survey, side) += excess < 0 ? outwards(side) : -outwards(side);
        }
    }
    return true;
}

/* Where cells have no outline, only changes of colour show the grid, and most lines need one.
 * If every other line is plain, those are the gaps between cells. */
static bool shows_its_lines(lo_survey *survey, int axis) {
    const lo_extent *extent = &survey->lattice.extent;
    int shown = 0;
    int empty = 0;
    for (int line = extent->first[axis]; line < extent->last[axis]; line++) {
        bool shows = false;
        bool bare = true;
        for (int along = extent->first[!axis]; along <= extent->last[!axis]; along++) {
            int one = lo_survey_line_cell(survey, axis, line, along);
            int other = lo_survey_line_cell(survey, axis, line + 1, along);
            bare &=
                lo_is_bare(survey->facts[other]) &&
                survey->facts[other].look ==
                    survey->facts[lo_survey_line_cell(survey, axis, line + 1, extent->first[!axis])]
                        .look;
            shows |= is_step(survey, one, other) ||
                     (!lo_is_bare(survey->facts[one]) && !lo_is_bare(survey->facts[other]));
        }
        shown += shows;
        empty += bare && line + 1 < extent->last[axis];
    }
    int gaps = lo_extent_side(extent, axis) - 1;
    return 5 * shown >= 3 * gaps && (gaps < 6 || 2 * empty + 1 < gaps);
}

lo_grid_merit lo_weigh_extent(lo_survey *survey) {
    const lo_extent *extent = &survey->lattice.extent;
    look_census census = take_census(survey);
    lo_grid_merit merit = {0};
    for (int row = extent->first[1]; row <= extent->last[1]; row++) {
        for (int col = extent->first[0]; col <= extent->last[0]; col++) {
            int cell = lo_survey_cell(survey, col, row);
            lo_cell_facts facts = survey->facts[cell];
            int steps = (col > extent->first[0] && is_step(survey, cell, cell - 1)) +
                        (row > extent->first[1] && is_step(survey, cell, cell - LO_SPAN));
            bool odd = !facts.tile && !facts.flat && (facts.split || census.cells[facts.look] < 2);
            merit.tiles += facts.tile;
            merit.odd += odd;
            merit.evidence += facts.tile   ? 1
                              : odd        ? -0.5F
                              : facts.flat ? 0.6F * (float)steps
                                           : 0.8F;
        }
    }
    for (int look = 0; look < survey->look_count; look++) {
        merit.looks += census.cells[look] > 0 && !survey->facts[survey->looks[look]].tile;
    }
    for (int side = 0; side < 4; side++) {
        line_tally next = tally_side(survey, side, 1);
        merit.open |= 3 * (next.good + next.echoes) > next.length;
    }
    if (!shows_its_lines(survey, 0) || !shows_its_lines(survey, 1)) {
        merit.evidence = 0;
    }
    return merit;
}
