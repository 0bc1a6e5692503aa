"""The Markdown of docs/speed.md. Each table stands between `<!-- NAME -->` and `<!-- end -->`."""

import os
import platform
import re
from collections.abc import Iterator
from pathlib import Path

from lab import ROOT, Failure

Lines = Iterator[str]

PAGE = ROOT / "docs" / "speed.md"


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def header(*names: str) -> Lines:
    yield row(*names)
    yield "|" + "---|" * len(names)


def targets_header() -> Lines:
    return header("Work", "Target", "Measured", "")


def verdict(*cells: str, met: bool) -> str:
    return row(*cells, "met" if met else "**MISSED**")


def factor(ratio: float) -> str:
    return f"{ratio:,.{2 if ratio < 3 else 1 if ratio < 100 else 0}f}×"


def duration(nanoseconds: float) -> str:
    units = [("s", 1e9), ("ms", 1e6), ("µs", 1e3), ("ns", 1.0)]
    unit, size = next((pair for pair in units if nanoseconds >= pair[1]), units[-1])
    return f"{nanoseconds / size:.{1 if nanoseconds < 100 * size else 0}f} {unit}"


def race(work: str, target: float, ours: float, theirs: float) -> str:
    """The row for a target of so many times as fast. The times are in nanoseconds."""
    measured = f"{factor(theirs / ours)} ({duration(ours)} against {duration(theirs)})"
    return verdict(work, f"≥ {target:g}×", measured, met=theirs >= target * ours)


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1].replace("(R)", "").replace("(TM)", "") if model else platform.machine()
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    cores = len(os.sched_getaffinity(0))
    return f"The machine: {cores} cores, {processor}, {gigabytes:.0f} GiB, {platform.system()}."


def replace(name: str, lines: list[str]) -> None:
    before, opening, rest = PAGE.read_text().partition(f"<!-- {name} -->\n")
    _, closing, after = rest.partition("<!-- end -->")
    if not closing:
        raise Failure(f"{PAGE} has no place for {name}")
    draft = PAGE.with_suffix(".new")
    draft.write_text(before + opening + "\n".join(["", *lines, "", ""]) + closing + after)
    draft.replace(PAGE)
