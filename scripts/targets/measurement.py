#!/usr/bin/env python3
"""Tries the lab's measurements on plugins whose cost is known. Prints the table in docs/method.md.

Name trials to run only those. With --busy, a process keeps another core busy meanwhile.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from common import PATHLAB, ROOT, Row, read_rows, run_cases, show

CRITERION = ROOT / "target" / "criterion"
# A worker's allocator keeps what is freed, and criterion's must too, or it would also time page faults.
BENCH_ENVIRONMENT = {
    **os.environ,
    "PATHLAB": PATHLAB,
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(256 << 20),
}


def build(folder: Path, **definitions: int) -> Path:
    library = folder / ("known-" + "-".join(map(str, definitions.values())) + ".so")
    # Unaligned, a shift of the code really does change its speed; see docs/statistics.md.
    flags = ["-falign-functions=64", *(f"-D{name}={value}" for name, value in definitions.items())]
    include, source = ROOT / "lab/abi/include", ROOT / "plugins/testing/known.c"
    subprocess.run(
        ["cc", "-O2", "-shared", "-fPIC", f"-I{include}", *flags, source, "-o", library], check=True
    )
    return library


def timed_run(folder: Path, case: Row, *flags: str | Path) -> float:
    """Runs one case into `folder/out`, and gives the seconds that the whole command took."""
    (folder / "case.json").write_text(json.dumps({"format": 1, "cases": [case]}))
    command: list[str | Path] = [PATHLAB, "run", folder / "case.json", "--out", folder / "out", "--overwrite"]
    began = time.perf_counter()
    subprocess.run([*command, *flags], check=True, capture_output=True)
    return time.perf_counter() - began


def verdict(folder: Path, old: Path, new: Path, seed: int) -> str:
    """What a run with the usual settings says of the new build against the old, on one maze."""
    case = {"problem": "maze", "size": "32x32", "seed": seed}
    timed_run(folder, case, "--only=steady", "--jobs=1", f"--plugins=old={old}", f"--plugins=new={new}")
    [builds] = json.loads((folder / "out/summary.json").read_text())["rankings"][0]["builds"]
    assert builds["algorithm"] == "new:steady", builds
    return str(builds["verdict"])


def padded_builds(folder: Path, work: str, step: int) -> None:
    builds = [build(folder, PADDING=step * index) for index in range(20)]
    pairs = [(builds[seed % 20], builds[(seed + 1 + seed // 20) % 20]) for seed in range(200)]
    different = sum(verdict(folder, *pair, seed) != "too-close-to-call" for seed, pair in enumerate(pairs))
    show(work, "at most 10 of 200 differ", f"{different} of 200", met=different <= 10)


def same_source(folder: Path) -> None:
    padded_builds(folder, "Two builds of one source, the code moved by whole pages", 4096)


def shifted_code(folder: Path) -> None:
    padded_builds(folder, "The same, the code moved by multiples of 64 bytes", 64)


def planted_work(folder: Path) -> None:
    old, new = build(folder, ROUNDS=20), build(folder, ROUNDS=21)
    slower = sum(verdict(folder, old, new, seed) == "slower" for seed in range(30))
    show("5% more work", "slower in 27 of 30", f"{slower} of 30", met=slower >= 27)


def criterion(name: str, folder: str) -> float:
    """Criterion's median for one benchmark, in nanoseconds."""
    brief = ["--measurement-time=0.3", "--sample-size=10", "--nresamples=1001", "--exact", name]
    command = ["cargo", "bench", "-q", "-p", "lab-benchmark", "--", *brief]
    subprocess.run(command, check=True, capture_output=True, cwd=ROOT, env=BENCH_ENVIRONMENT)
    estimates = json.loads((CRITERION / folder / "new/estimates.json").read_text())
    return float(estimates["median"]["point_estimate"])


