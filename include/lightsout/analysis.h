/* ---- Analysis of a puzzle's shape; the start and the target states play no part ---- */

typedef struct lightsout_analysis lightsout_analysis;

LIGHTSOUT_API lightsout_status lightsout_analyze(lightsout_solver *solver,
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

/* To chase a grid, go through its lights in reading order, and put each right with the button a
 * fixed step away. That leaves only the end lights wrong. The chase table tells which start buttons
 * to press for what the end lights show, so that a second chase solves the board. */
typedef enum lightsout_chase {
    LIGHTSOUT_CHASE_COMPLETE = 0, /* a line for each solvable ending, but the solved one */
    LIGHTSOUT_CHASE_BASIS = 1,    /* the solvable endings are the sums of lines */
    LIGHTSOUT_CHASE_NO_GRID = 2,  /* this and the rest: there is no table, and why */
    LIGHTSOUT_CHASE_NO_ORDER = 3, /* the pattern lets no light be put right for good */
    LIGHTSOUT_CHASE_SAME = 4,
    LIGHTSOUT_CHASE_TOO_BIG = 5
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
