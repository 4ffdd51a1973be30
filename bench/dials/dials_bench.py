"""Whole runs of `solve` on dials, the slowest of many seeds, and CP-SAT on the first few.

Gears turn a dial and one or two others by a mark. Dense buttons turn every dial by any amount. Each
puzzle is scrambled by random presses, within the limits where there are any.
"""
import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Sequence

import cpsat
from harness import Bench, duration

SEEDS = 100
RIVAL_SEEDS = 3
RIVAL_SECONDS = 5


@dataclass
class Family:
    name: str
    dense: bool
    both_ways: bool = True
    max_presses: Optional[int] = None
    marks: Sequence[int] = range(2, 17)
    dials: int = 12
    buttons: int = 14
    target: Optional[float] = None


FAMILIES = [
    Family("12 dials to 16, 14 two-way gears", False, target=0.1),
    Family("The same, dense", True, target=0.1),
    Family("One-way gears", False, both_ways=False),
    Family("One-way, dense", True, both_ways=False),
    Family("Two-way gears, at most 3 presses each", False, max_presses=3),
    Family("Two-way, dense, at most 3 presses each", True, max_presses=3),
    Family("12 dials of 15 and 16, 14 two-way buttons, dense", True, marks=(15, 16), target=0.1),
    Family("12 dials to 30, 14 two-way buttons, dense", True, marks=range(2, 31)),
    Family("10 wheels of 100, 16 two-way buttons, dense", True, marks=(100,), dials=10, buttons=16),
]


def steps_of(family: Family, button: int, states: list[int],
             generator: random.Random) -> list[tuple[int, int]]:
    if family.dense:
        return [(dial, generator.randrange(marks)) for dial, marks in enumerate(states)]
    dials = {button % family.dials, *generator.sample(range(family.dials), generator.randint(1, 2))}
    return [(dial, generator.choice((-1, 1))) for dial in sorted(dials)]


def make_puzzle(family: Family, seed: int) -> cpsat.Puzzle:
    generator = random.Random(seed)
    states = [generator.choice(family.marks) for _ in range(family.dials)]
    buttons = [cpsat.Button(steps_of(family, button, states, generator), 1, family.both_ways,
                            family.max_presses) for button in range(family.buttons)]
    change = [0] * family.dials
    for button in buttons:
        presses = generator.randint(*cpsat.count_range(button, states))
        for dial, step in button.steps:
            change[dial] = (change[dial] + presses * step) % states[dial]
    return cpsat.Puzzle(states, change, buttons)


def as_json(family: Family, puzzle: cpsat.Puzzle) -> str:
    buttons = [{"steps": [dict(button.steps).get(dial, 0) for dial in range(family.dials)]}
               for button in puzzle.buttons]
    limit = {} if family.max_presses is None else {"max_presses": family.max_presses}
    return json.dumps({"states": puzzle.states, "start": [0] * family.dials,
                       "target": puzzle.change, "buttons": buttons,
                       "both_ways": family.both_ways, **limit})


def compare(python: Path, puzzles: list[cpsat.Puzzle], results: list[dict[str, Any]]) -> str:
    answers = cpsat.solve(python, puzzles, RIVAL_SECONDS)
    for answer, result in zip(answers, results):
        too_dear = answer.cost is not None and answer.cost < result["cost"]
        if answer.status == "impossible" or too_dear or answer.lower_bound > result["cost"]:
            raise RuntimeError(f"CP-SAT gives {answer}, against {result}")
    proven = [answer.seconds for answer in answers if answer.status == "optimal"]
    if len(proven) == len(answers):
        return f"; CP-SAT {duration(max(proven))} on the first {len(answers)}"
    return f"; CP-SAT proves {len(proven)} of the first {len(answers)} in {RIVAL_SECONDS} s each"


def run_family(bench: Bench, family: Family, python: Optional[Path]) -> None:
    puzzles = [make_puzzle(family, seed) for seed in range(SEEDS)]
    path = bench.scratch / "dials.json"
    results = []
    slowest = 0.0
    for puzzle in puzzles:
        path.write_text(as_json(family, puzzle))
        timed = bench.time([bench.lightsout, "solve", "--json", path], repeat=2)
        results.append(json.loads(timed.output))
        slowest = max(slowest, timed.seconds)
    rival = compare(python, puzzles[:RIVAL_SEEDS], results) if python else ""
    bench.report(family.name, f"{duration(slowest)}, the slowest of {SEEDS}{rival}",
                 duration(family.target) if family.target else "proven",
                 family.target is None or slowest <= family.target)


def run(bench: Bench) -> None:
    python = cpsat.install(bench.build)
    for family in FAMILIES:
        run_family(bench, family, python)
