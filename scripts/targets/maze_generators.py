"""The maze generators against the crate knossos, across topologies, and by their texture."""

from functools import cache
from pathlib import Path
from statistics import geometric_mean, mean, median, stdev

from lab import ROOT, Case, Failure, Options, Row, build_program, call, criterion_median, run_cases, where
from page import Lines, factor, header, race, row, targets_header, verdict

CELLS = 1_000_000
SIZES = {"square": "1000x1000", "hex": "1000x1000", "weave": "1000x1000", "3d": "100x100x100"}
TEXTURE = {
    "dead_ends_percent": "Dead ends, %",
    "junctions_percent": "Junctions, %",
    "mean_straight_run": "Straight run, moves",
    "east_west_percent": "East-west passages, %",
    "solution_percent": "Solution, % of cells",
    "loops": "Loops",
}


@cache
def knossos_benchmark() -> Path:
    return build_program("bench", "--no-run", folder=ROOT / "benchmarks" / "knossos")


def against_knossos(options: Options) -> Lines:
    yield from targets_header()
    listed = call(knossos_benchmark(), "--bench", "--list").splitlines()
    names = sorted({line.partition("/")[0] for line in listed if "/" in line})
    ratios = []
    for name in names[-2:] if options.is_brief else names:
        call(knossos_benchmark(), "--bench", f"^{name}/", CRITERION_HOME=str(options.scratch))
        ours, theirs = (criterion_median(options.scratch / name / side) for side in ("pathlab", "knossos"))
        ratios.append(theirs / ours)
        generator, size = name.split()
        yield race(f"`{generator}`, {size.replace('x', '×')}", 3, ours, theirs)
    yield verdict("Geometric mean", "≥ 15×", factor(geometric_mean(ratios)), met=geometric_mean(ratios) >= 15)


def generate(*cases: Case) -> list[Row]:
    """The generators' rows, on the cases that they support."""
    rows = run_cases(({"problem": "maze", "solvers": []} | case for case in cases), "--samples=1")
    for made in rows:
        if made["status"] not in ("ok", "unsupported"):
            raise Failure(f"{made['instance']}: {made['status']}")
    return where(rows, status="ok")


def generators(options: Options) -> list[str]:
    names = sorted(made["algorithm"] for made in generate({"generators": "*", "size": "4x4"}))
    return names[1:3] if options.is_brief else names


def topologies(options: Options) -> Lines:
    yield from header("Generator", "Bytes a cell", "ns a cell", "Hex", "Weave", "3D", "≤ 2×")
    seeds = range(1, 1 + options.amount(3, brief=1))
    for name in generators(options):
        # The times of a ratio are taken one after another, so that a change in the machine's speed cancels.
        rows = generate(
            *(
                {"generators": name, "topology": topology, "size": size, "seed": seed}
                for seed in seeds
                for topology, size in SIZES.items()
            )
        )
        times = {(made["topology"], made["seed"]): made["median_ns"] for made in rows}
        ratios = {
            topology: median(times[topology, seed] / times["square", seed] for seed in seeds)
            for topology, _ in times
        }
        square = where(rows, topology="square")
        costs = [f"{median(made[key] for made in square) / CELLS:.1f}" for key in ("peak_bytes", "median_ns")]
        others = [factor(ratios[other]) if other in ratios else "" for other in list(SIZES)[1:]]
        yield verdict(f"`{name}`", *costs, *others, met=max(ratios.values()) <= 2)


def texture(options: Options) -> Lines:
    yield from header("Generator", *TEXTURE.values())
    for name in generators(options):
        rows = generate({"generators": name, "size": "100x100", "instances": 20})
        columns = [[made["texture"][figure] for made in rows] for figure in TEXTURE]
        cells = [f"{mean(values):.1f} ± {stdev(values):.1f}" if any(values) else "0" for values in columns]
        yield row(f"`{name}`", *cells)
