"""Measures every speed target beside its peer, and prints the tables of docs/speed.md.

Run it on a machine that is otherwise idle. To time a program that is already built, name it in PATHLAB.
"""

import argparse
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import commands
import dynamic
import game
import gate
import grading
import grids
import lab
import long_runs
import maze_generators
import maze_solvers
import mice
import page
import per_query
import programs
import readers
import reports
import ships
import terrain
import treasure
import trials
import worst_case
from lab import Options
from page import Lines


@dataclass(frozen=True)
class Group:
    """One table of the page."""

    name: str
    measure: Callable[[Options], Lines]
    seconds: int
    build: Callable[[], object] = lambda: None


GROUPS = [
    Group("commands", commands.measure, 70),
    Group("ships", ships.measure, 35),
    Group("treasure", treasure.measure, 170),
    Group("maze-solvers", maze_solvers.measure, 65),
    Group("maze-queries", maze_solvers.many_queries, 140),
    Group("path-copy", maze_solvers.against_a_copy, 10, maze_solvers.path_copy_program),
    Group("knossos", maze_generators.against_knossos, 150, maze_generators.knossos_benchmark),
    Group("topologies", maze_generators.topologies, 110),
    Group("texture", maze_generators.texture, 10),
    Group("grids", grids.measure, 130),
    Group("terrain", terrain.measure, 170),
    Group("terrain-python", terrain.against_python, 50),
    Group("worst-case", worst_case.measure, 240),
    Group("dynamic", dynamic.measure, 60),
    Group("per-query", per_query.measure, 180),
    Group("readers", readers.measure, 60),
    Group("mice", mice.measure, 25),
    Group("python", programs.python, 100),
    Group("program-peers", programs.peers, 120),
    Group("reports", reports.measure, 20),
    Group("game", game.measure, 30, game.frame_cost),
    Group("grading", grading.measure, 40),
    Group("long-runs", long_runs.measure, 220),
    Group("trials-quiet", trials.quiet, 150, trials.lab_benchmark),
    Group("trials-busy", trials.busy, 120, trials.lab_benchmark),
    Group("layouts", gate.layouts, 30),
    Group("gate-quiet", gate.quiet, 950),
    Group("gate-busy", gate.busy, 950),
]


def parse_arguments() -> argparse.Namespace:
    listing = "".join(f"\n  {group.name:16}{group.seconds:4} s" for group in GROUPS)
    parser = argparse.ArgumentParser(
        prog="python3 scripts/targets",
        description=__doc__,
        epilog=f"groups, and about how long each takes:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="default: all of them")
    parser.add_argument("--grids", type=Path, metavar="DIR", help="holds the Moving AI sets, at any depth")
    parser.add_argument(
        "--mazes", type=Path, metavar="DIR", help="holds the classic micromouse contest mazes"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--write", action="store_true", help="put each table in docs/speed.md once it is done")
    mode.add_argument("--brief", action="store_true", help="only try the script, on too little work to judge")
    mode.add_argument("--build-only", action="store_true", help="build what the groups need, and stop")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - {group.name for group in GROUPS}:
        parser.error(f"no group is called {', '.join(sorted(unknown))}; see --help")
    return arguments


def succeeds(name: str, work: Callable[[], object]) -> bool:
    """One group's failure must not cost the others their turn."""
    try:
        work()
    except (lab.Failure, OSError, subprocess.CalledProcessError) as error:
        print(f"{name} failed: {error}", file=sys.stderr)
    except Exception:
        traceback.print_exc()
    else:
        return True
    return False


def show(group: Group, arguments: argparse.Namespace) -> None:
    print(f"\n<!-- {group.name} -->", flush=True)
    began, lines = time.monotonic(), []
    with tempfile.TemporaryDirectory() as scratch:
        for line in group.measure(Options(Path(scratch), arguments.brief, arguments.grids, arguments.mazes)):
            print(line, flush=True)
            lines.append(line)
    if arguments.write:
        page.replace("machine", [page.machine()])
        page.replace(group.name, lines)
    print(f"{group.name} took {time.monotonic() - began:.0f} s", file=sys.stderr)


def main() -> None:
    arguments = parse_arguments()
    groups = [group for group in GROUPS if group.name in arguments.groups or not arguments.groups]
    # All is built first, so that nothing is timed beside a compiler.
    if not succeeds("the build", lab.build):
        sys.exit(1)
    good = [group for group in groups if succeeds(group.name, group.build)]
    if not arguments.build_only:
        print(page.machine())
        good = [group for group in good if succeeds(group.name, partial(show, group, arguments))]
    if failed := [group.name for group in groups if group not in good]:
        sys.exit(f"not measured: {' '.join(failed)}")


if __name__ == "__main__":
    main()
