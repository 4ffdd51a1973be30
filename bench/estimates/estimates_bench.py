"""Each sure method's estimate beside the time that it then took, on one core.

The scheduler picks the lowest estimate, and starts a method whose estimate is up to four times the
time left. So an estimate should be within a factor of four, either way. Boards are scrambled by
pressing each button at random. The figures are those that `solve --stats` prints.
"""
import json
import random
import re
import subprocess

from harness import Bench, duration

FACTOR = 4
STAGE = re.compile(r"^(\w+) +([\d.]+) s +\(estimate for one core: ([\d.]+) s\)", re.MULTILINE)


def scrambled(buttons: list[list[int]], lights: int, states: int) -> str:
    rng = random.Random(1)
    start = [0] * lights
    for button in buttons:
        count = rng.randrange(states)
        for light in button:
            start[light] = (start[light] + count) % states
    return json.dumps({"states": states, "start": start, "buttons": buttons})


def dense(lights: int, buttons: int, states: int) -> str:
    rng = random.Random(2)
    wiring = [rng.sample(range(lights), lights // 2 + rng.randrange(2)) for _ in range(buttons)]
    return scrambled(wiring, lights, states)


def grid(side: int, states: int, pattern: str) -> str:
    def reaches(down: int, right: int) -> bool:
        return down * right == 0 and (pattern == "rowcol" or abs(down + right) <= 1)

    cells = [(row, col) for row in range(side) for col in range(side)]
    buttons = [[i for i, (y, x) in enumerate(cells) if reaches(y - row, x - col)]
               for row, col in cells]
    start = json.loads(scrambled(buttons, len(cells), states))["start"]
    return json.dumps({"rows": side, "cols": side, "states": states, "pattern": pattern,
                       "start": start})


def run(bench: Bench) -> None:
    puzzles = {
        "300 lights, 307 buttons, 5 states": dense(300, 307, 5),
        "30x30": grid(30, 2, "plus"),
        "64x64": grid(64, 2, "plus"),
        "300 lights, 330 buttons": dense(300, 330, 2),
        "84 lights, 100 buttons, 3 states": dense(84, 100, 3),
        "100 lights, 110 buttons, 6 states": dense(100, 110, 6),
        "10 lights, 200 buttons, 3 states": dense(10, 200, 3),
        "21x21 `rowcol`": grid(21, 2, "rowcol"),
        "61x61": grid(61, 2, "plus"),
        "65x65": grid(65, 2, "plus"),
    }
    for work, puzzle in puzzles.items():
        command = [str(bench.lightsout), "solve", "--count", "--stats", "--threads=1", "--lang=en"]
        stats = subprocess.run(command, input=puzzle, capture_output=True, text=True, check=True)
        for method, seconds, estimate in STAGE.findall(stats.stderr):
            ratio = float(seconds) / float(estimate)
            bench.report(f"`{method}` on {work}",
                         f"{duration(float(seconds))}, {ratio:.2g}x its estimate",
                         f"within {FACTOR}x", 1 / FACTOR <= ratio <= FACTOR)
