"""Giant boards: streaming against a file copy, and nullities against NTL.

Streaming. A seeded random PBM is written once and stays in the page cache. `dd`, in blocks of 128
KB, and `solve --any` then take turns, each into a file that does not exist yet, and the quickest of
five runs counts. The solve includes its replay, and `verify` checks the file afterwards. Each size
is run with the lights that random presses leave, which are solvable, and the singular sizes (32,768
and 99,999) with random lights too, which are not.

Nullity. The peer is NTL's GF2X GCD of f_n(x) and f_n(x + 1), and only its GCD calls are timed.
Our figure is the whole process. The answers must agree. NTL takes minutes at 10^7.
"""
import json
from pathlib import Path

from harness import Bench, duration

MOST_TIMES_A_COPY = 3
MOST_BYTES = 64 << 20


def stream(bench: Bench, side: int, impossible: bool = False) -> None:
    board = bench.scratch / "board.pbm"
    answer = bench.scratch / "answer.pbm"
    solve = [bench.lightsout, "solve", "--any", "--json", board,
             "--witness" if impossible else "-o", answer]
    if impossible:
        solve += ["-o", bench.scratch / "unused.pbm"]
    copy = ["dd", f"if={board}", f"of={answer}", "bs=128K"]
    codes = (int(impossible),)
    try:
        bench.time([bench.program("giant_board"), side, "lights" if impossible else "presses",
                    board], 1)
        copying = solving = float("inf")
        for _ in range(5):
            copying = min(copying, bench.time(copy, 1).seconds)
            answer.unlink()
            solving = min(solving, bench.time(solve, 1, codes).seconds)
            answer.unlink()
        peak = bench.peak_bytes(solve, codes)
        verify(bench, board, answer, impossible)
    finally:
        board.unlink(missing_ok=True)
        answer.unlink(missing_ok=True)
    ratio = solving / copying
    kind = "impossible" if impossible else "solvable"
    bench.report(f"Stream {side:,} square, nullity {analyze(bench, side)[0]:,}, {kind}",
                 f"{duration(solving)}, {ratio:.1f}x `dd`, {peak / 2**20:.1f} MB",
                 f"{MOST_TIMES_A_COPY}x, 64 MB", ratio <= MOST_TIMES_A_COPY and peak < MOST_BYTES)


def verify(bench: Bench, board: Path, answer: Path, impossible: bool) -> None:
    bench.time([bench.lightsout, "verify", board, answer, *(["--witness"] * impossible)], 1)


def analyze(bench: Bench, side: int) -> tuple[int, float]:
    run = bench.time([bench.lightsout, "analyze", "--size", side, "--json"])
    return json.loads(run.output)["nullity"], run.seconds


def against_ntl(bench: Bench, work: str, sides: range, terms: list[str], seconds: float,
                target: int) -> None:
    *expected, spent = bench.time([bench.program("giant_ntl"), sides[0], sides[-1]],
                                  1).output.splitlines()
    if terms != expected:
        raise RuntimeError(f"{work}: NTL gives other nullities")
    ratio = float(spent) / seconds
    bench.report(work, f"{duration(seconds)}, {ratio:.0f}x NTL ({duration(float(spent))})",
                 f"{target}x", ratio >= target)


def nullity(bench: Bench, side: int) -> None:
    value, seconds = analyze(bench, side)
    against_ntl(bench, f"`analyze --size {side}`", range(side, side + 1), [f"{side} {value}"],
                seconds, 5)


def sequence(bench: Bench, last: int) -> None:
    ours = bench.time([bench.lightsout, "sequence", "nullity", f"1..{last}"])
    against_ntl(bench, f"`sequence nullity 1..{last}`", range(1, last + 1),
                ours.output.splitlines(), ours.seconds, 10)


def run(bench: Bench) -> None:
    stream(bench, 32_768)
    stream(bench, 32_768, impossible=True)
    stream(bench, 100_000)
    stream(bench, 99_999)
    stream(bench, 99_999, impossible=True)
    sequence(bench, 25_000)
    nullity(bench, 10**6)
    nullity(bench, 10**7)
