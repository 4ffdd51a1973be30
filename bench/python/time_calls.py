"""time_calls.py FOLDER PACK: times the package in FOLDER, under the Python that it is for."""
import importlib
import sys
import time
from pathlib import Path
from typing import Callable

REPEATS = 20_000


def quickest(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    lightsout, numpy = map(importlib.import_module, ("lightsout", "numpy"))
    pack = Path(sys.argv[2])
    boards = numpy.array([level.start for level in lightsout.read_each(pack)])
    for name, board in {"a list": boards[0].tolist(), "an array": boards[0]}.items():
        seconds = quickest(lambda: [lightsout.solve(board).cost for _ in range(REPEATS)])
        print("one", name, seconds / REPEATS, sep="\t")
    for name, batch in {"an array": boards, "the pack's file": pack}.items():
        seconds = quickest(lambda: [result.cost for result in lightsout.solve_each(batch)])
        print("batch", name, seconds, sep="\t")


if __name__ == "__main__":
    main()
