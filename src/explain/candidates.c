/* The solutions side by side, and the answer. */
#include "explain/names.h"

#include "base/memory.h"
#include "search/span/odometer.h"

enum { MAX_SHOWN = 8, MAX_SHOWN_LARGE = 4, LARGE_BUTTONS = 100, WALKED_BITS = 25 };

typedef struct {
    size_t count;
    size_t room;
    lo_vector best[MAX_SHOWN]; /* cheapest first, then by the tie rule */
    uint64_t costs[MAX_SHOWN];
    uint64_t solutions;
} ranking;

static void rank(ranking *ranks, const lo_vector *solution, uint64_t cost) {
    size_t place = ranks->count;
    while (place > 0 && (cost < ranks->costs[place - 1] ||
                         (cost == ranks->costs[place - 1] &&
                          lo_vector_compare(solution, &ranks->best[place - 1]) < 0))) {
        place--;
    }
    if (place == ranks->room) {
        return;
    }
    ranks->count = lo_min(ranks->count + 1, ranks->room);
    for (size_t i = ranks->count - 1; i > place; i--) {
        lo_vector_assign(&ranks->best[i], &ranks->best[i - 1]);
        ranks->costs[i] = ranks->costs[i - 1];
    }
    lo_vector_assign(&ranks->best[place], solution);
    ranks->costs[place] = cost;
}

static void rank_all(ranking *ranks, const lo_lesson *lesson, const lo_span *quiet,
                     lo_vector *solution) {
    uint8_t digits[WALKED_BITS] = {0};
    for (size_t next = 0;; lo_vector_add(solution, &quiet->generators[next], 1)) {
        rank(ranks, solution, lo_vector_cost(solution, lesson->puzzle->costs));
        ranks->solutions++;
        if (!lo_odometer_step(digits, quiet->orders, quiet->count, &next)) {
            return;
        }
    }
}

static void say_choice(const lo_lesson *lesson, const uint8_t *choices) {
    const char *gap = lesson->puzzle->states > 10 ? "," : "";
    const char *before = " (";
    for (size_t button = 0; button < lesson->puzzle->buttons; button++) {
        if (choices[button]) {
            lo_write(lesson->tutor, "%s%u", before, lesson->presses[button]);
            before = gap;
        }
    }
    lo_write(lesson->tutor, ")");
}

static void show_ranking(const lo_lesson *lesson, const ranking *ranks, const uint8_t *choices) {
    lo_tutor *tutor = lesson->tutor;
    size_t width = 0;
    for (size_t button = 0; choices && button < lesson->puzzle->buttons; button++) {
        width += choices[button];
    }
    if (ranks->count < ranks->solutions) {
        lo_say(tutor, N_("These are the %zu cheapest."), ranks->count);
    }
    for (size_t i = 0; i < ranks->count; i++) {
        lo_vector_read(&ranks->best[i], 0, lesson->puzzle->buttons, lesson->presses);
        lo_phrase name = lo_phrase_of(tutor, N_("Solution %zu"), i + 1);
        lo_write(tutor, "\n- %s", name.text);
        if (width > 0 && width <= LO_MAX_DRAWN_COLS) {
            say_choice(lesson, choices);
        }
        lo_write(tutor, ": %s", lo_amount(lesson, ranks->costs[i]).text);
        lo_draw_board(lesson, "solution", NULL, lesson->presses, NULL, name);
    }
    if (ranks->count > 1 && ranks->costs[0] == ranks->costs[1]) {
        lo_say_line(tutor, N_("It is a tie, so any of the cheapest will do. We take solution 1."));
    } else if (ranks->count > 1) {
        lo_say_line(tutor, N_("Solution 1 wins."));
    }
}

static void list_solutions(const lo_lesson *lesson, const lo_span *quiet, const uint8_t *choices) {
    const lo_vector *answer = &lesson->result->solution;
    ranking ranks = {.room = answer->length > LARGE_BUTTONS ? MAX_SHOWN_LARGE : MAX_SHOWN};
    lo_vector solution = {0};
    bool ready = lo_vector_clone(&solution, answer);
    for (size_t i = 0; ready && i < ranks.room; i++) {
        ready = lo_vector_clone(&ranks.best[i], answer);
    }
    if (ready) {
        rank_all(&ranks, lesson, quiet, &solution);
        show_ranking(lesson, &ranks, choices);
    }
    lesson->tutor->failed |= !ready;
    lo_vector_release(&solution);
    for (size_t i = 0; i < ranks.room; i++) {
        lo_vector_release(&ranks.best[i]);
    }
}

