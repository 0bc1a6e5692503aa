#!/usr/bin/env python3
"""Measures the maze solvers, and prints the speed tables of docs/mazes.md."""

import argparse
import contextlib
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from common import PATHLAB, Row, mean_time, run_cases, show

PEER = "pathfinding-bfs"
SIZES = {"square": "1000x1000", "hex": "1000x1000", "weave": "1000x1000", "3d": "100x100x100"}


def measure(samples: int, **case: object) -> list[Row]:
    return run_cases([{"problem": "maze", "size": SIZES["square"]} | case], "--samples", str(samples))


def ms(nanoseconds: float) -> str:
    return f"{nanoseconds / 1e6:,.{1 if nanoseconds < 1e8 else 0}f} ms"


def one_query(_: argparse.Namespace) -> None:
    for generator in ("backtracker", "kruskal", "braid"):
        rows = measure(3, generators=generator, solvers=["wavefront", "bfs", PEER], instances=3)
        ours, plain, peer = (mean_time(rows, solver) for solver in ("wavefront", "bfs", PEER))
        measured = f"{peer / ours:.0f}× ({ms(ours)} against {ms(peer)}; `bfs` {ms(plain)})"
        show(f"One query, `{generator}`", "≥ 25×", measured, met=peer / ours >= 25)


def many_queries(options: argparse.Namespace) -> None:
    """The peer prepares nothing, so its time for fewer queries can be scaled up."""
    common = {"problem": "maze", "size": SIZES["square"], "generators": "kruskal"}
    cases = [
        common | {"solvers": "corridor-index", "queries": 1000},
        common | {"solvers": PEER, "queries": options.peer_queries},
    ]
    rows = run_cases(cases, "--samples", "1")
    ours, peer = mean_time(rows, "corridor-index"), mean_time(rows, PEER) * 1000 / options.peer_queries
    answering = mean_time(rows, "corridor-index", prepare=False)
    measured = (
        f"{peer / ours:,.0f}× ({ms(ours - answering)} to prepare and {ms(answering)}, against {ms(peer)})"
    )
    show("1,000 queries, `kruskal`", "≥ 300×", measured, met=peer / ours >= 300)


def topologies(_: argparse.Namespace) -> None:
    """Each maze has a million cells, so times compare as they are."""
    for solver, generator, queries in [
        ("wavefront", "kruskal", 1),
        ("wavefront", "braid", 1),
        ("corridor-index", "kruskal", 30),
    ]:
        common = {"problem": "maze", "generators": generator, "solvers": solver, "queries": queries}
        common["instances"] = 3 if queries == 1 else 1
        rows = run_cases([common | {"topology": name, "size": size} for name, size in SIZES.items()])
        square, *others = (
            mean_time([row for row in rows if row["topology"] == name], solver) for name in SIZES
        )
        measured = ", ".join(f"{other / square:.2f}×" for other in others)
        work = f"Hex, weave and 3D against square: `{solver}`, `{generator}`"
        show(work, "≤ 2×", measured, met=max(others) <= 2 * square)


def resident(process: int) -> int:
    """The bytes that a process and its descendants have in memory now, with shared pages counted once."""
    total = 0
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{process}/smaps_rollup").read_text().splitlines():
            if line.startswith("Pss:"):
                total += 1024 * int(line.split()[1])
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            total += sum(resident(int(child)) for child in children.read_text().split())
    return total


def watch(*arguments: str) -> tuple[float, int]:
    """A command's seconds, and the most memory that its processes were seen to hold at once."""
    began, peak = time.monotonic(), 0
    with subprocess.Popen([PATHLAB, *arguments, "--seconds", "300"], stdout=subprocess.DEVNULL) as command:
        while command.poll() is None:
            peak = max(peak, resident(command.pid))
            with contextlib.suppress(subprocess.TimeoutExpired):
                command.wait(min(0.05, (time.monotonic() - began) / 20))
    if command.returncode != 0:
        raise SystemExit(f"pathlab {arguments[0]} failed")
    return time.monotonic() - began, peak


def round_trip(generator: str, side: int) -> tuple[float, int]:
    """Nanoseconds a cell, and peak bytes, to generate, save, load and solve."""
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/large.maze"
        making = watch("generate", "maze", "--generator", generator, "--size", f"{side}x{side}", "-o", file)
        solving = watch("solve", file)
    return (making[0] + solving[0]) * 1e9 / side**2, max(making[1], solving[1])


def huge(options: argparse.Namespace) -> None:
    for generator in options.generators:
        small = median(round_trip(generator, 1000)[0] for _ in range(3))
        large, peak = round_trip(generator, 10_000)
        measured = f"{peak / 1e6:.0f} MB; {large / small:.2f}× ({large:.0f} ns a cell against {small:.0f})"
        work = f"10,000×10,000: generate, save, load, solve, `{generator}`"
        show(work, "< 1 GB; ≤ 3×", measured, met=peak < 1e9 and large <= 3 * small)


def main() -> None:
    parts = {part.__name__.replace("_", "-"): part for part in (one_query, many_queries, topologies, huge)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--peer-queries", type=int, default=40, help="how many of the 1,000 the peer answers")
    parser.add_argument("--generators", nargs="+", default=["backtracker"], help="for the huge maze")
    options = parser.parse_args()
    for name in options.only:
        parts[name](options)


if __name__ == "__main__":
    main()
