"""The hardest boards, minimum distances beside GUAVA, a stream of graphs, and the second proof.

GUAVA's times are of its call alone, without GAP's start: the quicker of MinimumWeight and, where
the code is small enough for it, MinimumDistance. It gets each code as a bare check matrix, so that
it cannot look the answer up. Ours are of the whole process, reading included. A short code comes
once for each rotation of its columns, which share the start of that process.
"""
import json
import random
import subprocess
from typing import Any

from boards import Board, dense_wiring
from harness import Bench, duration

HARDEST_SIDES = (4, 5, 9, 11, 14, 16, 17, 41, 53, 77)
NAMED_CODES = {"Golay [23,12]": "BinaryGolayCode()", "Golay [24,12]": "ExtendedBinaryGolayCode()",
               "BCH [31,16]": "BCHCode(31, 7, GF(2))", "BCH [63,36]": "BCHCode(63, 11, GF(2))",
               "BCH [63,24]": "BCHCode(63, 15, GF(2))", "BCH [127,106]": "BCHCode(127, 7, GF(2))"}
PATIENCE = 20
SHORT = 32
RANDOM_DIMENSIONS = (20, 30, 40, 50)
RACE = """
checks := {checks};;
ways := [MinimumWeight];;
if Minimum(Length(checks), Length(checks[1]) - Length(checks)) <= 16 then
    Add(ways, MinimumDistance);
fi;
for way in Concatenation(ways, ways) do
    code := CheckMatCode(List(checks, ShallowCopy) * Z(2), GF(2));
    start := NanosecondsSinceEpoch();
    distance := way(code);
    Print("\\nRAN ", NanosecondsSinceEpoch() - start, " ", distance, "\\n");
od;
"""


def gap(program: str) -> str:
    """What it printed by the end of our patience."""
    opening = 'LoadPackage("guava", false);; SetPrintFormattingStatus("*stdout*", false);\n'
    return subprocess.run(["timeout", str(PATIENCE), "gap", "-q", "-b"], input=opening + program,
                          text=True, capture_output=True).stdout


def analysis(bench: Bench, *arguments: object) -> tuple[float, Any]:
    run = bench.time([bench.lightsout, "analyze", "--json", *arguments])
    return run.seconds, json.loads(run.output.splitlines()[0])


def race(bench: Bench, name: str, checks: list[list[int]]) -> None:
    path = bench.scratch / "checks.txt"
    turns = len(checks[0]) if len(checks[0]) <= SHORT else 1
    path.write_text("\n".join("".join("".join(map(str, row[turn:] + row[:turn])) + "\n"
                                      for row in checks) for turn in range(turns)))
    seconds, found = analysis(bench, path, "--each", "--format", "matrix", "--lightest")
    seconds /= turns
    runs = [line.split()[1:] for line in gap(RACE.format(checks=checks)).splitlines()
            if line.startswith("RAN ")]
    if any(int(distance) != found["lightest"] for _, distance in runs):
        raise RuntimeError(f"{name}: {found['lightest']}, but GUAVA has {runs}")
    theirs = min((int(nanoseconds) / 1e9 for nanoseconds, _ in runs), default=PATIENCE)
    bench.report(f"`--lightest`, {name}, distance {found['lightest']}",
                 f"{duration(seconds)}; GUAVA {'' if runs else 'stopped at '}{duration(theirs)}",
                 "faster", seconds < theirs)


def second_proof(bench: Bench, name: str, puzzle: str) -> None:
    path, answer = bench.scratch / "puzzle", bench.scratch / "answer.json"
    path.write_text(puzzle)
    bench.time([bench.lightsout, "solve", path, "-o", answer], 1)
    seconds = bench.time([bench.lightsout, "verify", "--fewest", path, answer], 1).seconds
    bench.report(f"`verify --fewest`, {name}", duration(seconds), "minutes", seconds <= 600)


def run(bench: Bench) -> None:
    times = {side: analysis(bench, "--size", side, "--hardest")[0] for side in HARDEST_SIDES}
    side = max(times, key=times.__getitem__)
    bench.report(f"`--hardest`, the slowest of sides {', '.join(map(str, times))}",
                 f"{duration(times[side])} ({side})", duration(1), times[side] <= 1)
    for name, maker in NAMED_CODES.items():
        race(bench, name, json.loads(gap(f"Print(List(CheckMat({maker}), IntVecFFE));")))
    generator = random.Random(1)
    for dimension in RANDOM_DIMENSIONS:
        race(bench, f"random [{2 * dimension},{dimension}]",
             [[generator.getrandbits(1) for _ in range(2 * dimension)] for _ in range(dimension)])
    graphs = bench.scratch / "graphs.g6"
    bench.time(["nauty-geng", "-c", "-q", 9, graphs], 1)
    seconds = bench.time([bench.lightsout, "analyze", "--each", "--json", graphs]).seconds
    bench.report("`analyze --each`, the 261,080 connected graphs on 9 vertices", duration(seconds),
                 duration(5), seconds <= 5)
    second_proof(bench, "dense wiring with 2^32 solutions",
                 json.dumps(dense_wiring(300, 332, 2, 1)))
    second_proof(bench, "79x79 all on", ("1" * 79 + "\n") * 79)
    second_proof(bench, "79x79 at random", json.dumps(Board(79, 2, "plus").puzzle()))
