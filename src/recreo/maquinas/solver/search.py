"""Searches for the cheapest machine that wins a stage, by trial and error.

It makes random changes to the machines that came nearest to winning, and runs the results in worker
processes.
"""

import math
import os
import pickle
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import _, language
from recreo.core.processes import SPAWN
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.solver import jobs, worker
from recreo.maquinas.solver.archive import Archive
from recreo.maquinas.solver.trial import Trial

MOST_WORKERS = 8
JITTERED_COPIES = 10
# This many jobs are always queued, so the workers' pace cannot change which job is chosen next.
_JOBS_AHEAD = 24
_REPORT_SECONDS = 0.1


class Effort(NamedTuple):
    """When the search for a winning machine should stop: a time, a number of runs or a cost.

    The search ends as soon as it reaches any of them, or is called off.
    """

    seconds: float = math.inf
    runs: float = math.inf
    is_called_off: Callable[[], bool] = lambda: False
    cost: float = -1  # A winner that costs no more than this is good enough.


USUAL_EFFORT = Effort(seconds=30)


class Finding(NamedTuple):
    """The progress of a search for a winning machine: the best one so far, and the runs made."""

    best: Trial | None = None  # This is the cheapest winner, or else the nearest miss.
    runs: int = 0
    share_done: float = 0
    is_cheapest: bool = False  # The winner costs no more than the cheapest piece on sale.
    jittered_wins: int | None = None  # At the end, this many of JITTERED_COPIES win too.

    @property
    def winner(self) -> Trial | None:
        return self.best if self.best and self.best.won else None

    def after(self, earlier: "Finding") -> "Finding":
        """Merges the results of two searches for a winning machine, for a search that is resumed.

        It adds up their numbers of runs, and keeps the better machine.
        """
        trials = filter(None, (earlier.best, self.best))
        best = min(trials, key=_winners_first, default=None)
        if best is not self.best:
            return earlier._replace(runs=earlier.runs + self.runs, share_done=self.share_done)
        return self._replace(runs=earlier.runs + self.runs)


def _winners_first(trial: Trial) -> tuple[bool, float]:
    return not trial.won, trial.cost if trial.won else trial.distance


def search(
    stage: Stage,
    effort: Effort,
    seed: int,
    report: Callable[[Finding], object] = lambda _finding: None,
    workers: int | None = None,
) -> Finding:
    """Searches for the cheapest machine that wins the stage.

    The same seed and the same number of runs give the same result, with any number of workers.

    `report` is called with the progress about ten times a second, and may raise to cancel the
    search.
    """
    require_playable(stage)
    started = reported = time.monotonic()
    finding = Finding()
    with _worker_pool(replace(stage, solution=None, image=None), workers) as pool:
        for latest in _findings(stage, pool, Random(seed)):
            now = time.monotonic()
            finding = latest or finding
            share = max((now - started) / effort.seconds, finding.runs / effort.runs)
            finding = finding._replace(share_done=min(1, share))
            is_good_enough = finding.winner and finding.winner.cost <= effort.cost
            if share >= 1 or finding.is_cheapest or is_good_enough or effort.is_called_off():
                break
            if now - reported >= _REPORT_SECONDS:
                reported = now
                report(finding)
        if winner := finding.winner:
            copies = pool.map(
                partial(jobs.wins_if_jittered, winner.machine), range(JITTERED_COPIES)
            )
            return finding._replace(jittered_wins=sum(copies))
    return finding


def _findings(stage: Stage, pool: Executor, random: Random) -> Iterator[Finding | None]:
    """Tries machines on the stage without end, and yields the best so far after every simulation.

    While it waits for a run it yields None now and then, so that the caller can stop.
    """
    pending = deque[Future[Trial | None]]([pool.submit(jobs.run_exactly, ())])
    least_price = min((stage.properties_of(kind).price for kind in stage.offered), default=0)
    archive, runs = None, 0
    while True:
        while not wait([pending[0]], _REPORT_SECONDS).done:
            yield None
        trial = pending.popleft().result()
        runs += 1
        if trial and archive is None:
            archive = Archive(trial)
        assert archive  # The run with no machine comes first.
        if trial and archive.needs_proof(trial):
            pending.append(pool.submit(jobs.run_exactly, trial.machine))
        elif trial:
            archive.offer(trial)
        winner = archive.winner
        yield Finding(archive.leader, runs, 0, winner is not None and winner.cost <= least_price)
        most_cost = winner.cost - 1 if winner else stage.budget or math.inf
        while len(pending) < _JOBS_AHEAD:
            parent = archive.choose_parent(random)
            pending.append(pool.submit(jobs.run_changed, parent, random.getrandbits(64), most_cost))


@contextmanager
def _worker_pool(stage: Stage, workers: int | None) -> Iterator[Executor]:
    stop = SPAWN.Event()
    count = workers or min(os.cpu_count() or 1, MOST_WORKERS)
    pool = ProcessPoolExecutor(count, SPAWN, worker.start, (pickle.dumps(stage), language(), stop))
    try:
        yield pool
    except BrokenExecutor as error:
        message = _("La búsqueda se interrumpió: uno de sus procesos se cerró. Inténtalo otra vez.")
        raise RecreoError(message) from error
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
