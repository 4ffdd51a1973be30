"""Solving, and what comes of it."""
from __future__ import annotations

import json
import math
from collections.abc import Hashable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import Error
from ._options import ANY, CHEAPEST, DEFAULT_SETTINGS, NEAREST, take_settings
from ._puzzle import Puzzle, as_puzzle, read_each

Status = Literal["optimal", "feasible", "impossible", "unknown"]
STATUSES: tuple[Status, ...] = ("optimal", "feasible", "impossible", "unknown")
COUNTS, ORDER, WEIGHTS = range(3)
OUTCOME, PRESSES, COST, LOWER_BOUND, WRONG, MODULUS, TIES_SETTLED = range(7)


class Result:
    """An answer. What it lacks is None: an impossible puzzle has no presses, cost or solution."""

    __slots__ = ("puzzle", "_handle", "_goal")

    def __init__(self, puzzle: Puzzle, handle: _engine.ResultHandle, goal: int) -> None:
        self.puzzle, self._handle, self._goal = puzzle, handle, goal

    def _if_solved(self, figure: int) -> int | None:
        figures = _engine.figures(self._handle)
        return figures[figure] if STATUSES[figures[OUTCOME]] in ("optimal", "feasible") else None

    def _array(self, kind: int) -> NDArray[np.int64]:
        shape = self.puzzle._shape(kind == WEIGHTS)
        values = _engine.result_list(self._handle, kind, math.prod(shape))
        return np.frombuffer(values, np.int64).reshape(shape)

    @property
    def status(self) -> Status:
        """Only "optimal" and "impossible" are proven. "unknown" was stopped with no solution."""
        return STATUSES[_engine.figures(self._handle)[OUTCOME]]

    @property
    def presses(self) -> int | None:
        return self._if_solved(PRESSES)

    @property
    def cost(self) -> int | None:
        return self._if_solved(COST)

    @property
    def lower_bound(self) -> int | None:
        """No solution costs less."""
        return self._if_solved(LOWER_BOUND)

    @property
    def wrong(self) -> int | None:
        """The lights that the solution leaves wrong: 0 except with `nearest`."""
        return self._if_solved(WRONG)

    @property
    def ties_settled(self) -> bool:
        """Whether the solution is proven to be the first of the cheapest."""
        return bool(self._if_solved(TIES_SETTLED))

    @property
    def solution(self) -> NDArray[np.int64] | None:
        """How often to press each button, shaped as the board. Backwards is negative."""
        return None if self.presses is None else self._array(COUNTS)

    @property
    def pressed(self) -> dict[Hashable, int] | None:
        """The counts that are not 0: by node, by (row, column), or by the button's index."""
        solution, nodes = self.solution, self.puzzle.nodes
        if solution is None:
            return None
        places = map(tuple, np.argwhere(solution).tolist())
        return {place if solution.ndim > 1 else nodes[place[0]] if nodes else place[0]:
                int(solution[place]) for place in places}

    @property
    def order(self) -> NDArray[np.int64] | None:
        """Under a rule of order: the buttons' indices in the flat solution, one for each press."""
        presses = self.presses
        if presses is None or not _engine.has_rule(self.puzzle._handle):
            return None
        return np.frombuffer(_engine.result_list(self._handle, ORDER, presses), np.int64)

    @property
    def modulus(self) -> int | None:
        """What the witness's sums are taken modulo."""
        return _engine.figures(self._handle)[MODULUS] or None

    @property
    def witness(self) -> NDArray[np.int64] | None:
        """A weight for each light. No press changes the weighted sum, but the target needs to."""
        return self._array(WEIGHTS) if self.modulus else None

    def to_dict(self) -> dict[str, Any]:
        """As `lightsout solve --json` prints it."""
        pieces = _engine.write_result(self.puzzle._handle, self._handle, self._goal, True)
        return dict(json.loads(b"".join(pieces)))

    def _repr_svg_(self) -> str | None:
        if self.presses is None and not self.modulus:
            return None
        return _engine.draw(self.puzzle._handle, self._handle).decode()

    def __repr__(self) -> str:
        figures = "" if self.presses is None else f", presses={self.presses}, cost={self.cost}"
        return f"Result(status={self.status!r}{figures})"


def settings_to_solve(options: dict[str, Any]) -> _engine.Settings:
    any_solution, nearest = options.pop("any", False), options.pop("nearest", False)
    if any_solution and nearest:
        raise Error("`any` and `nearest` cannot be used together")
    preset = options.get("preset")
    usual = _engine.preset_goal(preset) if isinstance(preset, str) else CHEAPEST
    goal = ANY if any_solution else NEAREST if nearest else usual
    return take_settings(options, goal, bool(options.pop("any_fewest", False)))


def solve(puzzle: Any = None, /, **options: Any) -> Result:
    """The fewest presses for anything that Puzzle takes, or why there are none.

    Beside the puzzle options it takes `any`, `any_fewest`, `nearest`, `time_limit` (60 s; 0 is no
    limit), `threads` and `cpu`.
    """
    settings = settings_to_solve(options) if options else DEFAULT_SETTINGS
    read = as_puzzle(puzzle, options)
    return Result(read, _engine.solve((read._handle,), settings)[0], settings[0])


def solve_each(puzzles: Any, /, **options: Any) -> list[Result]:
    """As solve, for all that read_each finds. Boards of one shape share their preparation."""
    settings = settings_to_solve(options)
    read = read_each(puzzles, **options)
    handles = _engine.solve(tuple([puzzle._handle for puzzle in read]), settings)
    return list(map(Result, read, handles, [settings[0]] * len(read)))
