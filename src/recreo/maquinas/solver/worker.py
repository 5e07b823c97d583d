"""Sets up a worker process that simulates machines in the automatic search for a solution.

It makes the process ignore Ctrl-C first, before the slow libraries load.
"""

import pickle
from importlib import import_module
from multiprocessing.synchronize import Event

from recreo.core.processes import prepare_worker


def start(pickled_stage: bytes, language: str, stop: Event) -> None:
    prepare_worker(language)
    import_module("recreo.maquinas.solver.jobs").set_stage(pickle.loads(pickled_stage), stop)
