/* A breadth-first search stores every syndrome that up to `radius` wrong lights can make: the ball.
 * A shortest way to clear the start in w moves is then one syndrome on the rim of the ball, w - 2
 * radius further moves, and one syndrome inside the ball.
 *
 * Among the shortest ways, take the one whose sorted moves come first. Each prefix of it is the
 * first way to its own syndrome, so a syndrome is only extended by moves after its last one. */
#include "search/checks/ball.h"

#include "base/error.h"
#include "base/memory.h"

enum { MAX_SYNDROMES = 1 << 23, MAX_WORDS = 1 << 25, LOOK_AHEAD = 8, MAX_FURTHER = 64 };

typedef struct {
    lo_part *part;
    lo_moves moves; /* its set of syndromes grows into the ball */
    lo_pacer pacer;
    uint64_t allowance;
    size_t limit;
    uint32_t *last_moves; /* by syndrome, from the first that is no single move */
    size_t capacity;
    size_t radius;
    size_t rim; /* the first syndrome at the radius */
    size_t end;
    bool full;
    uint64_t *sums; /* a syndrome for each further move, and three more */
    size_t further[MAX_FURTHER];
    lo_vector errors;
} ball;

static size_t last_move(const ball *self, size_t syndrome) {
    return syndrome < self->moves.count ? syndrome : self->last_moves[syndrome - self->moves.count];
}

static const uint64_t *key_of(const ball *self, size_t syndrome) {
    return lo_key(&self->moves.syndromes, syndrome);
}

static lightsout_status spend(ball *self, size_t look_ups) {
    if (look_ups > self->allowance) {
        return LIGHTSOUT_ERROR_LIMIT;
    }
    self->allowance -= look_ups;
    return lo_pace(&self->pacer, look_ups * (8 + self->moves.syndromes.words));
}

/* Makes `from` plus a move in the place after `from`, and starts to load for a later move. */
static inline uint64_t *after_move(const ball *self, uint64_t *from, size_t move) {
    uint64_t *sum = from + self->moves.syndromes.words;
    if (move + LOOK_AHEAD < self->moves.count) {
        lo_add_syndromes(&self->moves, sum, from, key_of(self, move + LOOK_AHEAD));
        lo_keys_prefetch(&self->moves.syndromes, sum);
    }
    lo_add_syndromes(&self->moves, sum, from, key_of(self, move));
    return sum;
}

/* A ball that fills up keeps its radius. What it gained beyond `end` is then not looked at. */
static lightsout_status grow(ball *self) {
    lo_key_set *set = &self->moves.syndromes;
    for (size_t from = self->rim; from < self->end; from++) {
        lo_add_syndromes(&self->moves, self->sums, key_of(self, from), key_of(self, 0));
        for (size_t move = last_move(self, from) + 1; move < self->moves.count; move++) {
            self->full = set->count >= self->limit;
            if (self->full) {
                return LIGHTSOUT_OK;
            }
            size_t place = set->count - self->moves.count;
            uint32_t *lasts = lo_grow(self->last_moves, &self->capacity, place + 1, sizeof *lasts);
            self->last_moves = lasts ? lasts : self->last_moves;
            if (!lasts || lo_keys_add(set, after_move(self, self->sums, move)) == LO_NO_KEY) {
                return LIGHTSOUT_ERROR_MEMORY;
            }
            lasts[place] = (uint32_t)move;
            LO_TRY(spend(self, 1));
        }
    }
    self->rim = self->end;
    self->end = set->count;
    self->radius++;
    return LIGHTSOUT_OK;
}

/* Adds the moves that make a syndrome of the ball, so many times, to the errors. */
static void retrace(ball *self, size_t syndrome, unsigned times) {
    while (syndrome != 0) {
        size_t move = last_move(self, syndrome);
        lo_apply_move(&self->moves, move, times, &self->errors);
        lo_add_syndromes(&self->moves, self->sums, key_of(self, syndrome), key_of(self, 0));
        for (unsigned i = 1; i < self->errors.states; i++) {
            lo_add_syndromes(&self->moves, self->sums, self->sums, key_of(self, move));
        }
        syndrome = lo_keys_find(&self->moves.syndromes, self->sums);
    }
}

