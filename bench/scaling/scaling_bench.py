"""Each job at one size and at ten times that size, on tall, wide and other awkward shapes.

Time is CPU time of the whole process on one thread, and memory is its peak. Work that is linear
grows about tenfold, and work that is quadratic a hundredfold. The targets lie between: they leave
room for the larger job to fall out of the cache. A run under 10 ms counts as 10 ms.
"""
import resource
from dataclasses import dataclass
from typing import Callable, Iterator, Optional

import scaling_inputs as inputs
from harness import Bench, duration

TIME_GROWTH = 30
MEMORY_GROWTH = 12
SHORTEST = 0.01


@dataclass
class Job:
    name: str
    size: int
    command: str  # {n} is the size, and {dir} the scratch folder
    content: Optional[Callable[[int], str]] = None


def grid_jobs(shape: str, size: str, board: Callable[[int], str]) -> Iterator[Job]:
    for command in ("solve", "solve --any", "solve --nearest", "explain", "lamps --presses 9"):
        yield Job(f"`{command}`, {shape}", 20_000, command, board)
    for options in ("--states 3", "--states 256", "--wrap"):
        yield Job(f"`solve --any {options}`, {shape}", 10_000,
                  f"solve --any --size {size} {options}")
    yield Job(f"`analyze --states 6`, {shape}", 10_000, f"analyze --size {size} --states 6")
    yield Job(f"`generate`, {shape}", 20_000, f"generate --size {size} --par 1000")
    for form in ("txt", "json", "pbm", "png", "svg"):
        yield Job(f"`-o .{form}`, {shape}", 30_000, f"solve --size {size} -o {{dir}}/{{n}}.{form}")
    for form in ("txt", "json", "pbm"):
        yield Job(f"`verify` of that .{form}", 30_000, f"verify --size {size} {{dir}}/{{n}}.{form}")


def jobs() -> Iterator[Job]:
    yield from grid_jobs("n x 5", "{n}x5", lambda n: inputs.board(n, 5))
    yield from grid_jobs("5 x n", "5x{n}", lambda n: inputs.board(5, n))
    for name, graph in (("a path", inputs.path), ("a star", inputs.star)):
        for command in ("solve", "analyze", "explain"):
            yield Job(f"`{command}`, {name} of n", 20_000, command, graph)
    yield Job("`solve --any`, a random tree of n", 20_000, "solve --any", inputs.tree)
    yield Job("`solve`, n vertices in pairs", 20_000, "solve", inputs.pairs)
    for command in ("solve", "analyze"):
        yield Job(f"`{command}`, n islands of 4x4", 2_000, command,
                  lambda n: inputs.islands(n, ["1111"] * 4))
    for command in ("solve --each", "solve --each --nearest"):
        yield Job(f"`{command}`, n boards", 5_000, command, inputs.text_pack)
    yield Job("`solve --each --json`, n puzzles", 3_000, "solve --each --json", inputs.json_pack)
    yield Job("`generate`, n levels", 5_000, "generate --size 5 --par 8 --levels {n}")
    yield Job("`solve --any`, 300x300 with n states", 25, "solve --any --size 300 --states {n}")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(bench: Bench, job: Job, size: int) -> tuple[float, int]:
    words = [word.format(n=size, dir=bench.scratch) for word in job.command.split()]
    if job.content:
        (bench.scratch / "input").write_text(job.content(size))
        words.append(str(bench.scratch / "input"))
    if words[0] not in ("lamps", "verify"):
        words += ["--threads", "1"]
    may_be_impossible = words[0] != "verify" and "--nearest" not in words
    before = children_seconds()
    peak = bench.peak_bytes([bench.lightsout, *words], (0, 1) if may_be_impossible else (0,))
    return children_seconds() - before, peak


def run(bench: Bench) -> None:
    for job in jobs():
        seconds, peak = measure(bench, job, job.size)
        later_seconds, later_peak = measure(bench, job, 10 * job.size)
        bench.report(f"{job.name}; n = {job.size:,}, then {10 * job.size:,}",
                     f"{duration(seconds)}, {duration(later_seconds)}; "
                     f"{peak / 1e6:.0f} MB, {later_peak / 1e6:.0f} MB",
                     f"time x{TIME_GROWTH}, memory x{MEMORY_GROWTH} at most",
                     later_seconds <= TIME_GROWTH * max(seconds, SHORTEST)
                     and later_peak <= MEMORY_GROWTH * peak)
