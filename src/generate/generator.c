/* Chooses where levels come from. Where all boards, or all scrambles that cost the par, are few
 * enough to number, it takes them in shuffled order: that samples levels uniformly, and knows when
 * they run out. Otherwise hill climbing finds them. Either way, the solver proves each par. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "generate/boards.h"
#include "generate/ceiling.h"
#include "generate/climb.h"
#include "generate/scrambles.h"
#include "generate/screen.h"
#include "generate/shuffle.h"
#include "model/result.h"

enum {
    MAX_DOUBTFUL_SCRAMBLES = 1 << 20, /* in a longer list, rare levels take too long to find */
    MAX_SOLVED_BOARDS = 1 << 18,      /* about a second */
    SKIPS_PER_POLL = 1 << 16
};

typedef enum { UNCHOSEN, BOARDS, SCRAMBLES, CLIMB } source;

struct lightsout_generator {
    lo_rules rules;
    bool has_par;
    uint64_t par;
    uint64_t seed;
    source source;
    bool unique; /* each board has at most one list of counts that solves it */
    lo_boards *boards;
    lo_scrambles *scrambles;
    lo_climb *climb;
    /* A pass through a list. Each entry comes once for each final state that it can have. */
    unsigned endings;
    uint64_t length;
    lo_shuffle order;
    uint64_t place;
    int32_t *counts;
    uint64_t hardest; /* exact while it is below the par */
    lo_screen screen;
    bool awaits_screen; /* the board last laid has the par */
    bool any_found;     /* with the par */
    bool any_passed;
};

lightsout_status lightsout_generator_new(const lightsout_puzzle *puzzle, int64_t par, uint64_t seed,
                                         const char *symmetry, lightsout_generator **generator,
                                         lightsout_error *error) {
    *generator = NULL;
    lightsout_generator *made = lo_alloc(1, sizeof *made);
    if (!made) {
        return lo_out_of_memory(error);
    }
    made->has_par = par >= 0;
    made->par = (uint64_t)par;
    made->seed = seed;
    made->screen.seen.words = 1;
    lightsout_status status = lo_rules_init(&made->rules, puzzle, symmetry, error);
    if (status == LIGHTSOUT_OK &&
        !(made->counts = lo_alloc(puzzle->buttons, sizeof *made->counts))) {
        status = lo_out_of_memory(error);
    }
    if (status != LIGHTSOUT_OK) {
        lightsout_generator_free(made);
        return status;
    }
    *generator = made;
    return LIGHTSOUT_OK;
}

void lightsout_generator_free(lightsout_generator *generator) {
    if (generator) {
        lo_rules_release(&generator->rules);
        lo_boards_free(generator->boards);
        lo_scrambles_free(generator->scrambles);
        lo_climb_free(generator->climb);
        lo_keys_release(&generator->screen.seen);
        lo_free(generator->counts);
        lo_free(generator);
    }
}

/* With the same seed, the climb to one par would go through the levels of the others. */
static void change_par(lightsout_generator *generator, uint64_t par) {
    if (generator->has_par && par == generator->par) {
        return;
    }
    lo_scrambles_free(generator->scrambles);
    lo_climb_free(generator->climb);
    generator->scrambles = NULL;
    generator->climb = NULL;
    if (generator->source != UNCHOSEN) {
        generator->seed = lo_hash_add(lo_scramble(generator->seed), par);
    }
    generator->source = UNCHOSEN;
    generator->has_par = true;
    generator->par = par;
    generator->awaits_screen = generator->any_found = generator->any_passed = false;
}

lightsout_status lightsout_generator_set(lightsout_generator *generator,
                                         lightsout_level_option option, int64_t value,
                                         lightsout_error *error) {
    bool is_switch = option == LIGHTSOUT_LEVEL_UNIQUE || option == LIGHTSOUT_LEVEL_DISTINCT;
    if (option == LIGHTSOUT_LEVEL_PAR && value >= 0) {
        change_par(generator, (uint64_t)value);
        return LIGHTSOUT_OK;
    }
    if (!is_switch || value < 0 || value > 1 || generator->source != UNCHOSEN) {
        return LO_FAIL(
            error, LIGHTSOUT_ERROR_ARGUMENT,
            "a generator takes a par from 0, or before its first level a switch of 0 or 1");
    }
    bool unique = option == LIGHTSOUT_LEVEL_UNIQUE;
    LO_TRY(unique && value ? lo_check_ties_known(generator->rules.puzzle, error) : LIGHTSOUT_OK);
    *(unique ? &generator->screen.one_cheapest : &generator->screen.distinct) = value;
    return LIGHTSOUT_OK;
}

