#include "faults/scenarios.h"

#include "base/error.h"
#include "solve/solver.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

static void note(attempt *run, uint64_t value) {
    run->digest = lo_hash_add(run->digest, value);
}

static void note_text(attempt *run, const char *text) {
    while (*text) {
        note(run, (unsigned char)*text++);
    }
}

static lightsout_status note_result(attempt *run, const lightsout_result *result) {
    lightsout_outcome outcome = lightsout_result_outcome(result);
    if (outcome <= LIGHTSOUT_FEASIBLE && lightsout_result_wrong(result) == 0) {
        run->cost = lightsout_result_cost(result);
        run->lower_bound = lightsout_result_lower_bound(result);
    }
    note(run, outcome);
    note(run, lightsout_result_wrong(result));
    int64_t count = 0;
    for (size_t i = 0; lightsout_result_list(result, LIGHTSOUT_COUNTS, i, 1, &count); i++) {
        note(run, (uint64_t)count);
    }
    for (size_t i = 0; lightsout_result_list(result, LIGHTSOUT_ORDER, i, 1, &count); i++) {
        note(run, (uint64_t)count);
    }
    return outcome == LIGHTSOUT_IMPOSSIBLE || lightsout_result_ties_settled(result)
               ? LIGHTSOUT_OK
               : LIGHTSOUT_STOPPED;
}

static lightsout_status solve(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_result *result = NULL;
    LO_TRY(lightsout_solve(run->solver, puzzle, &result, run->error));
    lightsout_status status = note_result(run, result);
    lightsout_result_free(result);
    return status;
}

/* For a method that need not end with a proof: only its bound is held to account. */
static lightsout_status approach(attempt *run, const lightsout_puzzle *puzzle) {
    uint64_t digest = run->digest;
    lightsout_status status = solve(run, puzzle);
    run->digest = digest;
    return status == LIGHTSOUT_STOPPED ? LIGHTSOUT_OK : status;
}

static lightsout_status nearest(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_solver_set_goal(run->solver, LIGHTSOUT_GOAL_NEAREST);
    return solve(run, puzzle);
}

typedef struct {
    uint8_t data[1 << 14];
    size_t size;
} saved_search;

static bool keep(void *user, const void *data, size_t size) {
    saved_search *saved = user;
    require(size <= sizeof saved->data);
    memcpy(saved->data, data, size);
    saved->size = size;
    return true;
}

static lightsout_status resume(attempt *run, const lightsout_puzzle *puzzle) {
    saved_search saved = {0};
    lightsout_solver_set_checkpoint(run->solver, 0, keep, &saved);
    LO_TRY(solve(run, puzzle));
    LO_TRY(lightsout_solver_resume(run->solver, puzzle, saved.data, saved.size, NULL, run->error));
    return solve(run, puzzle);
}

static lightsout_status analyze(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_analysis *analysis = NULL;
    LO_TRY(lightsout_analyze(run->solver, puzzle, &analysis, run->error));
    note_text(run, lightsout_analysis_solutions(analysis));
    note_text(run, lightsout_analysis_solvable_one_in(analysis));
    lightsout_analysis_free(analysis);
    return LIGHTSOUT_OK;
}

static void note_start(attempt *run, const lightsout_puzzle *board) {
    uint8_t state = 0;
    for (size_t light = 0; board && lightsout_puzzle_get(board, LIGHTSOUT_START, light, 1, &state);
         light++) {
        note(run, state);
    }
}

static lightsout_status hardest(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_puzzle *board = NULL;
    uint64_t bound = 0;
    LO_TRY(lightsout_find_hardest(run->solver, puzzle, &board, &bound, run->error));
    bool closed = (uint64_t)lightsout_puzzle_par(board) == bound;
    note(run, bound);
    lightsout_puzzle_free(board);
    return closed ? LIGHTSOUT_OK : LIGHTSOUT_STOPPED;
}

