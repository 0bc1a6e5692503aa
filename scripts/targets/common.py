"""What the scripts that measure speed targets share: running the lab, and reading its rows."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean
from typing import Any

Row = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
PATHLAB = os.environ.get("PATHLAB", str(ROOT / "target" / "release" / "pathlab"))


def read_rows(folder: Path) -> list[Row]:
    with (folder / "results.jsonl").open() as lines:
        return [json.loads(line) for line in lines]


def run(*arguments: str | Path) -> list[Row]:
    """The rows of `pathlab run` on one lane. A wrong answer or a crash ends the script."""
    with tempfile.TemporaryDirectory() as folder:
        command = [PATHLAB, "run", *map(str, arguments), "--jobs", "1", "--out", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return read_rows(Path(folder))


def run_cases(cases: list[dict[str, Any]], *arguments: str | Path) -> list[Row]:
    """The rows of a scenario that holds these cases."""
    with tempfile.NamedTemporaryFile("w", suffix=".json") as scenario:
        json.dump({"format": 1, "cases": cases}, scenario)
        scenario.flush()
        return run(scenario.name, *arguments)


def times(rows: Iterable[Row], algorithm: str, *, prepare: bool = True) -> dict[str, int]:
    """Nanoseconds by instance. Every row of the algorithm must be `ok`."""
    own = [row for row in rows if row["algorithm"] == algorithm]
    if not own or any(row["status"] != "ok" for row in own):
        raise SystemExit(f"{algorithm} did not answer every instance")
    return {row["instance"]: row["median_ns"] + (row.get("prepare_ns", 0) if prepare else 0) for row in own}


def mean_time(rows: Iterable[Row], algorithm: str, *, prepare: bool = True) -> float:
    """The geometric mean over the instances, in nanoseconds."""
    return geometric_mean(max(time, 1) for time in times(rows, algorithm, prepare=prepare).values())


def speedup(rows: list[Row], algorithm: str, baseline: str, *, prepare: bool = True) -> float:
    """How many times faster than the baseline an algorithm is, as a geometric mean over the instances."""
    return mean_time(rows, baseline, prepare=prepare) / mean_time(rows, algorithm, prepare=prepare)


def show(work: str, target: str, measured: str, *, met: bool) -> None:
    """Prints one row of a Markdown table."""
    print(f"| {work} | {target} | {measured} | {'met' if met else 'MISSED'} |", flush=True)
