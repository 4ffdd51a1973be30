#include "generate/screen.h"

#include "base/error.h"
#include "base/random.h"
#include "solve/quiet.h"
#include "solve/runner_up.h"

lightsout_status lo_check_ties_known(const lightsout_puzzle *puzzle, lightsout_error *error) {
    if (puzzle->rule != LIGHTSOUT_ANY_ORDER) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_ARGUMENT,
                       "levels with one cheapest solution are not supported under a rule of order");
    }
    return lo_check_listable(puzzle, error);
}

/* Each bit of `motion` chooses one of the first three mirrors, and so all turns come too. */
static uint64_t hash_image(const lightsout_puzzle *level, unsigned motion) {
    uint64_t hash = 0;
    for (size_t light = 0; light < level->lights; light++) {
        size_t image = light;
        for (lo_mirror mirror = LO_LEFT_RIGHT; mirror <= LO_DIAGONAL; mirror++) {
            image = motion >> mirror & 1 ? lo_mirror_image(level, mirror, image) : image;
        }
        hash = lo_hash_add(hash, lo_layer_get(level, LIGHTSOUT_HOLES, image)
                                     ? LO_MAX_STATES
                                     : lo_layer_get(level, LIGHTSOUT_START, image));
    }
    return hash;
}

static uint64_t hash_level(const lo_screen *screen, const lightsout_puzzle *level) {
    if (!screen->distinct || level->rows == 0) {
        return lo_vector_hash(&level->layers[LIGHTSOUT_START], 0);
    }
    uint64_t least = UINT64_MAX;
    for (unsigned motion = 0; motion < (lo_layer_rows(level) == level->cols ? 8 : 4); motion++) {
        uint64_t hash = hash_image(level, motion);
        least = hash < least ? hash : least;
    }
    return least;
}

static lightsout_status find_tie(const lo_rules *rules, lo_call *call, bool *tied) {
    lightsout_result *answer = NULL;
    lightsout_result *other = NULL;
    LO_TRY(lo_rules_solve(rules, call, &answer));
    lightsout_status status =
        lo_call_runner_up(call, rules->puzzle, answer, answer->cost, true, &other);
    if (status == LIGHTSOUT_OK) {
        *tied = other->outcome != LIGHTSOUT_IMPOSSIBLE;
        status = other->outcome == LIGHTSOUT_UNKNOWN ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK;
    }
    lightsout_result_free(answer);
    lightsout_result_free(other);
    return status;
}

lightsout_status lo_screen_board(lo_screen *screen, const lo_rules *rules, lo_call *call,
                                 bool may_repeat, bool *passed) {
    bool remembers = may_repeat || screen->distinct;
    uint64_t hash = remembers ? hash_level(screen, rules->puzzle) : 0;
    bool fails = remembers && lo_keys_find(&screen->seen, &hash) != LO_NO_KEY;
    if (!fails && screen->one_cheapest) {
        LO_TRY(find_tie(rules, call, &fails));
    }
    if (!fails && remembers && lo_keys_add(&screen->seen, &hash) == LO_NO_KEY) {
        return lo_out_of_memory(call->control.error);
    }
    *passed = !fails;
    return LIGHTSOUT_OK;
}
