#include "solve/checkpoint.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "check/check.h"

#include <string.h>

static const uint64_t MAGIC = 0x0A0D54504B434F4CU; /* "LOCKPT\r\n" */
enum { FORMAT = 1, NEAREST_FORMAT = 2, HAS_RANGES = 8, WORD = sizeof(uint64_t) };

void lo_progress_release(lo_progress *progress) {
    lo_vector_release(&progress->best);
    lo_journal_release(&progress->journal);
}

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

/* A puzzle with nothing of this has the words that it had in release 1.0. */
static void put_mechanism(const lightsout_puzzle *puzzle, lo_words *out) {
    if (puzzle->kind == LO_TILED_GRID) {
        put(out, puzzle->cylinder | (uint64_t)puzzle->tiling << 1 | (uint64_t)puzzle->depth << 3);
        put(out, puzzle->stroke_count);
    }
    for (size_t i = 0; i < puzzle->stroke_count; i++) {
        const lo_stroke *stroke = &puzzle->strokes[i];
        put(out, (uint8_t)stroke->offset.down | (uint64_t)(uint8_t)stroke->offset.right << 8 |
                     (uint64_t)(uint8_t)stroke->deeper << 16 | (uint64_t)stroke->phase << 24 |
                     (uint64_t)(uint32_t)stroke->step << 32);
    }
    for (size_t button = 0; lo_is_mechanism(puzzle) && button < puzzle->buttons; button++) {
        lo_press_range range = lo_range_of(puzzle, button);
        put(out, range.both_ways | (uint64_t)range.limited << 1 | (uint64_t)range.most << 32);
    }
}

void lo_encode_puzzle(const lightsout_puzzle *puzzle, lo_words *out) {
    bool wired = puzzle->kind == LO_WIRED;
    put(out, puzzle->kind | (lo_is_mechanism(puzzle) ? HAS_RANGES : 0));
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
    put_mechanism(puzzle, out);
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

static void put_journal(lo_words *out, const lo_journal *journal) {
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
}

void lo_checkpoint_encode(const lightsout_puzzle *puzzle, const lo_saved_work *work,
                          lo_words *out) {
    bool nearest = work->errors.best.words;
    put(out, MAGIC);
    put(out, nearest ? NEAREST_FORMAT : FORMAT);
    put(out, LO_SEARCH_VERSION);
    lo_encode_puzzle(puzzle, out);
    if (nearest) {
        put_vector(out, &work->errors.best);
        put(out, work->presses.best.words != NULL);
    }
    if (work->presses.best.words) {
        put_vector(out, &work->presses.best);
    }
    put_journal(out, &work->presses.journal);
    if (nearest) {
        put_journal(out, &work->errors.journal);
    }
    put(out, checksum(out->words, out->count));
}

static lightsout_status damaged(lightsout_error *error) {
    return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "the checkpoint is damaged");
}

static lightsout_status take_header(word_reader *in, size_t size, bool *nearest,
                                    lightsout_error *error) {
    if (take(in) != MAGIC) {
        return LO_FAIL(error, LIGHTSOUT_ERROR_INPUT, "this is not a lightsout checkpoint");
    }
    word_reader last = {.bytes = in->bytes, .count = in->count, .next = in->count - 1};
    in->count--;
    if (size % WORD != 0 || take(&last) != checksum(in->bytes, in->count)) {
        return damaged(error);
    }
    uint64_t format = take(in);
    *nearest = format == NEAREST_FORMAT;
    if (format != FORMAT && !*nearest) {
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

static lightsout_status take_vector(word_reader *in, const lightsout_puzzle *puzzle, size_t length,
                                    lo_vector *vector, lightsout_error *error) {
    if (!lo_vector_init(vector, length, puzzle->states)) {
        return lo_out_of_memory(error);
    }
    unsigned bits = puzzle->states == 2 ? 1 : 8;
    uint64_t word = 0;
    for (size_t i = 0; i < length; i++, word >>= bits) {
        word = i % (64 / bits) == 0 ? take(in) : word;
        unsigned count = (unsigned)word & ((1U << bits) - 1);
        if (count >= puzzle->states) {
            return damaged(error);
        }
        lo_vector_set(vector, i, count);
    }
    return in->overrun ? damaged(error) : LIGHTSOUT_OK;
}

static lightsout_status take_presses(word_reader *in, const lightsout_puzzle *puzzle,
                                     lo_saved_work *work, lightsout_error *error) {
    LO_TRY(take_vector(in, puzzle, puzzle->buttons, &work->presses.best, error));
    size_t wrong = 0;
    uint64_t allowed = work->errors.best.words ? lo_vector_support(&work->errors.best) : 0;
    lightsout_status status = lo_check_solution(puzzle, &work->presses.best, &wrong, error);
    return status == LIGHTSOUT_ERROR_ARGUMENT || wrong > allowed ? damaged(error) : status;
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
    return in->overrun ? damaged(error) : LIGHTSOUT_OK;
}

lightsout_status lo_checkpoint_decode(const lightsout_puzzle *puzzle, const void *data, size_t size,
                                      lo_saved_work *work, bool *redone, lightsout_error *error) {
    word_reader in = {.bytes = data, .count = size / WORD};
    bool nearest = false;
    LO_TRY(take_header(&in, size, &nearest, error));
    *redone = take(&in) != LO_SEARCH_VERSION;
    LO_TRY(match_puzzle(&in, puzzle, error));
    if (nearest) {
        LO_TRY(take_vector(&in, puzzle, puzzle->lights, &work->errors.best, error));
    }
    if (!nearest || take(&in)) {
        LO_TRY(take_presses(&in, puzzle, work, error));
    }
    if (*redone) {
        return LIGHTSOUT_OK;
    }
    LO_TRY(take_journal(&in, &work->presses.journal, error));
    LO_TRY(nearest ? take_journal(&in, &work->errors.journal, error) : LIGHTSOUT_OK);
    bool orphaned = !work->presses.best.words && work->presses.journal.count > 0;
    return orphaned || in.next != in.count ? damaged(error) : LIGHTSOUT_OK;
}
