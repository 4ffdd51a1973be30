#include "screenshot/checks/verdict.h"

#include "screenshot/checks/labels.h"
#include "screenshot/checks/pattern.h"
#include "screenshot/checks/sequel.h"

enum { USUAL_STATES = 4 };
enum { INK = 15 }; /* a state that colours a lower percentage of its cell may be just its label */

/* Wide cells are made for words, which look more alike than single letters do. */
static bool is_labelled(const lo_survey *survey, const lo_shot *shot) {
    bool wide = survey->lattice.across.x > 1.7F * survey->lattice.down.y;
    return lo_count_labels(survey->image, &survey->lattice) >
           lo_smaller(shot->states, 3) + (wide ? 0 : 2);
}

/* Keypads, calendars, tables and level pickers have a label in each cell. So may a board, but its
 * states then colour the cells and lie in no order, and it is square or has plainly been played. */
static bool is_furniture(const lo_shot *shot) {
    return shot->coloured < INK || shot->states > USUAL_STATES || lo_is_orderly(shot) ||
           lo_is_chequered(shot) ||
           (shot->rows != shot->cols && (shot->states > 2 || !lo_shows_a_press(shot)));
}

/* Where cells have no outline, a hole cannot be told from a state of a dull colour. */
static bool has_doubtful_holes(lo_survey *survey, const lo_shot *shot) {
    const int *first = survey->lattice.extent.first;
    int holes = 0;
    int bare = 0;
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        int cell = lo_survey_cell(survey, first[0] + n % shot->cols, first[1] + n / shot->cols);
        holes += shot->cells[n] == LO_NO_CELL;
        bare += shot->cells[n] != LO_NO_CELL && lo_is_bare(survey->facts[cell]);
    }
    return holes && 4 * bare > shot->rows * shot->cols - holes;
}

bool lo_passes_for_a_board(lo_survey *survey, lo_shot_hints hints, lo_shot *shot) {
    if (!hints.rows) {
        if (is_labelled(survey, shot)) {
            if (is_furniture(shot)) {
                return false;
            }
            shot->doubts |= LO_DOUBT_GAME;
        }
        shot->doubts |= lo_is_cut_off(survey) ? LO_DOUBT_CUT : 0;
        shot->doubts |= lo_has_kindred_line(survey) ? LO_DOUBT_EDGE : 0;
    }
    if (!hints.states && shot->states > (shot->coloured < INK ? 2 : USUAL_STATES)) {
        shot->doubts |= LO_DOUBT_STATES;
    }
    shot->doubts |= has_doubtful_holes(survey, shot) ? LO_DOUBT_UNSEEN : 0;
    return true;
}
