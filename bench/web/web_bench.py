"""The page, in headless Chromium, opened from disk.

Size is build/web/index.html under gzip -9. An edit is timed inside the page, from the click until
the answer is drawn into the document and laid out, through the worker and back: 40 edits at each of
5x5, 9x9, 16x16 and 19x19, half of them presses, which keep the board solvable and so need the
search. The slowest size is reported, and its 95th percentile is held to the target.

The big boards are seeded scrambles. Each is timed from its link to its answer on a freshly loaded
page, so compiling the WebAssembly counts, and the best of three is kept. The command solves the
same board in the same run, as a whole process, and the two answers must agree.
"""
import gzip
import json
import statistics
import subprocess
from typing import Any

from harness import ROOT, Bench, duration

WEB = ROOT / "web"
FRAME_MS = 16


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report_edits(bench: Bench, edits: dict[str, list[float]]) -> None:
    side, times = max(edits.items(), key=lambda item: percentile_95(item[1]))
    bench.report(f"Page: from an edit to its answer, at the slowest size ({side}x{side})",
                 f"median {statistics.median(times):.1f} ms, 95% within "
                 f"{percentile_95(times):.1f} ms, worst {max(times):.1f} ms",
                 f"{FRAME_MS} ms", percentile_95(times) <= FRAME_MS)


def native_seconds(bench: Bench, page: dict[str, Any]) -> float:
    native = bench.time([bench.lightsout, "solve", "--count", "--threads", 1, "--cpu", "avx2",
                         "--board", page["board"]])
    if page["status"] == "optimal" and page["fewest"] != native.output.strip():
        raise RuntimeError(f"the page says {page['fewest']}, and the command {native.output}")
    return native.seconds


def run(bench: Bench) -> None:
    subprocess.run([ROOT / "scripts/build-web"], check=True, stdout=subprocess.DEVNULL)
    size = len(gzip.compress((ROOT / "build/web/index.html").read_bytes(), 9))
    bench.report("Page: size, gzipped", f"{size / 1000:.0f} KB", "under 400 KB", size < 400_000)

    timings = json.loads(subprocess.check_output(
        [WEB / "node_modules/.bin/tsx", "bench/timings.ts"], cwd=WEB))
    report_edits(bench, timings["edits"])

    page = timings["64"]
    native = native_seconds(bench, page)
    ratio = page["seconds"] / native
    bench.report("Page: 64x64, against AVX2 on one thread",
                 f"{duration(page['seconds'])} against {duration(native)}: {ratio:.1f}x",
                 "within 4x", page["status"] == "optimal" and ratio <= 4)

    page = timings["61"]
    bench.report("Page: 61x61", f"{page['status']} in {duration(page['seconds'])} "
                 f"(the command: {duration(native_seconds(bench, page))})",
                 "proven", page["status"] == "optimal")
