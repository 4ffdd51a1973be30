/* The words round the board. */
#include "cli/play/state.h"

#include "i18n/translate.h"
#include "i18n/utf8.h"

#include <curses.h>
#include <string.h>

enum { LINE_SIZE = 512, LINES_ABOVE = 3, LINES_BELOW = 2 };

/* Writes as much as fits. A level's name is the user's text, so control characters become '?'. */
static void put_line(int y, attr_t look, const char *text) {
    size_t width = i18n_width(text);
    size_t x = width < (size_t)COLS ? ((size_t)COLS - width) / 2 : 0;
    if (move(y, 0) == ERR) {
        return;
    }
    clrtoeol();
    attron(look);
    while (*text) {
        bool printable = false;
        size_t size = i18n_character(text, &printable);
        char character[8];
        snprintf(character, sizeof character, "%.*s", (int)size, printable ? text : "?");
        if (x + i18n_width(character) > (size_t)COLS) {
            break;
        }
        mvaddstr(y, (int)x, character);
        x += i18n_width(character);
        text += size;
    }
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
    char line[LINE_SIZE] = "";
    if (board->field.target_col > 0) {
        add(line, _("Match the target."));
    } else if (lightsout_puzzle_same(puzzle)) {
        add(line, _("Make all the lights alike."));
    } else if (lightsout_puzzle_states(puzzle) > 2) {
        add(line, _("Bring every light to %u."), state);
    } else {
        add(line, state ? _("Turn every light on.") : _("Turn every light off."));
    }
    if (board->down.shown < board->field.rows || board->across.shown < board->field.cols) {
        add(line, _("Row %zu of %zu, column %zu of %zu"), board->down.cursor + 1, board->field.rows,
            board->across.cursor + 1, board->field.cols);
    }
    put_line(1, A_NORMAL, line);
}

static void describe_standing(const play_session *session, char *line) {
    const play_game *game = &session->game;
    if (!play_game_is_won(game)) {
        if (game->impossible) {
            add(line, _("This board cannot be solved. Wrong lights: %zu now, %zu within reach."),
                game->wrong, game->plan_wrong);
        }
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
    const char *keys = _("arrows move  space press  h hint  u undo  r restart  n/p level  q quit");
    put_line(LINES - 1, A_NORMAL,
             i18n_width(keys) <= (size_t)COLS ? keys : _("q quit  h hint  u undo  r restart"));
    refresh();
}

void play_draw_thinking(void) {
    put_line(LINES - 2, A_BOLD, _("Thinking... any key stops the search."));
    refresh();
}
