"""Checks that no campaign stage needs pixel precision. It takes parts of paths."""

import sys
from random import Random

from recreo.maquinas.machine import jittered
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate

TRIALS, LEAST_WINS = 20, 16


def wins_when_jittered(path):
    stage, random = BusinessDelegate().open_stage(path), Random(1)
    trials = (jittered(solution_of(stage), stage, random) for _trial in range(TRIALS))
    wins = sum(not any(violations(each, stage)) and run_to_end(stage, each).won for each in trials)
    print(f"{path.stem}: {wins} of {TRIALS}", flush=True)
    return wins


if __name__ == "__main__":
    parts = sys.argv[1:] or [""]
    paths = [path for path in campaign_stages() if any(part in str(path) for part in parts)]
    sys.exit(min(map(wins_when_jittered, paths)) < LEAST_WINS)
