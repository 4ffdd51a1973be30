"""Puzzles, read from anything."""
from __future__ import annotations

import contextlib
import json
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import Error, warn
from ._options import reader_options
from ._sources import Nodes, as_source, as_stack, is_graph, is_line


def read(sources: list[object], options: dict[str, Any], each: bool = False) -> list[Any]:
    """Each puzzle's handle, followed by its note or None."""
    quiet = options.pop("quiet", False)
    texts, files = reader_options(options) if options else ({}, {})
    if each:
        texts["each"] = "1"
    found: list[Any] = []
    try:
        _engine.read(sources, texts, files, found)
    except Error as error:
        if each or len(sources) > 1:
            error.args = (f"the puzzle at index {len(found) // 2}: {error}",)
        raise
    if not quiet and any(found[1::2]):
        for note in dict.fromkeys(filter(None, found[1::2])):
            warn(note)
    return found


class Puzzle:
    """A board or a wiring, with its rules. It never changes.

    `source` is a list or an array of states (None or a masked cell is a hole), text, a Path or a
    file's bytes, a JSON puzzle as a dict, a NetworkX graph, a SciPy sparse matrix, a Pillow image
    or a Puzzle. The options are the command's.
    """

    __slots__ = ("_handle", "_is_line", "note", "nodes")
    _handle: _engine.PuzzleHandle
    _is_line: bool
    note: str | None
    """What was passed over or guessed in reading it."""
    nodes: Nodes | None
    """A graph's nodes, in the order of the lights and buttons."""

    def __init__(self, source: Any = None, /, **options: Any) -> None:
        if isinstance(source, Puzzle):
            self.nodes, self._is_line, source = source.nodes, source._is_line, source.to_dict()
        else:
            self._is_line = is_line(source)
            self.nodes = list(source) if type(source) is not list and is_graph(source) else None
        try:
            self._handle, self.note = read([as_source(source, options)], options)
        except Error as error:
            if isinstance(source, str) and os.path.isfile(source):
                raise Error(f"a str is the puzzle's text; for the file, give Path({source!r})"
                            ) from error
            raise

    @staticmethod
    def _of(handle: _engine.PuzzleHandle, note: str | None, line: bool = False,
            nodes: Nodes | None = None) -> Puzzle:
        puzzle = object.__new__(Puzzle)
        puzzle._handle, puzzle.note, puzzle._is_line, puzzle.nodes = handle, note, line, nodes
        return puzzle

    def _shape(self, of_lights: bool) -> tuple[int, ...]:
        shape = _engine.shape(self._handle, of_lights)
        return shape[-1:] if self._is_line and shape[0] == 1 else shape

    def write(self, form: str = "json") -> str:
        """As "json", "text" or "wiring". It fails where that form cannot hold the puzzle."""
        return b"".join(_engine.write_puzzle(self._handle, form)).decode()

    def to_dict(self) -> dict[str, Any]:
        return dict(json.loads(self.write()))

    @property
    def start(self) -> NDArray[np.int64]:
        """The lights' states, shaped as the board. Where it has holes, they are masked."""
        cells = np.array(self.to_dict()["start"], float).reshape(self._shape(True))
        states: NDArray[np.int64] = np.nan_to_num(cells).astype(np.int64)
        return np.ma.MaskedArray(states, np.isnan(cells)) if np.isnan(cells).any() else states

    @property
    def par(self) -> int | None:
        return self.to_dict().get("par")

    @property
    def name(self) -> str | None:
        return self.to_dict().get("name")

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"note": self.note, "nodes": self.nodes, "_is_line": self._is_line}
        return Puzzle, (self.to_dict(),), (None, state)

    def __repr__(self) -> str:
        return f"Puzzle({self.to_dict()!r})"


def as_puzzle(source: Any, options: dict[str, Any]) -> Puzzle:
    return source if isinstance(source, Puzzle) and not options else Puzzle(source, **options)


def read_stack(stack: NDArray[np.uint8], options: dict[str, Any]) -> list[Puzzle]:
    """The boards share their rules, so the first is read and the others are copies of it."""
    def source(board: NDArray[np.uint8]) -> object:
        return {"rows": stack.shape[1], "cols": stack.shape[2], "start": board.tobytes()}

    if not options.keys() & {"start", "board"}:
        # Where a board is refused, the reader below says which and why.
        with contextlib.suppress(Error):
            first, note = read([source(stack[0])], dict(options))
            return [Puzzle._of(copy, note) for copy in _engine.copies(first, stack.tobytes())]
    found = read(list(map(source, stack)), options)
    return list(map(Puzzle._of, found[::2], found[1::2]))


def read_each(sources: Any, /, **options: Any) -> list[Puzzle]:
    """The levels of a pack (text, bytes or a Path), or a puzzle for each item of an iterable."""
    if isinstance(sources, str | bytes | os.PathLike):
        found = read([as_source(sources, options)], options, each=True)
    elif "format" not in options and (stack := as_stack(sources)) is not None:
        return read_stack(stack, options)
    else:
        items = list(sources)
        if not all(isinstance(item, list | np.ndarray | str | dict) for item in items):
            return [as_puzzle(item, dict(options)) for item in items]
        found = read([as_source(item, options) for item in items], options)
        return list(map(Puzzle._of, found[::2], found[1::2], map(is_line, items)))
    return list(map(Puzzle._of, found[::2], found[1::2]))
