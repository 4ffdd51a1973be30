#include "judge/mistakes/mistake.h"

#include "i18n/translate.h"

_Static_assert(JUDGE_MISTAKES <= 64, "judge_mistakes has a bit for each");

static const struct {
    const char *name;
    const char *sentence;
} wording[JUDGE_MISTAKES] = {
    /* clang-format off */
    [JUDGE_BAD_FORM] = {"bad-form",
     N_("The output is not in the form that the problem asks for.")},
    [JUDGE_SAYS_IMPOSSIBLE] = {"says-impossible",
     N_("It says impossible though solvable.")},
    [JUDGE_SAYS_POSSIBLE] = {"says-possible",
     N_("It gives an answer though there is no solution.")},
    [JUDGE_DOES_NOT_SOLVE] = {"does-not-solve",
     N_("The presses that it prints do not solve the puzzle.")},
    [JUDGE_NO_OUTPUT] = {"no-output",
     N_("It prints nothing. The input comes on standard input, and the answer goes to standard "
        "output.")},
    [JUDGE_WRONG_TIE] = {"wrong-tie",
     N_("It prints a shortest solution, but not the one that comes first when read row by row.")},
    [JUDGE_NOT_FEWEST] = {"not-fewest",
     N_("Its answer is valid but not the fewest. This puzzle has several solutions: compare "
        "them all, and do not stop at one that works.")},
    [JUDGE_WRONG_IMPOSSIBLE] = {"wrong-impossible",
     N_("It is right except where nothing works, and there it prints the wrong value, perhaps "
        "the one that its best answer starts from. Print the value under Expected.")},
    [JUDGE_ZERO_IMPOSSIBLE] = {"zero-impossible",
     N_("It takes an answer of 0 for impossible. A board that is solved already needs 0 "
        "presses, so mark failure with another value.")},
    [JUDGE_ZERO_FOR_O] = {"zero-for-o",
     N_("It answers as if it never finds the letter O. Compare with the capital letter 'O', not"
        " the digit '0'. If it does, and always prints 0, check that its best answer does not "
        "start from 0.")},
    [JUDGE_SWAPPED] = {"swapped",
     N_("It has lit and off swapped: it works on the cells that are already right. Check which "
        "symbol means on, and which way round the comparison is.")},
    [JUDGE_TARGET_IGNORED] = {"target-ignored",
     N_("It turns everything off, and ignores the target. Compare each cell with the target's "
        "cell.")},
    [JUDGE_FIRST_ROW] = {"first-row",
     N_("The answers are those of a first row never tried: only the try with no press in the "
        "first row (on a line, the first switch) ever counts. Try every choice there, and check"
        " that each flips the right lights and starts afresh.")},
    [JUDGE_FIRST_ROW_PARTLY] = {"first-row-partly",
     N_("It leaves out some choices for the first row (on a line, for the first switch). Try "
        "them all, from no press to every press: for n lights, the masks 0 to 2^n - 1.")},
    [JUDGE_FIRST_UNCOUNTED] = {"first-uncounted",
     N_("It does not count the presses in the first row (on a line, the first switch). Start "
        "each try's count from those presses, not from 0.")},
    [JUDGE_END_UNCHECKED] = {"end-unchecked",
     N_("It does not check the end: the last lights may still be wrong after the forced "
        "presses. Count a try only if every one of them is right.")},
    [JUDGE_END_UNPRESSED] = {"end-unpressed",
     N_("Its loop stops one step early, so it never presses at the end. Run it up to and "
        "including the last switch, row or block.")},
    [JUDGE_END_BOUNDS] = {"end-bounds",
     N_("A press at or beside an end flips the wrong lights. It flips its own light and each "
        "neighbour whose index is from 0 to n - 1, both included.")},
    [JUDGE_WRAPS_AROUND] = {"wraps-around",
     N_("A press at one end flips a light at the other end, as index -1 does in Python. Skip "
        "each neighbour that lies outside the board.")},
    [JUDGE_NOT_COPIED] = {"not-copied",
     N_("Each try starts from the board that the one before left behind. Give each a fresh "
        "copy: to assign a list or an array does not copy it, and a grid needs every row "
        "copied.")},
    [JUDGE_COUNT_KEPT] = {"count-kept",
     N_("Its count carries on from one try to the next. Set it back at the start of each.")},
    [JUDGE_FAILURE_WINS] = {"failure-wins",
     N_("It says impossible as soon as one try fails, as the least of -1 and a count does. "
        "Leave the failed tries out, and say impossible only if all fail.")},
    [JUDGE_PARITY] = {"parity",
     N_("The answers are those of the parity of K ignored. A row with z lamps off can be lit "
        "only if z <= K and K - z is even.")},
    [JUDGE_PARITY_WRONG] = {"parity-wrong",
     N_("It tests the wrong parity. For a row with z lamps off, the spare presses must pair up:"
        " (K - z) % 2 == 0.")},
    [JUDGE_K_UNBOUNDED] = {"k-unbounded",
     N_("It never checks that there are enough presses. A row with z lamps off also needs z <= "
        "K.")},
    [JUDGE_K_STRICT] = {"k-strict",
     N_("It is off by one: it passes over a row with exactly K lamps off. Test z <= K, not z < "
        "K.")},
    [JUDGE_K_EXACT] = {"k-exact",
     N_("It takes only rows with exactly K lamps off. Fewer will do if K - z is even, since two"
        " presses of one switch cancel.")},
    [JUDGE_K_REVERSED] = {"k-reversed",
     N_("Its comparison with K is the wrong way round. A row with z lamps off needs z <= K.")},
    [JUDGE_K_IGNORED] = {"k-ignored",
     N_("It ignores K, and takes the commonest row. A row with z lamps off counts only if z <= "
        "K and K - z is even.")},
    [JUDGE_K_EITHER] = {"k-either",
     N_("It takes a row that meets either condition on K. It must meet both: z <= K and K - z "
        "is even.")},
    [JUDGE_K_CHANGED] = {"k-changed",
     N_("It works with another number than K, such as K + 1, K % 2 or at most M. Use K as it is"
        " given in both conditions.")},
    [JUDGE_K_EXTRA] = {"k-extra",
     N_("It has one condition too many. K may be 0, or more than M, and a row with no lamp off "
        "counts too.")},
    [JUDGE_ZEROS_UNCOUNTED] = {"zeros-uncounted",
     N_("It answers as if no lamp were off. The rows are text: compare with the character '0', "
        "not the number 0.")},
    [JUDGE_ROW_UNCOUNTED] = {"row-uncounted",
     N_("It counts the other rows that match a row, but not that row itself. Start the count "
        "from 1.")},
    [JUDGE_LINE_SKIPPED] = {"line-skipped",
     N_("It leaves out the first or the last row or column. Run each loop from 0 to n - 1, both"
        " included.")},
    [JUDGE_WRONG_GROUPS] = {"wrong-groups",
     N_("It counts together rows that differ. Rows can be lit at the same time only if they are"
        " equal, lamp for lamp.")},
    [JUDGE_NOT_MOST] = {"not-most",
     N_("It gives the count of the first or the last row that qualifies. Keep the largest over "
        "all rows.")},
    [JUDGE_OPPOSITES] = {"opposites",
     N_("It counts only equal rows. A row and its opposite become uniform together, so count "
        "them as one kind.")},
    [JUDGE_WRONG_WAY] = {"wrong-way",
     N_("It turns the clocks the wrong way. A press adds a quarter turn, so a clock at 1 needs "
        "3 more.")},
    [JUDGE_REVERSED_EDGES] = {"reversed-edges",
     N_("It reverses the one-way edges. The pair I J means that switch I flips J, so it belongs"
        " in row J, column I.")},
    [JUDGE_TWO_WAY_EDGES] = {"two-way-edges",
     N_("It takes each pair both ways. The pair I J means only that switch I flips J.")},
    [JUDGE_NOT_ITSELF] = {"not-itself",
     N_("Its switches do not flip their own lights. Set the diagonal of the matrix to 1.")},
    [JUDGE_FREE_COUNT] = {"free-count",
     N_("It prints how many variables are free. Each doubles the ways, so print 2 to that "
        "power.")},
    [JUDGE_ONE_COLOUR] = {"one-colour",
     N_("It aims for one colour only. Solve for both, and take the smaller count.")},
    [JUDGE_PRESS_BOUND] = {"press-bound",
     N_("It mishandles the bound on presses. An answer equal to the bound counts, and any "
        "larger one is impossible.")},
    [JUDGE_SMALL_BOARD] = {"small-board",
     N_("It gives up whenever no block fits. If the two matrices are equal already, the answer "
        "is 0.")},
    [JUDGE_ONE_DIRECTION] = {"one-direction",
     N_("It turns only rows, or only columns. Try every set of rows, and then turn each column "
        "that gains by it.")},
    [JUDGE_ALWAYS_IMPOSSIBLE] = {"always-impossible",
     N_("It said impossible on every input, so its last check never passes. See whether lit and"
        " off are swapped, whether it compares values of different types, and whether a press "
        "flips the right lights.")},
    [JUDGE_SMALL_INFINITY] = {"small-infinity",
     N_("It passed the inputs of this size that need fewer presses, so its \"infinity\" may be "
        "too small.")},
    [JUDGE_NARROW_INTEGER] = {"narrow-integer",
     N_("It passed the smaller inputs and fails near 32 or 64 bits, so a row may be packed into"
        " too small an integer.")},
    [JUDGE_FREE_VARIABLES] = {"free-variables",
     N_("It failed only where some presses cancel out, so it may mishandle free variables.")},
    [JUDGE_CARRY_OVER] = {"carry-over",
     N_("Each of these cases passes alone, so something carries over from one case to the next.")},
    [JUDGE_OUT_OF_RANGE] = {"out-of-range",
     N_("It used an index outside a list, an array or a string. Check that it read as many "
        "values as it expects, and that a press at an end skips the neighbours that are not "
        "there.")},
    [JUDGE_TOO_SLOW] = {"too-slow",
     N_("It is too slow at the largest size, though it finishes easier inputs. Look for an "
        "exponential or quadratic search.")},
    [JUDGE_NEVER_ENDS] = {"never-ends",
     N_("It finished no input, not even of the smallest size: it is far too slow, or loops for "
        "ever.")},
    [JUDGE_WAITS] = {"waits",
     N_("It stopped computing and did not end: it is asleep, or waiting for something.")},
    /* clang-format on */
};

const char *judge_mistake_name(judge_mistake mistake) {
    return wording[mistake].name;
}

const char *judge_mistake_sentence(judge_mistake mistake) {
    return _(wording[mistake].sentence);
}
