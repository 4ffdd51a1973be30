/* Give each wrong light a price for a step, such that no move that is left buys more than it costs.
 * Then any moves that put all the lights right cost at least the price of the steps that they need.
 * This is a feasible solution of the dual of the linear relaxation. Prices are rounded down to
 * 1/1024, so the bound is exact in integers.
 *
 * Two sets of prices are tried. One shares each move's cost evenly among its wrong lights, and the
 * other starts from 0, which finds lights that share no button. Each price is then raised in turn
 * as far as it can go. */
#include "search/branch/board.h"

#include <string.h>

enum { PRICE_BITS = 10 };

static int64_t cost_of(const lo_move_table *table, uint32_t move) {
    return (int64_t)lo_press_cost(&table->prices, move / 2) << PRICE_BITS;
}

static uint64_t rounded_up(uint64_t total) {
    return (total + (1U << PRICE_BITS) - 1) >> PRICE_BITS;
}

static void clear_prices(lo_branch_board *board) {
    const lo_move_table *table = board->table;
    memset(board->prices, 0, table->wiring.lights * sizeof *board->prices);
    for (uint32_t move = 0; move < 2 * table->part->length; move++) {
        board->slack[move] = cost_of(table, move);
    }
}

/* Raises the light's price, and gives what that adds to the total. */
static uint64_t raise_price(lo_branch_board *board, uint32_t light, int64_t price) {
    const lo_move_table *table = board->table;
    for (size_t m = table->starts[light]; price && m < table->starts[light + 1]; m++) {
        board->slack[table->moves[m].move] -= price * table->moves[m].size;
    }
    board->prices[light] += price;
    return (uint64_t)price * lo_presses(&table->prices, board->needs[light]);
}

/* Each of board->listed[first .. end) in turn. */
static uint64_t raise_all(lo_branch_board *board, size_t first, size_t end) {
    const lo_move_table *table = board->table;
    uint64_t total = 0;
    for (size_t i = first; i < end; i++) {
        uint32_t light = board->listed[i];
        int64_t room = INT64_MAX;
        for (size_t m = table->starts[light]; room > 0 && m < table->starts[light + 1]; m++) {
            lo_light_move option = table->moves[m];
            int64_t slack = board->left[option.move] ? board->slack[option.move] : INT64_MAX;
            slack = option.size == 1 || slack == INT64_MAX ? slack : slack / option.size;
            room = slack < room ? slack : room;
        }
        total += raise_price(board, light, room == INT64_MAX ? 0 : room);
    }
    return total;
}

/* The prices hold after any move too, and give a bound for every solution that makes it. The right
 * lights get theirs from the slack that is left, so a move pays for what it spoils. */
static void bar_dear_moves(lo_branch_board *board, uint64_t total, uint64_t enough) {
    const lo_move_table *table = board->table;
    const lo_wiring *wiring = &table->wiring;
    unsigned states = board->counts.states;
    raise_all(board, board->wrong, wiring->lights);
    for (uint32_t move = 0; move < 2 * table->part->length; move++) {
        if (!board->left[move]) {
            continue;
        }
        int64_t after = (int64_t)total + cost_of(table, move);
        for (size_t w = wiring->starts[move / 2]; w < wiring->starts[move / 2 + 1]; w++) {
            const lo_wire *wire = &wiring->wires[w];
            unsigned need = board->needs[wire->light];
            after += board->prices[wire->light] *
                     ((int)lo_presses(&table->prices, lo_need_after(need, wire, move, states)) -
                      (int)lo_presses(&table->prices, need));
        }
        if (rounded_up((uint64_t)after) > enough) {
            lo_limit_move(board, move, 0);
        }
    }
}

/* The least even share among the light's moves. */
static int64_t even_share(const lo_branch_board *board, uint32_t light) {
    const lo_move_table *table = board->table;
    uint64_t cost = 1;
    uint64_t size = 0;
    for (size_t m = table->starts[light]; m < table->starts[light + 1]; m++) {
        uint32_t move = table->moves[m].move;
        uint64_t own = (uint64_t)cost_of(table, move);
        bool least = board->left[move] && own * size < cost * board->sizes[move];
        cost = least ? own : cost;
        size = least ? board->sizes[move] : size;
    }
    return size ? (int64_t)(cost / size) : 0;
}

static uint64_t bound_by_prices(lo_branch_board *board, bool from_shares, uint64_t enough) {
    clear_prices(board);
    uint64_t total = 0;
    for (size_t i = 0; from_shares && i < board->wrong; i++) {
        total += raise_price(board, board->listed[i], even_share(board, board->listed[i]));
    }
    total += rounded_up(total) > enough ? 0 : raise_all(board, 0, board->wrong);
    if (rounded_up(total) <= enough) {
        bar_dear_moves(board, total, enough);
    }
    return rounded_up(total);
}

/* False where a wrong light has no move left. */
static bool choose_light(const lo_branch_board *board, uint32_t *light) {
    const lo_move_table *table = board->table;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < board->wrong && fewest > 0; i++) {
        uint32_t each = board->listed[i];
        size_t options = 0;
        for (size_t m = table->starts[each]; m < table->starts[each + 1]; m++) {
            options += board->left[table->moves[m].move] != 0;
        }
        *light = options < fewest ? each : *light;
        fewest = options < fewest ? options : fewest;
    }
    return fewest > 0;
}

uint64_t lo_cost_to_go(lo_branch_board *board, uint64_t enough, uint32_t *light) {
    size_t places[2] = {board->wrong, 0};
    for (uint32_t each = 0; each < board->table->wiring.lights; each++) {
        board->listed[places[board->needs[each] != 0]++] = each;
    }
    uint64_t shared = bound_by_prices(board, true, enough);
    uint64_t packed = shared > enough ? 0 : bound_by_prices(board, false, enough);
    uint64_t bound = shared > packed ? shared : packed;
    return bound > enough || choose_light(board, light) ? bound : UINT64_MAX;
}
