"""The command beside CP-SAT, on patterns, states, wiring, graphs, costs and dials.

Each has all cores and 10 s for a puzzle. The times are each solver's own, without reading or
building its model. CP-SAT proves only a cost, so the command runs with --any-fewest.
"""
import json
import statistics
import sys

import cpsat
from harness import Bench, duration
from rivals_puzzles import Case, cases

SECONDS = 10


def solve(bench: Bench, case: Case) -> cpsat.Answer:
    path = bench.scratch / "rival.json"
    path.write_text(json.dumps(case.document))
    command = [bench.lightsout, "solve", "--json", "--stats", "--any-fewest", path]
    timed = bench.time([*command, "--time-limit", SECONDS], 1, (0, 3))
    result = json.loads(timed.output)
    return cpsat.Answer(result["status"], result["cost"], result["lower_bound"],
                        timed.stages_seconds)


def run(bench: Bench) -> None:
    python = cpsat.install(bench.build)
    if not python:
        return
    puzzles = list(cases())
    ratios, lost, only_ours = {}, [], 0
    for case, theirs in zip(puzzles, cpsat.solve(python, [c.model for c in puzzles], SECONDS)):
        ours = solve(bench, case)
        print(f"{case.name}: {ours.status} in {duration(ours.seconds)}, "
              f"CP-SAT {theirs.status} in {duration(theirs.seconds)}", file=sys.stderr)
        costs = [answer.cost for answer in (ours, theirs) if answer.cost is not None]
        if theirs.status == "impossible" or max(ours.lower_bound, theirs.lower_bound) > min(costs):
            raise RuntimeError(f"{case.name}: {ours}, but CP-SAT gives {theirs}")
        if theirs.status != "optimal":
            only_ours += ours.status == "optimal"
        elif ours.status == "optimal":
            ratios[case.name] = theirs.seconds / ours.seconds
        else:
            lost.append(case.name)
    bench.report(f"Of {len(puzzles)} puzzles, proven by CP-SAT alone",
                 f"{'; '.join(lost) or 'none'} ({only_ours} by lightsout alone)", "none", not lost)
    closest = min(ratios, key=ratios.__getitem__)
    bench.report(f"The closest of the {len(ratios)} that both prove",
                 f"{ratios[closest]:.2g}x ({closest})", "1x", ratios[closest] >= 1)
    mean = statistics.geometric_mean(ratios.values())
    bench.report("Their geometric mean", f"{mean:.0f}x", "30x", mean >= 30)
