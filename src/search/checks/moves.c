#include "search/checks/moves.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

static const double MAX_WORDS = 0x1p25;
/* Enough to find two wrong lights on a 39x39 board. */
static const uint64_t FIRST_LOOK_UPS = 1 << 22;
enum { LAST_ROUND = 38 };

static size_t key_words(const lo_span *checks, const lo_packing *packing) {
    return (checks->count + packing->per_word - 1) / packing->per_word;
}

uint64_t lo_look_ups_for(lo_attempt *attempt) {
    attempt->hopeless = attempt->round > LAST_ROUND;
    return attempt->hopeless || attempt->round % 2 ? 0 : FIRST_LOOK_UPS << attempt->round;
}

size_t lo_moves_work(const lo_part *part) {
    lo_packing packing = lo_packing_for(part->offset.states);
    double lights = (double)part->length;
    double moves = lights * (packing.states - 1);
    if (moves * (double)(key_words(&part->checks, &packing) + 4) > MAX_WORDS) {
        return SIZE_MAX;
    }
    return (size_t)(moves + lights * (double)part->checks.count / 16);
}

static void set_field(const lo_packing *packing, uint64_t *key, size_t field, unsigned value) {
    key[field / packing->per_word] |= (uint64_t)value << field % packing->per_word * packing->bits;
}

static void read_column(const lo_moves *moves, const lo_span *checks, size_t light,
                        uint64_t *column) {
    const lo_packing *packing = &moves->packing;
    for (size_t word = 0, j = 0; word < moves->syndromes.words; word++) {
        uint64_t fields = 0;
        for (unsigned field = 0; field < packing->per_word && j < checks->count; field++) {
            fields |= (uint64_t)lo_vector_get(&checks->generators[j++], light)
                      << field * packing->bits;
        }
        column[word] = fields;
    }
}

static bool add_move(lo_moves *moves, const uint64_t *syndrome, lo_wrong_light move) {
    lo_wrong_light *list = lo_grow(moves->moves, &moves->capacity, moves->count + 1, sizeof *list);
    moves->moves = list ? list : moves->moves;
    if (!list || lo_keys_add(&moves->syndromes, syndrome) == LO_NO_KEY) {
        return false;
    }
    list[moves->count] = move;
    moves->count = moves->syndromes.count;
    return true;
}

lightsout_status lo_moves_init(lo_moves *moves, const lo_part *part, const lo_span *checks) {
    lo_control *control = part->search->control;
    lo_ring ring;
    lo_ring_init(&ring, part->offset.states, control->settings->cpu);
    *moves = (lo_moves){.packing = lo_packing_for(ring.states)};
    size_t words = moves->syndromes.words = key_words(checks, &moves->packing);
    moves->start = lo_alloc(3 * words, sizeof *moves->start);
    if (!moves->start || !add_move(moves, moves->start, (lo_wrong_light){0, 0})) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t j = 0; j < checks->count; j++) {
        unsigned sum = lo_row_dot(&ring, checks->generators[j].words, part->offset.words,
                                  lo_vector_word_count(&part->offset));
        set_field(&moves->packing, moves->start, j, lo_negate(&ring, sum));
    }
    uint64_t *column = moves->start + words;
    uint64_t *multiple = column + words;
    lo_pacer pacer = {control, 0};
    for (uint32_t light = 0; light < part->length; light++) {
        read_column(moves, checks, light, column);
        memset(multiple, 0, words * sizeof *multiple);
        for (unsigned error = 1; error < ring.states; error++) {
            lo_add_syndromes(moves, multiple, multiple, column);
            if (!add_move(moves, multiple, (lo_wrong_light){light, error})) {
                return LIGHTSOUT_ERROR_MEMORY;
            }
        }
        LO_TRY(lo_pace(&pacer, checks->count + ring.states * (words + 16)));
    }
    return LIGHTSOUT_OK;
}

void lo_moves_release(lo_moves *moves) {
    lo_keys_release(&moves->syndromes);
    lo_free(moves->moves);
    lo_free(moves->start);
}

void lo_apply_move(const lo_moves *moves, size_t move, unsigned times, lo_vector *errors) {
    lo_wrong_light made = moves->moves[move];
    lo_vector_set(errors, made.light,
                  (lo_vector_get(errors, made.light) + times * made.error) % errors->states);
}

void lo_keep_errors(lo_part *part, const lo_vector *errors) {
    if (lo_vector_support(errors) < lo_part_best_cost(part)) {
        lo_part_offer(part, errors);
    }
}
