/* ---- Reading puzzles: board text, PBM, Flip, Advent of Code, graphs and presets ---- */

typedef struct lightsout_reader lightsout_reader;

LIGHTSOUT_API lightsout_reader *lightsout_reader_new(void); /* NULL when out of memory */
LIGHTSOUT_API void lightsout_reader_free(lightsout_reader *reader);
/* Takes the command's puzzle options by name: "board", "size", "states", "pattern", "wrap",
 * "target", "locked", "preset", "on", "format" and "each". Switches take "1" or "0". */
LIGHTSOUT_API lightsout_status lightsout_reader_set(lightsout_reader *reader, const char *name,
                                                    const char *value, lightsout_error *error);
/* Starts on `data`, which must outlive the reading. With NULL, the options alone give the puzzle. */
LIGHTSOUT_API lightsout_status lightsout_reader_open(lightsout_reader *reader, const void *data,
                                                     size_t size, lightsout_error *error);
/* Gives the next puzzle, or NULL at the end. Under "each", reading can go on after an error. */
LIGHTSOUT_API lightsout_status lightsout_reader_next(lightsout_reader *reader,
                                                     lightsout_puzzle **puzzle,
                                                     lightsout_error *error);
/* True where the options describe a two-state plus grid with nothing else set. `rows` and `cols`
 * get the "size" option, or 0. Boards too big to hold are recognised this way. */
LIGHTSOUT_API bool lightsout_reader_is_plain(const lightsout_reader *reader, size_t *rows,
                                             size_t *cols);
/* The presets' names, from 0 until NULL. */
LIGHTSOUT_API const char *lightsout_preset_name(size_t index);
