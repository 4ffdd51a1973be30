#include "solve/checkpoint.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "check/check.h"

#include <string.h>

static const uint64_t MAGIC = 0x0A0D54504B434F4CU; /* "LOCKPT\r\n" */
enum { FORMAT = 1, WORD = sizeof(uint64_t) };

static void put(lo_words *out, uint64_t word) {
    uint64_t *words = lo_grow(out->words, &out->capacity, out->count + 1, sizeof *words);
    if (!words) {
        out->failed = true;
        return;
    }
    out->words = words;
    words[out->count++] = word;
}

static void put_vector(lo_words *out, const lo_vector *vector) {
    for (size_t i = 0; i < lo_vector_word_count(vector); i++) {
        put(out, vector->words[i]);
    }
}

static void put_list(lo_words *out, const uint32_t *values, size_t count) {
    put(out, count);
    for (size_t i = 0; i < count; i += 2) {
        put(out, values[i] | (uint64_t)(i + 1 < count ? values[i + 1] : 0) << 32);
    }
}

static bool has_costs(const lightsout_puzzle *puzzle) {
    for (size_t button = 0; puzzle->costs && button < puzzle->buttons; button++) {
        if (puzzle->costs[button] != 1) {
            return true;
        }
    }
    return false;
}

void lo_encode_puzzle(const lightsout_puzzle *puzzle, lo_words *out) {
    bool wired = puzzle->kind == LO_WIRED;
    put(out, puzzle->kind);
    put(out, puzzle->states);
    put(out, puzzle->lights);
    put(out, wired ? 0 : puzzle->rows);
    put(out, puzzle->wrap);
    put(out, puzzle->same);
    for (unsigned layer = 0; layer < LO_LAYER_COUNT; layer++) {
        bool used = lightsout_puzzle_uses(puzzle, (lightsout_layer)layer);
        put(out, used);
        if (used) {
            put_vector(out, &puzzle->layers[layer]);
        }
    }
    put(out, puzzle->offset_count);
    for (size_t i = 0; i < puzzle->offset_count; i++) {
        lo_offset offset = puzzle->offsets[i];
        put(out, (uint32_t)offset.down | (uint64_t)(uint32_t)offset.right << 32);
    }
    put_list(out, puzzle->wire_starts, wired ? puzzle->buttons + 1 : 0);
    put_list(out, puzzle->wires, lo_wire_count(puzzle));
    put_list(out, puzzle->costs, has_costs(puzzle) ? puzzle->buttons : 0);
}

typedef struct {
    const uint8_t *bytes;
    size_t count;
    size_t next;
    bool overrun;
} word_reader;

static uint64_t take(word_reader *in) {
    uint64_t word = 0;
    if (in->next < in->count) {
        memcpy(&word, in->bytes + WORD * in->next++, WORD);
    } else {
        in->overrun = true;
    }
    return word;
}

static uint64_t checksum(const void *data, size_t count) {
    word_reader in = {.bytes = data, .count = count};
    uint64_t hash = 0;
    while (in.next < count) {
        hash = lo_hash_add(hash, take(&in));
    }
    return hash;
}

void lo_checkpoint_encode(const lightsout_puzzle *puzzle, const lo_vector *solution,
                          const lo_journal *journal, lo_words *out) {
    put(out, MAGIC);
    put(out, FORMAT);
    put(out, LO_SEARCH_VERSION);
    lo_encode_puzzle(puzzle, out);
    put_vector(out, solution);
    put(out, journal->count);
    for (size_t i = 0; i < journal->count; i++) {
        const lo_record *record = &journal->records[i];
        put(out, record->part);
        put(out, record->stage);
        put(out, record->note_count);
        for (size_t j = 0; j < record->note_count; j++) {
            put(out, record->notes[j]);
        }
        put(out, record->done.count);
        for (size_t j = 0; j < record->done.count; j++) {
            put(out, record->done.items[j].begin);
            put(out, record->done.items[j].end);
        }
    }
    put(out, checksum(out->words, out->count));
}

static lightsout_status damaged(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "the checkpoint is damaged");
}

