#include "screenshot/checks/pattern.h"

/* The lines of axis 0 are columns, and those of axis 1 are rows. */
static int count_lines(const lo_shot *shot, int axis) {
    return axis ? shot->rows : shot->cols;
}

static int state_at(const lo_shot *shot, int axis, int line, int along) {
    return shot->cells[axis ? line * shot->cols + along : along * shot->cols + line];
}

static bool differ(int state, int other) {
    return state != other && state != LO_NO_CELL && other != LO_NO_CELL;
}

static int count_changes(const lo_shot *shot, int axis) {
    int changes = 0;
    for (int line = 1; line < count_lines(shot, axis); line++) {
        for (int along = 0; along < count_lines(shot, !axis); along++) {
            changes +=
                differ(state_at(shot, axis, line, along), state_at(shot, axis, line - 1, along));
        }
    }
    return changes;
}

bool lo_is_chequered(const lo_shot *shot) {
    return count_changes(shot, 0) == (shot->cols - 1) * shot->rows &&
           count_changes(shot, 1) == (shot->rows - 1) * shot->cols;
}

bool lo_is_orderly(const lo_shot *shot) {
    int runs = 1;
    for (int n = 1; n < shot->rows * shot->cols; n++) {
        runs += differ(shot->cells[n], shot->cells[n - 1]);
    }
    return runs <= shot->states || !count_changes(shot, 0) || !count_changes(shot, 1);
}

static bool has_twin_beside(const lo_shot *shot, int axis, int line, int along) {
    int state = state_at(shot, axis, line, along);
    return (line > 0 && state_at(shot, axis, line - 1, along) == state) ||
           (line + 1 < count_lines(shot, axis) && state_at(shot, axis, line + 1, along) == state);
}

bool lo_shows_a_press(const lo_shot *shot) {
    bool bends[2] = {false, false};
    for (int n = 0; n < shot->rows * shot->cols; n++) {
        int row = n / shot->cols;
        int col = n % shot->cols;
        if (shot->cells[n] < 2 && has_twin_beside(shot, 0, col, row) &&
            has_twin_beside(shot, 1, row, col)) {
            bends[shot->cells[n]] = true;
        }
    }
    return bends[0] && bends[1];
}
