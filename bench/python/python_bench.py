"""The Python package: one 5x5, and a batch beside `solve --each --json` on the same levels.

The package's times include reading each result's cost. The command's is the whole process.
"""
import re

from harness import ROOT, Bench, duration

LEVELS = 200_000


def run(bench: Bench) -> None:
    python = re.search(r"^Python_EXECUTABLE:\w+=(.*)", (bench.build / "CMakeCache.txt").read_text(),
                       re.MULTILINE)
    pack = bench.scratch / "pack.txt"
    pack.write_text(bench.time([bench.lightsout, "generate", "--levels", LEVELS, "--par", 8,
                                "--seed", 1], 1).output)
    command = bench.time([bench.lightsout, "solve", "--each", "--json", pack], 5).seconds
    timer = [python[1] if python else "python3", ROOT / "bench" / "python" / "time_calls.py"]
    for line in bench.time([*timer, bench.build / "python", pack], 1).output.splitlines():
        kind, work, text = line.split("\t")
        seconds = float(text)
        if kind == "one":
            bench.report(f"One 5x5, from {work}", duration(seconds), "20 µs", seconds <= 20e-6)
        else:
            bench.report(f"{LEVELS:,} levels, from {work}",
                         f"{duration(seconds)}, {seconds / command:.2f}x the command's time",
                         "1.5x", seconds <= 1.5 * command)
