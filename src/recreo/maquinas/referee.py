"""Runs pupils' machines for the teacher's computer, in a process apart from her window.

The engine holds Python's lock while it steps, so a thread alone would slow the window down, and a
machine that crashed the engine would take the window with it.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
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

_LOOK_SECONDS = 0.1


class Rejected(RecreoError):
    """Raised when a pupil's stage or machine breaks a rule, crashes the engine or is too slow."""


class NoReferee(RecreoError):
    """Raised when this computer cannot start the process that runs machines."""


class Referee:
    """Runs checks of pupils' stages and machines, one at a time, in a separate process.

    The process starts with the first job, and is started again after a crash.
    """

    def __init__(self, most_seconds: float = 180) -> None:
        self._most_seconds = most_seconds
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(
        self, job: Callable[..., T], *args: object, waiting: Callable[[], object] = lambda: None
    ) -> T:
        """Runs `job(*args)` in the separate process, and returns its result.

        It raises Rejected if the job raises, crashes or takes too long. Meanwhile it calls
        `waiting` ten times a second, which may raise to cancel the job.
        """
        try:
            _process, pipe = self._running or self._start()
            pipe.send((job, args))
            deadline = time.monotonic() + self._most_seconds
            while not pipe.poll(_LOOK_SECONDS):
                waiting()
                if time.monotonic() > deadline:
                    raise TimeoutError
            problem, answer = pipe.recv()
        except (EOFError, OSError) as error:
            self.close()
            raise Rejected(_("No se pudo simular. Usa menos piezas.")) from error
        except BaseException:
            self.close()  # Its answer would be taken for the next job's.
            raise
        if problem:
            raise Rejected(problem)
        return cast(T, answer)

    def close(self) -> None:
        """Ends the process. Another thread may call this while a job runs."""
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()

    def _start(self) -> tuple[BaseProcess, Connection]:
        try:
            require_engine()
            pipe, far_end = SPAWN.Pipe()
            process = SPAWN.Process(target=_serve, args=(far_end, language()), daemon=True)
            with far_end:
                process.start()
            self._running = running = (process, pipe)
            pipe.recv()
        except (RecreoError, EOFError, OSError) as error:
            raise NoReferee(_("Este equipo no pudo iniciar la simulación.")) from error
        return running


def _serve(pipe: Connection, language: str) -> None:
    prepare_worker(language)
    if hasattr(os, "nice"):
        os.nice(5)  # The window, and the server beside it, come first.
    with suppress(EOFError, OSError):  # These mean that nobody waits any more.
        pipe.send("ready")
        while True:
            job, args = pipe.recv()
            try:
                answer = ("", job(*args))
            except Exception as error:
                answer = (explain(error), None)
            pipe.send(answer)
