"""Searches each stage and project for a cheap way round. It takes a seed, and parts of paths.

With --deep it searches for longer, and tries only the machines that would be too cheap.
"""

import math
import sys
from dataclasses import replace
from random import randrange

from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.solver.search import Effort, search

SECONDS, DEEP_SECONDS = 20, 45
LEAST_SHARE = 0.8  # No winner may cost less than this share of the three-star cost.


def has_shortcut(path, seed, is_deep):
    stage = BusinessDelegate().open_stage(path)
    par = par_of(stage)
    too_cheap = math.ceil(LEAST_SHARE * par) - 1
    if is_deep:
        stage = replace(stage, budget=too_cheap)
    finding = search(stage, Effort(DEEP_SECONDS if is_deep else SECONDS, cost=too_cheap), seed)
    winner = finding.winner
    print(f"{path.stem}: ${par}; found {winner and winner.cost} in {finding.runs} runs", flush=True)
    if winner and winner.cost <= too_cheap:
        print(f"  SHORTCUT {encode_machine(winner.machine).decode()}")
        return True
    return False


if __name__ == "__main__":
    is_deep = "--deep" in sys.argv
    args = [each for each in sys.argv[1:] if each != "--deep"]
    seed = int(args[0]) if args else randrange(1_000_000)
    paths = [
        path
        for path in (*campaign_stages(), *project_stages())
        if any(part in str(path) for part in args[1:] or [""])
    ]
    failed = [path.stem for path in paths if has_shortcut(path, seed, is_deep)]
    print(f"Seed {seed}: {len(failed)} of {len(paths)} stages have a shortcut. {' '.join(failed)}")
    sys.exit(bool(failed))
