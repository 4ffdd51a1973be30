"""The proven fewest presses for switch puzzles, or a checkable reason why there are none.

>>> import lightsout
>>> lightsout.solve([[0, 1, 0], [1, 1, 0], [0, 1, 1]]).presses
4
"""
from ._engine import version as __version__
from ._errors import Error, ReadingNote
from ._lamps import Lamps, lamps
from ._levels import generate
from ._puzzle import Puzzle, read_each
from ._reports import Analysis, Drawing, Explanation, Step, analyze, explain
from ._result import Result, solve, solve_each
from ._verify import Verdict, verify

__all__ = [
    "Analysis", "Drawing", "Error", "Explanation", "Lamps", "Puzzle", "ReadingNote", "Result",
    "Step", "Verdict", "__version__", "analyze", "explain", "generate", "lamps", "read_each",
    "solve", "solve_each", "verify",
]
