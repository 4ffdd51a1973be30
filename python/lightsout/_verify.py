"""Checking an answer, on code that shares nothing with the solver."""
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import Error
from ._options import take_settings
from ._puzzle import Puzzle, as_puzzle
from ._result import COUNTS, ORDER, WEIGHTS, Result

FEWEST_SECONDS = 600


@dataclass(frozen=True)
class Verdict:
    """True if the answer is valid and, where that was asked, proven to be the cheapest."""

    valid: bool
    reason: str | None = None
    fewest: bool | None = None
    """None where it was not asked, or is beyond the check."""

    def __bool__(self) -> bool:
        return self.valid and self.reason is None


def as_values(puzzle: Puzzle, answer: Any, kind: int) -> NDArray[np.int64]:
    shape = puzzle._shape(kind == WEIGHTS)
    if isinstance(answer, Mapping) and kind != ORDER:
        places = puzzle.nodes or (range(shape[0]) if len(shape) == 1 else list(np.ndindex(shape)))
        for stranger in answer.keys() - set(places):
            raise Error(f"the answer names {stranger!r}, which is not in the puzzle")
        answer = [answer.get(place, 0) for place in places]
    given = np.asarray(answer)
    if given.dtype.kind not in "biuf" or not np.all((given % 1 == 0) & (abs(given) < 2.0 ** 63)):
        raise Error("an answer takes whole numbers")
    if kind != ORDER and given.shape not in (shape, (np.prod(shape),)):
        raise Error(f"the answer has the shape {given.shape}, but the puzzle needs {shape}")
    return given.astype(np.int64)


def verify(puzzle: Any, answer: Any, /, *, witness: bool = False, modulus: int | None = None,
           fewest: bool = False, **options: Any) -> Verdict:
    """Replays presses, or with `witness` checks weights that prove the puzzle impossible.

    `answer` is a Result, an array such as its `solution` or `witness`, or a mapping such as its
    `pressed`. Under a rule of order, presses are an `order`. Mixed states need the `modulus`.
    With `fewest` it also proves that no solution costs less, within `time_limit` (600 s).
    """
    options.setdefault("time_limit", FEWEST_SECONDS)
    settings = take_settings(options)
    read = as_puzzle(puzzle, options)
    ordered = _engine.has_rule(read._handle)
    if isinstance(answer, Result):
        witness, modulus = answer.presses is None, answer.modulus
        answer = answer.witness if witness else answer.order if ordered else answer.solution
        if answer is None:
            raise Error("this result has no presses or witness to check")
    kind = WEIGHTS if witness else ORDER if ordered else COUNTS
    if witness and modulus is None:
        modulus = int(np.lcm.reduce(np.ravel(read.to_dict().get("states", 2))))
    values = as_values(read, answer, kind).tobytes()
    wrong, reason = _engine.check(read._handle, kind, values, modulus or 0)
    if wrong and not reason:
        reason = f"{wrong} {'light ends' if wrong == 1 else 'lights end'} wrong"
    if reason or witness or not fewest:
        return Verdict(reason is None, reason)
    proven, reason = _engine.check_fewest(read._handle, settings, kind, values)
    return Verdict(True, reason, proven)
