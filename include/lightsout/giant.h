/* ---- Giant boards: two states, plus, no holes and no wrap ---- */

/* The nullity of a board with sides below 2^31. No board is built. */
LIGHTSOUT_API lightsout_status lightsout_plain_nullity(lightsout_solver *solver, size_t rows,
                                                       size_t cols, size_t *nullity,
                                                       lightsout_error *error);
