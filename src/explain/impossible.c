/* Why a puzzle has no solution, and how near one can come. */
#include "explain/names.h"

#include <string.h>

static uint64_t weight_of(const lo_lesson *lesson, size_t light) {
    const int64_t *weights = lesson->result->lists[LIGHTSOUT_WEIGHTS].values;
    return weights ? (uint64_t)weights[light] : lo_vector_get(&lesson->result->witness, light);
}

/* Whether the witness just counts the marked lights that are on. */
static bool is_parity(const lo_lesson *lesson) {
    return lesson->puzzle->states == 2 && lightsout_result_modulus(lesson->result) == 2;
}

/* The weighted sum of a layer, not yet reduced. */
static uint64_t weigh_layer(const lo_lesson *lesson, lightsout_layer layer) {
    uint64_t sum = 0;
    for (size_t light = 0; light < lesson->puzzle->lights; light++) {
        uint64_t weight = weight_of(lesson, light);
        sum += weight ? weight * lo_layer_get(lesson->puzzle, layer, light) : 0;
    }
    return sum;
}

static void say_sums(const lo_lesson *lesson, uint64_t marked) {
    lo_tutor *tutor = lesson->tutor;
    unsigned modulus = (unsigned)lightsout_result_modulus(lesson->result);
    bool same = lesson->puzzle->same;
    unsigned long long start = weigh_layer(lesson, LIGHTSOUT_START);
    unsigned long long target = same ? 0 : weigh_layer(lesson, LIGHTSOUT_TARGET);
    lo_add_number(tutor, "marked", marked);
    lo_add_number(tutor, "start_sum", start % modulus);
    lo_add_number(tutor, "target_sum", target % modulus);
    if (lo_is_mixed(lesson->puzzle)) {
        lo_add_number(tutor, "modulus", modulus);
    }
    if (!is_parity(lesson)) {
        lo_say(tutor,
               N_("Each marked light has a weight. Multiply its state by its weight, add them all "
                  "up, and take the remainder on dividing by %u. The start gives %llu, but the "
                  "goal gives %llu."),
               modulus, start % modulus, target % modulus);
    } else {
        lo_say(tutor,
               N_("Look only at the marked lights (%llu in all), and count those that are on. The "
                  "start has %llu, and the goal has %llu: one count is odd and the other even."),
               (unsigned long long)marked, start, target);
    }
    if (same) {
        lo_say(tutor, N_("That holds whichever state the lights all end in."));
    }
}

static void list_weights(const lo_lesson *lesson) {
    size_t listed = 0;
    for (size_t light = 0; light < lesson->puzzle->lights; light++) {
        unsigned long long weight = weight_of(lesson, light);
        if (weight != 0 && lo_list_has_room(lesson->tutor, &listed)) {
            lo_say_line(lesson->tutor, N_("- %s has weight %llu."),
                        lo_light_name(lesson, light).text, weight);
        }
    }
}

static void teach_witness(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    uint64_t marked = 0;
    for (size_t light = 0; light < puzzle->lights; light++) {
        marked += weight_of(lesson, light) != 0;
    }
    lo_step(tutor, "witness", N_("A short proof that it is impossible"));
    say_sums(lesson, marked);
    if (lo_is_mixed(puzzle) || lo_has_labels(puzzle, LIGHTSOUT_LIGHT_LABEL)) {
        list_weights(lesson);
    }
    if (!lesson->drawn) {
        return;
    }
    lo_lesson_restart(lesson);
    /* The modulus is the states or, where they are mixed, at most LO_MAX_STATES. */
    for (size_t light = 0; light < puzzle->lights; light++) {
        lesson->marks[light] = (uint8_t)weight_of(lesson, light);
    }
    if (!is_parity(lesson)) {
        lo_draw_board(lesson, "weights", NULL, NULL, lesson->marks,
                      lo_phrase_of(tutor, N_("Weights")));
    }
    lo_draw_board(lesson, "start", lesson->start, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("Start")));
    lo_draw_board(lesson, "target", lesson->goal, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("Target")));
}

/* The sum of the weights that a press reaches. */
static unsigned long long weigh_press(const lo_lesson *lesson, size_t button) {
    unsigned long long sum = 0;
    size_t reached =
        lo_can_press(lesson->puzzle, button) ? lo_reach(lesson->puzzle, button, lesson->reach) : 0;
    for (size_t i = 0; i < reached; i++) {
        sum += weight_of(lesson, lesson->reach[i]);
    }
    return sum;
}

static void show_heaviest_press(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    size_t heaviest = 0;
    unsigned long long most = 0;
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        unsigned long long sum = weigh_press(lesson, button);
        heaviest = sum > most ? button : heaviest;
        most = sum > most ? sum : most;
    }
    if (most == 0) {
        lo_say(tutor, N_("In fact, no button reaches a marked light at all."));
        return;
    }
    lo_phrase name = lo_button_name(lesson, heaviest);
    if (is_parity(lesson)) {
        lo_say(tutor, N_("For example, %s makes %llu such flips."), name.text, most);
    } else {
        lo_say(tutor, N_("For example, for %s they add up to %llu."), name.text, most);
    }
    lesson->presses[heaviest] = 1;
    lo_lesson_press(lesson, heaviest, 1);
    lo_draw_board(lesson, "before", lesson->start, lesson->presses, lesson->marks,
                  lo_phrase_of(tutor, N_("Before")));
    lo_draw_board(lesson, "after", lesson->lights, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("After")));
}

