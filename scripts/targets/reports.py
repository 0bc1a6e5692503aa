"""`pathlab report` on made-up runs of up to a million rows."""

import random
from pathlib import Path

from lab import PATHLAB, Options, seconds_and_bytes
from page import Lines, factor, targets_header, verdict

SOLVERS = 25


def write_rows(folder: Path, rows: int) -> None:
    luck = random.Random(1)
    with (folder / "results.jsonl").open("w") as results:
        for instance in range(rows // SOLVERS):
            side = 8 << instance % 4
            for solver in range(SOLVERS):
                ns = int(side * side * (solver + 5) * luck.uniform(0.8, 1.2))
                results.write(
                    f'{{"format":1,"role":"solver","problem":"maze","algorithm":"solver-{solver}",'
                    f'"instance":"maze/{instance}","status":"ok","size":"{side}x{side}","generator":"kruskal",'
                    f'"queries":1,"median_ns":{ns},"prepare_ns":100,"samples_ns":[{ns},{ns + 9},{ns - 9}],'
                    f'"processes":3,"peak_bytes":{side * side * 64}}}\n'
                )


def report(folder: Path, rows: int) -> tuple[float, int]:
    write_rows(folder, rows)
    return seconds_and_bytes(PATHLAB, "report", folder)


def measure(options: Options) -> Lines:
    yield from targets_header()
    rows = options.amount(1_000_000, brief=20_000)
    (few, _), (many, memory) = (report(options.scratch, count) for count in (rows // 4, rows))
    size = (options.scratch / "report.html").stat().st_size
    yield verdict(f"The page for {rows:,} rows", "< 10 MB", f"{size / 1e6:.2f} MB", met=size < 10e6)
    measured = f"{factor(many / few)} ({many:.1f} s against {few:.1f} s), in {memory / 1e6:.0f} MB"
    yield verdict(f"Its time, against {rows // 4:,} rows", "linear: under 5×", measured, met=many < 5 * few)
