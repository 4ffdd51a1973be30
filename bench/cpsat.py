"""CP-SAT, from OR-Tools, as a rival: a count for each button, and an equation for each light.

A benchmark calls install() and solve(). The solver has a Python of its own under the build folder,
which runs this same file with the puzzles on standard input.
"""
import json
import math
import shutil
import subprocess
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Optional, Sequence


@dataclass
class Button:
    steps: list[tuple[int, int]]  # (light, step)
    cost: int = 1
    both_ways: bool = False
    max_presses: Optional[int] = None


@dataclass
class Puzzle:
    states: list[int]  # by light
    change: list[int]  # target minus start
    buttons: list[Button]


@dataclass
class Answer:
    status: str  # as in the command's JSON: optimal, feasible, impossible or unknown
    cost: Optional[int]
    lower_bound: int
    seconds: float  # of the solver alone


def install(build: Path) -> Optional[Path]:
    """The Python that has OR-Tools; or None, after a message, where it cannot be had."""
    prefix = build / "cpsat"
    python = prefix / "bin" / "python"
    if not python.exists():
        if not shutil.which("micromamba"):
            print("CP-SAT is left out: installing it needs micromamba", file=sys.stderr)
            return None
        done = subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", str(prefix),
                               "--channel", "conda-forge", "ortools-python"],
                              stdin=subprocess.DEVNULL, stdout=sys.stderr)
        if done.returncode != 0:
            print("CP-SAT is left out: micromamba could not install it", file=sys.stderr)
            return None
    return python


def solve(python: Path, puzzles: Sequence[Puzzle], time_limit: float) -> list[Answer]:
    """Each puzzle in turn, on all cores, with that many seconds for each."""
    done = subprocess.run([str(python), __file__, str(time_limit)], stdout=subprocess.PIPE,
                          input=json.dumps([asdict(puzzle) for puzzle in puzzles]), text=True,
                          check=True)
    return [Answer(**answer) for answer in json.loads(done.stdout)]


def count_range(button: Button, states: Sequence[int]) -> tuple[int, int]:
    order = math.lcm(*(states[light] // math.gcd(states[light], step)
                       for light, step in button.steps))
    most = order // 2 if button.both_ways else order - 1
    most = most if button.max_presses is None else min(most, button.max_presses)
    return -most if button.both_ways else 0, most


def solve_here(puzzle: Puzzle, time_limit: float) -> Answer:
    from ortools.sat.python import cp_model  # type: ignore

    model = cp_model.CpModel()
    sums = [-change for change in puzzle.change]
    reaches = [abs(change) for change in puzzle.change]
    cost = 0
    for button in puzzle.buttons:
        least, most = count_range(button, puzzle.states)
        count = presses = model.NewIntVar(least, most, "")
        if least < 0:
            presses = model.NewIntVar(0, most, "")
            model.AddAbsEquality(presses, count)
        cost += button.cost * presses
        for light, step in button.steps:
            sums[light] += step * count
            reaches[light] += abs(step) * most
    for total, reach, states in zip(sums, reaches, puzzle.states):
        model.Add(total == states * model.NewIntVar(-(reach // states), reach // states, ""))
    model.Minimize(cost)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = time_limit
    start = time.perf_counter()
    status = solver.StatusName(solver.Solve(model))
    seconds = time.perf_counter() - start
    if status in ("OPTIMAL", "FEASIBLE"):
        return Answer(status.lower(), round(solver.ObjectiveValue()),
                      round(solver.BestObjectiveBound()), seconds)
    return Answer({"INFEASIBLE": "impossible", "UNKNOWN": "unknown"}[status], None, 0, seconds)


def main() -> None:
    puzzles = [Puzzle(puzzle["states"], puzzle["change"],
                      [Button(**button) for button in puzzle["buttons"]])
               for puzzle in json.load(sys.stdin)]
    json.dump([asdict(solve_here(puzzle, float(sys.argv[1]))) for puzzle in puzzles], sys.stdout)


if __name__ == "__main__":
    main()
