"""Screenshots: how many are read, how many are misread, and how long a large one takes.

The real pictures are those in pictures/ under LIGHTSOUT_CASES, each with its board or "none" in a
.txt file. The painted ones use seeds that the tests do not. A misreading is silent if the note
calls nothing unsure. The time is processor time from the first pixel to the puzzle.
"""
import os
import subprocess
from collections import Counter
from pathlib import Path

from harness import ROOT, Bench, duration

PICTURES = Path(os.environ.get("LIGHTSOUT_CASES", ROOT.parent / "shared" / "cases")) / "pictures"
FIRST_SEED, SEEDS = 1000, 30


def read_real(bench: Bench, with_size: bool) -> Counter[str]:
    tally: Counter[str] = Counter()
    for picture in (path for path in PICTURES.iterdir() if path.suffix != ".txt"):
        rows = [line for line in picture.with_suffix(".txt").read_text().splitlines()
                if not line.startswith("#")]
        size = "5" if rows == ["none"] else f"{len(rows)}x{len(rows[0])}"
        done = subprocess.run([bench.lightsout, "convert", "--format", "screenshot", picture,
                               *(["--size", size] if with_size else [])],
                              capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
        if rows == ["none"]:
            tally.update(empty=1, invented=done.returncode == 0)
            continue
        board = bench.time([bench.lightsout, "convert", "--board", "/".join(rows)], 1).output
        wrong = done.returncode == 0 and done.stdout != board
        tally.update(boards=1, exact=done.stdout == board,
                     silent=wrong and "unsure" not in done.stderr)
    return tally


def read_painted(bench: Bench, with_size: bool) -> Counter[str]:
    command = [bench.program("read_paintings"), FIRST_SEED, SEEDS, 0, int(with_size)]
    *outcomes, invented = map(int, bench.time(command, 1).output.split()[:-1])
    return Counter(boards=sum(outcomes), exact=outcomes[0], silent=outcomes[-1], empty=SEEDS,
                   invented=invented)


def report(bench: Bench, kind: str, with_size: bool, tally: Counter[str]) -> None:
    percent = 95 if with_size else 90
    bench.report(f"{kind} screenshots, {'with `--size`' if with_size else 'no hint'}",
                 f"{tally['exact']} of {tally['boards']} read exactly, {tally['silent']} misread "
                 f"silently; a board in {tally['invented']} of {tally['empty']} that have none",
                 f"{percent}%; none; none",
                 100 * tally["exact"] >= percent * tally["boards"] and
                 not tally["silent"] and not tally["invented"])


def run(bench: Bench) -> None:
    for with_size in (False, True):
        if PICTURES.is_dir():
            report(bench, "Real", with_size, read_real(bench, with_size))
        report(bench, "Painted", with_size, read_painted(bench, with_size))
    large = bench.time([bench.program("read_paintings"), FIRST_SEED, 1, 12, 0], 1)
    slowest = float(large.output.split()[-1])
    bench.report("A 12-megapixel screenshot, without decoding",
                 f"{duration(slowest)}, the slowest of 10", "0.3 s", slowest <= 0.3)
