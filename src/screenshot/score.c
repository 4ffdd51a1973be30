#include "screenshot/score.h"

#include "screenshot/scatter.h"

enum { LARGE_TILE = 20 }; /* pixels from one to the next: more than small print has */
enum { GLYPH = 30 };      /* a state that colours a lower percentage of its cell is a glyph */

/* Large tiles may bear labels. Anything else must be much the same within each state, and glyphs
 * must be few and distinct, which a page of digits is not. */
static bool is_uniform(const lo_shot *shot, lo_grid_merit merit, lo_scatter scatter, float pitch) {
    int count = shot->rows * shot->cols;
    int unsure = lo_count_unsure(shot);
    if (shot->coloured < GLYPH && scatter.overlap > 0.3F) {
        return false;
    }
    if (4 * merit.tiles > 3 * count && pitch > 2 * LARGE_TILE && shot->states > 1 &&
        !(shot->doubts & LO_DOUBT_ONE_COLOUR)) {
        return 4 * unsure <= count && scatter.unexplained <= 0.6F;
    }
    return unsure + merit.odd <= (count < 16 ? 1 : 1 + count / 7) &&
           scatter.unexplained <=
               (shot->doubts & (LO_DOUBT_UNSEEN | LO_DOUBT_ONE_COLOUR) ? 0.15F : 0.3F);
}

float lo_score_shot(lo_survey *survey, lo_grid_merit merit, lo_shot_hints hints, bool forced,
                    lo_shot *shot) {
    float pitch = survey->lattice.across.x + survey->lattice.down.y;
    lo_scatter scatter = lo_measure_scatter(survey, shot);
    if (!is_uniform(shot, merit, scatter, pitch) ||
        (!hints.states && 3 * shot->states > shot->rows * shot->cols + 2)) {
        return 0;
    }
    if (hints.rows && !forced) {
        /* The size settles the edges, but not whether the background is a state or holes. */
        shot->doubts &= scatter.unexplained < 0.02F ? ~(unsigned)LO_DOUBT_UNSEEN : ~0U;
    } else if (forced || merit.open) {
        shot->doubts |= LO_DOUBT_EDGE;
    }
    if (shot->doubts && merit.evidence < (scatter.unexplained < 0.02F ? 3.0F : 5.0F)) {
        return 0;
    }
    float explained = 1 - scatter.unexplained;
    float score = (merit.evidence - (float)lo_count_unsure(shot)) * pitch * explained * explained;
    /* Cells far from square are more often halves of cells. */
    score *= 1 - 0.6F * lo_magnitude(survey->lattice.across.x - survey->lattice.down.y) / pitch;
    score *= 1 - 0.07F * (float)lo_larger(0, hints.states ? 0 : shot->states - 2);
    return score * (shot->doubts & LO_DOUBT_ONE_COLOUR ? 0.7F : shot->doubts ? 0.8F : 1);
}