static void teach_invariant(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "invariant", N_("No press can change that"));
    if (is_parity(lesson)) {
        lo_say(tutor, N_("Every button flips an even number of marked lights. So an odd count "
                         "stays odd, and an even count stays even."));
    } else {
        lo_say(tutor,
               N_("For every button, the weights of the lights that it reaches add up to a "
                  "multiple of %u. So the remainder never changes."),
               (unsigned)lightsout_result_modulus(lesson->result));
    }
    if (lesson->stepped) {
        lo_say(tutor, N_("A weight counts once for each step forwards that its light moves."));
    }
    if (lo_is_mixed(lesson->puzzle)) {
        lo_say(tutor,
               N_("Nor does it change when a light comes round to 0, since each weight times "
                  "its light's number of states is such a multiple too."));
    }
    if (lesson->drawn) {
        show_heaviest_press(lesson);
    }
    lo_say_line(tutor, N_("However long you play, you cannot reach the goal."));
}

/* Under `same`, the nearest answer aims for the state that most lights end in. */
static void aim_at_commonest(const lo_lesson *lesson) {
    size_t counts[LO_MAX_STATES] = {0};
    uint8_t commonest = 0;
    for (size_t light = 0; light < lesson->puzzle->lights; light++) {
        uint8_t state = lesson->lights[light];
        counts[state] += lo_light_counts(lesson->puzzle, light);
        commonest = counts[state] > counts[commonest] ? state : commonest;
    }
    memset(lesson->goal, commonest, lesson->puzzle->lights);
}

/* Changing the start of each light that ends wrong gives a board that the presses solve. */
static void draw_nearest(const lo_lesson *lesson, const lightsout_result *nearest) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_puzzle *puzzle = lesson->puzzle;
    lo_draw_directions(lesson, nearest);
    const uint8_t *presses = lo_lesson_play(lesson, nearest);
    if (puzzle->same) {
        aim_at_commonest(lesson);
    }
    lo_lesson_mark_wrong(lesson);
    lo_draw_board(lesson, "before", lesson->start, presses, NULL,
                  lo_phrase_of(tutor, N_("Before")));
    lo_draw_board(lesson, "after", lesson->lights, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("After")));
    for (size_t light = 0; light < puzzle->lights; light++) {
        unsigned states = lo_light_states(puzzle, light);
        unsigned lack =
            lesson->marks[light] ? lesson->goal[light] + states - lesson->lights[light] : 0;
        lesson->lights[light] = (uint8_t)((lesson->start[light] + lack) % states);
    }
    lo_draw_board(lesson, "solvable", lesson->lights, NULL, lesson->marks,
                  lo_phrase_of(tutor, N_("Solvable board")));
}

static void teach_nearest(const lo_lesson *lesson, const lightsout_result *nearest) {
    lo_tutor *tutor = lesson->tutor;
    bool proven = nearest->outcome == LIGHTSOUT_OPTIMAL;
    lo_phrase amount = lo_amount(lesson, nearest->cost);
    if (proven) {
        lo_step(tutor, "nearest", N_("The nearest solvable board"));
        lo_say(tutor,
               N_("The number of wrong lights can be brought down to %zu, with %s, and no "
                  "lower."),
               nearest->wrong, amount.text);
    } else {
        lo_step(tutor, "nearest", N_("A solvable board nearby"));
        lo_say(tutor,
               N_("The number of wrong lights can be brought down to %zu, with %s. The search "
                  "stopped before it could rule out something better."),
               nearest->wrong, amount.text);
    }
    lo_say(tutor, N_("Change just those lights at the start, and the same presses solve the "
                     "board."));
    lo_add_number(tutor, "wrong", nearest->wrong);
    lo_add_number(tutor, "cost", nearest->cost);
    lo_add_number(tutor, "proven", proven);
    if (lo_needs_words(lesson->puzzle)) {
        lo_lesson answered = *lesson;
        answered.result = nearest;
        lo_list_presses(&answered);
    }
    if (lesson->drawn) {
        draw_nearest(lesson, nearest);
    }
}

static void teach_search(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    lo_step(tutor, "search", N_("A search shows that it is impossible"));
    if (lesson->puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        lo_say(tutor, N_("No order of presses that is allowed reaches the goal."));
    } else if (lo_has_limits(lesson->puzzle)) {
        lo_say(tutor, N_("No presses within the limits reach the goal."));
    } else {
        lo_say(tutor, N_("There is no state that all the lights can be brought to at once."));
    }
    lo_say(tutor, N_("The solver ruled out every case. That is a proof too, but not a short one "
                     "that you can check by hand."));
}

lightsout_status lo_teach_impossible(const lo_lesson *lesson) {
    if (lightsout_result_modulus(lesson->result) == 0) {
        teach_search(lesson);
        return LIGHTSOUT_OK;
    }
    teach_witness(lesson);
    teach_invariant(lesson);
    if (!lesson->held) {
        return LIGHTSOUT_OK;
    }
    lightsout_result *nearest = NULL;
    lightsout_status status =
        lo_call_solve(lesson->call, lesson->puzzle, LIGHTSOUT_GOAL_NEAREST, &nearest);
    if (status == LIGHTSOUT_OK && nearest->outcome != LIGHTSOUT_UNKNOWN) {
        teach_nearest(lesson, nearest);
    }
    lightsout_result_free(nearest);
    /* The proof stands without it, and some mechanisms have no nearest board. */
    return status == LIGHTSOUT_ERROR_LIMIT || status == LIGHTSOUT_STOPPED ||
                   status == LIGHTSOUT_ERROR_ARGUMENT
               ? LIGHTSOUT_OK
               : status;
}
