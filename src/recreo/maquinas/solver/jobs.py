"""The jobs of the solver's worker processes: changing candidate machines and running them."""

from multiprocessing.synchronize import Event
from random import Random

from recreo.maquinas.machine import Machine, jittered
from recreo.maquinas.play.legality import violations
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver.mutations import mutate
from recreo.maquinas.solver.trial import Tester, Trial

_tester: Tester


def set_stage(stage: Stage, stop: Event) -> None:
    global _tester
    _tester = Tester(stage, stop.is_set)


def run_exactly(machine: Machine) -> Trial:
    return _tester.run(machine, exactly=True)


def run_changed(parent: Trial, seed: int, most_cost: float) -> Trial | None:
    """Makes a random variation of a machine that the solver has tried, and runs it.

    It returns None if it finds no legal variation that costs at most `most_cost`.
    """
    machine = mutate(_tester.stage, parent, Random(seed), most_cost)
    return None if machine is None else _tester.run(machine, exactly=False)


def wins_if_jittered(machine: Machine, seed: int) -> bool:
    """Returns whether the machine is still legal and wins with its joints moved a little."""
    copy = jittered(machine, _tester.stage, Random(seed))
    return not any(violations(copy, _tester.stage)) and run_exactly(copy).won
