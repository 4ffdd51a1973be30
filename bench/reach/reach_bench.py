"""How near the search comes where no proof is in reach: the all-on 159x159, with 2^128 solutions.

Each row is one run of the command on two threads, to its time limit. `verify` replays the answer.
"""
import json

from harness import Bench

PUZZLE = ["--size", 159, "--start", "on"]
# Seconds, the least bound and the most presses.
GOALS = ((10, 6_500, 11_465), (60, 8_000, 11_225))


def run(bench: Bench) -> None:
    answer = bench.scratch / "answer.json"
    for seconds, least_bound, most_presses in GOALS:
        bench.time([bench.lightsout, "solve", *PUZZLE, "--threads", 2, "--time-limit", seconds,
                    "-o", answer], 1, (3,))
        bench.time([bench.lightsout, "verify", *PUZZLE, answer], 1)
        result = json.loads(answer.read_text())
        bound, presses = result["lower_bound"], result["presses"]
        bench.report(f"All-on 159x159 in {seconds} s", f"Bound {bound:,}, {presses:,} presses",
                     f"{least_bound:,} and {most_presses:,}",
                     bound >= least_bound and presses <= most_presses)
