"""Queues the server's heavy jobs, such as simulating machines, for a few child processes.

To be fair, each pupil has at most one job running, and pupils take turns.
"""

import asyncio
import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from recreo.replication.errors import Busy
from recreo.server.worker import Limits, Worker

T = TypeVar("T")

WORKERS = 4  # With fewer cores they share them, so a quick job still passes the slow ones.
LONGEST_QUEUE = 200
PLACES_PER_PUPIL = 3


class WorkerPool:
    """Runs heavy jobs, such as simulating pupils' machines, in a few child processes, in turn.

    It waits for them in threads of its own, so a long queue holds up no other request.
    """

    def __init__(self, limits: Limits) -> None:
        self._workers = [Worker(limits) for _each in range(WORKERS)]
        self._free = list(self._workers)
        self._free_lock = threading.Lock()
        self._threads = ThreadPoolExecutor(WORKERS)
        self._waiting = Counter[UUID | None]()
        self._turns = defaultdict[UUID | None, asyncio.Lock](asyncio.Lock)

    async def run(self, pupil: UUID | None, work: Callable[[Worker], T]) -> T:
        """Calls `work` with an idle child process, once the pupil's earlier jobs have ended.

        `pupil` is None for a teacher. It raises Busy if the queue, or the pupil's share of it, is
        full.
        """
        if self._waiting.total() >= LONGEST_QUEUE or self._waiting[pupil] >= PLACES_PER_PUPIL:
            raise Busy
        self._waiting[pupil] += 1
        try:
            async with self._turns[pupil]:  # Their next job joins the queue when this one ends.
                return await asyncio.wrap_future(self._threads.submit(self._with_worker, work))
        finally:
            self._waiting[pupil] -= 1

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _with_worker(self, work: Callable[[Worker], T]) -> T:
        worker = self._take_worker()
        try:
            return work(worker)
        finally:
            with self._free_lock:
                self._free.append(worker)

    def _take_worker(self) -> Worker:
        """Takes an idle worker process for a job, preferring one that is already running.

        It also starts a spare one, so that the next job need not wait for a process to start.
        """
        with self._free_lock:
            self._free.sort(key=Worker.is_started)
            worker = self._free.pop()
            if self._free:
                with suppress(OSError):  # The job that needs it will try again, and say so.
                    self._free[-1].start()
            return worker
