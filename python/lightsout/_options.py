"""Keyword arguments, as the text of the command's options and as a solver's settings."""
from __future__ import annotations

import math
import os
from pathlib import Path
from typing import Any

from . import _engine
from ._errors import Error

CHEAPEST, ANY, NEAREST = range(3)
DEFAULT_SETTINGS: _engine.Settings = (CHEAPEST, False, 60.0, 0, None)
FILE_OPTIONS = ("target", "locked")
BOARD_OPTIONS = ("board", *FILE_OPTIONS)
MOST_THREADS = 1 << 16


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def as_text(value: Any, comma: str = ",") -> str:
    """As the command takes it: cells between commas, rows between slashes."""
    value = plain(value)
    if isinstance(value, list | tuple):
        rows = any(isinstance(plain(item), list | tuple) for item in value)
        return ("/" if rows else comma).join(as_text(item, comma) for item in value)
    if isinstance(value, bool) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return "?" if value is None else str(value)


def reader_options(options: dict[str, Any]) -> tuple[dict[str, str], dict[str, bytes]]:
    """The options as text, and the contents of those that are files."""
    texts, files = {}, {}
    for name, value in options.items():
        if name in FILE_OPTIONS and isinstance(value, os.PathLike):
            # The library takes a value for a file where it can be no word or board.
            texts[name], files[name] = f"{name}.file", Path(value).read_bytes()
        elif name == "each":
            raise Error("for many puzzles, use solve_each or read_each")
        elif name in BOARD_OPTIONS and isinstance(plain(value), list | tuple):
            texts[name] = as_text(value) + "/"  # or one cell would be a state for every light
        elif value is not None:
            texts[name.replace("_", "-")] = as_text(value, "x" if name == "size" else ",")
    return texts, files


def take_settings(options: dict[str, Any], goal: int = CHEAPEST,
                  any_fewest: bool = False) -> _engine.Settings:
    """Removes the solver's options from the others."""
    seconds, threads = options.pop("time_limit", 60), options.pop("threads", 0)
    if seconds is not None and not 0 <= seconds <= math.inf:
        raise Error(f"time_limit takes seconds, or 0 for no limit, not {seconds!r}")
    if threads is not None and not 0 <= threads <= MOST_THREADS:
        raise Error(f"threads takes a number up to {MOST_THREADS}, or 0 for all, not {threads!r}")
    return goal, any_fewest, float(seconds or 0), threads or 0, options.pop("cpu", None)
