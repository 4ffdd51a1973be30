"""Whole runs of `solve`, reading and writing included.

A line of bulbs is timed at one and ten million, as one row and as one column, with its start and
target in files; memory is the process's peak. The pack is 100,000 seeded 5x5 levels, a quarter of
them solvable, and again with all of them solvable.
"""
import random

from harness import Bench, duration

LEVELS = 100_000


def toggled(presses: int, length: int) -> int:
    return (presses ^ presses << 1 ^ presses >> 1) & (1 << length) - 1


def line_command(bench: Bench, length: int, upright: bool) -> list[object]:
    generator = random.Random(length)
    start = generator.getrandbits(length)
    target = start ^ toggled(generator.getrandbits(length), length)
    for name, bits in (("start", start), ("target", target)):
        digits = f"{bits:0{length}b}"
        (bench.scratch / name).write_text(("\n".join(digits) if upright else digits) + "\n")
    return [bench.lightsout, "solve", bench.scratch / "start", "--target", bench.scratch / "target",
            "-o", bench.scratch / "presses.txt"]


def run_lines(bench: Bench) -> None:
    for upright, shape in ((False, "one row"), (True, "one column")):
        # These lengths have two solutions, so the search runs too.
        short = bench.time(line_command(bench, 1_000_001, upright)).seconds
        command = line_command(bench, 10_000_001, upright)
        long = bench.time(command).seconds
        per_bulb = bench.peak_bytes(command) / 10_000_001
        bench.report(f"A line of 10 million bulbs, {shape}",
                     f"{duration(long)}, {long / short:.1f}x one million; "
                     f"{per_bulb:.2f} bytes a bulb",
                     "linear; 4 bytes a bulb", long / short < 15 and per_bulb <= 4)


def level(generator: random.Random, solvable: bool) -> str:
    rows = [generator.getrandbits(5) for _ in range(5)]
    if solvable:
        rows = [toggled(here, 5) ^ above ^ below
                for above, here, below in zip([0] + rows, rows, rows[1:] + [0])]
    return "".join(f"{row:05b}\n" for row in rows)


def run_packs(bench: Bench) -> None:
    for solvable, kind in ((False, "random"), (True, "solvable")):
        generator = random.Random(5)
        pack = bench.scratch / "pack.txt"
        pack.write_text("\n".join(level(generator, solvable) for _ in range(LEVELS)))
        for form in ("--count", "--json"):
            timed = bench.time([bench.lightsout, "solve", "--each", form, pack],
                               codes=(0 if solvable else 1,))
            if timed.output.count("\n") != LEVELS:
                raise RuntimeError("a level has no result")
            each = timed.seconds / LEVELS
            bench.report(f"100,000 {kind} 5x5 levels, `{form}`", f"{duration(each)} a level",
                         "10 µs", each <= 10e-6)


def run(bench: Bench) -> None:
    run_lines(bench)
    run_packs(bench)