/* `met` becomes the syndrome of the ball that `sum` reaches in `left` moves after `last`. */
static lightsout_status go_on(ball *self, uint64_t *sum, size_t last, size_t left, size_t *met) {
    if (left == 0) {
        *met = lo_keys_find(&self->moves.syndromes, sum);
        return spend(self, 1);
    }
    for (size_t move = last + 1; move < self->moves.count && *met >= self->end; move++) {
        self->further[left - 1] = move;
        LO_TRY(go_on(self, after_move(self, sum, move), move, left - 1, met));
    }
    return spend(self, 1);
}

static lightsout_status try_bound(ball *self) {
    size_t wanted = (size_t)self->part->lower_bound;
    while (2 * self->radius + 2 <= wanted && !self->full) {
        LO_TRY(grow(self));
    }
    size_t further = wanted > 2 * self->radius ? wanted - 2 * self->radius : 0;
    if (further > MAX_FURTHER) {
        return LIGHTSOUT_ERROR_LIMIT;
    }
    /* With fewer than two moves, the start itself is in the ball. */
    size_t first = wanted < 2 ? 0 : self->rim;
    for (size_t from = first; from < (wanted < 2 ? 1 : self->end); from++) {
        size_t met = LO_NO_KEY;
        lo_add_syndromes(&self->moves, self->sums, self->moves.start, key_of(self, from));
        LO_TRY(go_on(self, self->sums, last_move(self, from), further, &met));
        if (met < self->end) {
            for (size_t i = 0; i < further; i++) {
                lo_apply_move(&self->moves, self->further[i], 1, &self->errors);
            }
            retrace(self, from, 1);
            retrace(self, met, self->errors.states - 1);
            lo_keep_errors(self->part, &self->errors);
            return LIGHTSOUT_OK;
        }
    }
    lo_part_raise_bound(self->part, wanted + 1);
    return LIGHTSOUT_OK;
}

static lightsout_status run(ball *self) {
    lo_part *part = self->part;
    LO_TRY(lo_moves_init(&self->moves, part, &part->checks));
    size_t words = self->moves.syndromes.words;
    size_t limit = part->search->control->settings->tuning.list_limit;
    self->limit = limit ? limit : lo_min(MAX_SYNDROMES, MAX_WORDS / words);
    self->radius = self->rim = 1;
    self->end = self->moves.count;
    self->sums = lo_alloc((MAX_FURTHER + 3) * words, sizeof *self->sums);
    if (!self->sums || !lo_vector_init(&self->errors, part->length, part->offset.states)) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    while (part->lower_bound < lo_part_best_cost(part)) {
        LO_TRY(try_bound(self));
    }
    return LIGHTSOUT_OK;
}

static lightsout_status search_within(lo_part *part, uint64_t allowance) {
    ball self = {.part = part, .pacer = {part->search->control, 0}, .allowance = allowance};
    lightsout_status status = run(&self);
    lo_moves_release(&self.moves);
    lo_free(self.last_moves);
    lo_free(self.sums);
    lo_vector_release(&self.errors);
    return status;
}

lightsout_status lo_ball_attempt(lo_part *part, lo_attempt *attempt) {
    uint64_t allowance = lo_look_ups_for(attempt);
    size_t work = lo_moves_work(part);
    /* Where other methods can work from a kernel, this one only glances for a mistyped light. */
    bool glance = part->kernel.count > 0;
    allowance /= glance ? 64 : 1;
    attempt->hopeless = attempt->hopeless || glance || work == SIZE_MAX;
    /* The first errors are none at all where that will do. */
    lo_part_raise_bound(part, 1);
    if (part->lower_bound < lo_part_best_cost(part) && work != SIZE_MAX && work <= allowance) {
        LO_TRY(search_within(part, allowance));
    }
    part->proven = part->lower_bound == lo_part_best_cost(part);
    return LIGHTSOUT_OK;
}
