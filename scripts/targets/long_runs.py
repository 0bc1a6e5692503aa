"""Runs that are killed, sharded, spoilt by a plugin, or very long."""

import random
import subprocess
import time
from collections import Counter
from pathlib import Path

from lab import PATHLAB, Case, Options, Word, call, read_rows, seconds_and_bytes, seconds_of, write_scenario
from page import Lines, factor, targets_header, verdict
from trials import known_plugin

# With the generator's own, these make ten rows an instance.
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
KILLS = 20


def command(case: Case, out: Path, *flags: Word) -> list[Word]:
    scenario = write_scenario(out.parent, {"problem": "maze", "size": "8x8", "solvers": SOLVERS} | case)
    return [PATHLAB, "run", scenario, "--samples=1", "--out", out, *flags]


def start(words: list[Word]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def gist(folder: Path) -> list[str]:
    fields = ["role", "algorithm", "instance", "status", "cost", "key"]
    return sorted(str([row.get(field) for field in fields]) for row in read_rows(folder))


def broken_up(options: Options) -> Lines:
    case = {"size": ["8x8", "40x40"], "instances": options.amount(2000, brief=200)}
    unbroken, broken, merged = (options.scratch / name for name in ("unbroken", "broken", "merged"))
    seconds, whole = seconds_of(*command(case, unbroken)), gist(unbroken)
    target, chance, kills = f"the same {len(whole):,} rows", random.Random(1), 0
    for _ in range(KILLS):
        with start(command(case, broken, "--resume")) as run:
            # All the waits together are shorter than the run, so that each kill finds it at work.
            time.sleep(chance.uniform(0, 1.5 * seconds / KILLS))
            kills += run.poll() is None
            run.kill()
    call(*command(case, broken, "--resume"))
    rows = gist(broken)
    work = f"Killed at {kills} random moments, and resumed"
    yield verdict(work, target, f"{len(rows):,} rows", met=rows == whole and kills == KILLS)

    shards = [options.scratch / f"shard-{index}" for index in range(4)]
    for index, shard in enumerate(shards):
        call(*command(case, shard, f"--shard={index}/4"))
    call(PATHLAB, "merge", *shards, "--out", merged)
    sizes = " + ".join(f"{len(read_rows(shard)):,}" for shard in shards)
    yield verdict("Four shards, merged", target, sizes, met=gist(merged) == whole)


def flaky(options: Options) -> Lines:
    instances, out = options.amount(2500, brief=100), options.scratch / "flaky"
    case = {"instances": instances, "solvers": ["flaky", "steady", "bfs"]}
    code = start(command(case, out, "--seconds=0.25", "--plugins", known_plugin(options.scratch))).wait()
    rows = read_rows(out)
    failures = Counter((row["algorithm"], row["status"]) for row in rows if row["status"] != "ok")
    measured = ", ".join(f"`{name}` {status} {count}" for (name, status), count in sorted(failures.items()))
    is_fair = set(failures) == {("flaky", "crashed"), ("flaky", "timeout")}
    work = f"One call in ten of `flaky` fails, in {len(rows):,} rows"
    yield verdict(
        work, "only it is blamed", measured, met=is_fair and len(rows) == 4 * instances and code == 1
    )


def tenfold(options: Options) -> Lines:
    rows = options.amount(1_000_000, brief=10_000)
    (few, _), (many, memory) = (
        seconds_and_bytes(*command({"instances": count // 10}, options.scratch / str(count)))
        for count in (rows // 10, rows)
    )
    work, measured = (
        f"{rows:,} rows against {rows // 10:,}",
        f"{factor(many / few)} ({many:.0f} s against {few:.0f} s)",
    )
    yield verdict(work, "about 10×: under 12×", measured, met=many < 12 * few)
    yield verdict("Its largest process", "< 500 MB", f"{memory / 1e6:.0f} MB", met=memory < 500e6)


def measure(options: Options) -> Lines:
    yield from targets_header()
    for trial in (broken_up, flaky, tenfold):
        yield from trial(options)
