"""What users have, as what the library's reader takes: a file's bytes, or a JSON puzzle."""
import io
import os
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import Error
from ._options import plain

Nodes = list[Hashable]
SEQUENCES = (list, tuple, np.ndarray)


def is_graph(value: Any) -> bool:
    return hasattr(value, "adj") and hasattr(value, "nodes")


def per_light(name: str, value: Any, lights: Nodes, default: Any) -> Any:
    """One value for all, a list, or a mapping in which a light that is left out has the default."""
    if isinstance(value, set | frozenset):
        value = dict.fromkeys(value, 1)
    if isinstance(value, Mapping):
        for stranger in value.keys() - set(lights):
            raise Error(f"`{name}` names {stranger!r}, which is no node")
        return [value.get(light, default) for light in lights]
    value = {"on": 1, "off": 0}.get(value, value) if isinstance(value, str) else plain(value)
    return value if isinstance(value, list | tuple) else [value] * len(lights)


def wiring(buttons: list[Any], lights: Nodes, options: dict[str, Any]) -> dict[str, Any]:
    start = options.pop("start", None)
    document = {"buttons": buttons,
                "start": per_light("start", "on" if start is None else start, lights, 0)}
    if not isinstance(options.get("target"), str | os.PathLike | None):
        document["target"] = per_light("target", options.pop("target"), lights, 0)
    if "states" in options:
        states = plain(options.pop("states"))
        document["states"] = (per_light("states", states, lights, 2)
                              if isinstance(states, Mapping) else states)
    return document


def from_graph(graph: Any, options: dict[str, Any]) -> dict[str, Any]:
    """A press changes its node and those that its edges lead to."""
    place = {node: i for i, node in enumerate(graph)}
    itself = options.get("pattern") != "neighbours"
    if options.get("pattern") in ("plus", "neighbours"):
        del options["pattern"]
    buttons = [{"name": str(node),
                "lights": sorted({place[other] for other in [*graph.adj[node], *[node] * itself]})}
               for node in graph]
    return {**wiring(buttons, list(graph), options), "names": [str(node) for node in graph]}


def from_sparse(matrix: Any, options: dict[str, Any]) -> dict[str, Any]:
    """A row is a light, and a column a button."""
    columns = matrix.tocsc()
    steps = columns.data.astype(np.int64)
    if not np.array_equal(steps, columns.data):
        raise Error("a matrix takes whole numbers: how far each button moves each light")
    buttons: list[Any] = []
    for first, end in zip(columns.indptr[:-1], columns.indptr[1:], strict=True):
        lights, own = columns.indices[first:end], steps[first:end]
        if np.all((own >= 0) & (own <= 256)):
            buttons.append(np.repeat(lights, own))
        else:
            buttons.append({"steps": np.bincount(lights, own, columns.shape[0])})
    return wiring(buttons, list(range(columns.shape[0])), options)


def from_pixels(pixels: Any) -> bytes:
    """As a binary PGM or PPM."""
    array = np.asarray(pixels)
    if array.dtype != np.uint8 or array.shape[2:] not in ((), (3,), (4,)) or array.ndim < 2:
        raise Error("a screenshot takes uint8 pixels: rows x columns, perhaps x 3 or 4 colours")
    header = f"P{5 if array.ndim == 2 else 6} {array.shape[1]} {array.shape[0]} 255\n"
    return header.encode() + (array if array.ndim == 2 else array[..., :3]).tobytes()


def as_data(value: Any) -> bytes | None:
    """The contents of text, a file or a Pillow image; None for anything else."""
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, os.PathLike):
        return Path(value).read_bytes()
    if hasattr(value, "getbands"):
        from PIL import ImageOps
        saved = io.BytesIO()
        (ImageOps.exif_transpose(value) or value).save(saved, "PNG", compress_level=0)
        return saved.getvalue()
    return None


def is_line(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim == 1 and value.dtype.kind != "U"
    return (isinstance(value, list | tuple) and len(value) > 0
            and not isinstance(value[0], (str, *SEQUENCES)))


def as_stack(array: Any) -> NDArray[np.uint8] | None:
    """A stack of plain boards, with a byte for each cell; None for anything else."""
    if (type(array) is not np.ndarray or array.ndim != 3 or array.dtype.kind not in "biu"
            or array.size == 0 or array.min() < 0 or array.max() > 255):
        return None
    return array.astype(np.uint8)


def as_source(value: Any, options: dict[str, Any]) -> object:
    """A graph or a matrix uses up the options that speak of its nodes."""
    if isinstance(value, SEQUENCES):
        if options and options.get("format") == "screenshot":
            return from_pixels(value)
        cells = plain(value)
        if not isinstance(cells, SEQUENCES):
            raise TypeError("no puzzle can be read from an array with no dimensions")
        if len(cells) > 0 and all(isinstance(row, str) for row in cells):
            return "\n".join(map(str, cells)).encode()
        return {"start": [cells] if is_line(cells) else cells}
    if value is None or isinstance(value, dict):
        return value
    if is_graph(value):
        return from_graph(value, options)
    if hasattr(value, "tocsc"):
        return from_sparse(value, options)
    if (data := as_data(value)) is not None:
        return data
    if hasattr(value, "__array__"):
        return as_source(np.asarray(value), options)
    raise TypeError(f"no puzzle can be read from a value of {type(value)}")
