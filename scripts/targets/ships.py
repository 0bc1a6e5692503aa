"""The ship solvers against the reference."""

from growth import tenfold
from lab import Options, fastest, mean_time, run_solvers
from page import Lines, race, targets_header

SOLVERS = ["lockstep", "bit-rows", "beeline"]


def measure(options: Options) -> Lines:
    yield from targets_header()
    for side, instances, target in [(20, 100, 15), (2000, 3, 3)]:
        for generator in ["open-deck", "corridors", "close-call"]:
            case = {"problem": "ship", "size": f"{side}x{side}", "generators": generator}
            count = {"instances": options.amount(instances, brief=1)}
            rows = run_solvers([*SOLVERS, "reference"], options.amount(3, brief=1), case | count)
            ours, best = fastest(rows, SOLVERS)
            yield race(f"{side}×{side}, `{generator}`: `{best}`", target, ours, mean_time(rows, "reference"))
    yield from tenfold(["bit-rows"], {"problem": "ship", "params": {"leaks": 0, "boats": 10_000}}, options)
