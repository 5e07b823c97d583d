"""Checks that no stage or project needs a steadier hand than a pupil's. It takes parts of paths.

The stored machine that sets each three-star cost is run with its free joints moved at random.
"""

import math
import sys
from random import Random

from recreo.maquinas.machine import JITTER, cost_of, joints_of, stage_joints, with_points_moved
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.legality import violations
from recreo.maquinas.play.machine_file import read_machine
from recreo.maquinas.play.projects import project_stages, solutions_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.play.score import par_of
from recreo.maquinas.serialization import BusinessDelegate

TRIALS, LEAST_WINS, HANDS_ERROR = 20, 16, 10
DRAWS_PER_JOINT = 30
# These, and the projects, are held to a hand's error. The rest are held to 2 px.
FORGIVING = [campaign_stages()[number - 1] for number in (12, 16, 22, 25, 32, 52, 55)]


def built_by_hand(machine, stage, random, pixels):
    """Returns the machine with each free joint moved by up to that many pixels, and still legal.

    A joint that lands where it is illegal is placed again, as the game makes a pupil do.
    """
    free = {joint.at for joint in joints_of(machine, stage).values()} - stage_joints(stage)
    moves = {}
    for point in sorted(free):
        for _draw in range(DRAWS_PER_JOINT):
            moved = point.at_angle(random.uniform(0, 360), pixels * math.sqrt(random.random()))
            if not any(violations(with_points_moved(machine, moves | {point: moved}), stage)):
                moves[point] = moved
                break
    return with_points_moved(machine, moves)


def three_star_machine(path, stage):
    """Returns the dearest of the stage's stored machines that earns three stars."""
    stored = map(read_machine, solutions_of(path))
    by_cost = {cost_of(machine, stage): machine for machine in stored}
    return by_cost[max(cost for cost in by_cost if cost <= par_of(stage))]


def count_wins(path):
    stage, random, wins = BusinessDelegate().open_stage(path), Random(1), 0
    machine = three_star_machine(path, stage)
    pixels = HANDS_ERROR if path in (*FORGIVING, *project_stages()) else JITTER
    print(f"{path.stem}, ${cost_of(machine, stage)}: ", end="")
    for _trial in range(TRIALS):
        won = run_to_end(stage, built_by_hand(machine, stage, random, pixels)).won
        print("." if won else "x", end="", flush=True)
        wins += won
    print(f" {wins} of {TRIALS} within {pixels} px")
    return wins


if __name__ == "__main__":
    parts, every = sys.argv[1:] or [""], [*campaign_stages(), *project_stages()]
    paths = [path for path in every if any(part in str(path) for part in parts)]
    sys.exit(min(map(count_wins, paths)) < LEAST_WINS)
