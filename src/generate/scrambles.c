#include "generate/scrambles.h"

#include "base/error.h"
#include "base/memory.h"

enum { MAX_ADDITIONS = 1 << 22 };
static const uint64_t TOO_MANY = (uint64_t)1 << 54; /* times the endings, it still fits 63 bits */

struct lo_scrambles {
    /* For a par near the cost of all presses, it is shorter to count the presses left out. */
    bool inverted;
    size_t budget;
    uint64_t ways[]; /* [move][cost]: lists of that move and the later ones, up to TOO_MANY */
};

static void count_ways(lo_scrambles *scrambles, const lo_rules *rules) {
    size_t width = scrambles->budget + 1;
    scrambles->ways[rules->move_count * width] = 1;
    for (size_t move = rules->move_count; move-- > 0;) {
        uint64_t *ways = &scrambles->ways[move * width];
        uint64_t price = lo_move_cost(rules, move);
        for (size_t cost = 0; cost < width; cost++) {
            uint64_t sum = 0;
            for (unsigned times = 0; times < rules->puzzle->states && times * price <= cost;
                 times++) {
                sum += ways[width + cost - times * price];
            }
            ways[cost] = sum < TOO_MANY ? sum : TOO_MANY;
        }
    }
}

lightsout_status lo_scrambles_new(const lo_rules *rules, uint64_t par, lightsout_error *error,
                                  lo_scrambles **scrambles) {
    *scrambles = NULL;
    bool inverted = par > rules->dearest - par;
    uint64_t budget = inverted ? rules->dearest - par : par;
    if (budget >= MAX_ADDITIONS / (rules->move_count + 1) / rules->puzzle->states) {
        return LIGHTSOUT_OK;
    }
    size_t entries = (rules->move_count + 1) * ((size_t)budget + 1);
    lo_scrambles *made = lo_alloc(1, sizeof *made + entries * sizeof *made->ways);
    if (!made) {
        return lo_out_of_memory(error);
    }
    made->inverted = inverted;
    made->budget = (size_t)budget;
    count_ways(made, rules);
    if (lo_scrambles_count(made) < TOO_MANY) {
        *scrambles = made;
    } else {
        lo_free(made);
    }
    return LIGHTSOUT_OK;
}

void lo_scrambles_free(lo_scrambles *scrambles) {
    lo_free(scrambles);
}

uint64_t lo_scrambles_count(const lo_scrambles *scrambles) {
    return scrambles->ways[scrambles->budget];
}

void lo_scrambles_get(const lo_scrambles *scrambles, const lo_rules *rules, uint64_t index,
                      lo_vector *counts) {
    size_t left = scrambles->budget;
    lo_vector_fill(counts, 0);
    for (size_t move = 0; move < rules->move_count; move++) {
        const uint64_t *later = &scrambles->ways[(move + 1) * (scrambles->budget + 1)];
        unsigned times = 0;
        for (; index >= later[left]; times++) {
            index -= later[left];
            left -= (size_t)lo_move_cost(rules, move);
        }
        lo_move_add(rules, move, scrambles->inverted ? counts->states - 1 - times : times, counts);
    }
}
