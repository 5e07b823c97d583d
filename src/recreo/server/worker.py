"""A process that runs one job at a time. If it crashes or passes a limit, only that job is lost."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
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
_PATIENCE = 4  # times the limit by the clock, for a job that hangs without using the processor


class Limits(NamedTuple):
    seconds: (
        float  # of processor time, so that a busy server refuses nothing that an idle one takes
    )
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
        context = multiprocessing.get_context("spawn")  # a fork would copy threads' locks
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, language()), daemon=True)
        with far_end:
            process.start()
        self._process, self._usage = process, psutil.Process(process.pid)
        with suppress(psutil.AccessDenied):  # answering requests comes first
            self._usage.nice(getattr(psutil, "IDLE_PRIORITY_CLASS", 19))  # only Windows has it
        self._pipe.recv()  # its start-up is not the first job's fault

    def _watch(self) -> None:
        seconds, megabytes = self._limits
        used_before, deadline = self._used(), time.monotonic() + seconds * _PATIENCE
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
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    set_language(language)
    import recreo.server.jobs  # noqa: F401

    with suppress(EOFError, OSError):  # the server is gone
        pipe.send("ready")
        while True:
            job, args = pipe.recv()
            pipe.send(_outcome(job, args))


def _outcome(job: Callable[..., object], args: tuple[object, ...]) -> tuple[int, object]:
    try:
        return HTTPStatus.OK, job(*args)
    except RecreoError as error:
        return HTTPStatus.UNPROCESSABLE_ENTITY, str(error)
    except Exception as error:
        return HTTPStatus.INTERNAL_SERVER_ERROR, explain(error)
