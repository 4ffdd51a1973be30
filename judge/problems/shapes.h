/* The readers of one case. Each starts on its first value, ends after its last line, and adds the
 * case to `input`. */
#ifndef JUDGE_PROBLEMS_SHAPES_H
#define JUDGE_PROBLEMS_SHAPES_H

#include "judge/problems/input.h"
#include "judge/problems/scan.h"

bool judge_read_rows(judge_scanner *scanner, const judge_problem *problem, judge_input *input);
bool judge_read_matrix(judge_scanner *scanner, const judge_problem *problem, judge_input *input);
bool judge_read_arcs(judge_scanner *scanner, const judge_problem *problem, judge_input *input);
bool judge_read_edges(judge_scanner *scanner, const judge_problem *problem, judge_input *input);
bool judge_read_machine(judge_scanner *scanner, const judge_problem *problem, judge_input *input);

/* Reads the symbol that is the next `length` bytes. */
bool judge_read_symbol(judge_scanner *scanner, const judge_problem *problem, size_t length,
                       uint8_t *cell);
/* Always fails. */
bool judge_wrong_width(judge_scanner *scanner, size_t found, size_t cols);

#endif
