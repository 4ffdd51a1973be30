"""The library's failures and notes, as exceptions and warnings."""
import re
import sys
import warnings
from typing import NoReturn

# Values of lightsout_status.
OTHER_FAILURES = {4: MemoryError, 6: RuntimeError, 7: TimeoutError}


class Error(ValueError):
    """A puzzle or an option that cannot be used. `line` and `column` count from 1, or are None.
    `remedies` has the options that would settle it, each with its value, or None if you choose."""

    __module__ = "lightsout"
    line: int | None = None
    column: int | None = None

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.remedies: dict[str, str | None] = {}


class ReadingNote(UserWarning):
    """Something in the input was passed over or guessed, or is unsure. `quiet=True` drops it."""

    __module__ = "lightsout"


def in_python_spelling(text: str) -> str:
    return re.sub(r"`([a-z-]+)`", lambda name: f"`{name[1].replace('-', '_')}`", text)


def fail(status: int, cause: bytes, line: int, column: int,
         remedies: list[tuple[str, str | None]]) -> NoReturn:
    """Called by the extension module."""
    message = in_python_spelling(cause.decode(errors="replace"))
    if status in OTHER_FAILURES:
        raise OTHER_FAILURES[status](message)
    options = {name.replace("-", "_"): value for name, value in remedies if name != "problem"}
    advice = ["solve_each" if name == "each" else f"{name}={repr(value) if value else '...'}"
              for name, value in options.items() if f"`{name}`" not in message]
    place = f"line {line}{f', column {column}' if column else ''}: " if line else ""
    error = Error(place + message + (f"; try {' or '.join(advice)}" if advice else ""))
    error.line, error.column, error.remedies = line or None, column or None, options
    raise error


def warn(note: str) -> None:
    """Points at the first caller outside this package."""
    level = 2
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(ReadingNote(in_python_spelling(note)), stacklevel=level)
