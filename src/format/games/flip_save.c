/* Flip's save files: the game as it began, and the moves since. */
#include "format/games/flip.h"
#include "model/puzzle.h"

typedef struct {
    lo_text key;
    lo_text value;
} record;

typedef struct {
    lo_text size;
    lo_text description;
    uint64_t position; /* counts the start and each move up to the one in view; later are undone */
} save_header;

static bool is_word(lo_text text, const char *word) {
    return lo_take(&text, word) && text.at == text.end;
}

static lightsout_status damaged(size_t line, lightsout_error *error) {
    return LO_FAIL_AT(error, line, 0, "the save file is damaged or cut short; save the game again");
}

static lightsout_status parse_record(lo_text line, record *parsed, lightsout_error *error) {
    parsed->key = line;
    while (line.at < line.end && *line.at != ':') {
        line.at++;
    }
    parsed->key.end = line.at;
    uint64_t length = 0;
    bool whole = lo_take(&line, ":") && lo_take_number(&line, &length) && lo_take(&line, ":");
    parsed->value = line;
    return whole && length == lo_length(line) ? LIGHTSOUT_OK : damaged(line.line, error);
}

static lightsout_status read_header(lo_text text, save_header *header, lightsout_error *error) {
    *header = (save_header){0};
    for (lo_text line; lo_next_filled_line(&text, &line);) {
        record next;
        LO_TRY(parse_record(line, &next, error));
        if (is_word(next.key, "game") && !is_word(next.value, "flip")) {
            return LO_FAIL_AT(error, line.line, 0, "this save file is of another game than Flip");
        }
        if (is_word(next.key, "cparams")) {
            header->size = next.value;
        } else if (is_word(next.key, "desc")) {
            if (header->description.at) {
                return damaged(line.line, error);
            }
            header->description = next.value;
        } else if (is_word(next.key, "statepos") && !lo_is_number(next.value, &header->position)) {
            return damaged(line.line, error);
        }
    }
    return header->size.at && header->description.at && header->position > 0 ? LIGHTSOUT_OK
                                                                             : damaged(0, error);
}

static lightsout_status play_move(lo_text move, lightsout_puzzle *puzzle, lightsout_error *error) {
    uint64_t col = 0;
    uint64_t row = 0;
    if (!lo_take(&move, "m") || !lo_take_number(&move, &col) || !lo_take(&move, ",") ||
        !lo_take_number(&move, &row) || move.at < move.end || row >= puzzle->rows ||
        col >= puzzle->cols) {
        return damaged(move.line, error);
    }
    return lightsout_puzzle_press(puzzle, (size_t)(row * puzzle->cols + col), 1, error);
}

static lightsout_status replay(lo_text text, uint64_t moves, const lo_vector *start,
                               lightsout_puzzle *puzzle, lightsout_error *error) {
    for (lo_text line; moves > 0 && lo_next_filled_line(&text, &line);) {
        record next;
        LO_TRY(parse_record(line, &next, error));
        if (is_word(next.key, "move")) {
            LO_TRY(play_move(next.value, puzzle, error));
        } else if (is_word(next.key, "restart")) {
            lo_vector_assign(&puzzle->layers[LIGHTSOUT_START], start);
        } else if (!is_word(next.key, "solve")) {
            continue;
        }
        moves--;
    }
    return moves == 0 ? LIGHTSOUT_OK : damaged(0, error);
}

lightsout_status lo_read_flip_save(lo_text text, lightsout_puzzle **puzzle,
                                   lightsout_error *error) {
    save_header header;
    LO_TRY(read_header(text, &header, error));
    uint64_t rows = 0;
    uint64_t cols = 0;
    if (!lo_take_flip_size(&header.size, &rows, &cols) || header.size.at < header.size.end) {
        return damaged(header.size.line, error);
    }
    LO_TRY(lo_read_flip_game(rows, cols, header.description, puzzle, error));
    lo_vector start;
    if (!lo_vector_clone(&start, &(*puzzle)->layers[LIGHTSOUT_START])) {
        return lo_out_of_memory(error);
    }
    lightsout_status status = replay(text, header.position - 1, &start, *puzzle, error);
    lo_vector_release(&start);
    return status;
}
