"""Runs checks of pupils' stages and machines in a child process, for the window or the server.

The engine holds Python's lock while it steps, so a thread alone would slow the program down, and a
machine that crashed the engine would take the program with it.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from recreo.core.errors import RecreoError
from recreo.core.i18n import _, language
from recreo.core.log import explain
from recreo.core.processes import SPAWN, prepare_worker
from recreo.maquinas.play.run import require_engine

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

T = TypeVar("T")
Child = tuple[BaseProcess, Connection]  # A process, and the pipe that leads to it.

LOOK_SECONDS = 0.05


class Rejected(RecreoError):
    """Raised when a pupil's stage or machine does not pass its check."""


class Crashed(Rejected):
    """Raised when a check ends with no verdict: it crashed or hung, and might work another time."""


class NoReferee(RecreoError):
    """Raised when this computer cannot start the process that runs machines."""


class Referee:
    """Runs checks of pupils' stages and machines, one at a time, in a child process.

    The process starts with the first job, and is started again after a crash.
    """

    def __init__(self, most_seconds: float = 180) -> None:
        self._most_seconds, self._is_ready = most_seconds, False
        self._running: Child | None = None

    def is_started(self) -> bool:
        return self._running is not None and self._running[0].is_alive()

    def start(self) -> Child:
        """Starts the process unless it is running. It does not wait for the process to be ready."""
        if not (self._running and self.is_started()):
            self.close()
            pipe, far_end = SPAWN.Pipe()
            process = SPAWN.Process(target=_serve, args=(far_end, language()), daemon=True)
            with far_end:
                process.start()
            self._running, self._is_ready = (process, pipe), False
        return self._running

    def get_ready(self) -> Child:
        """Like `start`, but waits until the process can take a job, or raises NoReferee."""
        try:
            require_engine()
            process, pipe = self.start()
            self._is_ready = self._is_ready or pipe.recv()
        except (RecreoError, EOFError, OSError) as error:
            self.close()
            raise NoReferee(_("Este equipo no pudo iniciar la simulación.")) from error
        return process, pipe

    def run(
        self, job: Callable[..., T], *args: object, waiting: Callable[[], object] = lambda: None
    ) -> T:
        """Runs `job(*args)` in the child process, and returns its result.

        It raises Rejected if the job raises a RecreoError, and Crashed if it fails in another way
        or takes too long. Meanwhile it calls `waiting` twenty times a second, which may raise to
        cancel the job.
        """
        _process, pipe = self.get_ready()
        try:
            pipe.send((job, args))
            deadline = time.monotonic() + self._most_seconds
            while not pipe.poll(LOOK_SECONDS):
                waiting()
                if time.monotonic() > deadline:
                    raise TimeoutError
            failure, answer = pipe.recv()
        except BaseException as error:
            self.close()  # Its answer would be taken for the next job's.
            if isinstance(error, EOFError | OSError):
                raise Crashed(_("La simulación falló. Usa menos piezas.")) from error
            raise
        if failure:
            raise failure(answer)
        return cast(T, answer)

    def close(self) -> None:
        """Ends the process. Another thread may call this while a job runs."""
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()


def _serve(pipe: Connection, language: str) -> None:
    prepare_worker(language)
    if hasattr(os, "nice"):
        os.nice(5)  # The window, and the server beside it, come first.
    for module in ("recreo.maquinas.checks", "recreo.maquinas.physics.simulation"):
        import_module(module)  # They load before the first job is timed.
    with suppress(EOFError, OSError):  # These mean that nobody waits any more.
        pipe.send(True)
        while True:
            job, args = pipe.recv()
            try:
                answer: tuple[type[Rejected] | None, object] = (None, job(*args))
            except Exception as error:
                answer = (Rejected if isinstance(error, RecreoError) else Crashed, explain(error))
            pipe.send(answer)
