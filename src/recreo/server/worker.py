"""Runs the server's heavy jobs, such as simulating a machine, one at a time in a child process.

So a job that crashes or exceeds its time or memory does not take the server down.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

import psutil

from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _, format_number, language
from recreo.core.log import explain
from recreo.core.processes import SPAWN, prepare_worker
from recreo.replication.errors import Refusal

T = TypeVar("T")

_WATCH_SECONDS = 0.05


class Limits(NamedTuple):
    """The processor time and the memory that a job, such as simulating a machine, may use."""

    seconds: float  # Processor time, so a busy server accepts the same jobs as an idle one.
    megabytes: int
    hang_seconds: float = 30  # A job has hung when it asks for no processor time for this long.


class Worker:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._process: BaseProcess | None = None
        self._is_ready = False

    def is_started(self) -> bool:
        return self._process is not None and self._process.is_alive()

    def start(self) -> None:
        """Starts the child process unless it is running. It does not wait for it to be ready."""
        if self.is_started():
            return
        self.stop()
        self._pipe, far_end = SPAWN.Pipe()
        process = SPAWN.Process(target=_serve, args=(far_end, language()), daemon=True)
        with far_end:
            process.start()
        self._process, self._usage, self._is_ready = process, psutil.Process(process.pid), False
        with suppress(psutil.Error):  # Answering requests comes first.
            self._usage.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))  # Only Windows has it.

    def run(self, job: Callable[..., T], *args: object) -> T:
        """Calls `job(*args)` in the child process, and returns its result.

        It refuses with 422 if the job raises RecreoError or passes a limit, with 500 if the job
        crashes or hangs, and with 503 if the process cannot start.
        """
        not_started = _("El servidor no pudo iniciar la simulación.")
        with self._failing_as(HTTPStatus.SERVICE_UNAVAILABLE, not_started):
            self.start()
            if not self._is_ready:  # Start-up must not count against the first job.
                self._receive(math.inf, math.inf)
                self._is_ready = True
        crashed = _("La simulación falló en el servidor. Inténtalo otra vez.")
        with self._failing_as(HTTPStatus.INTERNAL_SERVER_ERROR, crashed):
            self._pipe.send((job, args))
            status, answer = self._receive(self._limits.seconds, self._limits.megabytes)
            if self._usage.memory_info().rss > self._limits.megabytes * MEGABYTE / 2:
                self.stop()  # Memory that this job left behind must not count against the next.
        if status != HTTPStatus.OK:
            raise Refusal(status, answer)
        return cast(T, answer)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()

    @contextmanager
    def _failing_as(self, status: int, message: str) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError, psutil.Error) as error:
            self.stop()
            raise Refusal(status, message) from error

    def _receive(self, seconds: float, megabytes: float) -> Any:
        """Waits for the child process's reply, and stops the child if it hangs or exceeds a limit.

        `seconds` limits processor time and not elapsed time, since a job may run slowly on a busy
        computer. `megabytes` limits memory.
        """
        used_before = used = self._used()
        still_seconds = 0.0
        while not self._pipe.poll(_WATCH_SECONDS):
            last_used, used = used, self._used()
            is_active = used > last_used or self._waits_for_processor()
            still_seconds = 0 if is_active else still_seconds + _WATCH_SECONDS
            if still_seconds > self._limits.hang_seconds:
                raise TimeoutError
            if self._usage.memory_info().rss > megabytes * MEGABYTE:
                self._refuse(_("más de {limit} MB de memoria").format(limit=megabytes))
            if used - used_before > seconds:
                self._refuse(_("más de {limit} s").format(limit=format_number(seconds)))
        return self._pipe.recv()

    def _refuse(self, cause: str) -> NoReturn:
        self.stop()
        message = _("El servidor necesitaría {cause} para simularlo. Usa menos piezas.")
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, message.format(cause=cause))

    def _used(self) -> float:
        times = self._usage.cpu_times()
        return times.user + times.system

    def _waits_for_processor(self) -> bool:
        # Other systems call a blocked process "running" too.
        return psutil.LINUX and self._usage.status() == psutil.STATUS_RUNNING


def _serve(pipe: Connection, language: str) -> None:
    prepare_worker(language)
    for module in ("recreo.maquinas.checks", "recreo.maquinas.physics.simulation"):
        import_module(module)  # They load before the first job is timed.
    with suppress(EOFError, OSError):  # These mean that the server is gone.
        pipe.send("ready")
        while True:
            job, args = pipe.recv()
            pipe.send(_status_and_answer(job, args))


def _status_and_answer(job: Callable[..., object], args: tuple[object, ...]) -> tuple[int, object]:
    try:
        return HTTPStatus.OK, job(*args)
    except RecreoError as error:
        return HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    except Exception as error:
        return HTTPStatus.INTERNAL_SERVER_ERROR, explain(error)
