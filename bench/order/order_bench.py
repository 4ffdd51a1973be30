"""Rules of order, on seeded square boards that are to go all off.

Each time is the CPU time of one `lightsout_solve` with a new solver. A random board is any that can
be solved without the rule; the first is all on. A light one is scrambled by a few presses.
"""
from harness import Bench, duration

RULES = {"lit-only": 1, "alternating": 3}
OPTIMAL, IMPOSSIBLE, UNKNOWN = 0, 2, 3
TARGET = 0.1


def solve(bench: Bench, rule: str, side: int, boards: int, presses: int,
          limit: float) -> list[tuple[float, int]]:
    command = [bench.program("order_timer"), RULES[rule], side, boards, presses, limit]
    rows = [line.split() for line in bench.time(command, 1).output.splitlines()]
    return [(float(row[0]), int(row[1])) for row in rows]


def count_proven(results: list[tuple[float, int]]) -> int:
    return sum(outcome in (OPTIMAL, IMPOSSIBLE) for _, outcome in results)


def run(bench: Bench) -> None:
    for rule in RULES:
        for side in (5, 6):
            results = solve(bench, rule, side, 5000, 0, 10) + solve(bench, rule, side, 2000, 16, 10)
            times = [seconds for seconds, _ in results]
            bench.report(f"`{rule}` {side}x{side}: 5,000 random and 2,000 light boards",
                         f"{duration(sum(times) / len(times))} on average, "
                         f"{duration(max(times))} at most", duration(TARGET),
                         max(times) <= TARGET and count_proven(results) == len(results))
        for side, presses in ((10, 0), (19, 0), (19, 10)):
            results = solve(bench, rule, side, 20, presses, 0.5)
            bench.report(f"`{rule}` {side}x{side}: 20 {'light' if presses else 'random'} boards, "
                         "0.5 s each", f"{count_proven(results)} proven", "an answer for each",
                         all(outcome != UNKNOWN for _, outcome in results))
