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
struct lightsout_lamps;
LIGHTSOUT_API lightsout_status lightsout_explain_lamps(const struct lightsout_lamps *lamps,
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
