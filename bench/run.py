"""Runs groups of benchmarks against a finished build. scripts/bench builds and calls this."""
import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Bench


def main() -> None:
    groups = sorted(path.parent.name for path in (ROOT / "bench").glob("*/*_bench.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(groups)}; default: all")
    arguments = parser.parse_args()
    for unknown in set(arguments.groups) - set(groups):
        parser.error(f"no group is called {unknown}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch))
        for group in arguments.groups or groups:
            print(f"\n### {group}\n\n| Work | Measured | Target | |\n| --- | --- | --- | --- |")
            sys.path.insert(0, str(ROOT / "bench" / group))
            importlib.import_module(f"{group}_bench").run(bench)
    print(f"\nTargets missed: {bench.missed}")


if __name__ == "__main__":
    main()
