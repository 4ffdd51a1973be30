"""The command beside release 1.0, which is built from the repository's history.

Times are of the whole process, the quickest of several runs that take turns. A listing is dense
wiring with so many more buttons than lights, on one core: both versions price every solution.
"""
import json
import subprocess
import sys
from pathlib import Path
from typing import Optional

from boards import Board, dense_wiring
from harness import ROOT, Bench, Command, duration

RELEASE = "9b30e6d"
NOISE = 1.1
LISTINGS = {3: 18, 4: 14, 6: 11}  # states: spare buttons
LIGHTS = 84


def build_release(folder: Path) -> Optional[Path]:
    source, command = folder / "source", folder / "lightsout"
    if not command.exists():
        archive = subprocess.run(["git", "-C", ROOT, "archive", RELEASE], capture_output=True)
        if archive.returncode != 0:
            print("Release 1.0 is left out: it needs the repository's history", file=sys.stderr)
            return None
        source.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "-x", "-C", source], input=archive.stdout, check=True)
        subprocess.run(["cmake", "-S", source, "-B", folder], capture_output=True, check=True)
        subprocess.run(["cmake", "--build", folder, "--parallel", "4"], capture_output=True,
                       check=True)
    return command


def race(bench: Bench, release: Path, arguments: Command, turns: int) -> tuple[float, float]:
    """Today's seconds, and how many times as long the release takes."""
    runs = [(bench.time([bench.lightsout, "solve", "--count", *arguments], 1),
             bench.time([release, "solve", "--count", *arguments], 1)) for _ in range(turns)]
    if any(new.output != old.output for new, old in runs):
        raise RuntimeError(f"release 1.0 gives another count for {arguments}")
    seconds = min(new.seconds for new, _ in runs)
    return seconds, min(old.seconds for _, old in runs) / seconds


def run(bench: Bench) -> None:
    release = build_release(bench.build / "release-1.0")
    if not release:
        return
    path = bench.scratch / "puzzle.json"
    for states, spare in LISTINGS.items():
        path.write_text(json.dumps(dense_wiring(LIGHTS, LIGHTS + spare, states, 1)))
        seconds, ratio = race(bench, release, ["--threads", 1, path], 3)
        each = seconds / states ** spare * 1e9
        bench.report(f"Listing {states}^{spare} solutions", f"{each:.2f} ns each, {ratio:.1f}x",
                     "5x", ratio >= 5)

    path.write_text(json.dumps(Board(61, 2, "plus").puzzle()))
    pack = bench.scratch / "pack.txt"
    pack.write_text(bench.time([release, "generate", "--size", 5, "--levels", 100_000,
                                "--seed", 1], 1).output)
    plain: dict[str, tuple[Command, int]] = {
        "Start-up: 5x5": (["--size", 5], 200),
        "All-on 39x39": (["--size", 39], 20),
        "Random 61x61": ([path], 20),
        "All-on 2,000x2,000": (["--size", 2000], 10),
        "A pack of 100,000 levels": (["--each", pack], 10),
    }
    for work, (arguments, turns) in plain.items():
        seconds, ratio = race(bench, release, arguments, turns)
        bench.report(work, f"{duration(seconds)}, {ratio:.2f}x", "1x, within 10%",
                     ratio * NOISE >= 1)