/* The number of solutions, or 0 where it passes 10^15. */
static uint64_t count_solutions(const lo_span *quiet) {
    uint64_t count = 1;
    for (size_t j = 0; j < quiet->count && count > 0; j++) {
        count *= quiet->orders[j];
        count = count > 1000000000000000U ? 0 : count;
    }
    return count;
}

static void say_count(const lo_lesson *lesson, uint64_t count, bool first_row) {
    lo_tutor *tutor = lesson->tutor;
    if (count == 0) {
        lo_say(tutor, N_("There are more than 10^15 solutions."));
        return;
    }
    lo_add_number(tutor, "solutions", count);
    if (count == 1 && first_row) {
        lo_say(tutor, N_("Exactly one first row works, so there is just one solution."));
    } else if (count == 1) {
        lo_say(tutor, N_("There is exactly one solution."));
    } else if (first_row) {
        lo_say(tutor, N_("%llu first rows work, and each leads to one solution."),
               (unsigned long long)count);
    } else {
        lo_say(tutor, N_("There are %llu solutions."), (unsigned long long)count);
    }
}

/* Leaves `quiet` NULL where they are too many to hold, or time has run out. */
static lightsout_status find_quiet(const lo_lesson *lesson, const lo_span **quiet) {
    static const lo_span NONE = {0};
    lo_system *system = NULL;
    lightsout_status status = lo_call_system(lesson->call, lesson->puzzle, &system);
    if (status == LIGHTSOUT_OK && lo_system_is_unique(system)) {
        *quiet = &NONE;
    } else if (status == LIGHTSOUT_OK) {
        status = lo_system_kernel(system, &lesson->call->control, quiet);
    }
    if (status == LIGHTSOUT_STOPPED || status == LIGHTSOUT_ERROR_LIMIT) {
        *quiet = NULL;
        return LIGHTSOUT_OK;
    }
    return status;
}

lightsout_status lo_teach_candidates(const lo_lesson *lesson, const uint8_t *choices,
                                     bool first_row) {
    lo_tutor *tutor = lesson->tutor;
    const lo_span *quiet = NULL;
    LO_TRY(find_quiet(lesson, &quiet));
    lo_step(tutor, "solutions", N_("What each solution costs"));
    uint64_t count = quiet ? count_solutions(quiet) : 0;
    if (quiet) {
        /* Where any one state will do, a first row may lead to several solutions. */
        say_count(lesson, count, first_row && !lesson->puzzle->same);
    }
    if (lesson->held && lightsout_result_ties_settled(lesson->result) && count > 0 &&
        count <= (1U << WALKED_BITS) / lo_max(lesson->puzzle->buttons, LARGE_BUTTONS)) {
        list_solutions(lesson, quiet, choices);
    } else if (count != 1) {
        lo_say(tutor, N_("Any two solutions differ by a quiet pattern: a set of presses that "
                         "changes nothing. The solver searches through those for the cheapest."));
    }
    return LIGHTSOUT_OK;
}

void lo_teach_answer(const lo_lesson *lesson) {
    lo_tutor *tutor = lesson->tutor;
    const lightsout_result *result = lesson->result;
    bool proven = result->outcome == LIGHTSOUT_OPTIMAL;
    lo_phrase amount = lo_amount(lesson, result->cost);
    if (!proven) {
        lo_step(tutor, "answer", N_("The best so far: %s"), amount.text);
        lo_say(tutor,
               N_("This solves the puzzle, but the search stopped before it could rule out "
                  "something cheaper. It did prove that every solution needs at least %s."),
               lo_amount(lesson, result->lower_bound).text);
    } else if (result->cost == 0) {
        lo_step(tutor, "answer", N_("The answer: %s"), amount.text);
        lo_say(tutor, N_("The puzzle is already solved."));
    } else if (lesson->puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        lo_step(tutor, "answer", N_("The answer: %s"), amount.text);
        lo_say(tutor, N_("No solution is cheaper. Make the presses in the order given above."));
    } else {
        lo_step(tutor, "answer", N_("The answer: %s"), amount.text);
        lo_say(tutor, N_("No solution is cheaper. The presses can be made in any order."));
    }
    lo_add_number(tutor, "presses", result->presses);
    lo_add_number(tutor, "cost", result->cost);
    lo_add_number(tutor, "lower_bound", result->lower_bound);
    lo_add_number(tutor, "proven", proven);
    if (lo_needs_words(lesson->puzzle) && lesson->puzzle->rule == LIGHTSOUT_ANY_ORDER) {
        lo_list_presses(lesson);
    }
    lo_draw_result(lesson, result);
}
