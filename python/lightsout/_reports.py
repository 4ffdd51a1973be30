"""Analyses and explanations."""
from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import Error
from ._options import CHEAPEST, take_settings
from ._puzzle import Puzzle, as_puzzle
from ._result import Result

Cells = NDArray[np.uint8]
NO_BOUND = 2 ** 64 - 1


@dataclass(frozen=True, eq=False)
class Analysis:
    """What a puzzle's shape allows. `rank` and `nullity` are None unless the states are prime."""

    rank: int | None
    nullity: int | None
    solutions: int
    """Of each solvable board."""
    solvable_boards: int
    solvable_one_in: int
    quiet_patterns: list[Cells] | None
    """Presses that change no light, shaped as a solution. None where they are too big to list."""
    quiet_orders: list[int] | None
    """Adding 0 to order - 1 times each pattern to one solution gives every solution once."""
    lightest: int | None = None
    """The cost of the cheapest quiet pattern other than 0. None also where there is none."""
    lightest_bound: int | None = None
    """None costs less. The search ran out of time unless the two are equal."""
    lightest_pattern: NDArray[np.int64] | None = None
    hardest: int | None = None
    """The par of the hardest board."""
    hardest_bound: int | None = None
    """No board needs more. The search ran out of time unless the two are equal."""
    hardest_board: Puzzle | None = None


@dataclass(frozen=True, eq=False)
class Drawing:
    role: str
    caption: str
    lights: Cells | None
    presses: Cells | None
    marks: Cells | None
    holes: Cells | None


@dataclass(frozen=True, eq=False)
class Step:
    kind: str
    title: str
    text: str
    numbers: dict[str, int]
    drawings: list[Drawing]


@dataclass(frozen=True, eq=False)
class Explanation:
    steps: list[Step]

    def __str__(self) -> str:
        return "\n\n".join(f"{step.title}\n{step.text}" for step in self.steps)


def as_cells(values: bytes, shape: tuple[int, ...]) -> Cells:
    return np.frombuffer(values, np.uint8).reshape(shape).copy()


def as_number(powers: str) -> int:
    """Reads such as 2^80*3^5."""
    factors = (factor.partition("^") for factor in powers.split("*"))
    return math.prod(int(base) ** int(exponent or 1) for base, _, exponent in factors)


def with_lightest(analysis: Analysis, puzzle: Puzzle, settings: _engine.Settings) -> Analysis:
    found = Result(puzzle, _engine.lightest(puzzle._handle, settings), CHEAPEST)
    if found.status == "unknown":
        raise TimeoutError("the time ran out before any quiet pattern was found")
    return replace(analysis, lightest=found.cost, lightest_bound=found.lower_bound,
                   lightest_pattern=found.solution)


def with_hardest(analysis: Analysis, puzzle: Puzzle, settings: _engine.Settings) -> Analysis:
    par, bound, board = _engine.hardest(puzzle._handle, settings)
    return replace(analysis, hardest=par, hardest_bound=None if bound == NO_BOUND else bound,
                   hardest_board=Puzzle._of(board, None, puzzle._is_line, puzzle.nodes))


def analyze(puzzle: Any = None, /, *, lightest: bool = False, hardest: bool = False,
            **options: Any) -> Analysis:
    """Rank, nullity and quiet patterns; on request, the lightest pattern and the hardest board."""
    settings = take_settings(options)
    read = as_puzzle(puzzle, options)
    rank, nullity, solutions, boards, one_in, quiet = _engine.analyze(read._handle, settings)
    shape, listed = read._shape(False), bool(quiet) or solutions == "1"
    analysis = Analysis(rank if rank >= 0 else None, nullity if nullity >= 0 else None,
                        as_number(solutions), as_number(boards), as_number(one_in),
                        [as_cells(counts, shape) for counts, _ in quiet] if listed else None,
                        [order for _, order in quiet] if listed else None)
    analysis = with_lightest(analysis, read, settings) if lightest else analysis
    return with_hardest(analysis, read, settings) if hardest else analysis


def explain(puzzle: Any = None, /, *, lang: str = "en", **options: Any) -> Explanation:
    """The reasoning, step by step, in English ("en") or Korean ("ko")."""
    if lang not in ("en", "ko"):
        raise Error(f"lang takes 'en' or 'ko', not {lang!r}")
    settings = take_settings(options)
    steps = _engine.explain(as_puzzle(puzzle, options)._handle, settings, lang == "ko")
    return Explanation([
        Step(kind, title, text, dict(numbers), [
            Drawing(role, caption, *(as_cells(layer, shape) if layer else None for layer in layers))
            for role, caption, shape, layers in drawings])
        for kind, title, text, numbers, drawings in steps])
