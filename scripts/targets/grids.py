#!/usr/bin/env python3
"""Measures the grid solvers against pathfinding-astar, on 100 evenly spread queries of each of nine maps."""

import argparse
from pathlib import Path

from common import Row, mean_time, run, show, speedup, times

MAPS = [
    "arena",
    "den312d",
    "brc202d",
    "Berlin_0_256",
    "Aftershock",
    "16room_000",
    "random512-10-0",
    "maze512-1-0",
    "maze512-32-0",
]
QUERIES = 100
BASELINE = "pathfinding-astar"
RATIOS = {"astar": 2.5, "jps": 50, "jps-plus": 75, "subgoal-ch": 300}
MOST_PREPARE_SECONDS = 10
MOST_MEGABYTES = 100


def find(folder: Path, name: str) -> Path:
    found = sorted(folder.rglob(f"{name}.map.scen"))
    if not found:
        raise SystemExit(f"{folder} holds no {name}.map.scen; docs/grids.md says where to get it")
    return found[0]


def show_targets(rows: list[Row]) -> None:
    for solver, target in RATIOS.items():
        ratio = speedup(rows, solver, BASELINE, prepare=False)
        query = mean_time(rows, solver, prepare=False) / QUERIES / 1e3
        show(solver, f"≥ {target}x", f"{ratio:.1f}x, {query:.1f} µs a query", met=ratio >= target)
    prepared = [row for row in rows if row["algorithm"] == "subgoal-ch"]
    seconds = max(row["prepare_ns"] for row in prepared) / 1e9
    megabytes = max(row["peak_bytes"] for row in prepared) / 1e6
    for work, worst, most, unit in [
        ("slowest preparation", seconds, MOST_PREPARE_SECONDS, "s"),
        ("highest peak", megabytes, MOST_MEGABYTES, "MB"),
    ]:
        show(f"subgoal-ch, {work}", f"< {most} {unit}", f"{worst:.1f} {unit}", met=worst < most)


def show_maps(rows: list[Row]) -> None:
    print("\n| Map |", " | ".join([BASELINE, *RATIOS]), "|")
    own = [times(rows, solver, prepare=False) for solver in RATIOS]
    for instance, base in times(rows, BASELINE, prepare=False).items():
        ratios = " | ".join(f"{base / solver[instance]:.1f}x" for solver in own)
        print(f"| {Path(instance).name} | {base / QUERIES / 1e3:.0f} µs | {ratios} |")
    print("\n| Solver | Slowest preparation | Most memory kept |")
    for solver in RATIOS:
        of_solver = [row for row in rows if row["algorithm"] == solver]
        prepare, kept = (max(row[key] for row in of_solver) / 1e6 for key in ["prepare_ns", "kept_bytes"])
        print(f"| {solver} | {prepare:.1f} ms | {kept:.1f} MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `pathlab run`.")
    parser.add_argument("folder", type=Path, help="holds the Moving AI sets, at any depth")
    arguments, flags = parser.parse_known_args()
    files = [find(arguments.folder, name) for name in MAPS]
    rows = run(*files, "--queries", str(QUERIES), "--only", ",".join([BASELINE, *RATIOS]), *flags)
    show_targets(rows)
    show_maps(rows)


if __name__ == "__main__":
    main()