static lightsout_status refuse_above(const lightsout_generator *generator, uint64_t hardest,
                                     lightsout_error *error) {
    unsigned long long par = generator->par;
    if (generator->rules.mirror_count > 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "no level with this symmetry has par %llu; the maximum is %llu", par,
                       (unsigned long long)hardest);
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "no level has par %llu; the maximum is %llu",
                   par, (unsigned long long)hardest);
}

static lightsout_status refuse_gap(const lightsout_generator *generator, lightsout_error *error) {
    unsigned long long par = generator->par;
    if (generator->any_found) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "every level of par %llu has more than one cheapest solution; choose "
                       "another par",
                       par);
    }
    if (generator->rules.mirror_count > 0) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "no level with this symmetry has par %llu; choose another par", par);
    }
    return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT, "no level has par %llu; choose another par",
                   par);
}

static lightsout_status check_ceiling(const lightsout_generator *generator, lo_call *call) {
    const lo_rules *rules = &generator->rules;
    if (generator->unique) {
        return generator->par > rules->dearest
                   ? refuse_above(generator, rules->dearest, call->control.error)
                   : LIGHTSOUT_OK;
    }
    if (generator->boards || generator->par <= rules->dearest / 2) {
        return LIGHTSOUT_OK;
    }
    uint64_t ceiling = 0;
    LO_TRY(lo_par_ceiling(rules, call, &ceiling));
    return generator->par > ceiling
               ? LO_FAIL(call->control.error, LIGHTSOUT_ERROR_ARGUMENT,
                         "no level has par %llu; the maximum is at most %llu",
                         (unsigned long long)generator->par, (unsigned long long)ceiling)
               : LIGHTSOUT_OK;
}

static void start_list(lightsout_generator *generator, source list) {
    generator->source = list;
    generator->endings = (list == BOARDS ? lo_boards_endings : lo_rules_endings)(&generator->rules);
    generator->length =
        generator->endings * (list == BOARDS ? lo_boards_count(generator->boards)
                                             : lo_scrambles_count(generator->scrambles));
    generator->order = lo_shuffle_make(generator->length, generator->seed);
    generator->place = 0;
}

static bool scrambles_are_best(const lightsout_generator *generator) {
    return generator->scrambles &&
           (generator->unique ||
            lo_scrambles_count(generator->scrambles) <=
                (generator->boards ? lo_boards_work(generator->boards) : MAX_DOUBTFUL_SCRAMBLES));
}

/* It may stop part of the way, and then runs again. */
static lightsout_status choose_source(lightsout_generator *generator, lo_call *call) {
    lo_rules *rules = &generator->rules;
    if (!generator->has_par) {
        LO_TRY(lo_moderate_par(rules, call, &generator->par));
        generator->has_par = true;
    }
    if (!rules->most) {
        lo_system *system = NULL;
        LO_TRY(lo_call_system(call, rules->puzzle, &system));
        generator->unique = lo_system_is_unique(system);
    }
    if (!generator->boards) {
        LO_TRY(lo_boards_new(rules, call, MAX_SOLVED_BOARDS, &generator->boards));
    }
    LO_TRY(check_ceiling(generator, call));
    /* A symmetric board with several solutions may have no symmetric one among its cheapest. */
    if (generator->par <= rules->dearest &&
        (generator->unique || rules->mirror_count == 0 || generator->par == 0)) {
        LO_TRY(lo_scrambles_new(rules, generator->par, call->control.error, &generator->scrambles));
    }
    if (scrambles_are_best(generator)) {
        start_list(generator, SCRAMBLES);
    } else if (generator->boards) {
        start_list(generator, BOARDS);
    } else {
        lo_scrambles_free(generator->scrambles);
        generator->scrambles = NULL;
        generator->climb = lo_climb_new(rules, generator->seed);
        if (!generator->climb) {
            return lo_out_of_memory(call->control.error);
        }
        generator->source = CLIMB;
    }
    return LIGHTSOUT_OK;
}

