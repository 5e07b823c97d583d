"""Records large machines in a second process, ahead of the window, which then only paints.

The engine holds Python's lock while it steps, so a thread would not do. The process is started
once and records one run at a time. It waits whenever the pipe is full, so it stays only a few
frames ahead. It keeps the window's priority: at a lower one, a busy window or any other program
would leave it almost none of a single core, and the run would crawl.
"""

import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from recreo.core.bulk import loading_for_good
from recreo.maquinas.machine import Machine
from recreo.maquinas.play.recorder import Take, takes_of
from recreo.maquinas.serialization.model import Stage


class _Job(NamedTuple):
    number: int
    stage: Stage
    machine: Machine
    ends_if_hopeless: bool


class RecorderProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process: BaseProcess = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._job = 0

    @staticmethod
    def shared() -> "RecorderProcess":
        """Returns the program's one background process for simulating large machines.

        It starts the process if it is not running.
        """
        if not _shared()._process.is_alive():
            _shared.cache_clear()
        return _shared()

    def takes_of(
        self, stage: Stage, machine: Machine, *, ends_if_hopeless: bool
    ) -> Iterator[Take | None]:
        """Starts a run in the other process and yields its frames, or None while one is not ready.

        It stops early if another run has been started, or if the process has died.
        """
        self._job = number = self._job + 1
        stage = replace(stage, image=None, solution=None)
        layout = None
        with suppress(EOFError, OSError):
            self._connection.send(_Job(number, stage, machine, ends_if_hopeless))
            # A full collection takes several frames. Doing it now, while there is nothing to show
            # yet, keeps it from coming in the middle of the run.
            gc.collect()
            while self._job == number:
                if not self._connection.poll():
                    yield None
                    continue
                job, take = self._connection.recv()
                if job == number:
                    layout = take.snapshot.layout or layout
                    yield take._replace(snapshot=take.snapshot._replace(layout=layout))


@cache
def _shared() -> RecorderProcess:
    return RecorderProcess()


def _serve(connection: Connection) -> None:
    """Records each run that the window asks for, until it ends or another is asked for.

    This is the second process's main loop, which ends when the window's process does.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # Reading a frame wakes this process, which must not take the core while that is painted.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    jobs: SimpleQueue[_Job | None] = SimpleQueue()
    Thread(target=_read_jobs, args=(connection, jobs), daemon=True).start()
    with loading_for_good():
        import scipy.sparse.linalg  # noqa: F401 - it loads while the pupil is still building

        import recreo.maquinas.physics.simulation  # noqa: F401

    with suppress(OSError):
        while job := jobs.get():
            layout = None
            for take in takes_of(job.stage, job.machine, ends_if_hopeless=job.ends_if_hopeless):
                # All frames share their layout until a piece breaks, so it is sent only then.
                is_known, layout = take.snapshot.layout is layout, take.snapshot.layout
                slim = take.snapshot._replace(layout=None) if is_known else take.snapshot  # type: ignore[arg-type]
                connection.send((job.number, take._replace(snapshot=slim)))
                if not jobs.empty():
                    break


def _read_jobs(connection: Connection, jobs: "SimpleQueue[_Job | None]") -> None:
    """Queues the window's requests from a thread, so that sending one never blocks the window."""
    with suppress(EOFError, OSError):
        while True:
            jobs.put(connection.recv())
    jobs.put(None)
