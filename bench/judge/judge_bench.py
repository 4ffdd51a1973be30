"""The judge.

Whole processes are timed by a C loop of posix_spawn and waitpid, with the input as a file on
standard input. The command and an empty, dynamically linked C program take turns in batches, and
the quickest runs of each are compared. The harness's cost is the time that one more input adds to
`judge test` on one core, less the quickest run of the same program in that loop.

A hunt is the whole command with its default budget: compiling, finding, shrinking, proving and
diagnosing; the figure is the slowest of three seeds. The Advent of Code input has 200 machines,
each with 10 counters of up to 300 and 13 buttons; its time is that of two processes, one a part.
"""
import json
import random
import subprocess
from pathlib import Path

from harness import ROOT, Bench, Command, duration

PROGRAMS = ROOT / "tests" / "programs"


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise RuntimeError(f"wrong answer: {what}")


def spawn_times(bench: Bench, count: int, stdin: Path, command: Command) -> list[float]:
    lines = bench.time([bench.program("judge_spawn_loop"), count, stdin, *command], 1).output
    return [float(line) for line in lines.split()]


def lit_by(presses: list[int], cols: int) -> list[int]:
    padded = [0] * cols + presses + [0] * cols
    return [padded[i] ^ padded[i + 2 * cols] ^ press ^ (presses[i - 1] if i % cols else 0)
            ^ (presses[i + 1] if (i + 1) % cols else 0) for i, press in enumerate(presses)]


def founding_inputs() -> dict[str, tuple[str, int]]:
    """The 10x10 board and the line of 100,000 each have one solution: the presses that made it."""
    rng = random.Random(1)
    square = rng.choices((0, 1), k=100)
    board = "".join("#O"[x] + "\n" * (i % 10 == 9) for i, x in enumerate(lit_by(square, 10)))
    line, start = rng.choices((0, 1), k=100000), rng.choices((0, 1), k=100000)
    target = [a ^ b for a, b in zip(start, lit_by(line, len(line)))]
    rows = ["".join(rng.choices("01", k=50)) for _ in range(20)]
    lamps = rng.choices(rows, k=50)
    return {
        "boj-14939": (board, sum(square)),
        "boj-2138": (f"100000\n{''.join(map(str, start))}\n{''.join(map(str, target))}\n",
                     sum(line)),
        "boj-1034": ("50 50\n" + "\n".join(lamps) + "\n1000\n",
                     max(lamps.count(row) for row in lamps if row.count("0") % 2 == 0)),
    }


def founding_problems(bench: Bench) -> None:
    for problem, (text, answer) in founding_inputs().items():
        path = bench.scratch / f"{problem}.in"
        path.write_text(text)
        command = [bench.lightsout, "judge", "solve", problem]
        expect(int(bench.time([*command, path], 1).output) == answer, problem)
        ours: list[float] = []
        empty: list[float] = []
        for _ in range(10):
            ours += spawn_times(bench, 50, path, command)
            empty += spawn_times(bench, 50, path, [bench.program("judge_empty")])
        ratio = min(ours) / min(empty)
        peak = bench.peak_bytes([*command, path])
        bench.report(f"`judge solve {problem}` at its largest",
                     f"{duration(min(ours))}, {ratio:.2f}x an empty C program; "
                     f"{peak / 1e6:.1f} MB", "3x; 4 MB", ratio <= 3 and peak < 4e6)


def harness_cost(bench: Bench) -> None:
    program, sample = bench.scratch / "lamps", bench.scratch / "lamps.in"
    subprocess.run(["gcc", "-O2", "-w", "-o", program, PROGRAMS / "lamps.c"], check=True)
    sample.write_text("2 3\n010\n110\n2\n")

    def hunt(runs: int) -> float:
        done = bench.time([bench.lightsout, "judge", "test", "boj-1034", "--json", "--threads", 1,
                           "--stage", "exhaustive", "--runs", runs, "--", program], 8)
        expect(json.loads(done.output)["runs"] == runs, "the number of runs")
        return done.seconds

    judged = (hunt(501) - hunt(1)) / 500
    bare = min(spawn_times(bench, 500, sample, [program]))
    bench.report("What `judge test` adds to a run of a C program",
                 f"{duration(judged - bare)} ({duration(judged)} against {duration(bare)})", "1 ms",
                 judged - bare <= 1e-3)


def hunts(bench: Bench) -> None:
    for language, name, target in (("C", "first_that_works.c", 2),
                                   ("Java", "FirstThatWorks.java", 15)):
        slowest = 0.0
        for seed in (1, 2, 3):
            done = bench.time([bench.lightsout, "judge", "test", "boj-2138", PROGRAMS / name,
                               "--json", "--no-save", "--seed", seed], 1, codes=(1,))
            report = json.loads(done.output)
            expect(report["input"].startswith("5\n00000\n") and report["expected"] == "1\n"
                   and report["mistakes"] == ["not-fewest"], done.output)
            slowest = max(slowest, done.seconds)
        bench.report(f"The boj-2138 fault, found and shrunk, in {language}", duration(slowest),
                     f"{target} s", slowest <= target)


def machine(rng: random.Random) -> tuple[str, int, int, int]:
    """A line, its answer to part 1 by brute force, and bounds on its answer to part 2."""
    buttons = [sorted(rng.sample(range(10), rng.randint(2, 8))) for _ in range(13)]
    weights = [rng.random() for _ in buttons]
    scale = 300 / max(sum(w for w, b in zip(weights, buttons) if i in b) for i in range(10))
    presses = [int(weight * scale) for weight in weights]
    counters = [sum(p for p, b in zip(presses, buttons) if i in b) for i in range(10)]
    fewest = {0: 0}
    for button in buttons:
        mask = sum(1 << i for i in button)
        for lights, count in list(fewest.items()):
            fewest[lights ^ mask] = min(fewest.get(lights ^ mask, 99), count + 1)
    goal = rng.choice(list(fewest))
    pattern = "".join(".#"[goal >> i & 1] for i in range(10))
    listed = " ".join(f"({','.join(map(str, button))})" for button in buttons)
    return (f"[{pattern}] {listed} {{{','.join(map(str, counters))}}}\n", fewest[goal],
            max(counters), sum(presses))


def advent(bench: Bench) -> None:
    rng = random.Random(1)
    lines, fewest, least, most = zip(*(machine(rng) for _ in range(200)))
    path = bench.scratch / "machines.in"
    path.write_text("".join(lines))
    first, second = (bench.time([bench.lightsout, "judge", "solve", f"aoc2025-10-part{part}", path],
                                10) for part in (1, 2))
    expect(int(first.output) == sum(fewest), "part 1")
    expect(sum(least) <= int(second.output) <= sum(most), "part 2")
    total = first.seconds + second.seconds
    bench.report("A full-size Advent of Code input, both parts",
                 f"{duration(total)} ({duration(first.seconds)} and {duration(second.seconds)})",
                 "50 ms", total < 0.05)


def run(bench: Bench) -> None:
    founding_problems(bench)
    harness_cost(bench)
    advent(bench)
    hunts(bench)
