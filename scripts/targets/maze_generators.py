#!/usr/bin/env python3
"""Measures the maze generators, and prints the tables of docs/maze-generators.md."""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, mean, median, stdev
from typing import Any

from common import ROOT, Row, run_cases, show

CELLS = 1_000_000
SEEDS = (1, 2, 3)
SIZES = {"square": "1000x1000", "hex": "1000x1000", "weave": "1000x1000", "3d": "100x100x100"}
FIGURES = [
    "dead_ends_percent",
    "junctions_percent",
    "mean_straight_run",
    "east_west_percent",
    "solution_percent",
    "loops",
]


def generate(names: list[str], cases: list[dict[str, Any]]) -> dict[str, list[Row]]:
    """The rows of each generator, on the cases that it supports."""
    common = {"problem": "maze", "generators": names or "*", "solvers": []}
    rows: dict[str, list[Row]] = {}
    for row in run_cases([common | case for case in cases], "--samples", "1"):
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
    # The times of a ratio are taken one after another, and the rounds are far apart, so that noise cancels.
    everything = list(generate(names, [{"size": "4x4"}]))
    cases = [
        {"generators": name, "topology": topology, "size": size, "seed": seed}
        for seed in SEEDS
        for name in everything
        for topology, size in SIZES.items()
    ]
    for name, rows in generate(names, cases).items():
        times = {(row["topology"], row["seed"]): row["median_ns"] for row in rows}
        ratios = {
            topology: median(times[topology, seed] / times["square", seed] for seed in SEEDS)
            for topology, _ in times
        }
        square = [row for row in rows if row["topology"] == "square"]
        costs = [f"{median(row[key] for row in square) / CELLS:.1f}" for key in ("peak_bytes", "median_ns")]
        others = [f"{ratios[other]:.2f}×" if other in ratios else "" for other in list(SIZES)[1:]]
        show(f"`{name}`", " | ".join(costs), " | ".join(others), met=max(ratios.values()) <= 2)


def texture(names: list[str]) -> None:
    """Generator | the mean and standard deviation of each of FIGURES, over 20 seeds at 100×100."""
    for name, rows in generate(names, [{"size": "100x100", "instances": 20}]).items():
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
