/* Give each wrong light a price for a step, such that no move that is left buys more than it costs.
 * Then any moves that put all the lights right cost at least the price of the steps that they need.
 * This is a feasible solution of the dual of the linear relaxation. Prices are rounded down to
 * 1/1024, so the bound is exact in integers.
 *
 * Two sets of prices are tried. One shares each move's cost evenly among its wrong lights, and the
 * other starts from 0, which finds lights that share no button. Each price is then raised in turn
 * as far as it can go. */
#include "search/branch/board.h"

enum { PRICE_BITS = 10 };

static int64_t cost_of(const lo_move_table *table, uint32_t move) {
    return (int64_t)lo_press_cost(&table->prices, move / 2) << PRICE_BITS;
}

static uint64_t rounded_up(uint64_t total) {
    return (total + (1U << PRICE_BITS) - 1) >> PRICE_BITS;
}

static void refill_slack(lo_branch_board *board) {
    const lo_move_table *table = board->table;
    for (size_t i = 0; i < board->wrong; i++) {
        uint32_t light = board->listed[i];
        for (size_t m = table->starts[light]; m < table->starts[light + 1]; m++) {
            board->slack[table->moves[m].move] = cost_of(table, table->moves[m].move);
        }
    }
}

/* Raises the light's price, and gives what that adds to the total. */
static uint64_t raise_price(lo_branch_board *board, uint32_t light, int64_t price) {
    const lo_move_table *table = board->table;
    for (size_t m = table->starts[light]; price && m < table->starts[light + 1]; m++) {
        board->slack[table->moves[m].move] -= price * table->moves[m].size;
    }
    return (uint64_t)price * lo_presses(&table->prices, board->needs[light]);
}

static uint64_t raise_all(lo_branch_board *board) {
    const lo_move_table *table = board->table;
    uint64_t total = 0;
    for (size_t i = 0; i < board->wrong; i++) {
        uint32_t light = board->listed[i];
        int64_t room = INT64_MAX;
        for (size_t m = table->starts[light]; room > 0 && m < table->starts[light + 1]; m++) {
            lo_light_move option = table->moves[m];
            if (board->left[option.move] && board->slack[option.move] / option.size < room) {
                room = board->slack[option.move] / option.size;
            }
        }
        total += raise_price(board, light, room);
    }
    return total;
}

/* The least even share among the light's moves, of which there are `options`. */
static int64_t even_share(const lo_branch_board *board, uint32_t light, size_t *options) {
    const lo_move_table *table = board->table;
    uint64_t cost = 1;
    uint64_t size = 0;
    for (size_t m = table->starts[light]; m < table->starts[light + 1]; m++) {
        uint32_t move = table->moves[m].move;
        uint64_t own = (uint64_t)cost_of(table, move);
        bool least = board->left[move] && own * size < cost * board->sizes[move];
        *options += board->left[move] != 0;
        cost = least ? own : cost;
        size = least ? board->sizes[move] : size;
    }
    return size ? (int64_t)(cost / size) : 0;
}

uint64_t lo_cost_to_go(lo_branch_board *board, uint64_t enough, uint32_t *light) {
    for (uint32_t each = 0, found = 0; found < board->wrong; each++) {
        board->listed[found] = each;
        found += board->needs[each] != 0;
    }
    refill_slack(board);
    uint64_t total = 0;
    size_t fewest = SIZE_MAX;
    for (size_t i = 0; i < board->wrong; i++) {
        size_t options = 0;
        int64_t price = even_share(board, board->listed[i], &options);
        if (options == 0) {
            return UINT64_MAX;
        }
        *light = options < fewest ? board->listed[i] : *light;
        fewest = options < fewest ? options : fewest;
        total += raise_price(board, board->listed[i], price);
    }
    total += rounded_up(total) > enough ? 0 : raise_all(board);
    if (rounded_up(total) > enough) {
        return rounded_up(total);
    }
    refill_slack(board);
    uint64_t packed = raise_all(board);
    return rounded_up(packed > total ? packed : total);
}
