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

#if defined(__GNUC__)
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
/* Grids: "plus", "x", "king", "ring", "knight", "rowcol", or a stencil such as "010/111/010". */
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
    LIGHTSOUT_IMPOSSIBLE = 2, /* with a witness */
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
/* Bounds each search for the cheapest. The default is 60; 0 is no limit. */
LIGHTSOUT_API void lightsout_solver_set_time_limit(lightsout_solver *solver, double seconds);
/* 0, the default, is all cores. Threads start only when a job is big enough to need them. */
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
/* Lights that the solution leaves wrong: 0 except under LIGHTSOUT_GOAL_NEAREST. */
LIGHTSOUT_API size_t lightsout_result_wrong(const lightsout_result *result);
/* One count a button, and one weight a light. Each copies up to `count` values from `first` on
 * and returns how many there were: 0 where the result has no such list. */
LIGHTSOUT_API size_t lightsout_result_solution(const lightsout_result *result, size_t first,
                                               size_t count, uint8_t *counts);
LIGHTSOUT_API size_t lightsout_result_witness(const lightsout_result *result, size_t first,
                                              size_t count, uint8_t *weights);

/* ---- Checking, on code that shares nothing with the solver ---- */

/* Replays one count a button, and gives the number of lights that end wrong. */
LIGHTSOUT_API lightsout_status lightsout_check_solution(const lightsout_puzzle *puzzle,
                                                        const uint8_t *counts, size_t length,
                                                        size_t *wrong, lightsout_error *error);
/* Tells whether one weight a light proves the puzzle impossible; if not, `error` says why. */
LIGHTSOUT_API lightsout_status lightsout_check_witness(const lightsout_puzzle *puzzle,
                                                       const uint8_t *weights, size_t length,
                                                       bool *valid, lightsout_error *error);

/* ---- Long searches: checkpoints, and several machines on one search ---- */

/* Receives the state of a search, on the calling thread. Return false to fail the solve. */
typedef bool (*lightsout_checkpoint_fn)(void *user, const void *data, size_t size);

/* Calls `save` every `seconds` during a search for LIGHTSOUT_GOAL_CHEAPEST, and when it ends. */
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

#include "lightsout/analysis.h"
#include "lightsout/explain.h"
#include "lightsout/giant.h"
#include "lightsout/lamps.h"
#include "lightsout/levels.h"
#include "lightsout/reader.h"

#ifdef __cplusplus
}
#endif

#endif
