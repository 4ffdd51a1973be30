#include "io/map.h"

io_map io_map_for(const lightsout_puzzle *puzzle, bool witness) {
    io_map map = {puzzle, .witness = witness};
    size_t lights = lightsout_puzzle_lights(puzzle);
    size_t length = map.witness ? lights : lightsout_puzzle_buttons(puzzle);
    map.on_board = lightsout_puzzle_rows(puzzle) > 0 && length == lights;
    map.rows = map.on_board ? lightsout_puzzle_rows(puzzle) : 1;
    map.cols = length / map.rows;
    return map;
}

io_map io_map_of(const lightsout_puzzle *puzzle, const lightsout_result *result) {
    io_map map = io_map_for(puzzle, lightsout_result_outcome(result) == LIGHTSOUT_IMPOSSIBLE);
    map.result = result;
    return map;
}

bool io_is_proof_by_search(const lightsout_result *result) {
    int64_t weight = 0;
    return lightsout_result_outcome(result) == LIGHTSOUT_IMPOSSIBLE &&
           lightsout_result_list(result, LIGHTSOUT_WEIGHTS, 0, 1, &weight) == 0;
}

size_t io_map_list(const io_map *map, size_t first, size_t count, int64_t *values) {
    return lightsout_result_list(map->result, map->witness ? LIGHTSOUT_WEIGHTS : LIGHTSOUT_COUNTS,
                                 first, count, values);
}

size_t io_map_read(const io_map *map, size_t first, size_t count, uint8_t *values) {
    return map->witness ? lightsout_result_witness(map->result, first, count, values)
                        : lightsout_result_solution(map->result, first, count, values);
}

static size_t chunk_of(size_t left) {
    return left < IO_MAP_CHUNK ? left : IO_MAP_CHUNK;
}

void io_map_pack(const io_map *map, size_t first, size_t count, uint8_t *bytes) {
    uint8_t values[IO_MAP_CHUNK];
    for (size_t done = 0; done < count; done += IO_MAP_CHUNK) {
        size_t got = io_map_read(map, first + done, chunk_of(count - done), values);
        for (size_t i = 0; i < got; i += 8) {
            unsigned byte = 0;
            for (size_t bit = i; bit < i + 8; bit++) {
                byte = byte << 1 | (bit < got ? values[bit] : 0);
            }
            *bytes++ = (uint8_t)byte;
        }
    }
}

/* Writes a value of up to three digits, and returns the place after it. */
static char *put_digits(char *text, unsigned value) {
    if (value >= 100) {
        *text++ = (char)('0' + value / 100);
    }
    if (value >= 10) {
        *text++ = (char)('0' + value / 10 % 10);
    }
    *text++ = (char)('0' + value % 10);
    return text;
}

static void write_wide(FILE *stream, const io_map *map) {
    if (map->witness && io_has_mixed_states(map->puzzle)) {
        /* Not translated, because it is read back. */
        fprintf(stream, "Weights modulo %llu\n",
                (unsigned long long)lightsout_result_modulus(map->result));
    }
    int64_t value = 0;
    for (size_t index = 0; io_map_list(map, index, 1, &value); index++) {
        uint8_t hole = 0;
        lightsout_puzzle_get(map->puzzle, LIGHTSOUT_HOLES, index, 1, &hole);
        if (hole) {
            fputc('_', stream);
        } else {
            fprintf(stream, "%lld", (long long)value);
        }
        fputc((index + 1) % map->cols ? ' ' : '\n', stream);
    }
}

void io_map_write_text(FILE *stream, const io_map *map) {
    if (io_has_wide_counts(map->puzzle)) {
        write_wide(stream, map);
        return;
    }
    bool spaced = lightsout_puzzle_states(map->puzzle) > 10;
    uint8_t values[IO_MAP_CHUNK];
    uint8_t holes[IO_MAP_CHUNK] = {0};
    char text[IO_MAP_CHUNK * 4];
    size_t col = 0;
    for (size_t first = 0, got = 0; (got = io_map_read(map, first, IO_MAP_CHUNK, values)) > 0;
         first += got) {
        lightsout_puzzle_get(map->puzzle, LIGHTSOUT_HOLES, first, got, holes);
        char *end = text;
        for (size_t i = 0; i < got; i++) {
            if (holes[i]) {
                *end++ = '_';
            } else {
                end = put_digits(end, values[i]);
            }
            col = col + 1 == map->cols ? 0 : col + 1;
            if (col == 0 || spaced) {
                *end++ = col == 0 ? '\n' : ' ';
            }
        }
        fwrite(text, 1, (size_t)(end - text), stream);
    }
}

void io_map_write_pbm(FILE *stream, const io_map *map) {
    fprintf(stream, "P4\n%zu %zu\n", map->cols, map->rows);
    uint8_t bytes[IO_MAP_CHUNK / 8];
    for (size_t row = 0; row < map->rows; row++) {
        for (size_t col = 0; col < map->cols; col += IO_MAP_CHUNK) {
            size_t count = chunk_of(map->cols - col);
            io_map_pack(map, row * map->cols + col, count, bytes);
            fwrite(bytes, 1, (count + 7) / 8, stream);
        }
    }
}