/* Moves on to an entry that is worth solving. False at the end, or when it is time to poll. */
static bool seek_entry(lightsout_generator *generator, uint64_t *entry) {
    /* Until some board is known to reach the par, the hardest board so far is tracked too. */
    bool in_doubt = generator->hardest < generator->par;
    uint64_t least = in_doubt ? generator->hardest + 1 : generator->par;
    uint64_t most = in_doubt ? UINT64_MAX : generator->par;
    for (unsigned i = 0; i < SKIPS_PER_POLL && generator->place < generator->order.places; i++) {
        *entry = lo_shuffle_at(&generator->order, generator->place);
        if (*entry < generator->length &&
            (generator->source == SCRAMBLES ||
             lo_boards_may_cost(generator->boards,
                                generator->endings == 1 ? *entry : *entry / generator->endings,
                                least, most))) {
            return true;
        }
        generator->place++;
    }
    return false;
}

static bool is_answer(const lightsout_generator *generator, const lightsout_result *result) {
    for (size_t button = 0; button < generator->rules.puzzle->buttons; button++) {
        if (generator->counts[button] != lo_result_count(result, button)) {
            return false;
        }
    }
    return true;
}

static lightsout_status list_step(lightsout_generator *generator, lo_call *call, bool *found) {
    uint64_t entry = 0;
    if (!seek_entry(generator, &entry)) {
        return LIGHTSOUT_OK;
    }
    lo_rules *rules = &generator->rules;
    uint64_t index = entry / generator->endings;
    unsigned ending = (unsigned)(entry % generator->endings);
    if (generator->source == BOARDS) {
        lo_boards_lay(generator->boards, rules, index, ending, generator->counts);
    } else {
        lo_scrambles_get(generator->scrambles, rules, index, generator->counts);
        lo_rules_lay(rules, generator->counts, ending);
    }
    lightsout_result *result = NULL;
    LO_TRY(lo_rules_solve(rules, call, &result));
    if (result->outcome == LIGHTSOUT_OPTIMAL) {
        /* Of the scrambles that give one board, only the solver's own answer counts. */
        *found = result->cost == generator->par &&
                 (generator->source == BOARDS || is_answer(generator, result));
        generator->hardest = result->cost > generator->hardest ? result->cost : generator->hardest;
    }
    generator->place++;
    lightsout_result_free(result);
    return LIGHTSOUT_OK;
}

static lightsout_status find_level(lightsout_generator *generator, lo_call *call, bool *found) {
    if (generator->source == UNCHOSEN) {
        LO_TRY(choose_source(generator, call));
    }
    while (!*found) {
        bool listing = generator->source != CLIMB;
        lo_report(&call->control,
                  listing ? (double)generator->place / (double)generator->order.places : 0);
        if (lo_should_stop(&call->control)) {
            return LIGHTSOUT_STOPPED;
        }
        if (generator->awaits_screen) {
            LO_TRY(lo_screen_board(&generator->screen, &generator->rules, call, !listing, found));
            generator->awaits_screen = false;
            generator->any_found = true;
        } else if (!listing) {
            uint64_t cost = 0;
            LO_TRY(lo_climb_step(generator->climb, &generator->rules, call, generator->par, &cost));
            generator->awaits_screen = cost == generator->par;
        } else if (generator->place < generator->order.places) {
            LO_TRY(list_step(generator, call, &generator->awaits_screen));
        } else if (generator->any_found) {
            return generator->any_passed || !generator->screen.one_cheapest
                       ? LIGHTSOUT_OK
                       : refuse_gap(generator, call->control.error);
        } else if (generator->source == SCRAMBLES && generator->boards && !generator->unique) {
            start_list(generator, BOARDS); /* to learn the maximum */
        } else {
            return generator->source == BOARDS && generator->hardest < generator->par
                       ? refuse_above(generator, generator->hardest, call->control.error)
                       : refuse_gap(generator, call->control.error);
        }
    }
    generator->any_passed = true;
    return LIGHTSOUT_OK;
}

lightsout_status lightsout_generator_next(lightsout_generator *generator, lightsout_solver *solver,
                                          lightsout_puzzle **level, lightsout_error *error) {
    *level = NULL;
    lo_call call;
    lo_call_begin(&call, solver, error);
    bool found = false;
    lightsout_status status = find_level(generator, &call, &found);
    if (found) {
        lightsout_puzzle_set_par(generator->rules.puzzle, (int64_t)generator->par);
        status = lightsout_puzzle_copy(generator->rules.puzzle, level, error);
    }
    return lo_call_end(&call, status);
}
