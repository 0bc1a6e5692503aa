#!/usr/bin/env python3
"""Measures the maze generators, and prints the tables of docs/maze-generators.md."""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, mean, stdev
from typing import Any

from common import ROOT, Row, run_cases, show

CELLS = 1_000_000
SIZES = {"square": "1000x1000", "hex": "1000x1000", "weave": "1000x1000", "3d": "100x100x100"}
FIGURES = [
    "dead_ends_percent",
    "junctions_percent",
    "mean_straight_run",
    "east_west_percent",
    "solution_percent",
    "loops",
]


def generate(names: list[str], cases: list[dict[str, Any]], samples: int) -> dict[str, list[Row]]:
    """The rows of each generator, on the cases that it supports."""
    common = {"problem": "maze", "generators": names or "*", "solvers": []}
    rows: dict[str, list[Row]] = {}
    for row in run_cases([common | case for case in cases], "--samples", str(samples)):
        if row["status"] == "ok":
            rows.setdefault(row["algorithm"], []).append(row)
        elif row["status"] != "unsupported":
            raise SystemExit(f"{row['instance']}: {row['status']}")
    return rows


def knossos(names: list[str]) -> None:
    """Generator | target | ratio of the median times, from the criterion benchmark."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["cargo", "bench", "--", f"^({'|'.join(names)})"],
            cwd=ROOT / "benchmarks" / "knossos",
            env=os.environ | {"CRITERION_HOME": folder},
            check=True,
            stdout=subprocess.DEVNULL,
        )
        ratios = []
        for race in sorted(path.parent for path in Path(folder).glob("*/pathlab")):
            ours, theirs = (
                json.loads((race / side / "new" / "estimates.json").read_text())["median"]["point_estimate"]
                for side in ("pathlab", "knossos")
            )
            ratios.append(theirs / ours)
            measured = f"{ratios[-1]:.1f}× ({ours / 1e6:.1f} ms against {theirs / 1e6:.0f} ms)"
            show(race.name, "≥ 3×", measured, met=ratios[-1] >= 3)
    if not ratios:
        raise SystemExit("knossos has none of these generators")
    show("Geometric mean", "≥ 15×", f"{geometric_mean(ratios):.1f}×", met=geometric_mean(ratios) >= 15)


def topologies(names: list[str]) -> None:
    """Generator | bytes and ns a cell on square | hex, weave and 3D as multiples of that time | within 2×?"""
    cases = [{"topology": topology, "size": size} for topology, size in SIZES.items()]
    for name, rows in generate(names, cases, samples=3).items():
        times = {row["topology"]: row["median_ns"] for row in rows}
        square = times.pop("square")
        ratios = [f"{times[other] / square:.2f}×" if other in times else "" for other in list(SIZES)[1:]]
        met = all(time <= 2 * square for time in times.values())
        memory = next(row["peak_bytes"] for row in rows if row["topology"] == "square")
        show(f"`{name}`", f"{memory / CELLS:.1f} | {square / CELLS:.1f}", " | ".join(ratios), met=met)


def texture(names: list[str]) -> None:
    """Generator | the mean and standard deviation of each of FIGURES, over 20 seeds at 100×100."""
    for name, rows in generate(names, [{"size": "100x100", "instances": 20}], samples=1).items():
        columns = [[row["texture"][figure] for row in rows] for figure in FIGURES]
        cells = [f"{mean(values):.1f} ± {stdev(values):.1f}" if any(values) else "0" for values in columns]
        print(f"| `{name}` | {' | '.join(cells)} |")


TABLES: dict[str, Callable[[list[str]], None]] = {
    "knossos": knossos,
    "topologies": topologies,
    "texture": texture,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=TABLES, help="default: all of them")
    parser.add_argument("generators", nargs="*", help="default: all of them")
    arguments = parser.parse_args()
    for table in [arguments.table] if arguments.table else TABLES:
        print(f"\n{TABLES[table].__doc__}", flush=True)
        TABLES[table](arguments.generators)
