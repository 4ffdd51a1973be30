/* Writes an explanation. Once memory runs out every call does nothing, and lo_tutor_finish says so.
 * Formats are marked with N_ and translated here. */
#ifndef LO_EXPLAIN_TUTOR_H
#define LO_EXPLAIN_TUTOR_H

#include "base/error.h"
#include "explain/explanation.h"

#define LO_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))

/* Larger boards are described and not drawn. */
enum { LO_MAX_DRAWN_ROWS = 21, LO_MAX_DRAWN_COLS = 32 };

typedef struct {
    lightsout_explanation *explanation;
    lightsout_translate_fn translate;
    void *user;
    bool failed;
} lo_tutor;

/* What to draw. Any layer may be NULL. */
typedef struct {
    size_t rows;
    size_t cols;
    const uint8_t *lights;
    const uint8_t *presses;
    const uint8_t *marks;
    const uint8_t *holes;
} lo_scene;

/* A few translated words, to go inside a sentence. */
typedef struct {
    char text[160];
} lo_phrase;

lo_tutor lo_tutor_start(lightsout_translate_fn translate, void *user);
/* Hands the explanation over, or frees it where `status` is a failure or memory ran out. */
lightsout_status lo_tutor_finish(lo_tutor *tutor, lightsout_status status,
                                 lightsout_explanation **explanation, lightsout_error *error);
/* Zeroed memory for the caller to free, or NULL with the failure noted. */
void *lo_tutor_alloc(lo_tutor *tutor, size_t count, size_t size);

/* Begins a step. The calls below add to it. */
void lo_step(lo_tutor *tutor, const char *kind, const char *title, ...) LO_PRINTF(3);
/* Adds a sentence to the current paragraph, or as the start of a new one. */
void lo_say(lo_tutor *tutor, const char *format, ...) LO_PRINTF(2);
void lo_say_line(lo_tutor *tutor, const char *format, ...) LO_PRINTF(2);
/* Adds symbols, with no space and no translation. */
void lo_write(lo_tutor *tutor, const char *format, ...) LO_PRINTF(2);
void lo_add_number(lo_tutor *tutor, const char *name, uint64_t value);
/* `caption` is already translated. */
void lo_draw(lo_tutor *tutor, const char *role, lo_scene scene, lo_phrase caption);
lo_phrase lo_phrase_of(const lo_tutor *tutor, const char *format, ...) LO_PRINTF(2);

#endif
