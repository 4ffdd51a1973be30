#include "generate/scrambles.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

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
        uint32_t most = lo_move_most(rules, move);
        unsigned directions = 1U + lo_move_reverses(rules, move);
        for (size_t cost = 0; cost < width; cost++) {
            uint64_t sum = ways[width + cost];
            for (unsigned times = 1; times <= most && times * price <= cost && sum < TOO_MANY;
                 times++) {
                sum += directions * ways[width + cost - times * price];
            }
            ways[cost] = sum < TOO_MANY ? sum : TOO_MANY;
        }
    }
}

/* How many counts of one move are added up for an entry of the table, at most. */
static uint64_t counts_tried(const lo_rules *rules, uint64_t budget) {
    uint64_t most = rules->most ? 0 : rules->puzzle->states - 1;
    for (size_t move = 0; rules->most && move < rules->move_count; move++) {
        uint64_t fitting = rules->most[move] < budget ? rules->most[move] : budget;
        most = fitting > most ? fitting : most;
    }
    return most + 1;
}

lightsout_status lo_scrambles_new(const lo_rules *rules, uint64_t par, lightsout_error *error,
                                  lo_scrambles **scrambles) {
    *scrambles = NULL;
    bool inverted = !rules->most && par > rules->dearest - par;
    uint64_t budget = inverted ? rules->dearest - par : par;
    if (budget >= MAX_ADDITIONS / (rules->move_count + 1) / counts_tried(rules, budget)) {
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
                      int32_t *counts) {
    size_t left = scrambles->budget;
    memset(counts, 0, rules->puzzle->buttons * sizeof *counts);
    for (size_t move = 0; move < rules->move_count; move++) {
        const uint64_t *later = &scrambles->ways[(move + 1) * (scrambles->budget + 1)];
        int32_t times = 0;
        while (index >= later[left]) {
            index -= later[left];
            if (times > 0 && lo_move_reverses(rules, move)) {
                times = -times;
            } else {
                times = (int32_t)lo_count_size(times) + 1;
                left -= (size_t)lo_move_cost(rules, move);
            }
        }
        int32_t most = (int32_t)lo_move_most(rules, move);
        lo_move_add(rules, move, scrambles->inverted ? most - times : times, counts);
    }
}
