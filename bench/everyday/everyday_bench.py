"""How many everyday boards get their fewest presses proven in two seconds, on all cores.

The 770 boards have sides 3 to 16, 2 to 6 states, and six patterns, flat and (but for rowcol) on a
torus. Each is scrambled by pressing every button at random, from a fixed seed.
"""
import json
from itertools import product

from boards import STENCILS, Board
from harness import Bench

SECONDS = 2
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
