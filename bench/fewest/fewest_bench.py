"""The proven fewest presses on two-state boards with very many solutions.

The baseline lists all solutions of a random 64x64 board in Gray-code order on one thread, with
vector XOR and hardware popcount. The transform is then made to search the same board, and must
agree. The other rows time the whole command on two threads, left to choose its method. Their ratios
scale the baseline's measured rate to that board's cells and solutions. Each random board is solved
again transposed, which changes every list and pair in the search but must not change the count.
"""
import json
import random
from pathlib import Path

from harness import Bench, duration
from race import Lap, race

Board = list[list[int]]

GIGABYTE = 1 << 30
# OEIS A075464, and docs/records.md from 79 on.
FEWEST_ALL_ON = {39: 561, 47: 971, 61: 1629, 65: 1867, 79: 2629, 95: 4095, 119: 6409}


def scrambled(rows: int, cols: int) -> Board:
    dice = random.Random(rows * cols)
    pressed = {(row, col) for row in range(rows) for col in range(cols) if dice.random() < 0.5}
    reach = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
    return [[sum((row + down, col + right) in pressed for down, right in reach) % 2
             for col in range(cols)] for row in range(rows)]


def solve_command(bench: Bench, board: Board) -> list[object]:
    path: Path = bench.scratch / "board.txt"
    path.write_text("".join("".join(map(str, row)) + "\n" for row in board))
    return [bench.lightsout, "solve", path, "--count", "--threads", 2, "--time-limit", 0]


def agree(found: object, expected: object, work: str) -> None:
    if found != expected:
        raise RuntimeError(f"{work}: found {found}, expected {expected}")


def nullity_of(bench: Bench, rows: int, cols: int) -> int:
    command = [bench.lightsout, "analyze", "--size", f"{rows}x{cols}", "--json"]
    return int(json.loads(bench.time(command, 1).output)["nullity"])


def run_transform(bench: Bench, baseline: Lap) -> None:
    # They take turns, so that a slow spell of the machine meets both.
    turns = [[race(bench, "walsh", 64, 64, threads) for threads in (1, 2)] for _ in range(40)]
    one, two = (min((turn[side] for turn in turns), key=lambda lap: lap.seconds) for side in (0, 1))
    agree((one.fewest, two.fewest), (baseline.fewest, baseline.fewest), "64x64")
    ratio, target = baseline.seconds / one.seconds, 30 if one.cpu == "avx512" else 15
    bench.report(f"64x64 (nullity 28) by the transform, one thread, {one.cpu}",
                 f"{duration(one.seconds)}, {ratio:.0f}x the baseline "
                 f"({duration(baseline.seconds)})",
                 f"{target}x", ratio >= target)
    gain = one.seconds / two.seconds
    bench.report("The same on two threads", f"{duration(two.seconds)}, {gain:.2f}x one thread",
                 "1.8x", gain >= 1.8)


def run_board(bench: Bench, baseline: Lap, rows: int, cols: int, all_on: bool,
              target: float) -> None:
    board = [[1] * cols] * rows if all_on else scrambled(rows, cols)
    nullity = nullity_of(bench, rows, cols)
    work = f"{rows}x{cols} (nullity {nullity}), {'all on' if all_on else 'random'}"
    run = bench.time(solve_command(bench, board), 3 if target < 2 else 1)
    again = solve_command(bench, [list(column) for column in zip(*board)])
    if all_on:
        agree(int(run.output), FEWEST_ALL_ON[rows], work)
    else:
        agree(bench.time(again, 1).output, run.output, f"{work}, transposed")
    ratio = baseline.scaled_to(rows * cols, nullity) / run.seconds
    bench.report(work, f"{duration(run.seconds)}, {ratio:.1e}x the baseline", duration(target),
                 run.seconds <= target)
    if rows == 79:
        peak = bench.peak_bytes(again)
        bench.report("Its memory", f"{peak >> 20} MB", "1 GB", peak <= GIGABYTE)


def run_sequence(bench: Bench, baseline: Lap) -> None:
    def terms(output: str) -> dict[int, int]:
        return {int(side): int(value) for side, value in map(str.split, output.splitlines())}

    run = bench.time([bench.lightsout, "sequence", "fewest", "1..122", "--threads", 2], 1)
    agree({side: terms(run.output)[side] for side in FEWEST_ALL_ON}, FEWEST_ALL_ON, "the sequence")
    nullities = terms(bench.time([bench.lightsout, "sequence", "nullity", "1..122"], 1).output)
    slow = sum(baseline.scaled_to(side * side, nullity) for side, nullity in nullities.items())
    bench.report("Every all-on square up to 122x122",
                 f"{duration(run.seconds)}, {slow / run.seconds:.1e}x the baseline", "60 s",
                 run.seconds <= 60)


def run(bench: Bench) -> None:
    baseline = race(bench, "gray", 64, 64)
    run_transform(bench, baseline)
    for rows, cols, target in ((61, 61, 0.2), (65, 65, 0.2), (55, 71, 1.5), (79, 79, 12.0)):
        for all_on in (True, False) if rows == cols else (False,):
            run_board(bench, baseline, rows, cols, all_on, target)
    run_sequence(bench, baseline)
