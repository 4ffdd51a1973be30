"""Each sure method's estimate beside the time that it then took, on one core.

The scheduler picks the lowest estimate, and starts a method whose estimate is up to four times the
time left. So an estimate should be within a factor of four, either way. Boards are scrambled by
pressing each button at random. The figures are those that `solve --stats` prints.
"""
import json
import re
import subprocess

from boards import Board, dense_wiring
from harness import Bench, duration

FACTOR = 4
STAGE = re.compile(r"^(\w+) +([\d.]+) s +\(estimate for one core: ([\d.]+) s\)", re.MULTILINE)


def run(bench: Bench) -> None:
    puzzles = {
        "300 lights, 307 buttons, 5 states": dense_wiring(300, 307, 5, 2),
        "30x30": Board(30, 2, "plus").puzzle(),
        "64x64": Board(64, 2, "plus").puzzle(),
        "300 lights, 330 buttons": dense_wiring(300, 330, 2, 2),
        "84 lights, 100 buttons, 3 states": dense_wiring(84, 100, 3, 2),
        "100 lights, 110 buttons, 6 states": dense_wiring(100, 110, 6, 2),
        "10 lights, 200 buttons, 3 states": dense_wiring(10, 200, 3, 2),
        "21x21 `rowcol`": Board(21, 2, "rowcol").puzzle(),
        "14x14 `king`, 6 states": Board(14, 6, "king").puzzle(),
        "12x12 `king` torus, 5 states": Board(12, 5, "king", True).puzzle(),
        "61x61": Board(61, 2, "plus").puzzle(),
        "65x65": Board(65, 2, "plus").puzzle(),
    }
    for work, puzzle in puzzles.items():
        command = [str(bench.lightsout), "solve", "--count", "--stats", "--threads=1", "--lang=en"]
        stats = subprocess.run(command, input=json.dumps(puzzle), capture_output=True,
                               text=True, check=True)
        for method, seconds, estimate in STAGE.findall(stats.stderr):
            ratio = float(seconds) / float(estimate)
            bench.report(f"`{method}` on {work}",
                         f"{duration(float(seconds))}, {ratio:.2g}x its estimate",
                         f"within {FACTOR}x", 1 / FACTOR <= ratio <= FACTOR)
