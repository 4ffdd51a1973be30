"""Lamps: a million rows of 1,000 lamps, with P = 10^18.

The input is a file of 1 GB in the page cache, in the form of BOJ 1034. Its rows are random, so
nearly all of them differ, which is the worst case for the hash table; one row is planted many
times, and must be the answer. Times are for the whole process. The floor is a program that maps
the same file and passes over it once with memchr. Linearity compares the time a row with that of
a file a quarter as long.
"""
import json
import random
from pathlib import Path

from harness import Bench, duration

COLS = 1000
ROWS = 1_000_000
PRESSES = 10**18
PLANTED_EVERY = 1000
PLANTED = "0" * 10 + "1" * (COLS - 10)


def write_lamps(path: Path, rows: int) -> None:
    generator = random.Random(1034)
    with path.open("w") as file:
        file.write(f"{rows} {COLS}\n")
        for row in range(1, rows + 1):
            lamps = f"{generator.getrandbits(COLS):0{COLS}b}" if row % PLANTED_EVERY else PLANTED
            file.write(lamps + "\n")
        file.write(f"{PRESSES}\n")


def measure(bench: Bench, rows: int) -> tuple[float, float]:
    path = bench.scratch / "lamps.txt"
    write_lamps(path, rows)
    lamps = bench.time([bench.lightsout, "lamps", "--json", path])
    floor = bench.time([bench.program("read_memory"), path])
    path.unlink()
    answer = json.loads(lamps.output)
    flips = [PRESSES - 9] + [1] * 9 + [0] * (COLS - 10)
    if (answer["lit_rows"], answer["flips"]) != (rows // PLANTED_EVERY, flips):
        raise RuntimeError("lamps gave a wrong answer")
    return lamps.seconds, floor.seconds


def run(bench: Bench) -> None:
    quarter, _ = measure(bench, ROWS // 4)
    whole, floor = measure(bench, ROWS)
    growth = whole / (4 * quarter)
    bench.report("Lamps, 1,000,000 rows of 1,000, P = 10^18",
                 f"{duration(whole)}, {whole / floor:.1f}x one pass over the file "
                 f"({duration(floor)}); {growth:.2f}x the time a row at 250,000 rows",
                 "Linear time: at most 1.5x the time a row", growth <= 1.5)
