#include "explain/tutor.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

lo_tutor lo_tutor_start(lightsout_translate_fn translate, void *user) {
    lo_tutor tutor = {.translate = translate, .user = user};
    tutor.explanation = lo_tutor_alloc(&tutor, 1, sizeof *tutor.explanation);
    return tutor;
}

lightsout_status lo_tutor_finish(lo_tutor *tutor, lightsout_status status,
                                 lightsout_explanation **explanation, lightsout_error *error) {
    if (status == LIGHTSOUT_OK && tutor->failed) {
        status = lo_out_of_memory(error);
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_explanation_free(tutor->explanation);
        tutor->explanation = NULL;
    }
    *explanation = tutor->explanation;
    return status;
}

void *lo_tutor_alloc(lo_tutor *tutor, size_t count, size_t size) {
    void *memory = lo_alloc(count, size);
    tutor->failed |= !memory;
    return memory;
}

static const char *translated(const lo_tutor *tutor, const char *english) {
    const char *text = tutor->translate ? tutor->translate(tutor->user, english) : NULL;
    return text ? text : english;
}

static lightsout_step *current_step(const lo_tutor *tutor) {
    return tutor->failed ? NULL : &tutor->explanation->steps[tutor->explanation->step_count - 1];
}

static void append(lo_tutor *tutor, lo_prose *words, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *bytes =
        length < 0 ? NULL
                   : lo_grow(words->bytes, &words->capacity, words->length + (size_t)length + 1, 1);
    if (!bytes) {
        tutor->failed = true;
        return;
    }
    vsnprintf(bytes + words->length, (size_t)length + 1, format, arguments);
    words->bytes = bytes;
    words->length += (size_t)length;
}

void lo_step(lo_tutor *tutor, const char *kind, const char *title, ...) {
    lightsout_explanation *explanation = tutor->explanation;
    lightsout_step *steps = tutor->failed ? NULL
                                          : lo_grow(explanation->steps, &explanation->step_capacity,
                                                    explanation->step_count + 1, sizeof *steps);
    if (!steps) {
        tutor->failed = true;
        return;
    }
    explanation->steps = steps;
    lightsout_step *step = &steps[explanation->step_count++];
    *step = (lightsout_step){.kind = kind};
    va_list arguments;
    va_start(arguments, title);
    append(tutor, &step->title, translated(tutor, title), arguments);
    va_end(arguments);
}

void lo_write(lo_tutor *tutor, const char *format, ...) {
    lightsout_step *step = current_step(tutor);
    if (step) {
        va_list arguments;
        va_start(arguments, format);
        append(tutor, &step->text, format, arguments);
        va_end(arguments);
    }
}

static void add_sentence(lo_tutor *tutor, char separator, const char *format, va_list arguments) {
    lightsout_step *step = current_step(tutor);
    if (step) {
        if (step->text.length > 0) {
            lo_write(tutor, "%c", separator);
        }
        append(tutor, &step->text, translated(tutor, format), arguments);
    }
}

void lo_say(lo_tutor *tutor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_sentence(tutor, ' ', format, arguments);
    va_end(arguments);
}

void lo_say_line(lo_tutor *tutor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_sentence(tutor, '\n', format, arguments);
    va_end(arguments);
}

void lo_add_number(lo_tutor *tutor, const char *name, uint64_t value) {
    lightsout_step *step = current_step(tutor);
    if (step && step->number_count < LO_MAX_NUMBERS) {
        step->names[step->number_count] = name;
        step->values[step->number_count++] = value;
    }
}

void lo_draw(lo_tutor *tutor, const char *role, lo_scene scene, lo_phrase caption) {
    lightsout_step *step = current_step(tutor);
    lightsout_drawing *drawings = step ? lo_grow(step->drawings, &step->drawing_capacity,
                                                 step->drawing_count + 1, sizeof *drawings)
                                       : NULL;
    if (!drawings) {
        tutor->failed = true;
        return;
    }
    step->drawings = drawings;
    lightsout_drawing *drawing = &drawings[step->drawing_count++];
    *drawing = (lightsout_drawing){.role = role, .rows = scene.rows, .cols = scene.cols};
    drawing->caption.bytes = lo_duplicate(caption.text, strlen(caption.text) + 1, 1);
    tutor->failed |= !drawing->caption.bytes;
    const uint8_t *layers[LO_DRAWN_LAYERS] = {scene.lights, scene.presses, scene.marks,
                                              scene.holes};
    for (size_t layer = 0; layer < LO_DRAWN_LAYERS; layer++) {
        if (layers[layer]) {
            drawing->layers[layer] = lo_duplicate(layers[layer], scene.rows, scene.cols);
            tutor->failed |= !drawing->layers[layer];
        }
    }
}

lo_phrase lo_phrase_of(const lo_tutor *tutor, const char *format, ...) {
    lo_phrase phrase = {{0}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, translated(tutor, format), arguments);
    va_end(arguments);
    return phrase;
}
