"""A process that runs one job at a time. If it crashes or passes a limit, only that job is lost."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple, TypeVar, cast

import psutil

from recreo.classroom.errors import Refusal
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _, format_number, language, set_language
from recreo.core.log import explain

T = TypeVar("T")

_WATCH_SECONDS = 0.05
# A job that hangs without using the processor is ended after this many times the limit.
_CLOCK_TIME_FACTOR = 4


class Limits(NamedTuple):
    seconds: float  # This is processor time, so a busy server takes all that an idle one would.
    megabytes: int


class Worker:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._process: BaseProcess | None = None

    def run(self, job: Callable[..., T], *args: object) -> T:
        try:
            if not (self._process and self._process.is_alive()):
                self._start()
            self._pipe.send((job, args))
            self._watch()
            status, answer = self._pipe.recv()
        except (EOFError, OSError, psutil.Error) as error:
            self.stop()
            message = _("La simulación falló en el servidor. Inténtalo otra vez.")
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, message) from error
        if status != HTTPStatus.OK:
            raise Refusal(status, answer)
        return cast(T, answer)

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()

    def _start(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")  # A fork would copy threads' locks.
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, language()), daemon=True)
        with far_end:
            process.start()
        self._process, self._usage = process, psutil.Process(process.pid)
        with suppress(psutil.AccessDenied):  # Answering requests comes first.
            self._usage.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))  # Only Windows has it.
        self._pipe.recv()  # Start-up must not count against the first job.

    def _watch(self) -> None:
        seconds, megabytes = self._limits
        used_before, deadline = self._used(), time.monotonic() + seconds * _CLOCK_TIME_FACTOR
        while not self._pipe.poll(_WATCH_SECONDS):
            if self._usage.memory_info().rss > megabytes * MEGABYTE:
                cause = _("más de {limit} MB de memoria").format(limit=megabytes)
            elif self._used() - used_before > seconds or time.monotonic() > deadline:
                cause = _("más de {limit} s").format(limit=format_number(seconds))
            else:
                continue
            self.stop()
            message = _("El servidor necesitaría {cause} para simularlo. Usa menos piezas.")
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, message.format(cause=cause))

    def _used(self) -> float:
        times = self._usage.cpu_times()
        return times.user + times.system


def _serve(pipe: Connection, language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    set_language(language)
    import_module("recreo.server.jobs")  # It loads before the first job is timed.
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
