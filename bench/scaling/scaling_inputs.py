"""Seeded inputs of any size for the scaling benchmark."""
import json
import random
from typing import Iterable

DIGITS = bytes.maketrans(bytes(range(256)), b"01" * 128)


def cells(count: int) -> str:
    return random.Random(count).randbytes(count).translate(DIGITS).decode()


def lines(text: str, width: int) -> list[str]:
    return [text[first:first + width] for first in range(0, len(text), width)]


def board(rows: int, cols: int) -> str:
    return "\n".join(lines(cells(rows * cols), cols)) + "\n"


def islands(count: int, tile: list[str]) -> str:
    """Copies of one tile down a column, with a row of holes between them."""
    return ("\n" + "_" * len(tile[0]) + "\n").join(["\n".join(tile)] * count) + "\n"


def text_pack(count: int) -> str:
    return "\n\n".join(lines("\n".join(lines(cells(25 * count), 5)) + "\n", 30))


def json_pack(count: int) -> str:
    return "".join(json.dumps({"rows": 5, "cols": 5, "start": list(map(int, start))}) + "\n"
                   for start in lines(cells(25 * count), 25))


def graph(edges: Iterable[tuple[int, int]]) -> str:
    return "".join(f"{first} {second}\n" for first, second in edges)


def path(vertices: int) -> str:
    return graph((vertex, vertex + 1) for vertex in range(vertices - 1))


def star(vertices: int) -> str:
    return graph((0, vertex) for vertex in range(1, vertices))


def tree(vertices: int) -> str:
    pick = random.Random(vertices).randrange
    return graph((pick(vertex), vertex) for vertex in range(1, vertices))


def pairs(vertices: int) -> str:
    return graph((vertex, vertex + 1) for vertex in range(0, vertices, 2))
