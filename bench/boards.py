"""Square boards with the named patterns, wired here and not by the library."""
import random
from dataclasses import dataclass
from itertools import product
from typing import Callable

STENCILS: dict[str, Callable[[int, int], bool]] = {
    "plus": lambda down, right: abs(down) + abs(right) <= 1,
    "x": lambda down, right: abs(down) == abs(right) <= 1,
    "king": lambda down, right: max(abs(down), abs(right)) <= 1,
    "ring": lambda down, right: max(abs(down), abs(right)) == 1,
    "knight": lambda down, right: abs(down * right) == 2 or down == right == 0,
    "rowcol": lambda down, right: down * right == 0,
}


@dataclass(frozen=True)
class Board:
    side: int
    states: int
    pattern: str
    wrap: bool = False

    def buttons(self) -> list[list[int]]:
        side = self.side
        far = side if self.pattern == "rowcol" else 2
        moves = [move for move in product(range(-far, far + 1), repeat=2)
                 if STENCILS[self.pattern](*move)]
        return [sorted({(row + down) % side * side + (col + right) % side for down, right in moves
                        if self.wrap or (0 <= row + down < side and 0 <= col + right < side)})
                for row, col in product(range(side), repeat=2)]

    def puzzle(self) -> dict[str, object]:
        """As JSON, scrambled by pressing every button at random, from a fixed seed."""
        start = scramble(self.buttons(), self.side ** 2, self.states, random.Random(str(self)))
        return {"rows": self.side, "cols": self.side, "states": self.states,
                "pattern": self.pattern, "wrap": self.wrap, "start": start}

    def __str__(self) -> str:
        shape = " torus" if self.wrap else ""
        return f"{self.side}x{self.side} {self.pattern}{shape}, {self.states} states"


def scramble(buttons: list[list[int]], lights: int, states: int, rng: random.Random) -> list[int]:
    start = [0] * lights
    for reach in buttons:
        count = rng.randrange(states)
        for light in reach:
            start[light] = (start[light] + count) % states
    return start


def dense_wiring(lights: int, buttons: int, states: int, seed: int) -> dict[str, object]:
    """As JSON: each button moves each light by a random amount. With two states, a random code."""
    rng = random.Random(seed)
    wires = [[light for light in range(lights) for _ in range(rng.randrange(states))]
             for _ in range(buttons)]
    return {"states": states, "start": scramble(wires, lights, states, rng), "buttons": wires}
