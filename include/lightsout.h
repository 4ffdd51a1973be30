/* lightsout: the proven fewest presses for switch puzzles, or a witness that there are none.
 *
 * Handles are opaque, and every _free takes NULL. A fallible call returns a status, sets its
 * output handle to NULL on failure, and describes the failure in `error`, which may be NULL.
 * The library never prints, aborts or reads the environment. A handle that is not const belongs
 * to one thread at a time. Lights and buttons count from 0; grids go row by row. */
#ifndef LIGHTSOUT_H
#define LIGHTSOUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define LIGHTSOUT_API __attribute__((visibility("default")))
#else
#define LIGHTSOUT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

LIGHTSOUT_API const char *lightsout_version(void);

/* ---- Errors ---- */

typedef enum lightsout_status {
    LIGHTSOUT_OK = 0,
    LIGHTSOUT_ERROR_ARGUMENT = 1, /* a value out of range, or a call that does not fit the puzzle */
    LIGHTSOUT_ERROR_INPUT = 2,    /* data that is malformed or could be read two ways */
    LIGHTSOUT_ERROR_LIMIT = 3,    /* past a documented limit */
    LIGHTSOUT_ERROR_MEMORY = 4,
    LIGHTSOUT_ERROR_IO = 5,       /* one of your callbacks failed */
    LIGHTSOUT_ERROR_INTERNAL = 6, /* an answer failed its replay: please report it */
    LIGHTSOUT_STOPPED = 7         /* cancelled or out of time, in a call with no partial result */
} lightsout_status;

typedef struct lightsout_error lightsout_error;

/* Maps an English printf format to one with the same conversions, as gettext does. */
typedef const char *(*lightsout_translate_fn)(void *user, const char *english);

LIGHTSOUT_API lightsout_error *lightsout_error_new(void); /* NULL when out of memory */
LIGHTSOUT_API void lightsout_error_free(lightsout_error *error);
LIGHTSOUT_API void lightsout_error_set_translator(lightsout_error *error,
                                                  lightsout_translate_fn translate, void *user);
/* For callbacks and front ends that report through the same channel. Copies `message`. */
LIGHTSOUT_API void lightsout_error_set(lightsout_error *error, size_t line, size_t column,
                                       const char *message);
LIGHTSOUT_API const char *lightsout_error_message(const lightsout_error *error);
LIGHTSOUT_API size_t lightsout_error_line(const lightsout_error *error);   /* from 1; 0: none */
LIGHTSOUT_API size_t lightsout_error_column(const lightsout_error *error); /* from 1; 0: none */
/* The options that would settle the failure, from 0 until NULL, by their names in
 * lightsout_reader_set. `value`, unless NULL, gets the value to set: NULL if the user must choose.
 * Where the message speaks of one of them, its name is in backquotes. Pass over names that you do
 * not know; "problem" is no option, but the ID of a contest problem whose input this looks like. */
LIGHTSOUT_API const char *lightsout_error_remedy(const lightsout_error *error, size_t index,
                                                 const char **value);

/* ---- Puzzles ---- */

typedef struct lightsout_puzzle lightsout_puzzle;

/* A layer holds one value a light. All start as 0. */
typedef enum lightsout_layer {
    LIGHTSOUT_START = 0,   /* a state */
    LIGHTSOUT_TARGET = 1,  /* a state */
    LIGHTSOUT_IGNORED = 2, /* 1: any final state will do */
    LIGHTSOUT_HOLES = 3,   /* grids; 1: no light and no button */
    LIGHTSOUT_LOCKED = 4   /* grids; 1: cannot be pressed */
} lightsout_layer;

/* A grid has one light and one button a cell, and starts with the pattern "plus". */
LIGHTSOUT_API lightsout_status lightsout_puzzle_new_grid(size_t rows, size_t cols, unsigned states,
                                                         lightsout_puzzle **puzzle,
                                                         lightsout_error *error);
