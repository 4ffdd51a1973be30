/* ---- Reading puzzles: board text, PBM, Flip, Advent of Code, graphs and presets ---- */

typedef struct lightsout_reader lightsout_reader;

LIGHTSOUT_API lightsout_reader *lightsout_reader_new(void); /* NULL when out of memory */
LIGHTSOUT_API void lightsout_reader_free(lightsout_reader *reader);
/* Takes the command's puzzle options by name: "board", "size", "states", "pattern", "wrap",
 * "target", "locked", "preset", "on", "format" and "each". Switches take "1" or "0", and NULL
 * unsets an option. Set them all before reading. */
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
/* Lets go of the data, and of any copy of it. Opening again or freeing does so too. */
LIGHTSOUT_API void lightsout_reader_close(lightsout_reader *reader);
/* The open data's format, as the option names it. The library only recognises "json" and "png":
 * parse JSON yourself and call lightsout_reader_apply, and open a picture again as PBM. */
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

/* The presets' names, from 0 until NULL. */
LIGHTSOUT_API const char *lightsout_preset_name(size_t index);
/* One line in English, which the translations cover, or NULL for an unknown name. */
LIGHTSOUT_API const char *lightsout_preset_summary(const char *name);
/* How the toy is played: LIGHTSOUT_GOAL_NEAREST for "gale-berlekamp". */
LIGHTSOUT_API lightsout_goal lightsout_preset_goal(const char *name);