def clock(_: Path) -> None:
    """They take turns, and each one's least median counts, since a shared machine's speed varies."""
    ratios = []
    for side in [8, 25, 80, 250, 800, 2500]:
        size, ours, theirs = f"{side}x{side}", [], []
        for _turn in range(8 if side < 1000 else 4):
            theirs.append(criterion(f"clock/{size}", f"clock_{size}"))
            [row] = run_cases([{"problem": "maze", "size": size}], "--only=bfs")
            ours.append(row["median_ns"] + row["prepare_ns"])
        ratios.append(min(ours) / min(theirs))
        print(f"{size}: {sorted(ours)} against {sorted(map(round, theirs))}", file=sys.stderr)
    measured = ", ".join(f"{ratio - 1:+.0%}" for ratio in ratios)
    show(
        "The median against criterion's",
        "within 10%",
        measured,
        met=all(abs(ratio - 1) <= 0.1 for ratio in ratios),
    )


def memory(folder: Path) -> None:
    sizes = [1, 16, 256]
    case = {"problem": "maze", "size": "8x8", "solvers": [f"takes-{size}" for size in sizes]}
    rows = run_cases([case], "--samples=1", "--plugins", build(folder))
    peaks = {row["algorithm"]: row["peak_bytes"] for row in rows}
    errors = [peaks[f"takes-{size}"] / (size << 20) - 1 for size in sizes]
    measured = ", ".join(f"{error:+.1%}" for error in errors)
    show("1, 16 and 256 MiB", "within 5%", measured, met=all(abs(error) <= 0.05 for error in errors))


def remembering(folder: Path) -> None:
    case = {"problem": "maze", "size": ["20x20", "64x64", "256x256"], "instances": 10}
    rows = run_cases([case], "--only=steady,remembers", "--samples=6", "--plugins", build(folder, ROUNDS=1))
    honest = {row["instance"]: row for row in rows if row["algorithm"] == "steady"}
    own = [row for row in rows if row["algorithm"] == "remembers"]
    gains = sum(
        "warning" not in row and row["median_ns"] < honest[row["instance"]]["median_ns"] for row in own
    )
    blamed = sum("warning" in row for row in honest.values())
    measured = f"{gains} of 30 gain unflagged; {blamed} of 30 honest rows flagged"
    show("Answers kept in a static", "gains nothing, or is flagged", measured, met=gains == blamed == 0)


def throughput(folder: Path) -> None:
    """The yardstick is the least that a process for each row could cost: a worker, one pass, and its end."""
    seconds = timed_run(
        folder, {"problem": "maze", "size": "8x8", "instances": 1000}, "--samples=1", "--jobs=1"
    )
    rate = len(read_rows(folder / "out")) / seconds
    ratio = rate * criterion("overhead/fresh process", "overhead/fresh process") / 1e9
    show(
        "Rows a second at 8×8",
        "≥ 20× a process a row",
        f"{ratio:.0f}× ({rate:.0f} a second)",
        met=ratio >= 20,
    )


def two_jobs(folder: Path) -> None:
    case = {"problem": "maze", "size": "100x100", "instances": 150}
    one, two = (timed_run(folder, case, "--samples=6", f"--jobs={jobs}") for jobs in [1, 2])
    show("`--jobs 2` against `--jobs 1`", "≥ 1.8×", f"{one / two:.2f}×", met=one / two >= 1.8)


TRIALS: dict[str, Callable[[Path], None]] = {
    trial.__name__: trial
    for trial in [same_source, shifted_code, planted_work, clock, memory, remembering, throughput, two_jobs]
}


@contextmanager
def neighbour(*, is_busy: bool) -> Iterator[None]:
    """A process that hashes without end on the last core, while the lab's one lane takes the first."""
    if not is_busy:
        yield
        return
    hog = subprocess.Popen(["sha256sum", "/dev/zero"])
    os.sched_setaffinity(hog.pid, {max(os.sched_getaffinity(0))})
    try:
        yield
    finally:
        hog.kill()
        hog.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=", ".join(TRIALS))
    parser.add_argument("--busy", action="store_true")
    arguments = parser.parse_args()
    names = arguments.trials or [name for name in TRIALS if not (arguments.busy and name == "two_jobs")]
    with tempfile.TemporaryDirectory() as folder, neighbour(is_busy=arguments.busy):
        for name in names:
            TRIALS[name](Path(folder))


if __name__ == "__main__":
    main()