/* Free wiring starts with no buttons. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_new_wired(size_t lights, unsigned states,
                                                          lightsout_puzzle **puzzle,
                                                          lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_puzzle_copy(const lightsout_puzzle *puzzle,
                                                     lightsout_puzzle **copy,
                                                     lightsout_error *error);
LIGHTSOUT_API void lightsout_puzzle_free(lightsout_puzzle *puzzle);

/* Sets `count` values from light `first` on. A failed call changes nothing. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set(lightsout_puzzle *puzzle, lightsout_layer layer,
                                                    size_t first, size_t count,
                                                    const uint8_t *values, lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_puzzle_fill(lightsout_puzzle *puzzle,
                                                     lightsout_layer layer, unsigned value,
                                                     lightsout_error *error);
/* With `same`, the goal is any one state on all lights, and the target layer is not used. */
LIGHTSOUT_API void lightsout_puzzle_set_same(lightsout_puzzle *puzzle, bool same);
/* Grids: a name from the table "patterns", such as "plus" or "hex", or a stencil of steps such as
 * "010/121/010" or "0,-1,0/1,1,1/0,-1,0". */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_pattern(lightsout_puzzle *puzzle,
                                                            const char *pattern,
                                                            lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_wrap(lightsout_puzzle *puzzle, bool wrap,
                                                         lightsout_error *error);
/* Free wiring. A light listed twice moves two steps. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_add_button(lightsout_puzzle *puzzle,
                                                           const size_t *lights, size_t count,
                                                           lightsout_error *error);
/* Free wiring: draw the lights as rows x cols. It changes no answer. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_layout(lightsout_puzzle *puzzle, size_t rows,
                                                           size_t cols, lightsout_error *error);
/* The price of one press, 1 (the default) to 1,000,000. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_cost(lightsout_puzzle *puzzle, size_t button,
                                                         uint32_t cost, lightsout_error *error);
/* A name (NULL: none) and a par (negative: none) travel with a puzzle and change no answer. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_name(lightsout_puzzle *puzzle, const char *name,
                                                         lightsout_error *error);
LIGHTSOUT_API void lightsout_puzzle_set_par(lightsout_puzzle *puzzle, int64_t par);
/* Plays a move: presses `button` `times` times, which changes the start layer. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_press(lightsout_puzzle *puzzle, size_t button,
                                                      unsigned times, lightsout_error *error);

LIGHTSOUT_API bool lightsout_puzzle_is_grid(const lightsout_puzzle *puzzle);
LIGHTSOUT_API size_t lightsout_puzzle_rows(const lightsout_puzzle *puzzle); /* 0: no layout */
LIGHTSOUT_API size_t lightsout_puzzle_cols(const lightsout_puzzle *puzzle);
LIGHTSOUT_API size_t lightsout_puzzle_lights(const lightsout_puzzle *puzzle);
LIGHTSOUT_API size_t lightsout_puzzle_buttons(const lightsout_puzzle *puzzle);
LIGHTSOUT_API unsigned lightsout_puzzle_states(const lightsout_puzzle *puzzle);
LIGHTSOUT_API bool lightsout_puzzle_same(const lightsout_puzzle *puzzle);
LIGHTSOUT_API bool lightsout_puzzle_wrap(const lightsout_puzzle *puzzle);
LIGHTSOUT_API const char *lightsout_puzzle_pattern(const lightsout_puzzle *puzzle); /* or NULL */
LIGHTSOUT_API const char *lightsout_puzzle_name(const lightsout_puzzle *puzzle);    /* or NULL */
LIGHTSOUT_API int64_t lightsout_puzzle_par(const lightsout_puzzle *puzzle);         /* or -1 */
LIGHTSOUT_API uint32_t lightsout_puzzle_cost(const lightsout_puzzle *puzzle, size_t button);
/* Whether any value of the layer is not 0. */
LIGHTSOUT_API bool lightsout_puzzle_uses(const lightsout_puzzle *puzzle, lightsout_layer layer);
/* Copies up to `count` values from light `first` on, and returns how many there were. */
LIGHTSOUT_API size_t lightsout_puzzle_get(const lightsout_puzzle *puzzle, lightsout_layer layer,
                                          size_t first, size_t count, uint8_t *values);
/* Returns how many lights a press steps (0 for a hole or a locked cell); lists up to `capacity`. */
LIGHTSOUT_API size_t lightsout_puzzle_reach(const lightsout_puzzle *puzzle, size_t button,
                                            size_t *lights, size_t capacity);

/* ---- Mechanisms: dials, gears, limits, rules of order, other grids, and names ---- */

typedef enum lightsout_trait {
    LIGHTSOUT_LIGHT_STATES = 0, /* of a light: 2 to the puzzle's states. Set these before steps */
    LIGHTSOUT_BOTH_WAYS = 1,    /* of a button; 1: it can be pressed backwards, at the same cost */
    LIGHTSOUT_MAX_PRESSES = 2,  /* of a button, in either direction; -1 (the default): no limit */
    LIGHTSOUT_RULE = 3,         /* of the puzzle: a lightsout_rule */
    LIGHTSOUT_CYLINDER = 4,     /* of a grid; 1: its left and right edges are joined */
    LIGHTSOUT_LAYERS = 5 /* of a grid: its rows are so many equal layers, one after another */
} lightsout_trait;

/* For two states, where button i is on light i: when that button can be pressed. */
typedef enum lightsout_rule {
    LIGHTSOUT_ANY_ORDER = 0,
    LIGHTSOUT_LIT_ONLY = 1,
    LIGHTSOUT_UNLIT_ONLY = 2,
    LIGHTSOUT_ALTERNATING = 3 /* lit and unlit in turn, starting with lit */
} lightsout_rule;

/* The index for all buttons, later ones too, and for a trait of the whole puzzle. */
#define LIGHTSOUT_EVERY SIZE_MAX
/* The trait of LIGHTSOUT_EVERY light or button, where they differ. */
#define LIGHTSOUT_VARIES (-2)

LIGHTSOUT_API lightsout_status lightsout_puzzle_set_trait(lightsout_puzzle *puzzle,
                                                          lightsout_trait trait, size_t index,
                                                          int64_t value, lightsout_error *error);
LIGHTSOUT_API int64_t lightsout_puzzle_trait(const lightsout_puzzle *puzzle, lightsout_trait trait,
                                             size_t index);
/* Free wiring: a button that moves each of its lights by a signed step. lightsout_puzzle_reach then
 * lists a light once for each step forwards that has the same effect. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_add_steps(lightsout_puzzle *puzzle,
                                                          const size_t *lights,
                                                          const int32_t *steps, size_t count,
                                                          lightsout_error *error);
/* As lightsout_puzzle_press, and backwards for a negative count. Neither heeds limits or a rule. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_turn(lightsout_puzzle *puzzle, size_t button,
                                                     int64_t count, lightsout_error *error);

typedef enum lightsout_labelled {
    LIGHTSOUT_STATE_LABEL = 0,
    LIGHTSOUT_LIGHT_LABEL = 1,
    LIGHTSOUT_BUTTON_LABEL = 2
} lightsout_labelled;

/* Labels are the user's own names (NULL: none). They change no answer. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_set_label(lightsout_puzzle *puzzle,
                                                          lightsout_labelled kind, size_t index,
                                                          const char *label,
                                                          lightsout_error *error);
LIGHTSOUT_API const char *lightsout_puzzle_label(const lightsout_puzzle *puzzle,
                                                 lightsout_labelled kind, size_t index);

/* ---- Solving ---- */

/* A solver holds settings, and remembers the last board shape that it reduced, so many boards
 * of one shape solve fast. Wherever a call takes a solver, NULL means the defaults. */
typedef struct lightsout_solver lightsout_solver;
typedef struct lightsout_result lightsout_result;

typedef enum lightsout_goal {
    LIGHTSOUT_GOAL_CHEAPEST = 0, /* the default; ties go to the lexicographically smallest */
    LIGHTSOUT_GOAL_ANY = 1,      /* one solution, with no search */
    LIGHTSOUT_GOAL_NEAREST = 2   /* the fewest lights left wrong, then the cheapest presses */
} lightsout_goal;

typedef enum lightsout_outcome {
    LIGHTSOUT_OPTIMAL = 0,
    LIGHTSOUT_FEASIBLE = 1,   /* a solution, not proven cheapest */
    LIGHTSOUT_IMPOSSIBLE = 2, /* with a witness, unless only a limit or a rule is in the way */
    LIGHTSOUT_UNKNOWN = 3     /* stopped before any solution */
} lightsout_outcome;

/* Called about ten times a second during long work, on the calling thread. `fraction` is the
 * share done of the current stage. `cost` is UINT64_MAX before the first solution.
 * Return false to stop. */
typedef bool (*lightsout_progress_fn)(void *user, double fraction, uint64_t cost,
                                      uint64_t lower_bound);

LIGHTSOUT_API lightsout_solver *lightsout_solver_new(void); /* NULL when out of memory */
LIGHTSOUT_API void lightsout_solver_free(lightsout_solver *solver);
LIGHTSOUT_API void lightsout_solver_set_goal(lightsout_solver *solver, lightsout_goal goal);
/* With `any`, a search ends once the cost is proven, with whichever cheapest solution it has. */
LIGHTSOUT_API void lightsout_solver_set_any_fewest(lightsout_solver *solver, bool any);
/* Bounds each search for the cheapest. The default is 60; 0 is no limit. */
LIGHTSOUT_API void lightsout_solver_set_time_limit(lightsout_solver *solver, double seconds);
/* 0, the default, is all the cores that the process is granted. Threads start only when a job is
 * big enough to need them. */
LIGHTSOUT_API void lightsout_solver_set_threads(lightsout_solver *solver, unsigned threads);
/* "portable", "avx2", "avx512" or "neon". NULL, the default, is the best that the CPU has. */
LIGHTSOUT_API lightsout_status lightsout_solver_set_cpu(lightsout_solver *solver, const char *name,
                                                        lightsout_error *error);
LIGHTSOUT_API const char *lightsout_solver_cpu(const lightsout_solver *solver);
LIGHTSOUT_API void lightsout_solver_set_progress(lightsout_solver *solver,
                                                 lightsout_progress_fn progress, void *user);
/* While `cancelled` is set, work on this solver stops. Safe in any thread or a signal handler. */
LIGHTSOUT_API void lightsout_solver_set_cancelled(lightsout_solver *solver, bool cancelled);

/* Impossible and stopped are results, not errors. Every answer is replayed before it returns. */
LIGHTSOUT_API lightsout_status lightsout_solve(lightsout_solver *solver,
                                               const lightsout_puzzle *puzzle,
                                               lightsout_result **result, lightsout_error *error);

LIGHTSOUT_API void lightsout_result_free(lightsout_result *result);
LIGHTSOUT_API lightsout_outcome lightsout_result_outcome(const lightsout_result *result);
LIGHTSOUT_API uint64_t lightsout_result_presses(const lightsout_result *result);
LIGHTSOUT_API uint64_t lightsout_result_cost(const lightsout_result *result);
LIGHTSOUT_API uint64_t lightsout_result_lower_bound(const lightsout_result *result);
/* Whether an optimal solution is also proven to be the first of the cheapest. It may not be after
 * lightsout_solver_set_any_fewest, or where the search was stopped. */
LIGHTSOUT_API bool lightsout_result_ties_settled(const lightsout_result *result);
/* Lights that the solution leaves wrong: 0 except under LIGHTSOUT_GOAL_NEAREST. */
LIGHTSOUT_API size_t lightsout_result_wrong(const lightsout_result *result);
/* One count a button, and one weight a light. Each copies up to `count` values from `first` on
 * and returns how many there were: 0 where the result has no such list. */
LIGHTSOUT_API size_t lightsout_result_solution(const lightsout_result *result, size_t first,
                                               size_t count, uint8_t *counts);
LIGHTSOUT_API size_t lightsout_result_witness(const lightsout_result *result, size_t first,
                                              size_t count, uint8_t *weights);

typedef enum lightsout_list {
    LIGHTSOUT_COUNTS = 0, /* one a button; negative for presses backwards */
    LIGHTSOUT_ORDER = 1,  /* under a rule: the buttons as they are pressed, one a press */
    LIGHTSOUT_WEIGHTS = 2 /* the witness: one a light */
} lightsout_list;

/* The same for any puzzle. The bytes above count forwards only, and mixed states have none. */
LIGHTSOUT_API size_t lightsout_result_list(const lightsout_result *result, lightsout_list list,
                                           size_t first, size_t count, int64_t *values);
/* What the witness's sums are taken modulo; 0 where there is no witness. */
LIGHTSOUT_API uint64_t lightsout_result_modulus(const lightsout_result *result);
/* The names of the methods that gave the proof, from 0 until NULL. Which they are may change. */
LIGHTSOUT_API const char *lightsout_result_method(const lightsout_result *result, size_t index);
/* Each stage and method that ran, from 0 until NULL, with the seconds that it took and those that
 * were foreseen for it (0: none). Either pointer may be NULL. */
LIGHTSOUT_API const char *lightsout_result_stage(const lightsout_result *result, size_t index,
                                                 double *seconds, double *estimate);

/* ---- Checking, on code that shares nothing with the solver ---- */

/* Replays one count a button, and gives the number of lights that end wrong. */
LIGHTSOUT_API lightsout_status lightsout_check_solution(const lightsout_puzzle *puzzle,
                                                        const uint8_t *counts, size_t length,
                                                        size_t *wrong, lightsout_error *error);
/* Tells whether one weight a light proves the puzzle impossible; if not, `error` says why. */
LIGHTSOUT_API lightsout_status lightsout_check_witness(const lightsout_puzzle *puzzle,
                                                       const uint8_t *weights, size_t length,
                                                       bool *valid, lightsout_error *error);

/* The same two for any puzzle. Presses come as counts or as an order; one that breaks a limit or
 * the rule is LIGHTSOUT_ERROR_ARGUMENT. */
LIGHTSOUT_API lightsout_status lightsout_check_presses(const lightsout_puzzle *puzzle,
                                                       lightsout_list list, const int64_t *values,
                                                       size_t length, size_t *wrong,
                                                       lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_check_weights(const lightsout_puzzle *puzzle,
                                                       const int64_t *weights, size_t length,
                                                       uint64_t modulus, bool *valid,
                                                       lightsout_error *error);

/* Proves again, by plain and far slower means, that no solution costs less than these presses; if
 * one does, `error` says so. The solver gives only its threads, time limit, progress and
 * cancellation. LIGHTSOUT_ERROR_LIMIT means that the puzzle is beyond this check in that time. */
LIGHTSOUT_API lightsout_status lightsout_check_fewest(lightsout_solver *solver,
                                                      const lightsout_puzzle *puzzle,
                                                      lightsout_list list, const int64_t *values,
                                                      size_t length, bool *fewest,
                                                      lightsout_error *error);

/* ---- Long searches: checkpoints, and several machines on one search ---- */

/* Receives the state of a search, on the calling thread. Return false to fail the solve. */
typedef bool (*lightsout_checkpoint_fn)(void *user, const void *data, size_t size);

/* Calls `save` every `seconds` during a search for the cheapest or the nearest, and when it ends.
 */
LIGHTSOUT_API void lightsout_solver_set_checkpoint(lightsout_solver *solver, double seconds,
                                                   lightsout_checkpoint_fn save, void *user);
/* Starts the next solve of `puzzle` from saved work or, inside `save`, adds it to the running one.
 * A damaged or foreign checkpoint is refused. `redone`, if not NULL, tells that only its best
 * solution could be used, because the search has changed since it was saved. */
LIGHTSOUT_API lightsout_status lightsout_solver_resume(lightsout_solver *solver,
                                                       const lightsout_puzzle *puzzle,
                                                       const void *data, size_t size, bool *redone,
                                                       lightsout_error *error);
/* Makes this solver number `index` of `count` that pass each other their checkpoints. It does its
 * own share of the work first, then whatever it has not heard to be done. */
LIGHTSOUT_API lightsout_status lightsout_solver_set_share(lightsout_solver *solver, unsigned index,
                                                          unsigned count, lightsout_error *error);

/* ---- Lamps: flip columns exactly P times, so that the most rows are fully lit ---- */

typedef struct lightsout_lamps lightsout_lamps;

LIGHTSOUT_API lightsout_status lightsout_lamps_new(size_t cols, lightsout_lamps **lamps,
                                                   lightsout_error *error);
LIGHTSOUT_API void lightsout_lamps_free(lightsout_lamps *lamps);
/* `lit` has one value a column: 1 for a lit lamp, 0 for a dark one. */
LIGHTSOUT_API lightsout_status lightsout_lamps_add_row(lightsout_lamps *lamps, const uint8_t *lit,
                                                       lightsout_error *error);
LIGHTSOUT_API size_t lightsout_lamps_rows(const lightsout_lamps *lamps);
LIGHTSOUT_API size_t lightsout_lamps_cols(const lightsout_lamps *lamps);
/* Equal rows form a group. Groups are numbered in the order of their first rows. */
LIGHTSOUT_API size_t lightsout_lamps_groups(const lightsout_lamps *lamps);
/* Returns the number of rows in a group. `first_row` and `lit` (a value a column) may be NULL. */
LIGHTSOUT_API size_t lightsout_lamps_group(const lightsout_lamps *lamps, size_t group,
                                           size_t *first_row, uint8_t *lit);
/* `flips`, unless NULL, gets a count a column. The first best row wins, and spare flips go to the
 * first column. */
LIGHTSOUT_API lightsout_status lightsout_lamps_solve(const lightsout_lamps *lamps, uint64_t presses,
                                                     size_t *lit_rows, uint64_t *flips,
                                                     lightsout_error *error);

/* ---- Reading puzzles: boards, wiring, games' files, graphs, matrices and presets ---- */

typedef struct lightsout_reader lightsout_reader;

LIGHTSOUT_API lightsout_reader *lightsout_reader_new(void); /* NULL when out of memory */
LIGHTSOUT_API void lightsout_reader_free(lightsout_reader *reader);
/* Takes the puzzle options by name. The table "options" lists them, such as "size" and "format".
 * Switches take "1" or "0", and NULL unsets an option. Set them all before reading. */
LIGHTSOUT_API lightsout_status lightsout_reader_set(lightsout_reader *reader, const char *name,
                                                    const char *value, lightsout_error *error);
/* Starts on `data`, which must last until its puzzles have been read. With NULL, the options
 * alone give the puzzle. */
LIGHTSOUT_API lightsout_status lightsout_reader_open(lightsout_reader *reader, const void *data,
                                                     size_t size, lightsout_error *error);
/* Gives the next puzzle, or NULL at the end. Under "each", reading can go on after an error. */
LIGHTSOUT_API lightsout_status lightsout_reader_next(lightsout_reader *reader,
                                                     lightsout_puzzle **puzzle,
                                                     lightsout_error *error);
/* What was read, passed over or guessed for the last puzzle, option file or answer, as one line
 * to show the user. NULL where there is nothing to tell. */
LIGHTSOUT_API const char *lightsout_reader_note(const lightsout_reader *reader);
/* If the data last opened was a screenshot, gives how sure the grid is, from 0 to 100; else -1.
 * Below 50 is unsure. `corners` gets up to 8 numbers: x and y in pixels for each corner of the
 * board, clockwise from the top left. `sureness` gets the same measure for each cell, row by row.
 * The states and holes are the puzzle's. Either may be NULL, with a size of 0. */
LIGHTSOUT_API int lightsout_reader_screenshot(const lightsout_reader *reader, double *corners,
                                              size_t corners_size, uint8_t *sureness,
                                              size_t sureness_size);
/* Lets go of the data, and of any copy of it. Opening again or freeing does so too. */
LIGHTSOUT_API void lightsout_reader_close(lightsout_reader *reader);
/* The open data's format, as the option names it. JSON and pictures are recognised always, but read
 * only with a decoder. A decoded picture is "screenshot", or else is held as "pbm". */
LIGHTSOUT_API const char *lightsout_reader_format(const lightsout_reader *reader);
/* The open data as UTF-8 with no byte order mark. It does not end with a NUL. */
LIGHTSOUT_API const char *lightsout_reader_text(const lightsout_reader *reader, size_t *size);
/* The states that the options give: 2 unless "states" or "preset" says otherwise. */
LIGHTSOUT_API unsigned lightsout_reader_states(const lightsout_reader *reader);
/* Applies the options to a puzzle from elsewhere. A failure may leave some of them applied. */
LIGHTSOUT_API lightsout_status lightsout_reader_apply(lightsout_reader *reader,
                                                      lightsout_puzzle *puzzle,
                                                      lightsout_error *error);
/* For callers that have files. Where "target" or "locked" is no word, number or inline board, this
 * returns it as a path, and leaves that option to lightsout_reader_apply_file. Else NULL. */
LIGHTSOUT_API const char *lightsout_reader_claim_file(lightsout_reader *reader, const char *name);
LIGHTSOUT_API lightsout_status lightsout_reader_apply_file(lightsout_reader *reader,
                                                           const char *name, const void *data,
                                                           size_t size, lightsout_puzzle *puzzle,
                                                           lightsout_error *error);
/* Reads lamps from board text, PBM or the BOJ 1034 form, in place of open and next. With NULL, it
 * reads the "board" option. `presses` gets the number that the data holds, or UINT64_MAX. */
LIGHTSOUT_API lightsout_status lightsout_reader_lamps(lightsout_reader *reader, const void *data,
                                                      size_t size, lightsout_lamps **lamps,
                                                      uint64_t *presses, lightsout_error *error);
/* True where the options describe a two-state plus grid with nothing else set. `rows` and `cols`
 * get the "size" option, or 0. Boards too big to hold are recognised this way. */
LIGHTSOUT_API bool lightsout_reader_is_plain(const lightsout_reader *reader, size_t *rows,
                                             size_t *cols);

/* Converts UTF-8, UTF-16 or UTF-32, told apart as the reader does, to UTF-8 with no byte order
 * mark. Ill-formed characters become U+FFFD. Returns the size, and with `text` not NULL writes that
 * many bytes there, and no NUL. */
LIGHTSOUT_API size_t lightsout_to_utf8(const void *data, size_t size, char *text);

/* One field of a built-in table, "options", "patterns", "presets" or "limits"; NULL where there is
 * none. Rows count from 0. Each has a "name" and a "summary", and all but limits a short "title";
 * these two are English, which the translations cover. "value" is an option's placeholder (none for
 * a switch), a pattern's stencil or a limit's number. An option may have "choices", the table that
 * names its values, or "most", its largest value. */
LIGHTSOUT_API const char *lightsout_table(const char *table, size_t row, const char *field);
/* The presets' names, from 0 until NULL. */
LIGHTSOUT_API const char *lightsout_preset_name(size_t index);
/* One line in English, which the translations cover, or NULL for an unknown name. */
LIGHTSOUT_API const char *lightsout_preset_summary(const char *name);
/* How the toy is played: LIGHTSOUT_GOAL_NEAREST for "gale-berlekamp". */
LIGHTSOUT_API lightsout_goal lightsout_preset_goal(const char *name);

/* ---- JSON and pictures: your decoder knows the syntax, and the library the meaning ---- */

/* Receives what a decoder finds. */
typedef struct lightsout_sink lightsout_sink;

/* Decodes one JSON value or one picture (`format` is "json", "png" or "jpeg") into `sink`. For bad
 * data, give the bare cause to lightsout_error_set and return LIGHTSOUT_ERROR_INPUT. A put that
 * fails fails the reading, whatever is returned. lightsout_files.h has a decoder ready. */
typedef lightsout_status (*lightsout_decode_fn)(void *user, const char *format, const void *data,
                                                size_t size, lightsout_sink *sink,
                                                lightsout_error *error);
LIGHTSOUT_API void lightsout_reader_set_decoder(lightsout_reader *reader,
                                                lightsout_decode_fn decode, void *user);

typedef enum lightsout_token {
    LIGHTSOUT_TOKEN_NULL = 0,
    LIGHTSOUT_TOKEN_FALSE = 1,
    LIGHTSOUT_TOKEN_TRUE = 2,
    LIGHTSOUT_TOKEN_NUMBER = 3, /* `number`; or, unless `text` is NULL, an integer's digits */
    LIGHTSOUT_TOKEN_STRING = 4, /* `size` bytes of UTF-8 in `text` */
    LIGHTSOUT_TOKEN_KEY = 5,    /* the same, before each value of an object; no key comes twice */
    LIGHTSOUT_TOKEN_LIST = 6,
    LIGHTSOUT_TOKEN_OBJECT = 7,
    LIGHTSOUT_TOKEN_END = 8 /* of the innermost list or object */
} lightsout_token;

/* Gives the next token of a value, which may nest 2,048 deep. `line` counts from 1 in the
 * decoder's data, or is 0. */
LIGHTSOUT_API lightsout_status lightsout_put_value(lightsout_sink *sink, lightsout_token token,
                                                   const char *text, size_t size, double number,
                                                   size_t line);
/* Gives `count` pixels of a picture, as red, green, blue and straight alpha, a byte each. In
 * reading order they are numbers first, first + step, and so on. Give each pixel once, in any
 * order. With a count of 0 it only checks the size, so ask before you allocate. */
LIGHTSOUT_API lightsout_status lightsout_put_pixels(lightsout_sink *sink, size_t width,
                                                    size_t height, size_t first, size_t step,
                                                    size_t count, const uint8_t *rgba);
/* A PNG with a text chunk of this key is a drawing, not a light a pixel, and is refused. */
#define LIGHTSOUT_PNG_DRAWING "lightsout drawing"

/* In place of lightsout_reader_next: reads an answer that fits `puzzle`, for lightsout_check_*.
 * JSON gives its next result, or NULL at the end; with no puzzle, it fails and passes over one.
 * Other data is a map of presses, or with `witness` of weights, and can be read again. The answer
 * holds unchecked claims; a number that it does not state is UINT64_MAX, or SIZE_MAX. */
LIGHTSOUT_API lightsout_status lightsout_reader_answer(lightsout_reader *reader,
                                                       const lightsout_puzzle *puzzle, bool witness,
                                                       lightsout_result **answer,
                                                       lightsout_error *error);

/* Receives the next piece of text. Return false to fail the call. */
typedef bool (*lightsout_write_fn)(void *user, const char *text, size_t size);

/* `form` is "json" (one line), "text" or "wiring"; or, for other solvers, "lp", "wcnf", "cnf" or
 * "mtx". It fails, before it writes anything, where that cannot hold the puzzle. */
LIGHTSOUT_API lightsout_status lightsout_puzzle_write(const lightsout_puzzle *puzzle,
                                                      const char *form, lightsout_write_fn write,
                                                      void *user, lightsout_error *error);
/* One line of JSON. `puzzle` (NULL for a streamed board) and `goal` are those that were solved. The
 * list is the solution or the witness. `more` is NULL, or members of your own, such as "\"level\":
 * 3". */
LIGHTSOUT_API lightsout_status lightsout_result_write_json(
    const lightsout_result *result, const lightsout_puzzle *puzzle, lightsout_goal goal,
    bool with_list, const char *more, lightsout_write_fn write, void *user, lightsout_error *error);

/* ---- Analysis of a puzzle's shape; the start and the target states play no part ---- */

typedef struct lightsout_analysis lightsout_analysis;

/* The figures are for play with no limit on presses and no rule of order. With mixed states,
 * presses count modulo the lights' common period, and the target must not be `same`. */
LIGHTSOUT_API lightsout_status lightsout_analyze(lightsout_solver *solver,
                                                 const lightsout_puzzle *puzzle,
                                                 lightsout_analysis **analysis,
                                                 lightsout_error *error);
/* The same, with every quiet pattern however big, or else a failure. */
LIGHTSOUT_API lightsout_status lightsout_analyze_in_full(lightsout_solver *solver,
                                                         const lightsout_puzzle *puzzle,
                                                         lightsout_analysis **analysis,
                                                         lightsout_error *error);
/* The same for a two-state plus board with sides below 2^31. No big board is built. */
LIGHTSOUT_API lightsout_status lightsout_analyze_plain(lightsout_solver *solver, size_t rows,
                                                       size_t cols, lightsout_analysis **analysis,
                                                       lightsout_error *error);
LIGHTSOUT_API void lightsout_analysis_free(lightsout_analysis *analysis);
/* Both are -1 unless the number of states is prime. */
LIGHTSOUT_API int64_t lightsout_analysis_rank(const lightsout_analysis *analysis);
LIGHTSOUT_API int64_t lightsout_analysis_nullity(const lightsout_analysis *analysis);
/* How many solutions a solvable board has: decimal, or like "2^80*3^5" from 2^64 on. */
LIGHTSOUT_API const char *lightsout_analysis_solutions(const lightsout_analysis *analysis);
/* How many boards are solvable, and that they are one in how many, in the same form. */
LIGHTSOUT_API const char *lightsout_analysis_solvable_boards(const lightsout_analysis *analysis);
LIGHTSOUT_API const char *lightsout_analysis_solvable_one_in(const lightsout_analysis *analysis);
/* Quiet patterns change no light. Adding 0 to order - 1 times each of them to one solution gives
 * every solution once. There are none to list past a documented size. */
LIGHTSOUT_API size_t lightsout_analysis_quiet_patterns(const lightsout_analysis *analysis);
/* Copies one count a button, and returns the pattern's order: 0 where there is no such pattern. */
LIGHTSOUT_API unsigned lightsout_analysis_quiet_pattern(const lightsout_analysis *analysis,
                                                        size_t index, uint8_t *counts);

/* The cheapest quiet pattern other than 0, as the solution of a result, whose outcome is
 * LIGHTSOUT_IMPOSSIBLE where there is none. The solver's time limit and tie rule apply. */
LIGHTSOUT_API lightsout_status lightsout_find_lightest(lightsout_solver *solver,
                                                       const lightsout_puzzle *puzzle,
                                                       lightsout_result **pattern,
                                                       lightsout_error *error);
/* `board` is the puzzle with the hardest start that was found in the solver's time limit, and with
 * its proven par. No solvable board has a par above `bound`, which is UINT64_MAX where none is
 * known. Here limits and a rule do count. */
LIGHTSOUT_API lightsout_status lightsout_find_hardest(lightsout_solver *solver,
                                                      const lightsout_puzzle *puzzle,
                                                      lightsout_puzzle **board, uint64_t *bound,
                                                      lightsout_error *error);

/* To chase a grid, go through its lights in reading order, and put each right with the button a
 * fixed step away. That leaves only the end lights wrong. The chase table tells which start buttons
 * to press for what the end lights show, so that a second chase solves the board. */
typedef enum lightsout_chase {
    LIGHTSOUT_CHASE_COMPLETE = 0, /* a line for each solvable ending, but the solved one */
    LIGHTSOUT_CHASE_BASIS = 1,    /* the solvable endings are the sums of lines */
    LIGHTSOUT_CHASE_NO_GRID = 2,  /* this and the rest: there is no table, and why */
    LIGHTSOUT_CHASE_NO_ORDER = 3, /* the pattern lets no light be put right for good */
    LIGHTSOUT_CHASE_SAME = 4,
    LIGHTSOUT_CHASE_TOO_BIG = 5,
    LIGHTSOUT_CHASE_MECHANISM = 6 /* mixed states, other steps or cells, layers, a limit, a rule */
} lightsout_chase;

LIGHTSOUT_API lightsout_chase lightsout_analysis_chase(const lightsout_analysis *analysis);
/* The step from a light to its button. */
LIGHTSOUT_API void lightsout_analysis_chase_step(const lightsout_analysis *analysis, int *down,
                                                 int *right);
/* Each returns how many such cells there are, and lists up to `capacity`, in reading order. */
LIGHTSOUT_API size_t lightsout_analysis_end_lights(const lightsout_analysis *analysis,
                                                   size_t *cells, size_t capacity);
LIGHTSOUT_API size_t lightsout_analysis_start_buttons(const lightsout_analysis *analysis,
                                                      size_t *cells, size_t capacity);
/* Copies one value an end light (its state minus its target) and one count a start button.
 * False past the last line. */
LIGHTSOUT_API bool lightsout_analysis_chase_line(const lightsout_analysis *analysis, size_t index,
                                                 uint8_t *ending, uint8_t *counts);

/* ---- Levels: distinct boards whose proven cheapest solution costs exactly the par ---- */

typedef struct lightsout_generator lightsout_generator;

/* Levels are `puzzle` with another start. The generator keeps its own copy. A negative `par` lets
 * it pick a moderate one. `symmetry` is NULL, "none", "left-right", "top-bottom", "both",
 * "diagonal", "half-turn", "quarter-turn" or "full". The same arguments give the same levels in
 * the same order, on every platform and thread count. */
LIGHTSOUT_API lightsout_status lightsout_generator_new(const lightsout_puzzle *puzzle, int64_t par,
                                                       uint64_t seed, const char *symmetry,
                                                       lightsout_generator **generator,
                                                       lightsout_error *error);
LIGHTSOUT_API void lightsout_generator_free(lightsout_generator *generator);

typedef enum lightsout_level_option {
    LIGHTSOUT_LEVEL_PAR = 0,     /* of the levels from now on */
    LIGHTSOUT_LEVEL_UNIQUE = 1,  /* 1: each has only one cheapest solution */
    LIGHTSOUT_LEVEL_DISTINCT = 2 /* 1: none is an earlier one turned or mirrored */
} lightsout_level_option;

/* Only the par may change after the first level. Going back to a par may repeat its levels. */
LIGHTSOUT_API lightsout_status lightsout_generator_set(lightsout_generator *generator,
                                                       lightsout_level_option option, int64_t value,
                                                       lightsout_error *error);
/* Makes the next level, which carries its par, or gives NULL once there is proven to be no other.
 * A par that no level has is LIGHTSOUT_ERROR_ARGUMENT where that is cheap to prove. The solver's
 * time limit bounds each call; after LIGHTSOUT_STOPPED another call goes on with the same list. */
LIGHTSOUT_API lightsout_status lightsout_generator_next(lightsout_generator *generator,
                                                        lightsout_solver *solver,
                                                        lightsout_puzzle **level,
                                                        lightsout_error *error);

/* ---- Explanations: the reasoning as steps, each with words, numbers and drawings ---- */

typedef struct lightsout_explanation lightsout_explanation;
/* Steps, drawings, the result and all strings belong to their explanation. */
typedef struct lightsout_step lightsout_step;
typedef struct lightsout_drawing lightsout_drawing;

/* A drawing has some of these layers, each with one value a cell. */
typedef enum lightsout_drawn {
    LIGHTSOUT_DRAWN_LIGHTS = 0,  /* a state, before this drawing's presses */
    LIGHTSOUT_DRAWN_PRESSES = 1, /* how many times to press there */
    LIGHTSOUT_DRAWN_MARKS = 2,   /* not 0: a cell that the words point at; a witness's weight */
    LIGHTSOUT_DRAWN_HOLES = 3    /* 1: draw nothing there */
} lightsout_drawn;

/* The words go through `translate`, or stay English where it is NULL. Large puzzles get a summary,
 * whose steps may have no drawings. The solver's goal plays no part. */
LIGHTSOUT_API lightsout_status lightsout_explain(lightsout_solver *solver,
                                                 const lightsout_puzzle *puzzle,
                                                 lightsout_translate_fn translate, void *user,
                                                 lightsout_explanation **explanation,
                                                 lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_explain_lamps(const lightsout_lamps *lamps,
                                                       uint64_t presses,
                                                       lightsout_translate_fn translate, void *user,
                                                       lightsout_explanation **explanation,
                                                       lightsout_error *error);
LIGHTSOUT_API void lightsout_explanation_free(lightsout_explanation *explanation);
/* The solver's answer, at which the steps arrive. NULL for lamps. */
LIGHTSOUT_API const lightsout_result *
lightsout_explanation_result(const lightsout_explanation *explanation);

/* Steps, numbers and drawings count from 0 until NULL. */
LIGHTSOUT_API const lightsout_step *
lightsout_explanation_step(const lightsout_explanation *explanation, size_t index);
/* A stable name such as "chase". Later releases may add kinds. */
LIGHTSOUT_API const char *lightsout_step_kind(const lightsout_step *step);
LIGHTSOUT_API const char *lightsout_step_title(const lightsout_step *step);
/* Plain UTF-8. A newline ends a paragraph, an item of a list or an equation. */
LIGHTSOUT_API const char *lightsout_step_text(const lightsout_step *step);
/* Gives a number's stable name, such as "cost", and sets `value`. */
LIGHTSOUT_API const char *lightsout_step_number(const lightsout_step *step, size_t index,
                                                uint64_t *value);
LIGHTSOUT_API const lightsout_drawing *lightsout_step_drawing(const lightsout_step *step,
                                                              size_t index);

/* A stable name for the drawing's part in its step, such as "before". */
LIGHTSOUT_API const char *lightsout_drawing_role(const lightsout_drawing *drawing);
LIGHTSOUT_API const char *lightsout_drawing_caption(const lightsout_drawing *drawing);
LIGHTSOUT_API size_t lightsout_drawing_rows(const lightsout_drawing *drawing);
LIGHTSOUT_API size_t lightsout_drawing_cols(const lightsout_drawing *drawing);
/* Rows times columns values, or NULL where the drawing has no such layer. */
LIGHTSOUT_API const uint8_t *lightsout_drawing_layer(const lightsout_drawing *drawing,
                                                     lightsout_drawn layer);

/* ---- Giant boards: two states, plus, no holes and no wrap ---- */

/* The nullity of a board with sides below 2^31. No board is built. */
LIGHTSOUT_API lightsout_status lightsout_plain_nullity(lightsout_solver *solver, size_t rows,
                                                       size_t cols, size_t *nullity,
                                                       lightsout_error *error);

/* Boards of up to 2^48 lights go through callbacks, in memory for a few rows. The goal is all off.
 * A row is (cols + 7) / 8 bytes, as in a binary PBM: the top bit of a byte is its first cell, and 1
 * is lit or pressed. Spare bits are ignored when read, and 0 when written. Each call moves the
 * next `count` rows, on the calling thread. A callback that returns false, perhaps after
 * lightsout_error_set, ends the work with LIGHTSOUT_ERROR_IO. */
typedef bool (*lightsout_read_rows_fn)(void *user, uint8_t *rows, size_t count);
typedef bool (*lightsout_rewind_fn)(void *user);
typedef bool (*lightsout_write_rows_fn)(void *user, bool witness, const uint8_t *rows,
                                        size_t count);

/* Reads the board twice, and writes one solution or else a witness; `write` may be NULL. Rows are
 * replayed as they go, and count only if the call succeeds and the outcome is not
 * LIGHTSOUT_UNKNOWN. It does not search, whatever the goal. The result holds no lists. */
LIGHTSOUT_API lightsout_status lightsout_stream_solve(lightsout_solver *solver, size_t rows,
                                                      size_t cols, lightsout_read_rows_fn read,
                                                      lightsout_rewind_fn rewind,
                                                      lightsout_write_rows_fn write, void *user,
                                                      lightsout_result **result,
                                                      lightsout_error *error);
/* As lightsout_check_solution and lightsout_check_witness. The solver gives only progress and
 * cancellation. */
LIGHTSOUT_API lightsout_status lightsout_stream_check_solution(
    lightsout_solver *solver, size_t rows, size_t cols, lightsout_read_rows_fn read_board,
    lightsout_read_rows_fn read_presses, void *user, uint64_t *presses, uint64_t *wrong,
    lightsout_error *error);
LIGHTSOUT_API lightsout_status lightsout_stream_check_witness(
    lightsout_solver *solver, size_t rows, size_t cols, lightsout_read_rows_fn read_board,
    lightsout_read_rows_fn read_weights, void *user, bool *valid, lightsout_error *error);

/* A PBM file (P1 or P4) that gives such rows, without being held in memory. */
typedef struct lightsout_pbm lightsout_pbm;
/* Copies exactly `size` bytes from `offset` on, or returns false after lightsout_error_set. */
typedef bool (*lightsout_read_fn)(void *user, uint64_t offset, void *data, size_t size);

/* Reads the header of a file of `size` bytes. */
LIGHTSOUT_API lightsout_status lightsout_pbm_open(lightsout_read_fn read, void *user, uint64_t size,
                                                  lightsout_pbm **pbm, size_t *rows, size_t *cols,
                                                  lightsout_error *error);
LIGHTSOUT_API void lightsout_pbm_free(lightsout_pbm *pbm);
/* `first` is the next unread row, or 0 to start again. Starting checks the file's length, even with
 * a count of 0. */
LIGHTSOUT_API lightsout_status lightsout_pbm_read(lightsout_pbm *pbm, size_t first, size_t count,
                                                  uint8_t *rows, lightsout_error *error);

#ifdef __cplusplus
}
#endif

#endif
