/* What each key does. */
#include "cli/play/session.h"

#include "i18n/translate.h"
#include "io/failure.h"

#include <ctype.h>
#include <curses.h>
#include <errno.h>
#include <stdlib.h>

#define NOTICE(session, ...) snprintf((session)->notice, sizeof(session)->notice, __VA_ARGS__)

enum { CONTROL_D = 4, CONTROL_L = 12 };

lightsout_status play_add_level(play_session *session, lightsout_puzzle *puzzle) {
    size_t count = session->level_count;
    if ((count & (count - 1)) == 0) { /* the room doubles at each power of two */
        play_level *levels = realloc(session->levels, (2 * count + 1) * sizeof *levels);
        if (!levels) {
            lightsout_puzzle_free(puzzle);
            return io_out_of_memory(session->error);
        }
        session->levels = levels;
    }
    session->levels[session->level_count++] = (play_level){.puzzle = puzzle};
    cli_par_range *pars = &session->pars;
    return pars->first < pars->last
               ? lightsout_generator_set(session->generator, LIGHTSOUT_LEVEL_PAR, ++pars->first,
                                         session->error)
               : LIGHTSOUT_OK;
}

/* A key stops a long search, and is then read as usual. */
static bool keep_thinking(void *user, double fraction, uint64_t cost, uint64_t lower_bound) {
    (void)user, (void)fraction, (void)cost, (void)lower_bound;
    play_draw_thinking();
    nodelay(stdscr, TRUE);
    int key = getch();
    nodelay(stdscr, FALSE);
    if (key != ERR && key != KEY_RESIZE) {
        ungetch(key);
    }
    return key == ERR || key == KEY_RESIZE;
}

static lightsout_status open_level(play_session *session, size_t index) {
    const lightsout_puzzle *level = session->levels[index].puzzle;
    session->current = index;
    session->board = play_board_of(level);
    play_game_release(&session->game);
    return play_game_start(&session->game, level, session->solver, session->error);
}

static lightsout_status next_level(play_session *session) {
    size_t next = session->current + 1;
    if (next == session->level_count && session->generator) {
        lightsout_puzzle *level = NULL;
        lightsout_status status =
            lightsout_generator_next(session->generator, session->solver, &level, session->error);
        if (status == LIGHTSOUT_STOPPED) {
            NOTICE(session, _("No new level was found yet. Press n to search on."));
            return LIGHTSOUT_OK;
        }
        status = level ? play_add_level(session, level) : status;
        if (status != LIGHTSOUT_OK) {
            return status;
        }
    }
    if (next == session->level_count) {
        NOTICE(session, _("This is the last level."));
        return LIGHTSOUT_OK;
    }
    return open_level(session, next);
}

static lightsout_status press(play_session *session, int direction) {
    play_move move = {play_board_button(&session->board, session->game.board), direction};
    if (play_game_is_won(&session->game)) {
        return LIGHTSOUT_OK;
    }
    const char *refusal = play_game_refusal(&session->game, move);
    if (refusal) {
        NOTICE(session, "%s", refusal);
        return LIGHTSOUT_OK;
    }
    return play_game_press(&session->game, move, session->error);
}

/* Clicks that arrive together come as one key. */
static lightsout_status click(play_session *session) {
    lightsout_status status = LIGHTSOUT_OK;
    for (MEVENT event; status == LIGHTSOUT_OK && getmouse(&event) == OK;) {
        if ((event.bstate & BUTTON1_PRESSED) &&
            play_board_point(&session->board, event.y, event.x)) {
            status = press(session, 1);
        }
    }
    return status;
}

static lightsout_status hint(play_session *session) {
    play_game *game = &session->game;
    play_board *board = &session->board;
    play_move move;
    lightsout_status status = play_game_hint(game, session->solver, &move, session->error);
    if (status != LIGHTSOUT_OK || play_game_is_won(game) || game->stuck) {
        return status;
    }
    if (move.button == SIZE_MAX) {
        NOTICE(session, _("No hint was found in time."));
        return LIGHTSOUT_OK;
    }
    play_find_button(&board->field, move.button, &board->down.cursor, &board->across.cursor);
    board->hinting = true;
    unsigned long long cost = play_game_plan_cost(game);
    if (move.direction < 0) {
        NOTICE(session,
               game->plan_proven
                   ? _("Hint: press backwards (b) at the arrows. To go: %llu.")
                   : _("Hint: press backwards (b) at the arrows. To go: at most %llu."),
               cost);
    } else {
        NOTICE(session,
               game->plan_proven ? _("Hint: press at the arrows. To go: %llu.")
                                 : _("Hint: press at the arrows. To go: at most %llu."),
               cost);
    }
    return LIGHTSOUT_OK;
}

static void move_cursor(play_axis *axis, size_t slots, bool forwards, size_t distance) {
    size_t room = forwards ? slots - 1 - axis->cursor : axis->cursor;
    distance = distance < room ? distance : room;
    axis->cursor = forwards ? axis->cursor + distance : axis->cursor - distance;
}

static void steer(play_board *board, int key) {
    if (key == KEY_UP || key == KEY_DOWN || key == 'w' || key == 's') {
        move_cursor(&board->down, board->field.rows, key == KEY_DOWN || key == 's', 1);
    } else if (key == KEY_LEFT || key == KEY_RIGHT || key == 'a' || key == 'd') {
        move_cursor(&board->across, board->field.cols, key == KEY_RIGHT || key == 'd', 1);
    } else if (key == KEY_PPAGE || key == KEY_NPAGE) {
        move_cursor(&board->down, board->field.rows, key == KEY_NPAGE, board->down.shown);
    } else if (key == KEY_HOME || key == KEY_END) {
        move_cursor(&board->across, board->field.cols, key == KEY_END, board->across.shown);
    }
    if (play_layer_titled_at(&board->field, board->down.cursor)) {
        bool upwards = (key == KEY_UP || key == 'w') && board->down.cursor > 0;
        move_cursor(&board->down, board->field.rows, !upwards, 1);
    }
}

static lightsout_status act(play_session *session, int key) {
    switch (key) {
    case ' ':
    case '\n':
    case KEY_ENTER:
        return press(session, 1);
    case 'b':
    case '-':
        return press(session, -1);
    case KEY_MOUSE:
        return click(session);
    case 'h':
    case '?':
        return hint(session);
    case 'u':
    case KEY_BACKSPACE:
        return play_game_undo(&session->game, 1, session->error);
    case 'r':
        return play_game_undo(&session->game, SIZE_MAX, session->error);
    case 'n':
        return next_level(session);
    case 'p':
        return session->current > 0 ? open_level(session, session->current - 1) : LIGHTSOUT_OK;
    case CONTROL_L:
        clearok(curscr, TRUE);
        return LIGHTSOUT_OK;
    default:
        steer(&session->board, key);
        return LIGHTSOUT_OK;
    }
}

lightsout_status play_run(play_session *session) {
    play_tile_colours();
    lightsout_solver_set_progress(session->solver, keep_thinking, NULL);
    lightsout_status status = open_level(session, 0);
    while (status == LIGHTSOUT_OK) {
        session->levels[session->current].won |= play_game_is_won(&session->game);
        play_draw(session);
        errno = 0;
        int key = getch();
        key = key >= 'A' && key <= 'Z' ? tolower(key) : key;
        if (key == 'q' || key == CONTROL_D || (key == ERR && errno != EINTR)) {
            break;
        }
        if (key != KEY_RESIZE && key != ERR) {
            session->notice[0] = '\0';
            session->board.hinting = false;
            status = act(session, key);
        }
    }
    return status;
}