static lightsout_status lightest(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_analysis *analysis = NULL;
    LO_TRY(lightsout_analyze_in_full(run->solver, puzzle, &analysis, run->error));
    note(run, lightsout_analysis_quiet_patterns(analysis));
    lightsout_analysis_free(analysis);
    lightsout_result *pattern = NULL;
    LO_TRY(lightsout_find_lightest(run->solver, puzzle, &pattern, run->error));
    lightsout_status status = note_result(run, pattern);
    lightsout_result_free(pattern);
    return status;
}

static lightsout_status prove_again(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_result *result = NULL;
    LO_TRY(lightsout_solve(run->solver, puzzle, &result, run->error));
    int64_t counts[1024];
    size_t length = lightsout_result_list(result, LIGHTSOUT_COUNTS, 0, 1024, counts);
    lightsout_status status = note_result(run, result);
    lightsout_result_free(result);
    bool fewest = false;
    LO_TRY(status);
    LO_TRY(lightsout_check_fewest(run->solver, puzzle, LIGHTSOUT_COUNTS, counts, length, &fewest,
                                  run->error));
    note(run, fewest);
    return LIGHTSOUT_OK;
}

static void note_steps(attempt *run, const lightsout_explanation *explanation) {
    const lightsout_step *step = NULL;
    for (size_t i = 0; (step = lightsout_explanation_step(explanation, i)); i++) {
        note_text(run, lightsout_step_text(step));
    }
}

static lightsout_status explain(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_explanation *explanation = NULL;
    LO_TRY(lightsout_explain(run->solver, puzzle, NULL, NULL, &explanation, run->error));
    lightsout_status status = note_result(run, lightsout_explanation_result(explanation));
    /* A stop may cut a later step short, such as the nearest board, and the words then say so. */
    if (run->solver->settings.tuning.stop_at_poll == 0) {
        note_steps(run, explanation);
    }
    lightsout_explanation_free(explanation);
    return status;
}

static lightsout_status generate(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_generator *generator = NULL;
    lightsout_status status =
        lightsout_generator_new(puzzle, 4, 1, "left-right", &generator, run->error);
    for (unsigned i = 0; i < 3 && status == LIGHTSOUT_OK; i++) {
        lightsout_puzzle *level = NULL;
        status = lightsout_generator_next(generator, run->solver, &level, run->error);
        note_start(run, level);
        lightsout_puzzle_free(level);
    }
    lightsout_generator_free(generator);
    return status;
}

static lightsout_status make_pack(attempt *run, const lightsout_puzzle *puzzle) {
    lightsout_generator *generator = NULL;
    LO_TRY(lightsout_generator_new(puzzle, -1, 1, NULL, &generator, run->error));
    assert_ok(lightsout_generator_set(generator, LIGHTSOUT_LEVEL_UNIQUE, 1, NULL));
    assert_ok(lightsout_generator_set(generator, LIGHTSOUT_LEVEL_DISTINCT, 1, NULL));
    lightsout_status status = LIGHTSOUT_OK;
    for (int64_t par = 2; par < 5 && status == LIGHTSOUT_OK; par++) {
        lightsout_puzzle *level = NULL;
        assert_ok(lightsout_generator_set(generator, LIGHTSOUT_LEVEL_PAR, par, NULL));
        status = lightsout_generator_next(generator, run->solver, &level, run->error);
        note_start(run, level);
        lightsout_puzzle_free(level);
    }
    lightsout_generator_free(generator);
    return status;
}

static lightsout_status nullity(attempt *run, const lightsout_puzzle *puzzle) {
    size_t value = 0;
    LO_TRY(lightsout_plain_nullity(run->solver, lightsout_puzzle_rows(puzzle) * 1000 - 1,
                                   lightsout_puzzle_cols(puzzle) * 1000 - 1, &value, run->error));
    note(run, value);
    return LIGHTSOUT_OK;
}

typedef struct {
    attempt *run;
    size_t row_bytes;
    uint8_t pattern;
} row_source;

static bool read_rows(void *user, uint8_t *rows, size_t count) {
    const row_source *source = user;
    memset(rows, source->pattern, count * source->row_bytes);
    return true;
}

static bool rewind_rows(void *user) {
    return user != NULL;
}

static bool write_rows(void *user, bool witness, const uint8_t *rows, size_t count) {
    const row_source *source = user;
    for (size_t i = 0; i < count * source->row_bytes; i++) {
        note(source->run, rows[i] + 256U * witness);
    }
    return true;
}

