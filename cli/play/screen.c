/* The words round the board. */
#include "cli/play/state.h"

#include "cli/play/text.h"
#include "i18n/translate.h"

#include <curses.h>
#include <string.h>

enum { LINE_SIZE = 512, LINES_ABOVE = 3, LINES_BELOW = 2 };

static void put_line(int y, attr_t look, const char *text) {
    if (move(y, 0) == ERR) {
        return;
    }
    clrtoeol();
    attron(look);
    play_put_centred(y, 0, COLS, text);
    attrset(A_NORMAL);
}

__attribute__((format(printf, 2, 3))) static void add(char *line, const char *format, ...) {
    size_t used = strlen(line);
    if (used > 0) {
        used += (size_t)snprintf(line + used, LINE_SIZE - used, "   ");
    }
    va_list arguments;
    va_start(arguments, format);
    if (used < LINE_SIZE) {
        vsnprintf(line + used, LINE_SIZE - used, format, arguments);
    }
    va_end(arguments);
}

static void draw_score(const play_session *session) {
    const play_game *game = &session->game;
    char line[LINE_SIZE] = "";
    if (session->generator) {
        add(line, _("Level %zu"), session->current + 1);
    } else {
        add(line, _("Level %zu of %zu"), session->current + 1, session->level_count);
    }
    add(line, _("Presses %zu"), game->move_count);
    if (game->spent != game->move_count) {
        add(line, _("Cost %llu"), (unsigned long long)game->spent);
    }
    if (game->par >= 0) {
        add(line, game->par_proven ? _("Par %llu") : _("Par at most %llu"),
            (unsigned long long)game->par);
    }
    if (lightsout_puzzle_name(game->board)) {
        add(line, "%s", lightsout_puzzle_name(game->board));
    }
    put_line(0, A_BOLD, line);
}

static void draw_goal(const play_session *session) {
    const lightsout_puzzle *puzzle = session->game.board;
    const play_board *board = &session->board;
    unsigned state = play_value(puzzle, LIGHTSOUT_TARGET, 0);
    const char *label = lightsout_puzzle_label(puzzle, LIGHTSOUT_STATE_LABEL, state);
    int wanted = play_game_wanted_state(&session->game);
    char line[LINE_SIZE] = "";
    if (board->field.target_col > 0) {
        add(line, _("Match the target."));
    } else if (lightsout_puzzle_same(puzzle)) {
        add(line, _("Make all the lights alike."));
    } else if (label) {
        add(line, _("Bring every light to %s."), label);
    } else if (lightsout_puzzle_states(puzzle) > 2) {
        add(line, _("Bring every light to %u."), state);
    } else {
        add(line, state ? _("Turn every light on.") : _("Turn every light off."));
    }
    if (wanted >= 0) {
        add(line, wanted ? _("Press a light that is on.") : _("Press a light that is off."));
    }
    if (board->field.shape.cylinder) {
        add(line, _("The edges marked ~ are joined."));
    }
    if (board->down.shown < board->field.rows || board->across.shown < board->field.cols) {
        add(line, _("Row %zu of %zu, column %zu of %zu"), board->down.cursor + 1, board->field.rows,
            board->across.cursor + 1, board->field.cols);
    }
    put_line(1, A_NORMAL, line);
}

/* A small tile has no room for these. */
static void describe_cursor(const play_session *session, char *line) {
    const lightsout_puzzle *puzzle = session->game.board;
    const play_board *board = &session->board;
    play_slot slot = play_slot_at(&board->field, board->down.cursor, board->across.cursor);
    if (play_slot_name(puzzle, slot)) {
        add(line, "%s", play_slot_name(puzzle, slot));
    }
    size_t button = play_board_button(board, puzzle);
    long long left =
        button == SIZE_MAX ? -1 : lightsout_puzzle_trait(puzzle, LIGHTSOUT_MAX_PRESSES, button);
    if (left >= 0) {
        add(line, _("Presses left here: %lld"), left);
    }
}

static void describe_standing(const play_session *session, char *line) {
    const play_game *game = &session->game;
    if (!play_game_is_won(game)) {
        if (game->stuck) {
            add(line, game->hopeless ? _("This board cannot be solved.")
                                     : _("There is no way on from here. Press u to undo."));
        } else if (game->impossible) {
            add(line, _("This board cannot be solved. Wrong lights: %zu now, %zu within reach."),
                game->wrong, game->plan_wrong);
        }
        describe_cursor(session, line);
        return;
    }
    if (game->wrong > 0) {
        add(line, _("This board cannot be solved, and you are as near as can be!"));
    } else if (game->par_proven && game->spent == (uint64_t)game->par) {
        add(line, _("Solved in par!"));
    } else {
        add(line, _("Solved!"));
    }
    if (session->generator || session->current + 1 < session->level_count) {
        add(line, _("Press n for the next level."));
    }
}

void play_draw(play_session *session) {
    erase();
    int height = LINES - LINES_ABOVE - LINES_BELOW;
    if (height < 1) {
        put_line(0, A_NORMAL, _("The window is too small."));
        refresh();
        return;
    }
    play_board_draw(&session->board, session->game.board, LINES_ABOVE, height);
    draw_score(session);
    draw_goal(session);
    char standing[LINE_SIZE] = "";
    describe_standing(session, standing);
    put_line(LINES - 2, A_BOLD, *session->notice ? session->notice : standing);
    const char *keys =
        io_has_backward_presses(session->game.board)
            ? _("space press  b backwards  h hint  u undo  r restart  n/p level  q quit")
            : _("arrows move  space press  h hint  u undo  r restart  n/p level  q quit");
    put_line(LINES - 1, A_NORMAL,
             i18n_width(keys) <= (size_t)COLS ? keys : _("q quit  h hint  u undo  r restart"));
    refresh();
}

void play_draw_thinking(void) {
    put_line(LINES - 2, A_BOLD, _("Thinking... any key stops the search."));
    refresh();
}
