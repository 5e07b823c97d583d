"""How many stages the solver wins in a fixed number of runs. It takes about 20 minutes."""

import sys
import time
from statistics import mean

from generated_stages import generate_stage

from recreo.maquinas.machine import cost_of
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.machine_file import solution_of
from recreo.maquinas.play.run import run_to_end
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.solver.search import Effort, search

RUNS = 2000
SEED = 0
GENERATED = range(32)
LEAST_SHARES = {"campaign": 23 / 25, "generated": 0.8}


def campaign():
    for path in campaign_stages():
        stage = BusinessDelegate().open_stage(path)
        yield stage, solution_of(stage)


def measure(name, stages):
    """Prints each stage's result, and returns the share that was won."""
    costs, seconds = [], []
    for stage, known in stages:
        start = time.perf_counter()
        finding = search(stage, Effort(runs=RUNS), SEED, workers=2)
        seconds.append(time.perf_counter() - start)
        winner = finding.winner
        assert winner is None or run_to_end(stage, winner.machine).won
        costs.append((winner and winner.cost, cost_of(known, stage)))
        found = f"${winner.cost}, {finding.jittered_wins} jittered wins" if winner else "not found"
        print(f"  {stage.name}: {found}; known ${costs[-1][1]}; {seconds[-1]:.0f} s", flush=True)
    won = [(found, known) for found, known in costs if found is not None]
    print(
        f"{name}: {len(won)} of {len(costs)} won (at least {LEAST_SHARES[name]:.0%}), "
        f"{sum(found < known for found, known in won)} below the known cost; "
        f"{mean(seconds):.0f} s a stage, {max(seconds):.0f} s at most"
    )
    return len(won) / len(costs)


if __name__ == "__main__":
    sets = {"campaign": campaign(), "generated": map(generate_stage, GENERATED)}
    shares = {name: measure(name, sets[name]) for name in sys.argv[1:] or sets}
    sys.exit(any(share < LEAST_SHARES[name] for name, share in shares.items()))
