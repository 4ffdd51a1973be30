"""Random binary codes beside a plain search of two information sets, and `king` with all lights on.

A code's time is the solver's own, on all cores. The plain search (two_sets.c) has one core, and
proves only the count, so the command runs with --any-fewest. `king` is timed as a whole process.
"""
import json
import statistics
import subprocess
from typing import Any

from boards import dense_wiring
from harness import Bench, duration

SEEDS = 9
CODES = {50: 0.05, 64: 3.0}  # lights: seconds
KING_SIDES = range(1, 201)


def plain_search(bench: Bench, code: dict[str, Any]) -> tuple[float, int]:
    lit = [light for light, state in enumerate(code["start"]) if state]
    masks = [sum(1 << light for light in lights) for lights in (lit, *code["buttons"])]
    text = " ".join(f"{number:x}" for number in (len(code["start"]), *masks))
    seconds, presses = subprocess.run([bench.program("two_sets")], input=text, text=True,
                                      capture_output=True, check=True).stdout.split()
    return float(seconds), int(presses)


def codes(bench: Bench, lights: int, target: float) -> None:
    path = bench.scratch / "code.json"
    times, ratios = [], []
    for seed in range(SEEDS):
        code = dense_wiring(lights, 2 * lights, 2, seed)
        path.write_text(json.dumps(code))
        ours = bench.time([bench.lightsout, "solve", "--count", "--stats", "--any-fewest", path], 2)
        seconds, presses = plain_search(bench, code)
        if presses != int(ours.output):
            raise RuntimeError(f"seed {seed}: {ours.output}, but the plain search has {presses}")
        times.append(ours.stages_seconds)
        ratios.append(seconds / ours.stages_seconds)
    name, mean = f"[{2 * lights},{lights}] codes", statistics.geometric_mean(ratios)
    bench.report(f"{name}, the slowest of {SEEDS}", duration(max(times)), duration(target),
                 max(times) <= target)
    bench.report(f"{name} against the plain search", f"{mean:.1f}x in the geometric mean", "4x",
                 mean >= 4)


def run(bench: Bench) -> None:
    for lights, target in CODES.items():
        codes(bench, lights, target)
    times = {side: bench.time([bench.lightsout, "solve", "--count", "--pattern", "king",
                               "--size", side], 2).seconds for side in KING_SIDES}
    side = max(times, key=times.__getitem__)
    bench.report(f"All-on `king`, the slowest side to {KING_SIDES[-1]}",
                 f"{duration(times[side])} ({side})", duration(0.1), times[side] <= 0.1)
