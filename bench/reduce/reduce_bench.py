"""Reduction: finding any one solution of a puzzle that is not a plain board.

The two wirings are solved in one process, by `lightsout_solve` on one thread and by M4RI's
`mzd_solve_left`, the quickest of three runs each. Ours starts from lists of lights and includes the
replay of the answer; M4RI starts from a finished bit matrix. The 1,000x1,000 boards are seeded
scrambles, timed as the whole command, from a text file to a press map, on all cores.
`lightsout verify` then replays each press map.
"""
import random
from typing import Sequence

from harness import Bench, duration

SIDE = 1000
MAX_BYTES = 10**9
MAX_SECONDS = 10


def against_m4ri(bench: Bench, work: str, arguments: Sequence[object], factor: int) -> None:
    output = bench.time([bench.program("reduce_m4ri"), *arguments], repeat=1).output
    ours, peers = map(float, output.split())
    bench.report(work, f"{duration(ours)}; M4RI {duration(peers)}; {peers / ours:.3g}x",
                 f"{factor}x M4RI" if factor > 1 else "faster than M4RI", peers > factor * ours)


def scrambled_board(states: int, hole_share: float, wrap: bool) -> str:
    generator = random.Random(states)
    holes = set(generator.sample(range(SIDE * SIDE), int(hole_share * SIDE * SIDE)))
    presses = [generator.choices(range(states), k=SIDE) for _ in range(SIDE)]
    for hole in holes:
        presses[hole // SIDE][hole % SIDE] = 0
    above = [presses[-1] if wrap else [0] * SIDE, *presses[:-1]]
    below = [*presses[1:], presses[0] if wrap else [0] * SIDE]
    cells: list[str] = []
    for up, row, down in zip(above, presses, below):
        left, right = [row[-1] * wrap, *row[:-1]], [*row[1:], row[0] * wrap]
        cells += (str(sum(reaching) % states) for reaching in zip(up, left, row, right, down))
    for hole in holes:
        cells[hole] = "_"
    return "".join("".join(cells[at:at + SIDE]) + "\n" for at in range(0, len(cells), SIDE))


def big_board(bench: Bench, what: str, states: int, hole_share: float, wrap: bool) -> None:
    board, answer = bench.scratch / "board.txt", bench.scratch / "presses.txt"
    board.write_text(scrambled_board(states, hole_share, wrap))
    rules = ["--states", states, *(["--wrap"] if wrap else [])]
    command = [bench.lightsout, "solve", board, *rules, "--any", "-o", answer]
    seconds = bench.time(command, repeat=2).seconds
    peak = bench.peak_bytes(command)
    bench.time([bench.lightsout, "verify", board, answer, *rules], repeat=1)
    bench.report(f"1,000x1,000, {what}, `--any`", f"{duration(seconds)}, {peak / 1e6:.0f} MB",
                 f"under {MAX_SECONDS} s and 1 GB", seconds < MAX_SECONDS and peak < MAX_BYTES)


def run(bench: Bench) -> None:
    against_m4ri(bench, "150x150 plus board as bare wiring", ["grid", 150], 100)
    against_m4ri(bench, "Dense random wiring, 8,192 buttons", ["dense", 8192], 1)
    big_board(bench, "1% holes", 2, 0.01, False)
    big_board(bench, "torus", 2, 0, True)
    big_board(bench, "3 states", 3, 0, False)
    big_board(bench, "4 states", 4, 0, False)
    big_board(bench, "4 states and 1% holes", 4, 0.01, False)