static lightsout_status stream(attempt *run, const lightsout_puzzle *puzzle) {
    size_t cols = lightsout_puzzle_cols(puzzle);
    for (unsigned pattern = 0xFE; pattern <= 0xFF; pattern++) {
        row_source source = {run, (cols + 7) / 8, (uint8_t)pattern};
        lightsout_result *result = NULL;
        LO_TRY(lightsout_stream_solve(run->solver, lightsout_puzzle_rows(puzzle), cols, read_rows,
                                      rewind_rows, write_rows, &source, &result, run->error));
        bool stopped = lightsout_result_outcome(result) == LIGHTSOUT_UNKNOWN;
        lightsout_result_free(result);
        LO_TRY(stopped ? LIGHTSOUT_STOPPED : LIGHTSOUT_OK);
    }
    return LIGHTSOUT_OK;
}

static lightsout_status play_lamps(lightsout_reader *reader, const char *text, attempt *run) {
    lightsout_lamps *lamps = NULL;
    uint64_t presses = 0;
    LO_TRY(lightsout_reader_lamps(reader, text, strlen(text), &lamps, &presses, run->error));
    size_t lit_rows = 0;
    lightsout_explanation *explanation = NULL;
    lightsout_status status = lightsout_lamps_solve(lamps, presses, &lit_rows, NULL, run->error);
    if (status == LIGHTSOUT_OK) {
        status = lightsout_explain_lamps(lamps, presses, NULL, NULL, &explanation, run->error);
    }
    if (status == LIGHTSOUT_OK) {
        note(run, lit_rows);
        note_steps(run, explanation);
    }
    lightsout_explanation_free(explanation);
    lightsout_lamps_free(lamps);
    return status;
}

/* A screenshot of 4x4 tiles, one of them missing. */
static lightsout_status put_tiles(lightsout_sink *sink) {
    enum { PITCH = 12, SIDE = 4 * PITCH };
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++) {
        size_t cell = i / SIDE / PITCH * 4 + i % SIDE / PITCH;
        bool inside = cell != 5 && (i / SIDE + 1) % PITCH > 1 && (i + 1) % PITCH > 1;
        uint8_t grey = inside ? (cell % 3 ? 90 : 250) : 0;
        LO_TRY(lightsout_put_pixels(sink, SIDE, SIDE, i, 1, 1, (uint8_t[]){grey, grey, grey, 255}));
    }
    return LIGHTSOUT_OK;
}

/* A decoder that reads nothing. It gives pixels, or an object that is a puzzle where the text
 * has "start", and else an answer. */
static lightsout_status decode(void *user, const char *format, const void *data, size_t size,
                               lightsout_sink *sink, lightsout_error *error) {
    static const uint8_t PIXELS[40 * 4] = {0, 0, 0, 255};
    (void)user, (void)error;
    if (size == 5 && memcmp(data, "tiles", 5) == 0) {
        return put_tiles(sink);
    }
    if (strcmp(format, "png") == 0) {
        return lightsout_put_pixels(sink, 8, 5, 0, 1, 40, PIXELS);
    }
    bool is_puzzle = memmem(data, size, "start", 5) != NULL;
    const char *key = is_puzzle ? "start" : "solution";
    lightsout_put_value(sink, LIGHTSOUT_TOKEN_OBJECT, NULL, 0, 0, 0);
    lightsout_put_value(sink, LIGHTSOUT_TOKEN_KEY, key, strlen(key), 0, 0);
    lightsout_put_value(sink, LIGHTSOUT_TOKEN_LIST, NULL, 0, 0, 0);
    for (unsigned i = 0; i < (is_puzzle ? 600 : 1); i++) {
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_NUMBER, NULL, 0, i == 0, 0);
    }
    lightsout_put_value(sink, LIGHTSOUT_TOKEN_END, NULL, 0, 0, 0);
    if (is_puzzle) {
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_KEY, "buttons", 7, 0, 0);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_LIST, NULL, 0, 0, 0);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_LIST, NULL, 0, 0, 0);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_NUMBER, NULL, 0, 0, 0);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_END, NULL, 0, 0, 0);
        lightsout_put_value(sink, LIGHTSOUT_TOKEN_END, NULL, 0, 0, 0);
    }
    return lightsout_put_value(sink, LIGHTSOUT_TOKEN_END, NULL, 0, 0, 0);
}

