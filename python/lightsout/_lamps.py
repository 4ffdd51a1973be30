"""Lamps with a switch for each column."""
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import Error, warn
from ._options import reader_options
from ._sources import as_data


@dataclass(frozen=True, eq=False)
class Lamps:
    presses: int
    lit_rows: int
    flips: NDArray[np.uint64]
    """How often to flip each column."""


def as_bitmap(board: Any) -> bytes:
    cells = np.asarray(board)
    if cells.ndim != 2 or cells.dtype.kind not in "biuf" or not np.isin(cells, (0, 1)).all():
        raise Error("lamps take rows of 0 and 1, all of one length")
    header = f"P4 {cells.shape[1]} {cells.shape[0]}\n"
    return header.encode() + np.packbits(cells.astype(bool), axis=1).tobytes()


def lamps(board: Any, /, presses: int | None = None, *, quiet: bool = False,
          **options: Any) -> Lamps:
    """Flips columns exactly `presses` times, so that the most rows are fully lit.

    `board` is an array, text or a Path. An input of BOJ 1034 has its own number of presses.
    """
    if presses is not None and not 0 <= presses < 2 ** 63:
        raise Error(f"presses is out of range: {presses}")
    data = as_data(board)
    answer = _engine.lamps(as_bitmap(board) if data is None else data, reader_options(options)[0],
                           -1 if presses is None else presses)
    if answer is None:
        raise Error("the board does not say how many flips to make; give `presses`")
    presses, lit_rows, flips, note = answer
    if note and not quiet:
        warn(note)
    return Lamps(presses, lit_rows, np.frombuffer(flips, np.uint64))
