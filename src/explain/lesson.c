#include "explain/lesson.h"

#include "base/memory.h"

#include <string.h>

/* Within these limits a pass over the puzzle is too short to need a polling point. It must have
 * none, since a search that the user stopped is still explained. */
enum { MAX_HELD_CELLS = 1 << 20, MAX_HELD_WIRES = 1 << 23 };

static size_t scratch_size(const lightsout_puzzle *puzzle) {
    return lo_max(puzzle->lights, puzzle->buttons);
}

bool lo_buttons_on_lights(const lightsout_puzzle *puzzle) {
    return puzzle->rows > 0 && puzzle->buttons == puzzle->lights;
}

static lo_scene light_scene(const lightsout_puzzle *puzzle) {
    return puzzle->rows ? (lo_scene){.rows = puzzle->rows, .cols = puzzle->cols}
                        : (lo_scene){.rows = 1, .cols = puzzle->lights};
}

static void read_layers(lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lightsout_puzzle_get(puzzle, LIGHTSOUT_START, 0, puzzle->lights, lesson->start);
    if (lesson->holes) {
        lightsout_puzzle_get(puzzle, LIGHTSOUT_HOLES, 0, puzzle->lights, lesson->holes);
    }
    for (size_t button = 0; lesson->solvable && button < puzzle->buttons; button++) {
        lesson->solution[button] =
            (uint8_t)lo_forwards(lo_result_count(lesson->result, button), puzzle->states);
    }
    if (!puzzle->same) {
        lightsout_puzzle_get(puzzle, LIGHTSOUT_TARGET, 0, puzzle->lights, lesson->goal);
    } else if (lesson->solvable) {
        lo_lesson_play(lesson, lesson->result);
        memcpy(lesson->goal, lesson->lights, puzzle->lights);
    }
}

/* A step of more than 1 is held as that many wires, one after another. */
/* A light that a button lists twice takes two steps. */
static bool repeats_light(lo_tutor *tutor, const lightsout_puzzle *puzzle) {
    size_t *last_wire = lo_tutor_alloc(tutor, puzzle->lights, sizeof *last_wire); /* from 1 */
    bool found = false;
    for (size_t button = 0; last_wire && button < puzzle->buttons; button++) {
        for (size_t i = puzzle->wire_starts[button]; i < puzzle->wire_starts[button + 1]; i++) {
            found |= last_wire[puzzle->wires[i]] > puzzle->wire_starts[button];
            last_wire[puzzle->wires[i]] = i + 1;
        }
    }
    lo_free(last_wire);
    return found;
}

static bool has_steps(lo_tutor *tutor, const lightsout_puzzle *puzzle) {
    bool found = false;
    for (size_t i = 0; i < puzzle->stroke_count; i++) {
        found |= puzzle->strokes[i].step != 1;
    }
    return puzzle->states > 2 &&
           (found || (puzzle->kind == LO_WIRED && repeats_light(tutor, puzzle)));
}

void lo_lesson_prepare(lo_lesson *lesson) {
    const lightsout_puzzle *puzzle = lesson->puzzle;
    size_t size = scratch_size(puzzle);
    lo_scene scene = light_scene(puzzle);
    lesson->solvable = lesson->result->outcome != LIGHTSOUT_IMPOSSIBLE;
    lesson->stepped = has_steps(lesson->tutor, puzzle);
    lesson->held = size <= MAX_HELD_CELLS &&
                   (uint64_t)puzzle->buttons * lo_max_reach(puzzle) <= MAX_HELD_WIRES;
    lesson->drawn = lesson->held && scene.rows <= LO_MAX_DRAWN_ROWS &&
                    scene.cols <= LO_MAX_DRAWN_COLS &&
                    (lo_buttons_on_lights(puzzle) || puzzle->buttons <= LO_MAX_DRAWN_COLS);
    if (!lesson->held) {
        return;
    }
    lesson->start = lo_tutor_alloc(lesson->tutor, size, 1);
    lesson->goal = lo_tutor_alloc(lesson->tutor, size, 1);
    if (lightsout_puzzle_uses(puzzle, LIGHTSOUT_HOLES)) {
        lesson->holes = lo_tutor_alloc(lesson->tutor, size, 1);
    }
    lesson->solution = lo_tutor_alloc(lesson->tutor, size, 1);
    lesson->lights = lo_tutor_alloc(lesson->tutor, size, 1);
    lesson->presses = lo_tutor_alloc(lesson->tutor, size, 1);
    lesson->marks = lo_tutor_alloc(lesson->tutor, size, 1);
    lesson->reach = lo_tutor_alloc(lesson->tutor, lo_max_reach(puzzle), sizeof *lesson->reach);
    if (!lesson->tutor->failed) {
        read_layers(lesson);
    }
}

void lo_lesson_release(lo_lesson *lesson) {
    lo_free(lesson->start);
    lo_free(lesson->goal);
    lo_free(lesson->holes);
    lo_free(lesson->solution);
    lo_free(lesson->lights);
    lo_free(lesson->presses);
    lo_free(lesson->marks);
    lo_free(lesson->reach);
}

