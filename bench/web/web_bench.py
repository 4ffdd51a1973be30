"""The page, in headless Chromium, opened from disk.

Size is build/web/index.html under gzip -9. An edit is timed inside the page, from the click until
the answer is drawn into the document and laid out, through the worker and back: 40 edits at each of
5x5, 9x9, 16x16 and 19x19, half of them presses, which keep the board solvable and so need the
search. The slowest size is reported, and its 95th percentile is held to the target.

The big boards are seeded scrambles, which the command solves too in the same run; the answers must
agree. The page's time is that of the solve in its worker, and the command's is its process less
that of a 1x1 board; each is the best of eight. The page's first solve, which runs before the
browser has optimised the WebAssembly, is reported beside it.

The npm package is installed from its tarball, and timed in a fresh Node.js process from just before
the import until the answer; the median of eight processes is held to the target.
"""
import gzip
import json
import statistics
import subprocess
from typing import Any

from harness import ROOT, Bench, duration

WEB = ROOT / "web"
FRAME_MS = 16
TRIES = 8
PACKAGE_MS = 50
FIRST_ANSWER = """
const began = performance.now();
const { solve } = await import("lightsout");
const { presses } = await solve("11111/11111/11111/11111/11111");
const ms = performance.now() - began;
console.log(JSON.stringify({ presses, ms }));
"""


def percentile_95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def report_edits(bench: Bench, edits: dict[str, list[float]]) -> None:
    side, times = max(edits.items(), key=lambda item: percentile_95(item[1]))
    bench.report(f"Page: from an edit to its answer, at the slowest size ({side}x{side})",
                 f"median {statistics.median(times):.1f} ms, 95% within "
                 f"{percentile_95(times):.1f} ms, worst {max(times):.1f} ms",
                 f"{FRAME_MS} ms", percentile_95(times) <= FRAME_MS)


def native_seconds(bench: Bench, page: dict[str, Any]) -> float:
    solve = [bench.lightsout, "solve", "--count", "--threads", 1, "--cpu", "avx2", "--board"]
    native = bench.time([*solve, page["board"]], TRIES)
    if page["status"] == "optimal" and page["fewest"] != native.output.strip():
        raise RuntimeError(f"the page says {page['fewest']}, and the command {native.output}")
    return native.seconds - bench.time([*solve, "1/"], TRIES).seconds


def report_package(bench: Bench) -> None:
    project = bench.scratch / "npm"
    subprocess.run([WEB / "node_modules/.bin/tsx", WEB / "tools/pack.ts", project], check=True,
                   stdout=subprocess.DEVNULL)
    subprocess.run(["npm", "install", "--offline", "--silent", "--prefix", project,
                    *project.glob("*.tgz")], check=True)
    (project / "first.mjs").write_text(FIRST_ANSWER)
    runs = [json.loads(bench.time(["node", project / "first.mjs"], 1).output) for _ in range(TRIES)]
    if any(each["presses"] != 15 for each in runs):
        raise RuntimeError(f"the package's answers are {runs}")
    times = [each["ms"] for each in runs]
    median = statistics.median(times)
    bench.report("npm package: from its import to the answer for 5x5, in a fresh Node.js",
                 f"median {median:.0f} ms, best {min(times):.0f} ms", f"{PACKAGE_MS} ms",
                 median <= PACKAGE_MS)


def run(bench: Bench) -> None:
    subprocess.run([ROOT / "scripts/build-web"], check=True, stdout=subprocess.DEVNULL)
    size = len(gzip.compress((ROOT / "build/web/index.html").read_bytes(), 9))
    bench.report("Page: size, gzipped", f"{size / 1000:.0f} KB", "under 500 KB", size < 500_000)

    timings = json.loads(subprocess.check_output(
        [WEB / "node_modules/.bin/tsx", "bench/timings.ts"], cwd=WEB))
    report_edits(bench, timings["edits"])

    page = timings["64"]
    native, best = native_seconds(bench, page), min(page["solving"])
    bench.report("Page: 64x64, against AVX2 on one thread",
                 f"{duration(best)} against {duration(native)}: {best / native:.1f}x "
                 f"(first solve {duration(page['solving'][0])})",
                 "within 4x", page["status"] == "optimal" and best <= 4 * native)

    page = timings["61"]
    bench.report("Page: 61x61, from its link to its answer on a fresh page",
                 f"{page['status']} in {duration(page['shown'])} "
                 f"(the command: {duration(native_seconds(bench, page))})",
                 "proven", page["status"] == "optimal")

    report_package(bench)
