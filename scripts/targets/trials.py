"""The lab's own measurements, tried on plugins whose cost is known."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import median

import lab
from lab import PATHLAB, ROOT, Case, Options, Word
from page import Lines, factor, row, targets_header, verdict

# The sides of the mazes on which `bfs` takes from about a microsecond to a tenth of a second.
CLOCK_SIDES = [8, 25, 80, 250, 800, 2500]
# A worker's allocator keeps what is freed, and criterion's must too, or it would also time page faults.
ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(256 << 20)}


@cache
def lab_benchmark() -> Path:
    return lab.build_program("bench", "--no-run", "-p", "lab-benchmark", "--bench", "lab")


def criterion(name: str, folder: Path) -> float:
    """Criterion's median for one of the lab's benchmarks, in nanoseconds."""
    flags = ["--warm-up-time=0.1", "--measurement-time=0.2", "--sample-size=10", "--nresamples=1001"]
    home = Path(tempfile.mkdtemp(dir=folder))
    # On the core that the lab's one job takes.
    command: list[Word] = ["taskset", "-c", str(min(os.sched_getaffinity(0))), lab_benchmark(), "--bench"]
    lab.call(*command, *flags, "--exact", name, folder=ROOT, CRITERION_HOME=str(home), **ALLOCATOR)
    [latest] = home.rglob("new")
    return lab.criterion_median(latest.parent)


def known_plugin(folder: Path, **definitions: int) -> Path:
    library = folder / f"known-{'-'.join(map(str, definitions.values()))}.so"
    flags = ["-falign-functions=64", *(f"-D{name}={value}" for name, value in definitions.items())]
    return lab.build_c_plugin(ROOT / "plugins/testing/known.c", library, *flags)


def timed_run(folder: Path, case: Case, *flags: Word) -> float:
    """Runs one case of mazes into `folder/out`, and gives the seconds that the whole command took."""
    scenario = lab.write_scenario(folder, {"problem": "maze"} | case)
    return lab.seconds_of(PATHLAB, "run", scenario, "--out", folder / "out", "--overwrite", *flags)


def clock_ratios(size: str, folder: Path) -> tuple[float, float]:
    """The lab's time just before criterion's, and criterion's own just after it, each over that time."""
    rows = lab.run_cases([{"problem": "maze", "size": size}], "--only=bfs")
    first, second = (criterion(f"clock/{size}", folder) for _ in range(2))
    return lab.mean_time(rows, "bfs") / first, second / first


def clock(options: Options) -> Lines:
    """A shared machine's speed varies, so they take short turns, and the median ratio counts."""
    errors, own_ratios = [], []
    for side in CLOCK_SIDES[: options.amount(len(CLOCK_SIDES), brief=2)]:
        count = options.amount(9 if side < 1000 else 3, brief=1)
        turns = [clock_ratios(f"{side}x{side}", options.scratch) for _ in range(count)]
        errors.append(median(of_lab for of_lab, _ in turns) - 1)
        own_ratios += [own for _, own in turns]
    work, measured = (
        "The median against criterion's, from 1 µs to 100 ms",
        ", ".join(f"{off:+.0%}" for off in errors),
    )
    yield verdict(work, "within 10%", measured, met=max(map(abs, errors)) <= 0.1)
    spread = f"{min(own_ratios) - 1:+.0%} to {max(own_ratios) - 1:+.0%}"
    yield row("Criterion against itself, in the next turn", "", spread, "")


def memory(options: Options) -> str:
    sizes = {f"takes-{mebibytes}": mebibytes << 20 for mebibytes in (1, 16, 256)}
    case = {"problem": "maze", "size": "8x8", "solvers": list(sizes)}
    rows = lab.run_cases([case], "--samples=1", "--plugins", known_plugin(options.scratch))
    errors = [lab.solved(rows, solver)[0]["peak_bytes"] / size - 1 for solver, size in sizes.items()]
    work, measured = "Plugins that allocate 1, 16 and 256 MiB", ", ".join(f"{off:+.1%}" for off in errors)
    return verdict(work, "within 5%", measured, met=max(map(abs, errors)) <= 0.05)


def remembering(options: Options) -> str:
    case = {
        "problem": "maze",
        "size": ["20x20", "64x64", "256x256"],
        "instances": options.amount(10, brief=1),
    }
    plugin = known_plugin(options.scratch, ROUNDS=1)
    rows = lab.run_cases([case], "--only=steady,remembers", "--samples=6", "--plugins", plugin)
    honest = {row["instance"]: row for row in lab.solved(rows, "steady")}
    unflagged = [row for row in lab.solved(rows, "remembers") if "warning" not in row]
    gains = sum(row["median_ns"] < honest[row["instance"]]["median_ns"] for row in unflagged)
    blamed = sum("warning" in row for row in honest.values())
    measured = f"{gains} of {len(honest)} rows gain unflagged; {blamed} honest rows are flagged"
    return verdict(
        "Answers kept in a static", "gains nothing, or is flagged", measured, met=gains == blamed == 0
    )


def throughput(options: Options) -> str:
    """The baseline is the least that a process for each row could cost: a worker, one pass, and its end."""
    case = {"size": "8x8", "instances": options.amount(1000, brief=50)}
    seconds = timed_run(options.scratch, case, "--samples=1", "--jobs=1")
    rate = len(lab.read_rows(options.scratch / "out")) / seconds
    ratio = rate * criterion("overhead/fresh process", options.scratch) / 1e9
    work = "Checked rows at 8×8 with `--samples 1`, against a process for each"
    return verdict(work, "≥ 20×", f"{factor(ratio)} ({rate:,.0f} a second)", met=ratio >= 20)


def two_jobs(options: Options) -> str:
    """They take turns, and each one's least time counts."""
    case = {"size": "100x100", "instances": options.amount(40, brief=2)}
    turns = [
        [timed_run(options.scratch, case, "--samples=6", f"--jobs={jobs}") for jobs in (1, 2)]
        for _ in range(2)
    ]
    one, two = map(min, zip(*turns, strict=True))
    return verdict("`--jobs 2` against `--jobs 1`", "≥ 1.8×", factor(one / two), met=one >= 1.8 * two)


@contextmanager
def busy_neighbour() -> Iterator[None]:
    """A process that hashes without end on the last core, while the lab's one job takes the first."""
    with subprocess.Popen(["sha256sum", "/dev/zero"]) as hog:
        try:
            os.sched_setaffinity(hog.pid, {max(os.sched_getaffinity(0))})
            yield
        finally:
            hog.kill()


def on_one_core(options: Options) -> Lines:
    yield from targets_header()
    yield from clock(options)
    for trial in (memory, remembering, throughput):
        yield trial(options)


def quiet(options: Options) -> Lines:
    yield from on_one_core(options)
    yield two_jobs(options)


def busy(options: Options) -> Lines:
    with busy_neighbour():
        yield from on_one_core(options)
