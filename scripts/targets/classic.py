#!/usr/bin/env python3
"""Measures the speed targets of ships and treasure maps, and prints them as rows of a Markdown table.

Usage: classic.py [PART...] [-- ARGUMENTS OF `pathlab run`]. With no part, it measures them all.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean
from typing import Any

from common import PATHLAB, Row, mean_time, run_cases, show, speedup

Run = Callable[..., list[Row]]

LIMITS = {"seconds": 60, "sample_seconds": 0.005}
SHIP_SOLVERS = ["lockstep", "bit-rows", "beeline"]
TIME_SOLVERS = ["column-flights", "two-way"]


def compare(work: str, rows: list[Row], solvers: list[str], baseline: str, target: int) -> None:
    ratios = {solver: speedup(rows, solver, baseline) for solver in solvers}
    figures = ", ".join(f"`{solver}` {ratio:.1f}x" for solver, ratio in ratios.items())
    base = f"`{baseline}` takes {mean_time(rows, baseline) / 1000:,.1f} µs"
    show(work, f"{target}x", f"{figures}; {base}", met=max(ratios.values()) >= target)


def ships(size: str, instances: int, target: int, run: Run) -> None:
    for generator in ["open-deck", "corridors", "close-call"]:
        solvers = [*SHIP_SOLVERS, "reference"]
        rows = run(problem="ship", size=size, generators=generator, instances=instances, solvers=solvers)
        compare(f"Ships of {size}, {generator}", rows, SHIP_SOLVERS, "reference", target)


def corner_to_corner(run: Run) -> None:
    peer = "pathfinding-dijkstra"
    for airports, target in [(200, 25), (5000, 50)]:
        solvers = [*TIME_SOLVERS, peer]
        rows = run(problem="treasure", size="1000x1000", params={"airports": airports}, solvers=solvers)
        compare(f"time, {airports} airports", rows, TIME_SOLVERS, peer, target)


def known_airports(series: list[tuple[str, int, int]], run: Run) -> None:
    for generator, instances, queries in series:
        rows = run(
            problem="treasure",
            task="time-known",
            size="1000x1000",
            generators=generator,
            params={"airports": 20, "ends": "random"},
            instances=instances,
            queries=queries,
            solvers=["two-way", "known-airports"] + (["column-flights"] if queries < 100 else []),
        )
        rivals = [solver for solver in TIME_SOLVERS if any(row["algorithm"] == solver for row in rows)]
        best = min(rivals, key=partial(mean_time, rows))
        work = f"time-known, {generator}, {queries} random pairs a map"
        compare(work, rows, ["known-airports"], best, 100 if generator == "dry" else 3)


def growth(run: Run) -> None:
    cases: list[tuple[str, dict[str, Any]]] = [
        ("union-find", {"problem": "treasure", "task": "value"}),
        ("flood-fill", {"problem": "treasure", "task": "value"}),
        ("two-way", {"problem": "treasure", "task": "time"}),
        ("bit-rows", {"problem": "ship", "params": {"leaks": 0, "boats": 10_000}}),
    ]
    for solver, case in cases:
        rows = run(**case, size=["1000x1000", "3162x3162"], solvers=solver)
        small, large = ([row for row in rows if row["size"] == f"{side}x{side}"] for side in (1000, 3162))
        slower = mean_time(large, solver) / mean_time(small, solver)
        small_peak, large_peak = (
            geometric_mean(row["peak_bytes"] for row in part if row["algorithm"] == solver)
            for part in (small, large)
        )
        larger = large_peak / small_peak
        measured = f"time {slower:.1f}x, memory {larger:.1f}x"
        show(f"`{solver}`, ten times the tiles", "about 10x", measured, met=max(slower, larger) < 15)


def whole_command(task: str, text: str) -> float:
    began = time.perf_counter()
    subprocess.run([PATHLAB, "treasure", task], input=text.encode(), check=True, capture_output=True)
    return time.perf_counter() - began


def commands(_: Run) -> None:
    few, many = (
        min(whole_command("value", f"1000 {rows}\n" + ("97 " * 1000 + "\n") * rows) for _ in range(3))
        for rows in (100, 1000)
    )
    measured = f"{few:.2f} s, and {many:.2f} s for ten times as many"
    show("`treasure value`, an island of 100,000 treasures", "not quadratic", measured, met=many < 50 * few)
    vast = min(whole_command("time-known", "0 0\n999999 9\n0\n1000000 10\n") for _ in range(3))
    show("`treasure time-known`, ten million dry tiles", "at once", f"{vast:.2f} s", met=vast < 0.5)


PARTS: dict[str, Callable[[Run], None]] = {
    "small-ships": partial(ships, "20x20", 100, 15),
    "large-ships": partial(ships, "2000x2000", 4, 3),
    "time": corner_to_corner,
    "known": partial(known_airports, [("dry", 6, 1), ("archipelago", 6, 1), ("archipelago", 1, 20)]),
    "known-many": partial(known_airports, [("archipelago", 1, 300)]),
    "growth": growth,
    "commands": commands,
}


def main() -> None:
    words = [*sys.argv[1:], "--"]
    parts, arguments = words[: words.index("--")], words[words.index("--") + 1 : -1]
    if not set(parts) <= set(PARTS):
        raise SystemExit(f"{__doc__}\nThe parts are: {', '.join(PARTS)}")

    def run(**case: object) -> list[Row]:
        solvers = case["solvers"]
        only = ",".join(solvers) if isinstance(solvers, list) else str(solvers)
        return run_cases([{**case, "limits": LIMITS}], "--only", only, *arguments)

    for part in parts or PARTS:
        PARTS[part](run)


if __name__ == "__main__":
    main()
