/* ---- Analysis of a puzzle's shape; the start and the target states play no part ---- */

typedef struct lightsout_analysis lightsout_analysis;

LIGHTSOUT_API lightsout_status lightsout_analyze(lightsout_solver *solver,
                                                 const lightsout_puzzle *puzzle,
                                                 lightsout_analysis **analysis,
                                                 lightsout_error *error);
LIGHTSOUT_API void lightsout_analysis_free(lightsout_analysis *analysis);
/* Both are -1 unless the number of states is prime. */
LIGHTSOUT_API int64_t lightsout_analysis_rank(const lightsout_analysis *analysis);
LIGHTSOUT_API int64_t lightsout_analysis_nullity(const lightsout_analysis *analysis);
/* How many solutions a solvable board has: decimal, or like "2^80*3^5" when huge. */
LIGHTSOUT_API const char *lightsout_analysis_solutions(const lightsout_analysis *analysis);
/* One board in this many is solvable, in the same form. */
LIGHTSOUT_API const char *lightsout_analysis_solvable_one_in(const lightsout_analysis *analysis);
/* Quiet patterns change no light. Adding 0 to order - 1 times each of them to one solution gives
 * every solution once. There are none to list past a documented size. */
LIGHTSOUT_API size_t lightsout_analysis_quiet_patterns(const lightsout_analysis *analysis);
/* Copies one count a button, and returns the pattern's order. */
LIGHTSOUT_API unsigned lightsout_analysis_quiet_pattern(const lightsout_analysis *analysis,
                                                        size_t index, uint8_t *counts);
