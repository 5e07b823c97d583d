"""Counts the stages that the solver wins within a fixed number of runs.

Each search ends at its first win.
"""

import math
import sys
import time
from pathlib import Path
from statistics import median

from generated_stages import generate_stage

from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.solver.search import Effort, search

RELEASED_STAGES = sorted(Path(__file__).parent.parent.glob("tests/formats/v1-campaign/*/*.xml"))
RUNS = 2000
SEED = 0
GENERATED = range(32)
LEAST_SHARES = {"campaign": 23 / 25, "generated": 0.8}


def first_campaign():
    for path in RELEASED_STAGES:
        yield BusinessDelegate().open_stage(path)


def measure(name, stages):
    """Runs the solver on each stage, prints the results, and returns the share of stages won."""
    runs_to_win, seconds = [], []
    for stage in stages:
        reports = []
        finding = search(
            stage,
            Effort(runs=RUNS, cost=math.inf),
            SEED,
            lambda so_far, reports=reports: reports.append((time.perf_counter(), so_far.runs)),
            workers=2,
        )
        winner = finding.winner
        assert winner is None or run_to_end(stage, winner.machine).won
        runs_to_win.append(finding.runs if winner else math.inf)
        working = [report for report in reports if report[1]]
        if working and (runs := working[-1][1] - working[0][1]) >= 50:
            seconds.append((working[-1][0] - working[0][0]) / runs * RUNS)
        print(
            f"  {stage.name}: {'won' if winner else 'not won'} in {finding.runs} runs", flush=True
        )
    won = sum(map(math.isfinite, runs_to_win))
    print(
        f"{name}: {won} of {len(runs_to_win)} won (at least {LEAST_SHARES[name]:.0%}), "
        f"in a median of {median(runs_to_win):.0f} runs. At the median pace of the "
        f"{len(seconds)} longer searches, all {RUNS} runs take {median(seconds):.0f} s."
    )
    return won / len(runs_to_win)


if __name__ == "__main__":
    sets = {
        "campaign": first_campaign(),
        "generated": (generate_stage(seed)[0] for seed in GENERATED),
    }
    shares = {name: measure(name, sets[name]) for name in sys.argv[1:] or sets}
    sys.exit(any(share < LEAST_SHARES[name] for name, share in shares.items()))