void lo_lesson_restart(const lo_lesson *lesson) {
    size_t size = scratch_size(lesson->puzzle);
    memcpy(lesson->lights, lesson->start, size);
    memset(lesson->presses, 0, size);
    memset(lesson->marks, 0, size);
}

void lo_lesson_press(const lo_lesson *lesson, size_t button, int64_t count) {
    lo_press_bytes(lesson->puzzle, button, count, lesson->reach, lesson->lights);
}

void lo_lesson_press_all(const lo_lesson *lesson, const uint8_t *counts) {
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        lo_lesson_press(lesson, button, counts[button]);
    }
}

const uint8_t *lo_lesson_play(const lo_lesson *lesson, const lightsout_result *result) {
    bool fits = true;
    lo_lesson_restart(lesson);
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        int64_t count = lo_result_count(result, button);
        lo_lesson_press(lesson, button, count);
        lesson->presses[button] = (uint8_t)count;
        fits &= lesson->presses[button] == count;
    }
    return fits ? lesson->presses : NULL;
}

size_t lo_lesson_mark_wrong(const lo_lesson *lesson) {
    size_t wrong = 0;
    for (size_t light = 0; light < lesson->puzzle->lights; light++) {
        lesson->marks[light] =
            lo_light_counts(lesson->puzzle, light) && lesson->lights[light] != lesson->goal[light];
        wrong += lesson->marks[light];
    }
    return wrong;
}

uint64_t lo_lesson_cost(const lo_lesson *lesson, const uint8_t *counts) {
    uint64_t cost = 0;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        cost += (uint64_t)counts[button] * lightsout_puzzle_cost(lesson->puzzle, button);
    }
    return cost;
}

void lo_draw_board(const lo_lesson *lesson, const char *role, const uint8_t *lights,
                   const uint8_t *presses, const uint8_t *marks, lo_phrase caption) {
    if (!lesson->drawn) {
        return;
    }
    lo_tutor *tutor = lesson->tutor;
    bool together = lo_buttons_on_lights(lesson->puzzle);
    if (lights || !presses || together) {
        lo_scene scene = light_scene(lesson->puzzle);
        scene.lights = lights;
        scene.presses = together ? presses : NULL;
        scene.marks = marks;
        scene.holes = lesson->holes;
        lo_draw(tutor, role, scene, caption);
    }
    if (presses && !together && lesson->puzzle->buttons > 0) {
        lo_scene scene = {.rows = 1, .cols = lesson->puzzle->buttons, .presses = presses};
        lo_draw(tutor, lights ? "buttons" : role, scene,
                lights ? lo_phrase_of(tutor, N_("Buttons")) : caption);
    }
}

static void draw_before_and_after(const lo_lesson *lesson, const uint8_t *counts) {
    lo_draw_board(lesson, "before", lesson->start, counts, NULL,
                  lo_phrase_of(lesson->tutor, N_("Before")));
    lo_draw_board(lesson, "after", lesson->lights, NULL, NULL,
                  lo_phrase_of(lesson->tutor, N_("After")));
}

void lo_draw_outcome(const lo_lesson *lesson, const uint8_t *counts) {
    memcpy(lesson->lights, lesson->start, lesson->puzzle->lights);
    lo_lesson_press_all(lesson, counts);
    draw_before_and_after(lesson, counts);
}

void lo_draw_directions(const lo_lesson *lesson, const lightsout_result *result) {
    bool any_backwards = false;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        int64_t count = lo_result_count(result, button);
        if (lo_count_size(count) > UINT8_MAX) {
            return;
        }
        lesson->presses[button] = (uint8_t)(count > 0 ? count : 0);
        lesson->marks[button] = (uint8_t)(count < 0 ? -count : 0);
        any_backwards |= count < 0;
    }
    if (any_backwards) {
        lo_draw_board(lesson, "forwards", NULL, lesson->presses, NULL,
                      lo_phrase_of(lesson->tutor, N_("Forwards")));
        lo_draw_board(lesson, "backwards", NULL, lesson->marks, NULL,
                      lo_phrase_of(lesson->tutor, N_("Backwards")));
    }
}

void lo_draw_result(const lo_lesson *lesson, const lightsout_result *result) {
    if (lesson->drawn) {
        lo_draw_directions(lesson, result);
        draw_before_and_after(lesson, lo_lesson_play(lesson, result));
    }
}

lo_phrase lo_amount(const lo_lesson *lesson, uint64_t cost) {
    if (lesson->puzzle->costs) {
        return lo_phrase_of(lesson->tutor, N_("a cost of %llu"), (unsigned long long)cost);
    }
    return cost == 1 ? lo_phrase_of(lesson->tutor, N_("1 press"))
                     : lo_phrase_of(lesson->tutor, N_("%llu presses"), (unsigned long long)cost);
}
