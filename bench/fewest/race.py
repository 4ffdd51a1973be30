"""Runs fewest_race, which times one search method on a seeded random board."""
from dataclasses import dataclass

from harness import Bench


@dataclass
class Lap:
    cells: int
    nullity: int
    fewest: int
    seconds: float
    cpu: str

    def scaled_to(self, cells: int, nullity: int) -> float:
        """The baseline's seconds on another board: its work is cells times solutions."""
        return self.seconds * cells / self.cells * 2.0 ** (nullity - self.nullity)


def race(bench: Bench, method: str, rows: int, cols: int, threads: int = 1) -> Lap:
    command = [bench.program("fewest_race"), method, rows, cols, threads]
    nullity, fewest, seconds, cpu = bench.time(command, 1).output.split()
    return Lap(rows * cols, int(nullity), int(fewest), float(seconds), cpu)
