"""Levels with a proven par."""
import operator
import random
from collections.abc import Iterable
from typing import Any

from . import _engine
from ._errors import Error
from ._options import take_settings
from ._puzzle import Puzzle, as_puzzle


def spread(pars: list[int], levels: int) -> list[int]:
    """As the command does: from the first par to the last, in equal shares or equal steps."""
    if len(pars) < 2 or levels < 2:
        return pars[:1]
    short = levels < len(pars)
    return [pars[level * (len(pars) - short) // (levels - short)] for level in range(levels)]


def generate(rules: Any = None, /, *, par: int | Iterable[int] | None = None,
             levels: int | None = None, seed: int | None = None, symmetry: str | None = None,
             unique: bool = False, distinct: bool = False, **options: Any) -> list[Puzzle]:
    """Different levels whose proven fewest presses are `par`; fewer only if there are no more.

    They follow `rules`, which is any puzzle, and the options. The default is 5x5. Pars such as
    range(3, 16) rise evenly through the levels, of which there is one for each by default. With
    `unique` each has one cheapest solution, and with `distinct` none is another turned or mirrored.
    The same seed gives the same levels as the command does.
    """
    settings = take_settings(options)
    given = [] if par is None else par if isinstance(par, Iterable) else [par]
    pars = sorted(map(operator.index, given))
    levels = max(len(pars), 1) if levels is None else levels
    for name, value in [*(("par", each) for each in pars), ("levels", levels), ("seed", seed)]:
        if value is not None and not 0 <= value < 2 ** (64 if name == "seed" else 63):
            raise Error(f"{name} is out of range: {value}")
    if rules is None and not options.keys() & {"size", "board", "preset"}:
        options["size"] = 5
    puzzle = as_puzzle(rules, options)
    handles = _engine.generate(puzzle._handle, settings, spread(pars, levels),
                               random.getrandbits(64) if seed is None else seed, symmetry, levels,
                               unique, distinct)
    return [Puzzle._of(handle, None, puzzle._is_line, puzzle.nodes) for handle in handles]
