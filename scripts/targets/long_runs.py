#!/usr/bin/env python3
"""Kills, shards, spoils and scales runs, for the table in docs/long-runs.md. Arguments name trials."""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from common import PATHLAB, Row, read_rows, show
from measurement import build

SOLVERS = [
    "bfs",
    "dfs",
    "dijkstra",
    "astar",
    "greedy",
    "bidirectional",
    "tremaux",
    "collision",
    "dead-end-filler",
]


def start(folder: Path, case: Row, out: str, *flags: str | Path) -> subprocess.Popen[bytes]:
    (folder / "case.json").write_text(json.dumps({"format": 1, "cases": [{"problem": "maze", **case}]}))
    command: list[str | Path] = [PATHLAB, "run", "case.json", "--samples=1", "--out", out, *flags]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def gist(folder: Path) -> list[str]:
    fields = ["role", "algorithm", "instance", "status", "cost", "key"]
    return sorted(str([row.get(field) for field in fields]) for row in read_rows(folder))


def killed(folder: Path) -> None:
    case = {"size": ["8x8", "40x40"], "instances": 2000, "solvers": SOLVERS}
    began = time.perf_counter()
    start(folder, case, "whole").wait()
    seconds, whole, chance, kills = time.perf_counter() - began, gist(folder / "whole"), random.Random(1), 0
    for _ in range(20):
        run = start(folder, case, "broken", "--resume")
        time.sleep(chance.uniform(0, seconds / 10))
        kills += run.poll() is None
        run.kill()
        run.wait()
    start(folder, case, "broken", "--resume").wait()
    rows = gist(folder / "broken")
    show(
        f"Killed {kills} times, and resumed",
        f"the same {len(whole)} rows",
        f"{len(rows)} rows",
        met=rows == whole,
    )

    for shard in range(4):
        start(folder, case, f"shard-{shard}", f"--shard={shard}/4").wait()
    shards = sorted(folder.glob("shard-*"))
    subprocess.run([PATHLAB, "merge", *shards, "--out", folder / "merged"], check=True, capture_output=True)
    sizes = " + ".join(str(len(read_rows(shard))) for shard in shards)
    show("Four shards, merged", f"the same {len(whole)} rows", sizes, met=gist(folder / "merged") == whole)


def flaky(folder: Path) -> None:
    case = {"size": "8x8", "instances": 2500, "solvers": ["flaky", "steady", "bfs"]}
    code = start(folder, case, "flaky", "--seconds=0.25", "--plugins", build(folder)).wait()
    rows = read_rows(folder / "flaky")
    failures = Counter(f"{row['algorithm']} {row['status']}" for row in rows if row["status"] != "ok")
    measured = f"{len(rows)} rows; " + ", ".join(
        f"{count} {what}" for what, count in sorted(failures.items())
    )
    is_fair = set(failures) == {"flaky crashed", "flaky timeout"}
    show(
        "One call in ten fails",
        "only it is blamed",
        measured,
        met=is_fair and len(rows) == 10_000 and code == 1,
    )


def scale(folder: Path) -> None:
    costs = []
    for rows in [100_000, 1_000_000]:
        began = time.perf_counter()
        run = start(folder, {"size": "8x8", "instances": rows // 10, "solvers": SOLVERS}, str(rows))
        _, status, usage = os.wait4(run.pid, 0)
        assert status == 0
        costs.append((time.perf_counter() - began, usage.ru_maxrss / 1024))
    (few, _), (many, megabytes) = costs
    measured = f"{many / few:.1f}× ({few:.0f} s to {many:.0f} s), {megabytes:.0f} MB"
    show(
        "100,000 rows to 1,000,000",
        "about 10×, under 500 MB",
        measured,
        met=many / few < 12 and megabytes < 500,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for trial in [killed, flaky, scale]:
            if trial.__name__ in sys.argv or len(sys.argv) == 1:
                trial(Path(scratch))
