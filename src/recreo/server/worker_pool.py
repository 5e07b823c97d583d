"""Shares the worker processes among the requests that wait for one."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from queue import LifoQueue
from typing import TypeVar

from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.server.tokens import Member
from recreo.server.worker import Limits, Worker

T = TypeVar("T")

_LONGEST_QUEUE = 200
_PLACES_PER_MEMBER = 3


class WorkerPool:
    """Has threads of its own, so that a long queue leaves the others free to answer."""

    def __init__(self, limits: Limits) -> None:
        self._workers = [Worker(limits) for _each in range(min(max(2, os.cpu_count() or 0), 4))]
        self._free = LifoQueue[Worker]()  # The last one used is surely started.
        for worker in self._workers:
            self._free.put(worker)
        self._threads = ThreadPoolExecutor(len(self._workers))
        self._waiting = Counter[Member]()

    async def run(self, member: Member, work: Callable[[Worker], T]) -> T:
        if self._waiting.total() >= _LONGEST_QUEUE or self._waiting[member] >= _PLACES_PER_MEMBER:
            message = _("El servidor está ocupado. Inténtalo en un momento.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, message)
        self._waiting[member] += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(self._with_worker, work))
        finally:
            self._waiting[member] -= 1

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()

    def _with_worker(self, work: Callable[[Worker], T]) -> T:
        worker = self._free.get()
        try:
            return work(worker)
        finally:
            self._free.put(worker)
