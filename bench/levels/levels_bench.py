"""Levels a second, for the whole `generate` process on one thread, output included.

Every pack is checked: its levels are distinct, and `solve --each` gives each of them the par.
The baseline is the usual way to make levels with the same solver: scramble with `par` presses,
solve, and keep the new boards that need them all. Only its solving is timed.
"""
import random

from harness import Bench

CASES = [  # side, par, levels, target a second, scrambles for the baseline
    (5, 5, 50_000, 10_000, 20_000),
    (5, 8, 100_000, 10_000, 20_000),
    (5, 15, 7_350, 10_000, 20_000),
    (19, 100, 500, 100, 200),
]


def scramble(chance: random.Random, side: int, presses: int) -> str:
    rows = [0] * (side + 2)
    for cell in chance.sample(range(side * side), presses):
        row, col = divmod(cell, side)
        rows[row] ^= 1 << col
        rows[row + 1] ^= (7 << col >> 1) & ((1 << side) - 1)
        rows[row + 2] ^= 1 << col
    return "\n".join(f"{row:0{side}b}" for row in rows[1:-1])


def solve_pack(bench: Bench, boards: list[str]) -> tuple[list[int], float]:
    pack = bench.scratch / "pack.txt"
    pack.write_text("\n\n".join(boards))
    solved = bench.time([bench.lightsout, "solve", "--each", "--count", "--threads", 1, pack], 1)
    return [int(word) for word in solved.output.split()], solved.seconds


def baseline_rate(bench: Bench, side: int, par: int, scrambles: int) -> float:
    chance = random.Random(1)
    boards = [scramble(chance, side, par) for _ in range(scrambles)]
    counts, seconds = solve_pack(bench, boards)
    return len({board for board, count in zip(boards, counts) if count == par}) / seconds


def run(bench: Bench) -> None:
    for side, par, levels, target, scrambles in CASES:
        made = bench.time([bench.lightsout, "generate", "--size", side, "--par", par,
                           "--levels", levels, "--seed", 1, "--threads", 1])
        boards = made.output.strip().split("\n\n")
        if len(set(boards)) != levels or solve_pack(bench, boards)[0] != [par] * levels:
            raise RuntimeError(f"wrong levels at {side}x{side} with par {par}")
        rate = levels / made.seconds
        baseline = baseline_rate(bench, side, par, scrambles)
        bench.report(f"Generate {levels:,} levels, {side}x{side}, par {par}",
                     f"{rate:,.0f} a second (scramble and solve: {baseline:,.0f})",
                     f"{target:,} a second", rate >= target)
