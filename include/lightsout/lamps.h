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
/* `flips` (or NULL) gets one count a column. The first best row wins; spare flips go to column 0.
 */
LIGHTSOUT_API lightsout_status lightsout_lamps_solve(const lightsout_lamps *lamps, uint64_t presses,
                                                     size_t *lit_rows, uint64_t *flips,
                                                     lightsout_error *error);
