/* The right answers, from the library; how they are printed; and how an output is checked. */
#ifndef JUDGE_PROBLEMS_ANSWER_H
#define JUDGE_PROBLEMS_ANSWER_H

#include "judge/problems/input.h"

typedef struct {
    lightsout_solver *solver;
    lightsout_error *error;
    bool keep_presses; /* also where the problem does not print them */
} judge_engine;

/* The solver has no time limit: a judge has no use for an unproven answer. */
lightsout_status judge_engine_open(judge_engine *engine, lightsout_error *error);
void judge_engine_close(judge_engine *engine);

/* Fills in the answer to the problem's question about `puzzle`. */
lightsout_status judge_solve_puzzle(const judge_engine *engine, const judge_problem *problem,
                                    const lightsout_puzzle *puzzle, judge_answer *answer);
lightsout_status judge_solve_counters(const judge_engine *engine, judge_case *item);
lightsout_status judge_solve_case(const judge_engine *engine, judge_case *item);
/* Solves every case. One that breaks a promise of the problem gives LIGHTSOUT_ERROR_INPUT. */
lightsout_status judge_solve(const judge_engine *engine, judge_input *input);

/* Whether the right output is the problem's word for impossible. */
bool judge_counts_as_impossible(const judge_case *item);
void judge_output_write(const judge_input *solved, judge_text *text);

typedef enum { JUDGE_RIGHT, JUDGE_WRONG, JUDGE_MALFORMED } judge_mark;

/* Takes any bytes, and any right answer. `why`, unless NULL, gets a sentence on a wrong one. */
judge_mark judge_output_check(const judge_input *solved, const char *output, size_t size,
                              judge_text *why);
/* Whether two texts have the same words. */
bool judge_same_words(const char *a, size_t a_size, const char *b, size_t b_size);
bool judge_same_texts(const judge_text *a, const judge_text *b);
/* Reads one case's output in a style that prints presses, into a count for each of its buttons. */
bool judge_output_presses(const judge_case *solved, const char *output, size_t size,
                          uint32_t *presses);
/* Reads one case's output in a style that prints a number. */
bool judge_output_number(const judge_case *solved, const char *output, size_t size,
                         uint64_t *number);
bool judge_output_says_impossible(const judge_case *item, const char *output, size_t size);

#endif
