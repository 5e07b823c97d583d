"""Starts a solver's worker, which ignores Ctrl-C before it loads the slow libraries."""

import pickle
from importlib import import_module
from multiprocessing.synchronize import Event

from recreo.core.processes import prepare_worker


def start(pickled_stage: bytes, language: str, stop: Event) -> None:
    prepare_worker(language)
    import_module("recreo.maquinas.solver.jobs").set_stage(pickle.loads(pickled_stage), stop)
