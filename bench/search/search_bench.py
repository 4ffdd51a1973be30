"""The search for the cheapest on boards that are not plain squares, and the nearest board.

Each time is that of lightsout_solve on a seeded puzzle, on all cores: the reduction, the search and
the replay, without reading. A board is scrambled by pressing each button at random, or for the
nearest board by setting each light at random. The baseline for 3^16 lists the same solutions in
Gray order with a scalar loop, on one core, and must find the same count. Repeated solves of a
small board reuse its reduced shape. A stop is timed from the limit, or from the moment at which
another thread cancels, to the return.
"""
from dataclasses import dataclass

from harness import Bench, duration

TREES = {
    "random": "tree 10000 10000",
    "deep": "tree 10000 3",
    "star": "caterpillar 10000 9999",
    "caterpillar": "caterpillar 10000 2",
    "lobster": "lobster 10000 6",
    "spider": "lobster 9999 9998",
}
ONE_SECOND = {
    "200 islands of 4x4": "islands 10 20 2 solvable",
    "`rowcol` 21x21": "rowcol 21 21 2 solvable",
    "159x159 scrambled by 200 presses": "plus 159 159 2 200",
    "`alien-tiles` 7x7": "rowcol 7 7 4 solvable",
    "12 lights and 60 buttons": "dense 12 60 2 solvable",
    "Nearest: Gale-Berlekamp 10x10": "switches 10 10 2 random",
    "Nearest: Gale-Berlekamp 20x20": "switches 20 20 2 random",
    "Nearest: 19x19": "plus 19 19 2 random",
    "Nearest: 30x30": "plus 30 30 2 random",
    "Nearest: 39x39": "plus 39 39 2 random",
}
STOP_AFTER = 1.0


@dataclass
class Solve:
    seconds: float
    proven: bool
    cost: int
    bound: int


def solve(bench: Bench, puzzle: str, *options: object) -> Solve:
    output = bench.time([bench.program("search_timer"), *puzzle.split(), 1, *options], 1).output
    seconds, proven, cost, bound, _ = output.split()
    return Solve(float(seconds), proven == "1", int(cost), int(bound))


def report_proof(bench: Bench, work: str, result: Solve, seconds: float) -> None:
    measured = duration(result.seconds) if result.proven else "no proof in the time limit"
    bench.report(work, measured, duration(seconds), result.proven and result.seconds <= seconds)


def more_states(bench: Bench) -> None:
    listing = bench.time([bench.program("search_listing"), 84, 16, 3, 1], 1).output.split()
    result = solve(bench, "spare 84 16 3 solvable")
    if not result.proven or result.cost != int(listing[1]):
        raise RuntimeError(f"{result} disagrees with the listing's {listing[1]}")
    ratio = float(listing[0]) / result.seconds
    bench.report("The fewest among 3^16 solutions, 100 buttons",
                 f"{duration(result.seconds)}, {ratio:.0f}x the scalar listing", "10x", ratio >= 10)


def trees(bench: Bench) -> None:
    for states in (2, 3, 12, 256):
        results = {name: solve(bench, f"{shape} {states} solvable")
                   for name, shape in TREES.items()}
        slowest = max(results, key=lambda name: results[name].seconds)
        report_proof(bench, f"10,000-vertex trees, {states} states: the slowest of {len(TREES)} "
                     f"shapes ({slowest})", results[slowest], 1)


def out_of_reach(bench: Bench) -> None:
    for option, name in (("limit", "the time limit"), ("cancel", "Ctrl-C")):
        result = solve(bench, "plus 159 159 2 solvable", option, STOP_AFTER)
        late = max(result.seconds - STOP_AFTER, 0)
        bench.report(f"Random 159x159, stopped by {name} after {duration(STOP_AFTER)}",
                     f"{duration(late)} late; {result.cost:,} presses, at least {result.bound:,}",
                     duration(0.2), late <= 0.2 and 0 < result.bound <= result.cost)


def run(bench: Bench) -> None:
    report_proof(bench, "5x5, solved again",
                 solve(bench, "plus 5 5 2 solvable", "repeat", 200_000), 10e-6)
    report_proof(bench, "A line of 100,001, solved again",
                 solve(bench, "plus 1 100001 2 solvable", "repeat", 1000), 100e-6)
    more_states(bench)
    trees(bench)
    for work, puzzle in ONE_SECOND.items():
        report_proof(bench, work, solve(bench, puzzle), 1)
    report_proof(bench, "Nearest: Gale-Berlekamp 30x30",
                 solve(bench, "switches 30 30 2 random"), 10)
    out_of_reach(bench)
