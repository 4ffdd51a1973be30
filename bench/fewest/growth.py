"""Measures how each method's time grows with the nullity, and draws docs/growth.svg.

    PYTHONPATH=bench python3 bench/fewest/growth.py

It needs a build with LIGHTSOUT_BENCH, and Matplotlib (python3-matplotlib).
"""
import argparse
from pathlib import Path

from matplotlib.figure import Figure  # type: ignore
from matplotlib import rcParams  # type: ignore

from harness import ROOT, Bench
from race import race

# Boards of 3,500 to 9,000 cells, by rising nullity, from 16 to 64.
BOARDS = [(63, 71), (61, 65), (62, 62), (64, 64), (67, 67), (62, 64), (61, 61), (65, 65), (55, 71),
          (95, 95), (79, 79)]
# The name in the library, the label, the colour, and how many of the boards it can finish.
METHODS = [("gray", "Gray code and popcount", "#b4432f", 4),
           ("walsh", "Walsh-Hadamard transform", "#c08a1e", 6),
           ("quarters", "Quarters", "#1f6fb2", len(BOARDS))]
TIMES = {1e-3: "1 ms", 1: "1 s", 60: "1 minute", 3600: "1 hour", 86400: "1 day",
         31557600: "1 year", 31557600 * 100: "100 years", 31557600 * 10000: "10,000 years"}
LAST_NULLITY = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    build = parser.parse_args().build.resolve()
    bench = Bench(build, scratch=build)

    rcParams.update({"svg.hashsalt": "growth", "svg.fonttype": "none"})
    figure = Figure(figsize=(7.5, 4.6), layout="constrained")
    axes = figure.subplots()
    for method, label, colour, count in METHODS:
        laps = [race(bench, method, rows, cols) for rows, cols in BOARDS[:count]]
        axes.plot([lap.nullity for lap in laps], [lap.seconds for lap in laps], "o-",
                  color=colour, label=label, markersize=4)
        last = laps[-1]
        axes.plot([last.nullity, LAST_NULLITY],
                  [last.seconds, last.scaled_to(last.cells, LAST_NULLITY)], "--", color=colour)
    axes.plot([], [], "--", color="grey", label="Extrapolated: twice the time for each step")
    axes.set_yscale("log")
    axes.set_yticks(list(TIMES), list(TIMES.values()))
    axes.minorticks_off()
    axes.set_xlabel("Nullity d (the board has 2ᵈ solutions)")
    axes.set_title(f"Time to prove the fewest presses on a random board (one thread, {last.cpu})")
    axes.grid(color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(ROOT / "docs" / "growth.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
