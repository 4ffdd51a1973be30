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
/* Makes the next level, which carries its par, or gives NULL once there is proven to be no other.
 * A par that no level has is LIGHTSOUT_ERROR_ARGUMENT where that is cheap to prove. The solver's
 * time limit bounds each call; after LIGHTSOUT_STOPPED another call goes on with the same list. */
LIGHTSOUT_API lightsout_status lightsout_generator_next(lightsout_generator *generator,
                                                        lightsout_solver *solver,
                                                        lightsout_puzzle **level,
                                                        lightsout_error *error);
