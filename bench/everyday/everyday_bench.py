"""How many everyday boards get their fewest presses proven in two seconds, on all cores.

The 770 boards have sides 3 to 16, 2 to 6 states, and six patterns, flat and (but for rowcol) on a
torus. Each is scrambled by pressing every button at random, from a fixed seed.
"""
import json
import random
from dataclasses import dataclass
from itertools import product

from harness import Bench

SECONDS = 2
STENCILS = {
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
    wrap: bool

    def buttons(self) -> list[list[int]]:
        side = self.side
        far = side if self.pattern == "rowcol" else 2
        moves = [move for move in product(range(-far, far + 1), repeat=2)
                 if STENCILS[self.pattern](*move)]
        return [sorted({(row + down) % side * side + (col + right) % side for down, right in moves
                        if self.wrap or (0 <= row + down < side and 0 <= col + right < side)})
                for row, col in product(range(side), repeat=2)]

    def puzzle(self) -> dict[str, object]:
        rng = random.Random(str(self))
        start = [0] * self.side ** 2
        for lights in self.buttons():
            count = rng.randrange(self.states)
            for light in lights:
                start[light] = (start[light] + count) % self.states
        return {"rows": self.side, "cols": self.side, "states": self.states,
                "pattern": self.pattern, "wrap": self.wrap, "start": start}

    def __str__(self) -> str:
        shape = " torus" if self.wrap else ""
        return f"{self.side}x{self.side} {self.pattern}{shape}, {self.states} states"


BOARDS = [Board(*choice) for choice in product(range(3, 17), range(2, 7), STENCILS, (False, True))
          if choice[2:] != ("rowcol", True)]


def run(bench: Bench) -> None:
    pack = bench.scratch / "everyday.json"
    pack.write_text("".join(json.dumps(board.puzzle()) + "\n" for board in BOARDS))
    solve = [bench.lightsout, "solve", "--each", "--count", "--time-limit", SECONDS, pack]
    counts = bench.time(solve, 1, (0, 3)).output.split()
    left = [board for board, count in zip(BOARDS, counts, strict=True) if count == "?"]
    bench.report(f"Unproven of {len(BOARDS)}", f"{len(left)}: {'; '.join(map(str, left))}",
                 "at most 20", len(left) <= 20)
    kings = [board for board in left if board.pattern == "king"]
    for work, found in {
        "Of those, up to 8x8": [board for board in left if board.side <= 8],
        "Flat `king` to 14x14": [board for board in kings if not board.wrap and board.side <= 14],
        "`king` tori to 12x12, with up to 3 states":
            [board for board in kings if board.wrap and board.side <= 12 and board.states <= 3],
    }.items():
        bench.report(work, str(len(found)), "none", not found)
