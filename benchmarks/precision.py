"""Checks that no stage or project needs a steadier hand than a pupil's. It takes parts of paths."""

import sys
from itertools import islice
from random import Random

from recreo.maquinas.machine import JITTER, jittered
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.projects import project_stages
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate

TRIALS, LEAST_WINS, HANDS_ERROR = 20, 16, 10
# These, and the projects, are held to a hand's error. The rest are held to 2 px.
FORGIVING = [campaign_stages()[number - 1] for number in (12, 16, 22, 25, 32, 52, 55)]


def wins_when_jittered(path):
    """Tries only legal machines, since the game lets no other be built."""
    stage, random = BusinessDelegate().open_stage(path), Random(1)
    pixels = HANDS_ERROR if path in (*FORGIVING, *project_stages()) else JITTER
    machines = (jittered(solution_of(stage), stage, random, pixels) for _try in range(100 * TRIALS))
    legal = (each for each in machines if not any(violations(each, stage)))
    wins = sum(run_to_end(stage, each).won for each in islice(legal, TRIALS))
    print(f"{path.stem}: {wins} of {TRIALS} within {pixels} px", flush=True)
    return wins


if __name__ == "__main__":
    parts, every = sys.argv[1:] or [""], [*campaign_stages(), *project_stages()]
    paths = [path for path in every if any(part in str(path) for part in parts)]
    sys.exit(min(map(wins_when_jittered, paths)) < LEAST_WINS)