static lightsout_status read_answers(attempt *run, const lightsout_puzzle *puzzle) {
    static const char *const ANSWERS[] = {"{\"solution\": []}", "1", "P1 1 1 1"};
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_status status = reader ? LIGHTSOUT_OK : lo_out_of_memory(run->error);
    for (size_t i = 0; i < sizeof ANSWERS / sizeof *ANSWERS && status == LIGHTSOUT_OK; i++) {
        lightsout_result *answer = NULL;
        lightsout_reader_set_decoder(reader, decode, NULL);
        status = lightsout_reader_open(reader, ANSWERS[i], strlen(ANSWERS[i]), run->error);
        if (status == LIGHTSOUT_OK) {
            status = lightsout_reader_answer(reader, puzzle, false, &answer, run->error);
        }
        uint8_t count = 0;
        note(run, answer && lightsout_result_solution(answer, 0, 1, &count) ? count : 0);
        lightsout_result_free(answer);
    }
    lightsout_reader_free(reader);
    return status;
}

static bool read_bytes(void *user, uint64_t offset, void *data, size_t size) {
    memcpy(data, (const char *)user + offset, size);
    return true;
}

static lightsout_status read_pbm_rows(attempt *run, const lightsout_puzzle *puzzle) {
    char file[] = "P1 3 1 101";
    lightsout_pbm *pbm = NULL;
    size_t rows = 0;
    size_t cols = 0;
    uint8_t row = 0;
    (void)puzzle;
    LO_TRY(lightsout_pbm_open(read_bytes, file, strlen(file), &pbm, &rows, &cols, run->error));
    lightsout_status status = lightsout_pbm_read(pbm, 0, rows, &row, run->error);
    note(run, row);
    lightsout_pbm_free(pbm);
    return status;
}

static bool note_written(void *user, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        note(user, (unsigned char)text[i]);
    }
    return true;
}

static lightsout_status write_forms(attempt *run, const lightsout_puzzle *puzzle) {
    LO_TRY(lightsout_puzzle_write(puzzle, "json", note_written, run, run->error));
    return lightsout_puzzle_write(puzzle, "wiring", note_written, run, run->error);
}

static lightsout_status write_exports(attempt *run, const lightsout_puzzle *puzzle) {
    static const char *const FORMS[] = {"lp", "wcnf", "cnf", "mtx"};
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        LO_TRY(lightsout_puzzle_write(puzzle, FORMS[i], note_written, run, run->error));
    }
    return LIGHTSOUT_OK;
}