static lightsout_status take_header(word_reader *in, size_t size, lightsout_error *error) {
    if (take(in) != MAGIC) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "this is not a lightsout checkpoint");
    }
    word_reader last = {.bytes = in->bytes, .count = in->count, .next = in->count - 1};
    in->count--;
    if (size % WORD != 0 || take(&last) != checksum(in->bytes, in->count)) {
        return damaged(error);
    }
    if (take(in) != FORMAT) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT,
                       "the checkpoint comes from a later version of lightsout");
    }
    return LIGHTSOUT_OK;
}

static lightsout_status match_puzzle(word_reader *in, const lightsout_puzzle *puzzle,
                                     lightsout_error *error) {
    lo_words expected = {0};
    lo_encode_puzzle(puzzle, &expected);
    bool equal = true;
    for (size_t i = 0; equal && i < expected.count; i++) {
        equal = take(in) == expected.words[i];
    }
    lo_free(expected.words);
    if (expected.failed) {
        return lo_out_of_memory(error);
    }
    return equal
               ? LIGHTSOUT_OK
               : LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "the checkpoint belongs to another puzzle");
}

static lightsout_status take_solution(word_reader *in, const lightsout_puzzle *puzzle,
                                      lo_vector *solution, lightsout_error *error) {
    if (!lo_vector_init(solution, puzzle->buttons, puzzle->states)) {
        return lo_out_of_memory(error);
    }
    unsigned bits = puzzle->states == 2 ? 1 : 8;
    uint64_t word = 0;
    for (size_t i = 0; i < puzzle->buttons; i++, word >>= bits) {
        word = i % (64 / bits) == 0 ? take(in) : word;
        unsigned count = (unsigned)word & ((1U << bits) - 1);
        if (count >= puzzle->states) {
            return damaged(error);
        }
        lo_vector_set(solution, i, count);
    }
    size_t wrong = 0;
    lightsout_status status = lo_check_solution(puzzle, solution, &wrong, error);
    return status == LIGHTSOUT_ERROR_ARGUMENT || wrong > 0 || in->overrun ? damaged(error) : status;
}

static lightsout_status take_notes(word_reader *in, lo_record *record, lightsout_error *error) {
    uint64_t count = take(in);
    if (count == 0) {
        return LIGHTSOUT_OK;
    }
    if (record->notes || count > in->count - in->next) {
        return damaged(error);
    }
    record->notes = lo_duplicate(in->bytes + WORD * in->next, (size_t)count, WORD);
    record->note_count = record->notes ? (size_t)count : 0;
    in->next += record->note_count;
    return record->notes ? LIGHTSOUT_OK : lo_out_of_memory(error);
}

static lightsout_status take_journal(word_reader *in, lo_journal *journal, lightsout_error *error) {
    for (uint64_t records = take(in); records > 0 && !in->overrun; records--) {
        uint64_t part = take(in);
        lo_record *record = lo_journal_record(journal, part, take(in));
        if (!record) {
            return lo_out_of_memory(error);
        }
        LO_TRY(take_notes(in, record, error));
        for (uint64_t ranges = take(in); ranges > 0; ranges--) {
            lo_range range = {.begin = take(in)};
            range.end = take(in);
            if (range.begin >= range.end) {
                return damaged(error);
            }
            if (!lo_ranges_add(&record->done, range)) {
                return lo_out_of_memory(error);
            }
        }
    }
    return in->overrun || in->next != in->count ? damaged(error) : LIGHTSOUT_OK;
}

lightsout_status lo_checkpoint_decode(const lightsout_puzzle *puzzle, const void *data, size_t size,
                                      lo_vector *solution, lo_journal *journal, bool *redone,
                                      lightsout_error *error) {
    word_reader in = {.bytes = data, .count = size / WORD};
    LO_TRY(take_header(&in, size, error));
    *redone = take(&in) != LO_SEARCH_VERSION;
    LO_TRY(match_puzzle(&in, puzzle, error));
    LO_TRY(take_solution(&in, puzzle, solution, error));
    return *redone ? LIGHTSOUT_OK : take_journal(&in, journal, error);
}
