"""The cost of the game's frames, as its example `frame_cost` prints it."""

import re
from functools import cache
from pathlib import Path

from lab import Failure, Options, build_program, call
from page import Lines, factor, targets_header, verdict

LONGEST_FRAME_MS = 100


@cache
def frame_cost() -> Path:
    return build_program("build", "--release", "-p", "pathlab-play", "--example", "frame_cost")


def measure(_: Options) -> Lines:
    yield from targets_header()
    _names, _rule, *lines = call(frame_cost()).splitlines()
    waits = []
    for line in lines:
        topology, times = line.split("|")[1].strip(), [float(ms) for ms in re.findall(r"([\d.]+) ms", line)]
        if len(times) != 5:
            raise Failure(f"frame_cost printed {line}")
        for face, (small, large) in [("window", times[0:2]), ("terminal", times[2:4])]:
            measured = f"{factor(large / small)} ({large:.2f} ms against {small:.2f} ms)"
            yield verdict(
                f"2000×2000 against 50×50: {topology}, {face}", "≤ 2×", measured, met=large <= 2 * small
            )
        waits.append(times[4])
    work, target = "The longest frame while 2000×2000 is generated", f"no freeze: under {LONGEST_FRAME_MS} ms"
    yield verdict(work, target, f"{max(waits):.0f} ms", met=max(waits) < LONGEST_FRAME_MS)