const scenario scenarios[] = {
    {write_exports, "format=matrix", "110\n011\n", NULL},
    {write_exports, "format=matrix", "[[1, -1], [0, 3]]\n", NULL},
    {write_exports, "", "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n1 1\n2 1\n",
     NULL},
    {write_exports, "format=alist", "2 1\n1 2\n1 1\n2\n1\n1\n1 2\n", NULL},
    {write_exports, "each=1", ":Fa@x^\n&DI?AO?\n", NULL},
    {prove_again, "size=32", NULL, NULL},
    {prove_again, "size=23", NULL, NULL},
    {prove_again, "size=2x2 states=4,6,6,9 target=0", NULL, NULL},
    {prove_again, "size=5 states=3 target=same both-ways=1 board=10001/00000/00000/00000/10001",
     NULL, NULL},
    {hardest, "size=11", NULL, NULL},
    {hardest, "size=5 states=3 both-ways=1", NULL, NULL},
    {hardest, "size=2 rule=lit-only", NULL, NULL},
    {lightest, "size=19", NULL, NULL},
    {lightest, "size=1x3 states=4,6,9 both-ways=1", NULL, NULL},
    {make_pack, "size=4", NULL, NULL},
    {make_pack, "size=1x3 states=4,6,9", NULL, NULL},
    {write_forms, "",
     "states: 3,4\nlabels: NESW\nlights: a b\nstart: E W\ntarget: ? S\nL: a(-1), b\n", NULL},
    {write_forms, "each=1 states=3", "X: B, A\nY: C\nlit: A\n\nlit: 0\n1: 0, 1\n", NULL},
    {write_forms, "board=010", "A: 1, 2, 3\nB: 2\n", NULL},
    {write_forms, "format=observed states=3,4,5", "01_\n\nRed\n12_\n\n10_\n", NULL},
    {write_forms, "size=2x1x2 labels=a,b,c cylinder=1", NULL, NULL},
    {solve, "board=010/110/011", NULL, NULL},
    {solve, "each=1", "Level 1\n#.\n..\n\nLevel 2\n#.\n\n3 3\n#..\n.#.\n..#\n", NULL},
    {solve, "each=1", "> A (par 1): [x][ ]/[ ][ ]\n\n,A,B\n1,0,1\n2,1,1\n", NULL},
    {solve, "", "[code]\non off\noff on\n[/code]\nthanks\n", NULL},
    {solve, "size=6 rule=lit-only", NULL, NULL},
    {solve, "board=010000/111000/010000/000010/000111/000010 rule=alternating", NULL, NULL},
    {solve, "board=110010/001111/110010 rule=lit-only", NULL, "order-pairs"},
    {solve, "size=3 rule=lit-only max-presses=2", NULL, "order-boards"},
    {solve, "size=1x302", NULL, NULL},
    {solve, "size=19", NULL, NULL},
    {solve, "size=30", NULL, NULL},
    {solve, "size=19", NULL, "quarters"},
    {solve, "size=19", NULL, "walk"},
    {solve, "size=11 states=3 target=1", NULL, "fold"},
    {solve, "size=9", NULL, "infosets"},
    {approach, "size=9", NULL, "residues"},
    {approach, "size=9", NULL, "symmetric"},
    {solve, "size=4 states=4 target=???0/?0?0/??10/???1", NULL, "syndromes"},
    {solve, "size=4 states=4 target=???0/?0?0/??10/???1", NULL, "narrow"},
    {solve, "board=1001/0110/1100/0101 wrap=1 pattern=000/011/000", NULL, "matching"},
    {solve, "size=6 pattern=king wrap=1", NULL, "thirds"},
    {solve, "size=5 states=3 pattern=king", NULL, "branch"},
    {solve, "size=12 wrap=1", NULL, NULL},
    {solve, "size=13 pattern=rowcol", NULL, NULL},
    {solve, "size=11 states=6 target=1", NULL, NULL},
    {solve, "states=4 target=same locked=100/000/000", "231\n2_3\n222\n", NULL},
    {solve, "size=6 target=0????0/?????0/??0??0/?????0/?0??00/??????", NULL, NULL},
    {solve, "preset=alien-tiles target=1", NULL, NULL},
    {solve, "preset=cube", NULL, NULL},
    {solve, "board=1,2/3,4 states=5,7,8,11 both-ways=1", NULL, "lattice"},
    {solve, "board=1,2/3,4 states=5,7,8,11 max-presses=20", NULL, "backtrack"},
    {solve, "board=1,2/3,4 states=5,7,8,11 max-presses=1", NULL, NULL},
    {solve, "board=0,1,0 states=17,2,16 pattern=rowcol", NULL, NULL},
    {solve, "size=2 states=100 pattern=rowcol target=7,?/?,?", NULL, "lattice"},
    {solve, "", "P1\n2 2\n1 0 0 1\n", NULL},
    {solve, "format=png", "pixels", NULL},
    {solve, "format=screenshot", "tiles", NULL},
    {read_answers, "each=1", "{\"start\": []}\n{\"start\": []}\n", NULL},
    {read_pbm_rows, "size=1", NULL, NULL},
    {solve, "", "2x2:edb7,8\n", NULL},
    {solve, "", "[.##.] (1,3) (2) (2,3) (0,2) (0,1) {1,2,3,4}\n", NULL},
    {solve, "", "p edge 4 3\ne 1 2\ne 2 3\ne 3 4\n", NULL},
    {solve, "format=edges", "0 1\n1 2\n2 3\n3 0\n", NULL},
    {solve, "format=edges", "A B\nB C {}\nC A\n", NULL},
    {solve, "key=grid", "x = {name: 'a\\n', grid: [[0,1],[1,1]], goal: '11/00'}\n", NULL},
    {solve, "",
     "<level name='a' par='1' wrap='1' "
     "pattern='king'><row>X.X</row><row>.X_</row><row>...</row></level>",
     NULL},
    {solve, "", "P2 2 2 9 0 9 3 4\n", NULL},
    {solve, "format=graph6", "IheA@GUAo\n", NULL},
    {nearest, "board=01000/00100/11000/00100/01110", NULL, NULL},
    {nearest, "board=1000/0200/0000/0003 states=4", NULL, NULL},
    {nearest,
     "preset=gale-berlekamp target=1000000000/0100000000/0010000000/0001000000/0000100000/"
     "0000010000/0000001000/0000000100/0000000010/0000000001",
     NULL, NULL},
    {nearest, "board=100/000/000 pattern=rowcol", NULL, NULL},
    {nearest, "board=1000/0200/0000/0003 states=4", NULL, "infosets"},
    {resume, "size=30", NULL, NULL},
    {analyze, "size=5", NULL, NULL},
    {analyze, "size=4 states=12 wrap=1", NULL, NULL},
    {explain, "size=5", NULL, NULL},
    {explain, "size=1x8", NULL, NULL},
    {explain, "board=01000/00100/11000/00100/01110", NULL, NULL},
    {explain, "board=231/233/222 states=4 pattern=rowcol", NULL, NULL},
    {analyze, "size=2x2 states=4,6,6,9", NULL, NULL},
    {analyze, "size=1x3 states=5,7,9", NULL, NULL},
    {explain, "board=102 states=4,6,3 both-ways=1 max-presses=2 target=same", NULL, NULL},
    {explain, "board=01/20 states=5 both-ways=1 max-presses=1", NULL, NULL},
    {explain, "board=10 states=4,6", NULL, NULL},
    {explain, "board=101/000/101 rule=lit-only", NULL, NULL},
    {generate, "size=1x3 states=8,7,8 both-ways=1", NULL, NULL},
    {generate, "size=3 rule=lit-only", NULL, NULL},
    {generate, "size=6 states=5 both-ways=1", NULL, NULL},
    {generate, "size=4", NULL, NULL},
    {generate, "size=9 states=3", NULL, NULL},
    {nullity, "size=30x50", NULL, NULL},
    {stream, "size=159", NULL, NULL},
    {NULL, "", "3 2\n01\n10\n10\n1\n", NULL},
};
const size_t scenario_count = sizeof scenarios / sizeof *scenarios;

