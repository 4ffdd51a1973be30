"""What every group of benchmarks shares. A group is bench/NAME/NAME_bench.py with run(bench)."""
import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parents[1]

Command = Sequence[object]
STAGE = re.compile(r"^[\w-]+ +([\d.]+) s\b", re.MULTILINE)


@dataclass
class Measurement:
    seconds: float
    output: str
    log: str = ""

    @property
    def stages_seconds(self) -> float:
        """The solver's own time, where the command ran with --stats."""
        return sum(map(float, STAGE.findall(self.log)))


@dataclass
class Bench:
    build: Path
    scratch: Path
    missed: int = 0

    @property
    def lightsout(self) -> Path:
        return self.build / "lightsout"

    def program(self, name: str) -> Path:
        return self.build / "bench" / name

    def time(self, command: Command, repeat: int = 3, codes: Sequence[int] = (0,)) -> Measurement:
        """The whole process, the quickest of `repeat` runs."""
        best = Measurement(float("inf"), "")
        for _ in range(repeat):
            start = time.perf_counter()
            done = subprocess.run([str(word) for word in command], capture_output=True, text=True,
                                  stdin=subprocess.DEVNULL, env={**os.environ, "LC_ALL": "C"})
            seconds = time.perf_counter() - start
            if done.returncode not in codes:
                raise RuntimeError(f"{command} exited with {done.returncode}: {done.stderr}")
            if seconds < best.seconds:
                best = Measurement(seconds, done.stdout, done.stderr)
        return best

    def peak_bytes(self, command: Command, codes: Sequence[int] = (0,)) -> int:
        """Peak resident memory. GNU time starts it: a child of Python inherits Python's peak."""
        record = self.scratch / "peak"
        self.time(["/usr/bin/time", "-f", "%M", "-o", record, *command], 1, codes)
        return int(record.read_text().split()[-1]) * 1024

    def report(self, work: str, measured: str, target: str, met: bool) -> None:
        """Prints one row of the table in docs/performance.md."""
        self.missed += not met
        print(f"| {work} | {measured} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def duration(seconds: float) -> str:
    for unit, scale in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= scale:
            return f"{seconds / scale:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} µs"
