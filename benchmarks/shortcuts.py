"""Searches each campaign stage for a cheap way round. It takes a seed, and parts of paths."""

import math
import sys
from random import randrange

from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import encode_machine
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.solver.search import Effort, search

SECONDS = 20
LEAST_SHARE = 0.8  # No winner may cost less than this share of the three-star cost.


def has_shortcut(path, seed):
    stage = BusinessDelegate().open_stage(path)
    par = par_of(stage)
    too_cheap = math.ceil(LEAST_SHARE * par) - 1
    finding = search(stage, Effort(seconds=SECONDS, cost=too_cheap), seed)
    winner = finding.winner
    print(f"{path.stem}: ${par}; found {winner and winner.cost} in {finding.runs} runs", flush=True)
    if winner and winner.cost <= too_cheap:
        print(f"  SHORTCUT {encode_machine(winner.machine).decode()}")
        return True
    return False


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else randrange(1_000_000)
    paths = [
        path
        for path in campaign_stages()
        if any(part in str(path) for part in sys.argv[2:] or [""])
    ]
    failed = [path.stem for path in paths if has_shortcut(path, seed)]
    print(f"Seed {seed}: {len(failed)} of {len(paths)} stages have a shortcut. {' '.join(failed)}")
    sys.exit(bool(failed))