static lightsout_status play_with(lightsout_reader *reader, const scenario *use, attempt *run) {
    char name[16];
    char value[160];
    int used = 0;
    for (const char *rest = use->options; sscanf(rest, " %15[^=]=%159s%n", name, value, &used) == 2;
         rest += used) {
        LO_TRY(lightsout_reader_set(reader, name, value, run->error));
    }
    lightsout_reader_set_decoder(reader, decode, NULL);
    if (!use->job) {
        return play_lamps(reader, use->text, run);
    }
    LO_TRY(lightsout_reader_open(reader, use->text, use->text ? strlen(use->text) : 0, run->error));
    for (;;) {
        lightsout_puzzle *puzzle = NULL;
        LO_TRY(lightsout_reader_next(reader, &puzzle, run->error));
        if (!puzzle) {
            return LIGHTSOUT_OK;
        }
        lightsout_status status = use->job(run, puzzle);
        lightsout_puzzle_free(puzzle);
        LO_TRY(status);
    }
}

lightsout_status play_scenario(const scenario *use, attempt *run) {
    run->solver->settings.tuning.method = use->method;
    lightsout_reader *reader = lightsout_reader_new();
    lightsout_status status = reader ? play_with(reader, use, run) : LIGHTSOUT_ERROR_MEMORY;
    lightsout_reader_free(reader);
    return status;
}
