#include "search/branch/board.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

static void allow_moves(lo_move_table *table, size_t button) {
    const lo_tariff *tariff = &table->prices.tariff;
    unsigned states = table->part->offset.states;
    for (unsigned count = 1; count < states; count++) {
        uint32_t entry = tariff->barred ? table->prices.costs[button] : 0;
        if (!tariff->barred || lo_tariff_price(tariff, entry, count) < tariff->barred) {
            table->allowed[2 * button + (lo_signed_count(tariff, entry, count) < 0)]++;
        }
    }
}

/* Counts each light's moves in `starts`, or with `filling` lists them from their ends back. */
static void visit_moves(lo_move_table *table, bool filling) {
    const lo_wiring *wiring = &table->wiring;
    for (uint32_t move = 0; move < 2 * table->part->length; move++) {
        for (size_t w = wiring->starts[move / 2];
             table->allowed[move] && w < wiring->starts[move / 2 + 1]; w++) {
            const lo_wire *wire = &wiring->wires[w];
            if (filling) {
                table->moves[--table->starts[wire->light]] =
                    (lo_light_move){move, (uint8_t)lo_presses(&table->prices, wire->steps)};
            } else {
                table->starts[wire->light]++;
            }
        }
    }
}

lightsout_status lo_move_table_init(lo_move_table *table, lo_part *part) {
    *table = (lo_move_table){.part = part, .prices = lo_part_prices(part)};
    LO_TRY(lo_wiring_init(&table->wiring, part));
    size_t lights = table->wiring.lights;
    table->starts = lo_alloc(lights + 1, sizeof *table->starts);
    table->moves = lo_alloc(2 * (size_t)table->wiring.starts[part->length], sizeof *table->moves);
    table->allowed = lo_alloc(2 * part->length, 1);
    if (!table->starts || !table->moves || !table->allowed) {
        return LIGHTSOUT_ERROR_MEMORY;
    }
    for (size_t button = 0; button < part->length; button++) {
        allow_moves(table, button);
    }
    visit_moves(table, false);
    for (size_t light = 0; light < lights; light++) {
        table->widest =
            lo_max(table->widest, table->starts[light] - (light ? table->starts[light - 1] : 0));
        table->starts[light + 1] += table->starts[light];
    }
    visit_moves(table, true);
    return LIGHTSOUT_OK;
}

void lo_move_table_release(lo_move_table *table) {
    lo_wiring_release(&table->wiring);
    lo_free(table->starts);
    lo_free(table->moves);
    lo_free(table->allowed);
}

static void set_need(lo_branch_board *board, uint32_t light, unsigned need) {
    const lo_move_table *table = board->table;
    bool was_wrong = board->needs[light];
    board->needs[light] = (uint8_t)need;
    if (was_wrong == (need != 0)) {
        return;
    }
    board->wrong = was_wrong ? board->wrong - 1 : board->wrong + 1;
    for (size_t i = table->starts[light]; i < table->starts[light + 1]; i++) {
        uint32_t size = table->moves[i].size;
        board->sizes[table->moves[i].move] += was_wrong ? -size : size;
    }
}

bool lo_branch_board_init(lo_branch_board *board, const lo_move_table *table, unsigned common) {
    size_t lights = table->wiring.lights;
    size_t moves = 2 * table->part->length;
    unsigned states = table->part->offset.states;
    *board = (lo_branch_board){.table = table,
                               .needs = lo_alloc(lights, 1),
                               .left = lo_duplicate(table->allowed, moves, 1),
                               .sizes = lo_alloc(moves, sizeof *board->sizes),
                               .listed = lo_alloc(lights, sizeof *board->listed),
                               .slack = lo_alloc(moves, sizeof *board->slack),
                               .prices = lo_alloc(lights, sizeof *board->prices),
                               .trail = lo_alloc(moves + LO_MAX_PRESSES, sizeof *board->trail)};
    if (!board->needs || !board->left || !board->sizes || !board->listed || !board->slack ||
        !board->prices || !board->trail ||
        !lo_vector_init(&board->counts, table->part->length, states)) {
        return false;
    }
    for (uint32_t light = 0; light < lights; light++) {
        set_need(board, light, (table->wiring.needed[light] + common) % states);
    }
    return true;
}

void lo_branch_board_release(lo_branch_board *board) {
    lo_free(board->needs);
    lo_free(board->left);
    lo_free(board->sizes);
    lo_free(board->listed);
    lo_free(board->slack);
    lo_free(board->prices);
    lo_free(board->trail);
    lo_vector_release(&board->counts);
}

void lo_make_move(lo_branch_board *board, uint32_t move) {
    const lo_wiring *wiring = &board->table->wiring;
    unsigned states = board->counts.states;
    size_t button = move / 2;
    for (size_t w = wiring->starts[button]; w < wiring->starts[button + 1]; w++) {
        const lo_wire *wire = &wiring->wires[w];
        set_need(board, wire->light, lo_need_after(board->needs[wire->light], wire, move, states));
    }
    unsigned count = lo_vector_get(&board->counts, button);
    lo_vector_set(&board->counts, button, (count + (move % 2 ? states - 1 : 1)) % states);
}
