"""Limits the processor time and the memory of the server's heavy jobs, such as simulations."""

import math
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import psutil

from recreo.core.files import MEGABYTE
from recreo.core.i18n import _, format_number
from recreo.maquinas.referee import LOOK_SECONDS, Child, Crashed, NoReferee, Referee, Rejected
from recreo.replication.errors import Refusal

T = TypeVar("T")

_LOWEST_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)  # Only Windows has that class.


class Limits(NamedTuple):
    """The processor time and the memory that a job, such as simulating a machine, may use."""

    seconds: float  # Processor time, so a busy server accepts the same jobs as an idle one.
    megabytes: int
    hang_seconds: float = 30  # A job has hung when it asks for no processor time for this long.


class Worker(Referee):
    """One of the server's child processes, in which jobs run within the server's limits."""

    def __init__(self, limits: Limits) -> None:
        super().__init__(most_seconds=math.inf)
        self._limits = limits

    def start(self) -> Child:
        process, pipe = super().start()
        with suppress(psutil.Error):  # Answering requests comes first.
            psutil.Process(process.pid).nice(_LOWEST_PRIORITY)
        return process, pipe

    def run_within_limits(self, job: Callable[..., T], *args: object) -> T:
        """Calls `job(*args)` in the child process, and returns its result.

        It refuses with 422 if the job raises RecreoError or passes a limit, with 500 if the job
        crashes or hangs, and with 503 if the process cannot start.
        """
        try:
            watch = _Watch(psutil.Process(self.get_ready()[0].pid), self._limits)
            try:
                return self.run(job, *args, waiting=watch.check)
            finally:
                if self.is_started() and watch.megabytes() > self._limits.megabytes / 2:
                    self.close()  # Memory that this job left must not count against the next.
        except NoReferee as error:
            message = _("El servidor no pudo iniciar la simulación.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, message) from error
        except (Crashed, psutil.Error) as error:
            message = _("La simulación falló en el servidor. Inténtalo otra vez.")
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, message) from error
        except Rejected as error:
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, str(error)) from error


class _Watch:
    """Watches what a child process uses during one job."""

    def __init__(self, process: psutil.Process, limits: Limits) -> None:
        self._process, self._limits, self._still_seconds = process, limits, 0.0
        self._used_before = self._used = self._processor_seconds()

    def check(self) -> None:
        """Raises Rejected if the job has passed a limit, and TimeoutError if it has hung."""
        last_used, self._used = self._used, self._processor_seconds()
        # Other systems call a blocked process "running" too.
        waits_its_turn = psutil.LINUX and self._process.status() == psutil.STATUS_RUNNING
        is_active = self._used > last_used or waits_its_turn
        self._still_seconds = 0 if is_active else self._still_seconds + LOOK_SECONDS
        if self._still_seconds > self._limits.hang_seconds:
            raise TimeoutError
        if self.megabytes() > self._limits.megabytes:
            raise _needs(_("más de {limit} MB de memoria").format(limit=self._limits.megabytes))
        if self._used - self._used_before > self._limits.seconds:
            raise _needs(_("más de {limit} s").format(limit=format_number(self._limits.seconds)))

    def megabytes(self) -> float:
        return self._process.memory_info().rss / MEGABYTE

    def _processor_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system


def _needs(cause: str) -> Rejected:
    message = _("El servidor necesitaría {cause} para simularlo. Usa menos piezas.")
    return Rejected(message.format(cause=cause))
