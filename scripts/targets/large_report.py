#!/usr/bin/env python3
"""Times `pathlab report` on made-up runs of up to a million rows, and gives the size of the page."""

import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from common import PATHLAB, show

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


def main() -> None:
    for rows in [250_000, 1_000_000]:
        with tempfile.TemporaryDirectory() as name:
            write_rows(Path(name), rows)
            began = time.perf_counter()
            _, status, usage = os.wait4(
                subprocess.Popen([PATHLAB, "report", name], stdout=subprocess.DEVNULL).pid, 0
            )
            seconds = time.perf_counter() - began
            if status != 0:
                raise SystemExit("the report failed")
            page = (Path(name) / "report.html").stat().st_size
            measured = f"{page / 1e6:.2f} MB, in {seconds:.1f} s and {usage.ru_maxrss / 1024:.0f} MiB"
            show(f"A report of {rows:,} rows", "under 10 MB", measured, met=page < 10e6)


if __name__ == "__main__":
    main()
